//! The rules against games that were played on QQ Games.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use serde::Deserialize;
use serde_json::Value;

use super::{deal, referee, viewer};
use crate::games::junqi::{Act, Board, Exit, Kind, Point, Ruling, Way, jgs, jql};
use crate::games::{Ending, Ply, Seat, View, shared_data};

type Pair = [u8; 2];

fn point([row, column]: Pair) -> Point {
    Point::at(row, column).unwrap()
}

fn from_json<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

#[derive(Deserialize)]
struct Record {
    file: String,
    tags: Vec<String>,
    /// By arm, as are all of a record's seats.
    layouts: [Option<String>; 4],
    steps: Vec<Entry>,
    winners: Option<Vec<u8>>,
}

#[derive(Deserialize)]
struct Entry {
    t: String,
    seat: Option<u8>,
    from: Option<Pair>,
    to: Option<Pair>,
    outcome: Option<String>,
    #[serde(default)]
    flags: Vec<Pair>,
    cause: Option<String>,
    count: Option<u8>,
    next: Option<u8>,
}

/// Two players who sat left and right are turned to sit at the bottom and the top.
struct Seating {
    turn: u8,
    arms_a_seat: u8,
}

impl Seating {
    fn new(players: usize, an_arm: u8) -> Self {
        let arms_a_seat = 4 / players as u8;
        Self { turn: an_arm % arms_a_seat, arms_a_seat }
    }

    fn seat(&self, arm: u8) -> Seat {
        (arm - self.turn) / self.arms_a_seat
    }

    fn point(&self, pair: Pair) -> Point {
        point(pair).seen_from(self.turn)
    }

    fn act(&self, from: Pair, to: Pair) -> String {
        Act::Move { from: self.point(from), to: self.point(to) }.to_string()
    }
}

/// Returns the first position and the plies.
fn replay(record: &Record) -> (String, Vec<Ply>) {
    let file = &record.file;
    let layouts: Vec<_> = record.layouts.iter().flatten().cloned().collect();
    let seating = Seating::new(layouts.len(), u8::from(record.layouts[0].is_none()));
    let first = seating.seat(if record.layouts[2].is_some() { 2 } else { 3 });
    let mut referee = deal(&layouts, first);
    let (start, mut plies) = (referee.position(), Vec::new());
    let mut views = [viewer(&layouts, first, []), viewer(&layouts, first, 0..layouts.len() as u8)];
    // Exits that the referee has announced, and that the record has yet to confirm.
    let mut owed = Vec::new();
    for (n, entry) in record.steps.iter().enumerate() {
        let Some(seat) = entry.seat.map(|arm| seating.seat(arm)) else { continue };
        let ply = match (&*entry.t, entry.cause.as_deref()) {
            ("move", _) => Some(
                (referee.play(&seating.act(entry.from.unwrap(), entry.to.unwrap())))
                    .unwrap_or_else(|why| panic!("{file} step {n}: {why:?}")),
            ),
            ("timeout", _) | ("out", Some("timeouts")) => Some(referee.time_out().unwrap()),
            ("out", Some("resign" | "code6")) => Some(referee.resign(seat).unwrap()),
            _ => None,
        };
        if let Some(ply) = ply {
            assert_eq!((ply.seat, &owed[..]), (seat, &[][..]), "{file} step {n}");
            let ruling = Ruling::parse(&ply.facts).unwrap();
            assert!(entry.outcome.as_deref().is_none_or(|it| Some(it) == ply.outcome()), "{file}");
            let flags = entry.flags.iter().map(|&at| seating.point(at));
            let shown = ruling.flags.iter().map(|&(_, at)| at);
            assert_eq!(BTreeSet::from_iter(shown), BTreeSet::from_iter(flags), "{file} step {n}");
            owed = ruling.exits;
            for view in &mut views {
                view.apply(&ply).unwrap_or_else(|why| panic!("{file} step {n}: {why:?}"));
                assert_eq!(view.turn(), referee.ending().is_none().then(|| referee.turn()));
            }
            plies.push(ply);
        }
        if let Some(cause) = &entry.cause {
            let exit = Exit::ALL.into_iter().find(|exit| exit.code() == cause);
            assert_eq!(owed.first(), Some(&(seat, exit.unwrap_or(Exit::Resigned))), "{file} {n}");
            owed.remove(0);
        }
        if let Some(count) = entry.count {
            assert_eq!(views[0].field().standing(seat).timeouts_left, 5 - count, "{file} {n}");
        }
        if let Some(next) = entry.next.filter(|_| referee.ending().is_none()) {
            assert_eq!(referee.turn(), seating.seat(next), "{file} step {n}");
        }
    }
    assert_eq!(owed, [], "{file}");
    assert_eq!(views[1].position(), referee.position(), "{file}");
    let ending = referee.ending();
    assert_eq!(views[0].field().ending(), ending, "{file}");
    let drawn = record.tags.iter().any(|tag| tag == "draw71");
    assert_eq!(ending == Some(Ending::draw("no_fight")), drawn, "{file}");
    let winners = record.winners.iter().flatten().map(|&arm| seating.seat(arm));
    assert_eq!(ending.map_or(Vec::new(), |it| it.winners), Vec::from_iter(winners), "{file}");
    (start, plies)
}

