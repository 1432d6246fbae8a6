mod fours;

use std::cell::Cell;
use std::collections::HashSet;

use super::board::Board;
use super::worth::SHIPPED;
use super::*;
use crate::games::gomoku::tests::{rules, set};
use crate::games::gomoku::{Gomoku, VARIANT};
use crate::games::search::NODES_PER_GLANCE;
use crate::games::{Game, Level, OpenGame};

/// A player's move when its time is counted in positions, so that no test depends on the computer.
fn choose(player: &mut dyn Thinker, line: &Line, nodes: u64) -> String {
    let glances = Cell::new(0);
    let used = || (glances.replace(glances.get() + 1) * NODES_PER_GLANCE) as f32 / nodes as f32;
    player.choose(&Open::new(line.clone()), line.turn(), Budget { used: &used }).unwrap()
}

fn appraise(line: &Line) -> Appraisal {
    Search::new(0).appraise(&Open::new(line.clone()), 5_000, Budget::ENDLESS).unwrap()
}

fn opened(variant: &str, seed: u64) -> Line {
    let mut line = Line::begin(&rules(variant), None).unwrap();
    opening(&rules(variant), seed).iter().for_each(|text| drop(line.play(text).unwrap()));
    line
}

/// Up to so many random moves in a square at a random place, none of which makes five.
fn crowded(variant: &str, side: i8, plies: usize, rng: &mut fastrand::Rng) -> Line {
    let mut line = Line::begin(&rules(variant), None).unwrap();
    let [left, top] = [(); 2].map(|()| rng.i8(0..=SIDE as i8 - side));
    for _ in 0..plies {
        let point = Point::at(left + rng.i8(0..side), top + rng.i8(0..side)).unwrap();
        if !line.last().wins_at(point, line.turn()) {
            let _taken_or_forbidden = line.play(&point.to_string());
        }
    }
    line
}

#[test]
fn the_board_agrees_with_the_rules_as_stones_come_and_go() {
    let (mut rng, mut fouls) = (fastrand::Rng::with_seed(1), 0);
    for variant in VARIANT.choices.iter().cycle().take(60) {
        let line = crowded(variant, 8, 60, &mut rng);
        let mut board = Board::new(&line.after(0).unwrap(), &SHIPPED);
        line.moves().iter().for_each(|&point| board.place(point));
        for plies in (line.moves().len() - 10..=line.moves().len()).rev() {
            let position = line.after(plies).unwrap();
            let (fresh, side) = (Board::new(&position, &SHIPPED), board.turn());
            assert_eq!((board.key(), board.evaluate()), (fresh.key(), fresh.evaluate()));
            for point in Point::all().filter(|&it| position.owner(it).is_none()) {
                let five = board.points(side, Threat::Five).has(point);
                assert_eq!(five, position.wins_at(point, position.turn()), "{position} {point}");
                assert_eq!(board.allows(side, point), position.foul(point).is_none());
                fouls += usize::from(!board.allows(side, point));
            }
            board.undo();
        }
    }
    assert!(fouls > 50, "{fouls}");
}

#[test]
fn every_level_makes_five_and_blocks_a_four() {
    for (skill, seed) in (1..=5).flat_map(|skill| (0..10).map(move |seed| (skill, seed))) {
        let best = |own| {
            let line = set("freestyle", [own, "c3 d4 f6 g7 a1"], 0);
            choose(&mut Player::new(skill, seed), &line, 5_000)
        };
        assert_eq!([best("h8 h9 h10"), best("h8 h9 h10 h12")], ["e5", "h11"]);
    }
}

#[test]
fn white_wins_with_a_four_that_black_may_not_block() {
    let stones = ["f8 g8 h9 h10 c3", "d4 e5 f6 a15 o15"];
    let found = appraise(&set("renju", stones, 1));
    assert_eq!((found.best.as_deref(), found.ends_in), (Some("g7"), Some(2)));
    assert!(found.lead > 0.99 && appraise(&set("freestyle", stones, 1)).lead < 0.9);
}

#[test]
fn black_wins_by_a_double_three_only_where_it_may() {
    let stones = ["f8 g8 h9 h10", "a1 o1 a15 o15"];
    let free = appraise(&set("standard", stones, 0));
    assert_eq!((free.lead > 0.99, free.ends_in), (true, Some(3)));
    let renju = appraise(&set("renju", stones, 0));
    assert!(renju.best.unwrap() != "h8" && renju.ends_in != Some(3));
}

#[test]
fn six_in_a_row_are_neither_sought_nor_feared_where_they_do_not_win() {
    let ends_in =
        |variant, turn| appraise(&set(variant, ["", "a1 b1 c1 e1 f1"], turn)).ends_in == Some(1);
    assert_eq!([ends_in("renju", 1), ends_in("standard", 1)], [true, false]);
    let block = |variant| appraise(&set(variant, ["h8 h9", "a1 b1 c1 e1 f1"], 0)).best.unwrap();
    assert!(block("freestyle") == "d1" && block("standard") != "d1");
}

/// Of so many open threes that must be stopped at once, how many a level leaves.
fn overlooked_threes(skill: u8, count: usize) -> usize {
    let mut rng = fastrand::Rng::with_seed(3);
    let lines = std::iter::repeat_with(|| crowded("freestyle", 7, 12, &mut rng));
    let threatened = lines.filter(|line| {
        let board = Board::new(line.last(), &SHIPPED);
        let is_calm = (0..2).all(|side| board.points(side, Threat::Five).is_empty())
            && board.points(board.turn(), Threat::Four).is_empty();
        is_calm && board.answers().is_some_and(|it| !it.is_empty())
    });
    let overlooks = |(seed, mut line): (u64, Line)| {
        line.play(&choose(&mut Player::new(skill, seed), &line, 5_000)).unwrap();
        Board::new(line.last(), &SHIPPED).winning(line.turn().into()).is_some()
    };
    (0..).zip(threatened.take(count)).map(overlooks).filter(|&it| it).count()
}

