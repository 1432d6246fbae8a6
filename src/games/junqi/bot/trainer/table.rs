//! Games with every seat's view, and the real ones.

use std::fs::File;
use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::games::junqi::{Act, Battle, Junqi, Players, Point, Rank, Step};
use crate::games::{Game, Layouts, Ply, Referee, Rules, Seat, View, shared_data};

pub struct Table {
    pub referee: Box<dyn Referee>,
    /// By seat.
    pub views: Vec<Battle>,
    /// The game with nothing hidden.
    pub truth: Battle,
}

impl Table {
    pub fn new(rules: &str, layouts: &[String], first: Seat) -> Self {
        let rules = Rules::parse(rules.split_whitespace()).unwrap();
        let seats = 0..Junqi.terms(&rules).unwrap().seats;
        let texts: Vec<_> = layouts[..seats.len()].iter().map(String::as_str).collect();
        let referee = Junqi.deal(&rules, &texts, first).unwrap();
        let view = |viewer: Option<Seat>| {
            let mut view = Junqi.view(&rules, &referee.opening()).unwrap();
            let seen = |&owner: &Seat| viewer.is_none() || Junqi.sees(&rules, viewer, owner);
            for owner in seats.clone().filter(seen) {
                view.learn(owner, texts[usize::from(owner)]).unwrap();
            }
            Battle::inside(&*view).unwrap().clone()
        };
        Self { views: seats.clone().map(Some).map(view).collect(), truth: view(None), referee }
    }

    /// The seat to move and its view, while the game goes on.
    pub fn turn(&self) -> Option<(Seat, &Battle)> {
        self.truth.turn().map(|seat| (seat, &self.views[usize::from(seat)]))
    }

    pub fn play(&mut self, act: Act) {
        let ply = self.referee.play(&act.to_string()).unwrap();
        self.show(&ply);
    }

    fn show(&mut self, ply: &Ply) {
        self.views.iter_mut().chain([&mut self.truth]).for_each(|it| it.apply(ply).unwrap());
    }
}

/// The marshals that a step kills, and whether it is an attack by a marshal or general, or a bomb.
fn habits(step: &Step) -> [f32; 3] {
    let attacker = step.defender.and(step.mover).and_then(|piece| piece.rank);
    let large = matches!(attacker, Some(Rank::Marshal | Rank::General));
    [step.ruling.flags.len() as f32, large.into(), (attacker == Some(Rank::Bomb)).into()]
}

pub struct RealGame {
    pub layouts: Vec<String>,
    first: Seat,
    /// With the seat, if that is not the one to move.
    acts: Vec<(Option<Seat>, Act)>,
}

impl RealGame {
    pub fn read() -> impl Iterator<Item = Self> {
        let open = |name| File::open(shared_data(name).unwrap()).unwrap();
        let parse = |line: std::io::Result<String>| serde_json::from_str(&line.unwrap()).unwrap();
        let most = BufReader::new(flate2::read::GzDecoder::new(open("junqi/games.jsonl.gz")));
        let more = BufReader::new(open("junqi/more-games.jsonl")).lines().map(parse);
        most.lines().map(parse).map(Self::of_steps).chain(more.map(Self::of_text))
    }

    fn of_steps(game: Value) -> Self {
        let by_arm = game["layouts"].as_array().unwrap();
        let layouts: Vec<_> = by_arm.iter().filter_map(Value::as_str).map(String::from).collect();
        // Two who sat left and right are turned to sit at the bottom and the top.
        let (turn, arms_a_seat) = (u8::from(by_arm[0].is_null()), 4 / layouts.len() as u8);
        let number = |it: &Value| it.as_u64().unwrap() as u8;
        let point = |it: &Value| Point::at(number(&it[0]), number(&it[1])).unwrap().seen_from(turn);
        let act = |step: &Value| match (step["t"].as_str()?, step["cause"].as_str()) {
            ("move", _) => {
                Some((None, Act::Move { from: point(&step["from"]), to: point(&step["to"]) }))
            }
            ("timeout", _) | ("out", Some("timeouts")) => Some((None, Act::Pass)),
            ("out", Some("resign" | "code6")) => {
                Some((Some((number(&step["seat"]) - turn) / arms_a_seat), Act::Resign))
            }
            _ => None,
        };
        let acts = game["steps"].as_array().unwrap().iter().filter_map(act).collect();
        Self { layouts, first: 2 / arms_a_seat, acts }
    }

    fn of_text(game: Value) -> Self {
        let (layouts, first) = game["position"].as_str().unwrap().split_once(' ').unwrap();
        let acts = game["moves"].as_str().unwrap().split(' ').map(|it| (None, it.parse().unwrap()));
        let layouts = layouts.split('/').map(String::from).collect();
        Self { layouts, first: first.parse().unwrap(), acts: acts.collect() }
    }

    /// Shows `watch` the table before each move on the board, and returns it at the end.
    pub fn replay(&self, mut watch: impl FnMut(&Table, Act)) -> Table {
        let mut table =
            Table::new(&format!("players={}", self.layouts.len()), &self.layouts, self.first);
        for &(seat, act) in &self.acts {
            if let Some(seat) = seat {
                let ply = table.referee.resign(seat).unwrap();
                table.show(&ply);
                continue;
            }
            if matches!(act, Act::Move { .. }) {
                watch(&table, act);
            }
            table.play(act);
        }
        table
    }
}

/// Adds up [`habits`] over a game's first 100 moves.
pub fn opening_habits(truth: &Battle) -> [f32; 3] {
    let moves = truth.history().iter().filter(|step| step.mover.is_some()).take(100);
    moves.map(habits).fold([0.0; 3], |sum, it| std::array::from_fn(|n| sum[n] + it[n]))
}

pub fn is_usual(table: &Table) -> bool {
    table.truth.field().players() == Players::Four && !table.views[0].sees(2)
}
