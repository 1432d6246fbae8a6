//! The five levels. The lower ones look less far and misjudge what they see, as people do.

use super::{Engine, Limits, book};
use crate::games::xiangqi::{Line, Move};
use crate::games::{Budget, Open, Seat, Thinker, View};
use crate::reason::Reason;

/// A draw is welcome below this score, and in an even game once it is old.
const LOSING: i32 = -150;
const EVEN: i32 = 40;
const OLD_PLIES: usize = 80;

struct Manner {
    depth: u8,
    nodes: u64,
    /// It uses one part in this many of its time, so that the levels differ at any pace.
    haste: f32,
    blur: i32,
    /// How many moves in a hundred it makes without a look at the reply.
    careless: u8,
    /// How long it plays any move of the book. None keeps to the well tried ones.
    book_plies: Option<usize>,
}

const MANNERS: [Manner; 5] = [
    Manner { depth: 1, nodes: u64::MAX, haste: 1.0, blur: 260, careless: 30, book_plies: Some(2) },
    Manner { depth: 2, nodes: u64::MAX, haste: 1.0, blur: 140, careless: 4, book_plies: Some(4) },
    Manner { depth: 4, nodes: 4_000, haste: 20.0, blur: 70, careless: 0, book_plies: Some(6) },
    Manner { depth: 9, nodes: 30_000, haste: 5.0, blur: 20, careless: 0, book_plies: Some(10) },
    Manner { depth: u8::MAX, nodes: u64::MAX, haste: 1.0, blur: 0, careless: 0, book_plies: None },
];

pub struct Player {
    engine: Engine,
    manner: &'static Manner,
    lots: fastrand::Rng,
    seed: u64,
}

impl Player {
    pub fn new(skill: u8, seed: u64) -> Self {
        let manner = &MANNERS[usize::from(skill.clamp(1, 5)) - 1];
        let megabytes = if skill < 5 { 1 } else { Engine::USUAL_MEGABYTES };
        Self { engine: Engine::new(megabytes), manner, lots: fastrand::Rng::with_seed(seed), seed }
    }

    /// The move that looks best on the board, whatever the other side can then take.
    fn careless_move(&mut self, line: &Line) -> Option<Move> {
        let (position, blur) = (line.current(), self.manner.blur);
        let looks = |m: &Move| {
            let prey = super::exchange::worth(position.board().role_at(m.to));
            let gain = -super::network::evaluate(&position.after(*m));
            prey + gain / 4 + self.lots.i32(0..=blur)
        };
        line.legal_moves().into_iter().max_by_key(looks)
    }
}

impl Thinker for Player {
    fn choose(&mut self, view: &dyn View, _: Seat, budget: Budget) -> Result<String, Reason> {
        let line = Open::<Line>::inside(view).ok_or_else(|| Reason::new("no_game"))?;
        let Manner { depth, nodes, haste, blur, careless, book_plies } = *self.manner;
        let known = match book_plies {
            Some(plies) if line.moves().len() >= plies => None,
            Some(_) => book::varied_move(line, &mut self.lots),
            None => book::book_move(line, &mut self.lots),
        };
        let careless = self.lots.u8(..100) < careless;
        let chosen = known.or_else(|| careless.then(|| self.careless_move(line))?).or_else(|| {
            let limits = Limits { depth, nodes, blur, seed: self.seed, banned: Vec::new() };
            let budget = Budget { used: &|| (budget.used)() * haste };
            self.engine.search(line, &limits, budget, |_| {}).moves.first().copied()
        });
        chosen.map(|m| m.to_string()).ok_or_else(|| Reason::new("no_game"))
    }

    fn accepts_draw(&mut self, view: &dyn View, seat: Seat, budget: Budget) -> bool {
        accepts_draw(&mut self.engine, view, seat, budget)
    }
}

pub fn accepts_draw(engine: &mut Engine, view: &dyn View, seat: Seat, budget: Budget) -> bool {
    let Some(line) = Open::<Line>::inside(view) else { return false };
    let limits = Limits { nodes: 30_000, ..Limits::default() };
    let score = engine.search(line, &limits, budget, |_| {}).score;
    let own = if line.current().turn().seat() == seat { score } else { -score };
    own < LOSING || (own < EVEN && line.moves().len() >= OLD_PLIES)
}
