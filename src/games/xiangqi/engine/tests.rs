use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::exchange::gains;
use super::*;
use crate::games::xiangqi::{Position, USUAL_START, Xiangqi};
use crate::games::{Game, Level, Open, OpenGame, Rules, Thinker};

fn line(fen: &str, moves: &str) -> Line {
    let mut line = Line::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| drop(line.play(text).unwrap()));
    line
}

fn think(line: &Line, limits: Limits) -> Finding {
    Engine::new(1).search(line, &Limits { nodes: 60_000, ..limits }, Budget::ENDLESS, |_| {})
}

#[test]
fn every_book_line_is_legal_and_the_samples_vary() {
    for moves in book::lines() {
        let texts: Vec<_> = moves.iter().map(Move::to_string).collect();
        assert!(line(USUAL_START, &texts.join(" ")).moves().len() >= 8);
    }
    let samples = (0..100).map(|seed| Xiangqi.sample_opening(&Rules::default(), seed));
    assert!(samples.collect::<std::collections::HashSet<_>>().len() > 60);
}

#[test]
fn an_exchange_follows_a_cannons_screens() {
    let wins = |fen: &str, text: &str, least| {
        let position: Position = fen.parse().unwrap();
        gains(position.board(), position.turn(), text.parse().unwrap(), least)
    };
    assert!(wins("3k5/9/9/9/n8/9/9/9/9/R3K4 w", "a0a5", 450));
    assert!(!wins("c2k5/9/p8/9/n8/9/9/9/9/R3K4 w", "a0a5", 0));
    // The soldier that takes back was the cannon's only screen.
    assert!(wins("c2k5/9/9/p8/n8/P8/9/9/9/R3K4 w", "a4a5", 450));
}

#[test]
fn it_finds_a_mate_and_heeds_a_ban() {
    let doubled = line(USUAL_START, "b2e2 b7e7 e2e6 e7e3 h2h4 h7h6");
    let found = think(&doubled, Limits::default());
    assert_eq!((found.moves[0].to_string(), found.mate_in()), ("h4e4".into(), Some(1)));
    let banned = found.moves[..1].to_vec();
    assert_ne!(think(&doubled, Limits { banned, ..Limits::default() }).moves[0], found.moves[0]);
}

#[test]
fn it_does_not_take_a_perpetual_check_or_chase_for_a_draw() {
    for (fen, cycle) in [
        ("4k4/9/9/8p/9/9/9/9/9/R2K5 w", "a0a9 e9e8 a9a8 e8e9 a8a9 e9e8"),
        ("4k4/9/9/1c6p/9/9/9/9/9/R2K5 w", "a0b0 b6c6 b0c0 c6b6 c0b0 b6c6"),
    ] {
        let game = line(fen, cycle);
        let mut banned = game.current().legal_moves();
        banned.retain(|m| *m != game.moves()[2]);
        let again = think(&game, Limits { banned, ..Limits::default() });
        assert!(again.score < -DECIDED && again.mate_in().is_none(), "{fen}: {again:?}");
    }
}

#[test]
fn a_spent_budget_still_gives_a_legal_move_at_every_level() {
    let view = Xiangqi.view(&Rules::default(), &line(USUAL_START, "a3a4 i6i5").position()).unwrap();
    for level in Level::ALL {
        let budget = Budget { used: &|| f32::INFINITY };
        let text = Xiangqi.thinker(level, &Rules::default(), 1).choose(&*view, 0, budget).unwrap();
        assert!(view.legal().contains(&text));
    }
}

#[test]
fn a_draw_is_taken_only_by_the_side_that_is_behind() {
    let fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w";
    let view = Xiangqi.view(&Rules::default(), fen).unwrap();
    let accepts = |seat| Player::new(3, 1).accepts_draw(&*view, seat, Budget::ENDLESS);
    assert_eq!([0, 1].map(accepts), [true, false]);
}

#[test]
fn each_low_level_beats_the_one_below() {
    let rules = Rules::default();
    for pair in Level::ALL[..4].windows(2) {
        let mut points = 0;
        for game in 0..12 {
            let (mut view, strong) = (Xiangqi.view(&rules, USUAL_START).unwrap(), game as u8 % 2);
            let mut players = [pair[0], pair[1]].map(|level| Xiangqi.thinker(level, &rules, game));
            while let Some(seat) = view.turn() {
                let text =
                    players[usize::from(seat == strong)].choose(&*view, seat, Budget::ENDLESS);
                let ply = view.predict(&text.unwrap()).unwrap().unwrap();
                view.apply(&ply).unwrap();
            }
            let winners = Open::<Line>::inside(&*view).unwrap().ending().unwrap().winners;
            points += winners.first().map_or(1, |&seat| 2 * u32::from(seat == strong));
        }
        assert!(points >= 16, "level {}: {points} of 24", pair[1]);
    }
}

#[test]
fn helpers_add_their_work_and_stop_with_the_search() {
    static STARTED: AtomicUsize = AtomicUsize::new(0);
    let mut engine = Engine::new(1);
    engine.set_threads(3, || _ = STARTED.fetch_add(1, Relaxed));
    let game = line(USUAL_START, "h2e2 h9g7");
    // Only the budget ends this search, once the helpers have done some of the work.
    let (helped, own) = (Cell::new(false), Cell::new(0));
    let used = || {
        own.set(own.get() + search::NODES_BETWEEN_GLANCES);
        f32::from(helped.get())
    };
    let watch = |found: &Finding| helped.set(found.nodes > own.get() + 5000);
    let found = engine.search(&game, &Limits::default(), Budget { used: &used }, watch);
    assert!(helped.get() && game.legal_moves().contains(&found.moves[0]));
    assert_eq!(STARTED.load(Relaxed), 2);

    let doubled = line(USUAL_START, "b2e2 b7e7 e2e6 e7e3 h2h4 h7h6");
    let mate = engine.search(&doubled, &Limits::default(), Budget::ENDLESS, |_| {});
    assert_eq!((mate.moves[0].to_string(), mate.mate_in()), ("h4e4".into(), Some(1)));
}
