mod proofs;

use std::cell::Cell;

use super::*;
use crate::games::OpenGame;
use crate::games::xiangqi::engine::Engine;

/// Whether red wins, the ending's name, and its position.
fn textbook() -> impl Iterator<Item = (bool, &'static str, Position)> {
    include_str!("textbook.tsv").lines().map(|row| {
        let fields: Vec<_> = row.split('\t').collect();
        (fields[0] == "win", fields[1], fields[2].parse().unwrap())
    })
}

fn think(engine: &mut Engine, line: &Line, nodes: u64) -> Finding {
    engine.search(line, &Limits { nodes, ..Limits::default() }, Budget::ENDLESS, |_| {})
}

fn appraise(fen: &str, nodes: u64) -> Finding {
    think(&mut Engine::new(1), &Line::new(fen.parse().unwrap()), nodes)
}

/// The game of the engine against itself. A `prepared` defender has solved its table beforehand,
/// or where none fits, searches about as far as level 5 does in a second.
fn play(start: Position, nodes: u64, prepared: bool) -> Line {
    let (mut line, mut engines) = (Line::new(start), [Engine::new(8), Engine::new(8)]);
    let mut nodes = [nodes; 2];
    if prepared {
        engines[1].endings.consult(&line, &mut Limits::default(), Budget::ENDLESS);
        if engines[1].endings.solver.is_none() {
            nodes[1] = 1_000_000;
        }
    }
    while line.outcome().is_none() {
        let side = line.current().turn() as usize;
        let found = think(&mut engines[side], &line, nodes[side]);
        line.push(found.moves[0]);
    }
    line
}

/// The same position with the colours swapped.
fn swapped(position: &Position) -> Position {
    let fen = position.to_string();
    let swap =
        |c: char| if c.is_lowercase() { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() };
    let board: String = fen.split(' ').next().unwrap().chars().rev().map(swap).collect();
    format!("{board} {}", ["b", "w"][position.turn() as usize]).parse().unwrap()
}

#[test]
fn the_textbooks_draws_score_under_a_soldier_and_its_wins_over_two() {
    for (wins, name, position) in textbook() {
        for position in [swapped(&position), position] {
            let score = appraise(&position.to_string(), 6000).score;
            assert!(if wins { score > 200 } else { score.abs() < 100 }, "{name}: {score}");
        }
    }
}

#[test]
fn the_textbooks_draws_stay_under_a_soldier_at_every_depth() {
    for (_, name, position) in textbook().filter(|it| !it.0) {
        let limits = Limits { nodes: 70_000, ..Limits::default() };
        let check = |it: &Finding| assert!(it.depth < 6 || it.score.abs() < 100, "{name}: {it:?}");
        let mut engine = Engine::new(1);
        engine.endings.without_tables = true;
        engine.search(&Line::new(position), &limits, Budget::ENDLESS, check);
    }
}

#[test]
fn spare_guards_and_soldiers_on_the_last_rank_win_no_drawn_ending() {
    for fen in [
        "2bak4/4a4/4b4/9/9/9/9/4B4/4A4/R1BAK4 w",
        "2bak4/4a4/4b4/9/9/9/9/1C2B4/4A4/2BAK4 w",
        "PP2k3P/9/9/9/9/9/9/4B4/4A4/2BAK4 w",
        "P1bak4/4a4/4b4/9/9/2N6/9/4B4/4A4/2BAK4 w",
        "2bak4/4a4/4b4/7r1/9/9/9/4B4/4A4/RRBAK4 w",
    ] {
        let score = appraise(fen, 6000).score;
        assert!(score.abs() < 100, "{fen}: {score}");
    }
}

#[test]
fn a_guard_out_of_place_is_punished() {
    assert!(appraise("3a1kb2/4a4/b8/9/9/9/9/9/9/2R1K4 w", 200_000).mate_in() > Some(0));
}

#[test]
fn it_makes_no_trade_that_leaves_a_draw() {
    // The soldier could take the horse and be taken, and the chariot would face the full guard.
    let fen = "2bak4/4a4/4b4/9/1Pn6/9/9/9/9/R3K4 w";
    let mut traded = Line::new(fen.parse().unwrap());
    traded.play("b5c5").unwrap();
    assert!(think(&mut Engine::new(1), &traded, 6000).score.abs() < 100);
    assert_ne!(appraise(fen, 6000).moves[0].to_string(), "b5c5");
}

#[test]
fn a_horse_mates_an_advisor_in_the_moves_that_it_announces() {
    let fen = "4k4/4a4/9/9/9/9/9/9/9/1N2K4 w";
    let (found, game) = (appraise(fen, 20_000), play(fen.parse().unwrap(), 20_000, false));
    assert!(found.mate_in() > Some(10));
    assert_eq!((game.moves(), game.outcome().unwrap().winners), (&found.moves[..], vec![0]));
    let late = appraise(&format!("{fen} - - 116 90"), 20_000);
    assert!(late.score < DECIDED, "no capture comes in time");
}

#[test]
fn a_table_leads_the_way_round_the_winners_own_guards() {
    let start = swapped(&"4k4/4a4/9/9/9/9/9/4B4/4A4/1NBAK4 w".parse().unwrap());
    assert_eq!(play(start, 3000, false).outcome().unwrap().winners, [1]);
}

#[test]
fn a_weaker_player_solves_no_table() {
    let line = Line::new("4k4/4a4/9/9/9/9/9/9/9/1N2K4 w".parse().unwrap());
    for (blur, without_tables) in [(20, false), (0, true)] {
        let mut endings = Endings { without_tables, ..Endings::default() };
        let mut limits = Limits { blur, ..Limits::default() };
        assert!(endings.consult(&line, &mut limits, Budget::ENDLESS).is_none());
        assert!(endings.solver.is_none());
    }
}

#[test]
fn solving_stops_with_its_budget_and_goes_on_at_the_next_move() {
    let line = Line::new("4k4/4a4/9/9/9/9/9/9/9/1N2K4 w".parse().unwrap());
    let mut endings = Endings::default();
    let mut consult = |_: &u32| {
        let glances = Cell::new(0.0);
        let used = || glances.replace(glances.get() + 0.25);
        endings.consult(&line, &mut Limits::default(), Budget { used: &used }).is_some()
    };
    // Each gets three sweeps, and each move of the mate takes two.
    let moves = (1..30).find(&mut consult);
    assert!(moves > Some(6), "{moves:?}");
}

#[test]
#[ignore = "takes a few minutes"]
fn the_textbooks_endings_end_as_it_says_at_length() {
    let mut wrong = Vec::new();
    for (wins, name, position) in textbook() {
        let game = play(position, if wins { 100_000 } else { 8000 }, !wins);
        let ending = game.ending().unwrap();
        println!("{name}: {} after {} plies", ending.reason, game.moves().len());
        // A known limit: the table takes perpetual check for a draw, so this defender may rely on it.
        let is_excused =
            name == "chariot against horse and two elephants" && ending.reason == "perpetual_check";
        if ending.winners != Vec::from_iter(wins.then_some(0)) && !is_excused {
            wrong.push(name);
        }
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}