#[test]
fn real_games_replay_alike_and_their_files_give_the_same() {
    replay_one_in(10);
}

#[test]
#[ignore = "takes twenty seconds"]
fn real_games_at_length() {
    replay_one_in(1);
}

/// Every game that has a file is replayed too.
fn replay_one_in(step: usize) {
    let Some(path) = shared_data("junqi/games.jsonl.gz") else { return };
    let lines = BufReader::new(flate2::read::GzDecoder::new(File::open(&path).unwrap())).lines();
    let (mut games, mut files) = (0, 0);
    for line in lines {
        let record: Record = serde_json::from_str(&line.unwrap()).unwrap();
        let file = &record.file;
        games += 1;
        let Ok(bytes) = fs::read(path.with_file_name("files").join(file)) else {
            if games % step == 0 {
                replay(&record);
            }
            continue;
        };
        let due = replay(&record);
        let read = jgs::read(&bytes).unwrap_or_else(|why| panic!("{file}: {why:?}"));
        assert_eq!((read.start.clone(), read.main_line().cloned().collect()), due, "{file}");
        let drawn = record.tags.iter().any(|tag| tag == "end1" || tag == "end2");
        let winners = record.winners.map(|winners| winners.len()).or(drawn.then_some(0));
        assert_eq!(read.ending.map(|it| it.winners.len()), winners, "{file}");
        files += 1;
    }
    assert_eq!((games, files), (3207, 63));
}

#[test]
fn real_positions_have_the_same_moves() {
    let Some(path) = shared_data("junqi/positions.jsonl") else { return };
    let text = fs::read_to_string(path).unwrap();
    for line in text.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (players, to_move) = (from_json(&case["players"]), from_json(&case["to_move"]));
        let seating = Seating::new(players, to_move);
        let mut armies = vec![Vec::new(); players];
        for (row, column, arm, letter) in from_json::<Vec<(u8, u8, u8, char)>>(&case["pieces"]) {
            let piece = format!("{letter}{}", seating.point([row, column]));
            armies[usize::from(seating.seat(arm))].push(piece);
        }
        let seat = |army: &Vec<_>| match army.is_empty() {
            true => "flag".to_owned(),
            false => format!("5:{}", army.join(",")),
        };
        let seats: Vec<_> = armies.iter().map(seat).collect();
        let mut ours = referee(&format!("{} {} 0", seats.join("/"), seating.seat(to_move))).legal();
        let theirs = from_json::<Vec<[u8; 4]>>(&case["legal"]).into_iter();
        let mut theirs: Vec<_> = theirs.map(|[a, b, c, d]| seating.act([a, b], [c, d])).collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{} step {}", case["file"], case["step"]);
    }
    assert_eq!(text.lines().count(), 200);
}

#[test]
fn the_board_is_the_real_one() {
    let Some(path) = shared_data("junqi/board.json") else { return };
    let board: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let theirs = board["points"].as_array().unwrap().iter().map(|it| {
        let kind = match it["kind"].as_str().unwrap() {
            "camp" => Kind::Camp,
            "hq" => Kind::Headquarters,
            "centre" => Kind::Centre,
            _ => Kind::Post,
        };
        let cell = from_json::<Option<u8>>(&it["seat"]).zip(from_json(&it["cell"]));
        (point(from_json(&it["at"])), kind, cell)
    });
    let ours = Point::all().map(|at| (at, at.kind(), at.cell()));
    assert_eq!(ours.collect::<Vec<_>>(), theirs.collect::<Vec<_>>());

    let either_way = |points: Vec<Point>| points.clone().min(points.into_iter().rev().collect());
    let line = |it: &Value| either_way(from_json::<Vec<_>>(it).into_iter().map(point).collect());
    let edges: [(_, &[Way]); 3] = [
        ("road_edges", &[Way::Road]),
        ("rail_edges", &[Way::Rail, Way::Arc]),
        ("arc_edges", &[Way::Arc]),
    ];
    for (key, ways) in edges {
        let ours = Board::Cross
            .links()
            .filter(|link| ways.contains(&link.2))
            .map(|(from, to, _)| vec![from, to]);
        let theirs = board[key].as_array().unwrap().iter().map(line);
        assert_eq!(BTreeSet::from_iter(ours), BTreeSet::from_iter(theirs), "{key}");
    }
    let theirs = board["rail_lines"].as_array().unwrap().iter().map(|it| line(&it["points"]));
    let ours = Board::Cross.lines().into_iter().map(either_way);
    assert_eq!(BTreeSet::from_iter(ours), BTreeSet::from_iter(theirs));
}

#[test]
fn a_real_layout_file_is_written_back_identically() {
    let Some(path) = shared_data("junqi/files/5.jql") else { return };
    let bytes = fs::read(path).unwrap();
    let layout = jql::read(&bytes).unwrap();
    assert_eq!(layout.to_string(), "963175.3.581.37B.2.46M2MB4FM21");
    assert_eq!(jql::write(&layout), bytes);
}