#[test]
fn level_one_overlooks_an_open_three_now_and_then() {
    let missed = [1, 3].map(|skill| overlooked_threes(skill, 60));
    assert!((5..25).contains(&missed[0]) && missed[1] == 0, "{missed:?}");
}

#[test]
#[ignore = "a longer run"]
fn open_threes_at_length() {
    let missed = [1, 2, 3, 4, 5].map(|skill| overlooked_threes(skill, 1_000));
    println!("of 1,000 open threes the levels overlook {missed:?}");
    assert!((100..350).contains(&missed[0]) && missed[1] < 100 && missed[2..] == [0; 3]);
}

/// What each level scores against the one below, in so many pairs of games.
fn ladder(pairs: u64, nodes: u64) -> [f32; 5] {
    let game = |below: usize, number: u64| {
        let (variant, upper) = (VARIANT.choices[number as usize / 2 % 3], number as Seat % 2);
        let mut line = opened(variant, number / 2);
        let mut players = [0, 1].map(|seat| {
            Gomoku.thinker(Level::ALL[below + usize::from(seat == upper)], &rules(variant), number)
        });
        while line.ending().is_none() {
            line.play(&choose(&mut *players[usize::from(line.turn())], &line, nodes)).unwrap();
        }
        line.last().winner.map_or(0.5, |winner| f32::from(winner == upper))
    };
    [0, 1, 2, 3, 4].map(|below| {
        (0..2 * pairs).map(|number| game(below, number)).sum::<f32>() / (2 * pairs) as f32
    })
}

#[test]
fn each_level_beats_the_one_below() {
    let scores = ladder(6, 10_000);
    assert!(scores.iter().all(|&score| score > 0.55), "{scores:?}");
}

#[test]
#[ignore = "a longer run"]
fn each_level_beats_the_one_below_at_length() {
    let scores = ladder(100, 20_000);
    println!("{scores:?}");
    assert!(scores.iter().all(|&score| score >= 0.65));
}

#[test]
fn one_player_moves_legally_under_any_rules_with_little_or_no_time() {
    let mut players = Level::ALL.map(|level| Gomoku.thinker(level, &Rules::default(), 5));
    let mut rng = fastrand::Rng::with_seed(5);
    for (variant, plies) in VARIANT.choices.iter().flat_map(|it| [(it, 0), (it, 60), (it, 900)]) {
        let mut line = crowded(variant, 15, plies, &mut rng);
        while line.ending().is_none() {
            let (asked, allowed) = (Cell::new(0), rng.u32(..8));
            let used = || if asked.replace(asked.get() + 1) < allowed { 0.0 } else { 1.0 };
            let (player, budget) = (&mut players[rng.usize(..6)], Budget { used: &used });
            let text = player.choose(&Open::new(line.clone()), line.turn(), budget).unwrap();
            assert!(asked.get() <= allowed + 3, "it went on after the time was up");
            line.play(&text).unwrap();
        }
    }
}

#[test]
fn the_best_lines_are_legal_and_begin_differently_even_where_one_move_is_forced() {
    for (stones, first, ends_in) in
        [(["h8 h9 h10 h11", "h7 a1 a2"], "h12", Some(1)), (["a1 h7 i7", "a2 a3 a4 a5"], "a6", None)]
    {
        let (line, mut but, mut search) = (set("renju", stones, 0), Vec::new(), Search::new(0));
        let mut leads = Vec::new();
        for _ in 0..3 {
            let view = Open::new(line.clone());
            let Prospect { appraisal, moves } =
                search.prospect(&view, &but, 4_000, Budget::ENDLESS).unwrap();
            let mut sequel = line.clone();
            moves.iter().for_each(|text| drop(sequel.play(text).unwrap()));
            assert!(!but.contains(&moves[0]));
            assert!(!but.is_empty() || (&*moves[0], appraisal.ends_in) == (first, ends_in));
            but.push(moves[0].clone());
            leads.push(appraisal.score);
        }
        assert!(leads[0] > leads[1].max(leads[2]), "{leads:?}");
    }
}

#[test]
fn a_draw_is_accepted_when_losing_and_not_in_a_young_level_game() {
    let answers = |line: Line| {
        let view = Open::new(line);
        [0, 1].map(|seat| Player::new(1, 0).accepts_draw(&view, seat, Budget::ENDLESS))
    };
    assert_eq!(answers(opened("renju", 1)), [false, false]);
    assert_eq!(answers(set("freestyle", ["h8 h9 h10", "a1 a3 o1"], 0)), [false, true]);
    let mut dead = crate::games::gomoku::tests::full_board();
    dead.stones.0[..3].fill(None);
    let dead = Line::begin(&rules("renju"), Some(&dead.to_string())).unwrap();
    assert_eq!(answers(dead), [true, true]);
}

#[test]
fn openings_vary_by_seed_in_a_match_and_at_a_table() {
    let matches: HashSet<_> = (0..10).map(|seed| opened("renju", seed).position()).collect();
    assert!(matches.len() == 10 && matches.contains(&opened("renju", 0).position()));
    let begin = |seed| {
        let mut line = Line::begin(&Rules::default(), None).unwrap();
        let mut player = Player::new(5, seed);
        (0..3).for_each(|_| drop(line.play(&choose(&mut player, &line, 3_000)).unwrap()));
        assert_eq!(line.moves()[0].to_string(), "h8");
        line.position()
    };
    assert!((0..20).map(begin).collect::<HashSet<_>>().len() >= 8);
}
