use std::cell::Cell;

use super::*;
use crate::games::morris::{Morris, Position};
use crate::games::{Game, Level};

const VARIANTS: [&str; 4] = ["variant=chengsan", "variant=dasan", "variant=nine", "variant=twelve"];
/// Level 5 with its time counted in work, so that tests do not depend on the computer.
const STRONG: Limits = Limits { nodes: 20_000, ..LEVELS[4] };

fn rules(pairs: &str) -> Rules {
    Rules::parse(pairs.split_whitespace()).unwrap()
}

fn game(pairs: &str, position: Option<&str>, moves: &str) -> Line {
    let mut line = Line::begin(&rules(pairs), position).unwrap();
    for text in moves.split_whitespace() {
        line.play(text).unwrap();
    }
    line
}

fn best(line: &Line) -> Found {
    Search::new(1).run(line, STRONG, Budget::ENDLESS).unwrap()
}

/// Plays to the end, and returns the winners.
fn finish(line: &mut Line, limits: [Limits; 2], seed: u64) -> Vec<Seat> {
    let mut searches = [Search::new(seed), Search::new(!seed)];
    loop {
        if let Some(ending) = line.ending() {
            return ending.winners;
        }
        let seat = usize::from(line.turn());
        let found = searches[seat].run(line, limits[seat], Budget::ENDLESS).unwrap();
        line.play(&found.best.to_string()).unwrap();
    }
}

/// The result for the side to move within `depth` plies, by trying everything.
fn outcome(position: &Position, depth: u32) -> i32 {
    if let Some(loser) = position.loser() {
        return if loser == position.turn { -1 } else { 1 };
    }
    if depth == 0 {
        return 0;
    }
    let mut best = -1;
    position.each_move(|m| {
        if best < 1 {
            let next = position.after(m);
            let sign = if next.turn == position.turn { 1 } else { -1 };
            best = best.max(sign * outcome(&next, depth - 1));
        }
    });
    best
}

#[test]
fn forced_results_agree_with_trying_everything() {
    let mut wins = 0;
    for (seed, pairs) in (0..).zip(VARIANTS.iter().cycle().take(24)) {
        let mut whole = game(pairs, None, "");
        finish(&mut whole, [LEVELS[0]; 2], seed);
        for position in whole.positions().iter().rev().skip(1).take(4).filter(|p| p.quiet < 90) {
            let found = best(&game(pairs, Some(&position.to_string()), ""));
            let near = found.plies_to_end().is_some_and(|plies| plies <= 3);
            let expected = outcome(position, 3);
            assert_eq!(i32::from(near) * found.score.signum(), expected, "{pairs} {position}");
            wins += i32::from(expected == 1);
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn it_closes_its_mill_and_stops_the_enemys() {
    assert_eq!(best(&game("variant=nine", None, "d2 a1 d6 a4")).best.to_string(), "a7");
    assert!(best(&game("", None, "a1 d6 b2 d7")).best.to_string().starts_with("c3x"));
}

#[test]
fn it_uses_the_two_moves_running_in_dasan() {
    let line = game("variant=dasan", Some("o../.../.../.....o/.x./..x/x.. 1 0 1 0"), "");
    let found = best(&line);
    assert_eq!((found.score > 0, found.plies_to_end()), (true, Some(2)));
}

#[test]
fn the_loser_takes_a_draw_by_repetition_or_by_idle_slides() {
    let start = "xx./xx./x../x....o/..o/.../..o 1 0 0";
    let from = |quiet, moves| game("diagonals=off", Some(&format!("{start} {quiet}")), moves);
    assert!(best(&from(0, "")).score < -2 * PIECE);
    assert_eq!(best(&from(99, "")).score, 0);
    let twice = "g1-d1 d7-g7 d1-g1 g7-d7 g1-d1 d7-g7 d1-g1 g7-d7";
    let found = best(&from(0, twice));
    assert_eq!((found.best.to_string().as_str(), found.score), ("g1-d1", 0));
}

#[test]
fn it_wins_won_endings() {
    for (pairs, position) in [
        ("", "x.x/.x./.../x....o/..o/.o./x.o 0 0 0 0"),
        ("", "x.x/.x./.../x....o/..o/.o./x.o 0 0 0 85"),
        ("variant=nine", "xx./xx./x../xx...o/..o/.o./..o 0 0 0 0"),
        ("variant=twelve", "xx./xx./x../xx...o/..o/.o./..o 0 0 0 0"),
    ] {
        let mut line = game(pairs, Some(position), "");
        assert_eq!(finish(&mut line, [STRONG; 2], 3), [0], "{pairs} {position}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let ladder = [LEVELS[0], LEVELS[1], LEVELS[2], LEVELS[3], STRONG];
    for (below, pair) in (1..).zip(ladder.windows(2)) {
        let mut lead = 0;
        for (seed, pairs) in (0..12).zip(VARIANTS.iter().cycle()) {
            let upper = (seed / 4 % 2) as Seat;
            let seats = if upper == 0 { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            let winners = finish(&mut game(pairs, None, ""), seats, seed);
            lead += winners.iter().map(|&seat| if seat == upper { 1 } else { -1 }).sum::<i32>();
        }
        assert!(lead >= 3, "{lead} over level {below}");
    }
}

#[test]
fn level_one_mostly_takes_what_it_can_but_often_misses_a_threat() {
    let count = |moves, wanted: &str| {
        let view = Open::new(game("", None, moves));
        let choose = |seed| Player::new(1, seed).choose(&view, 0, Budget::ENDLESS).unwrap();
        (0..100).filter(|&seed| choose(seed).starts_with(wanted)).count()
    };
    let (takes, blocks) = (count("d7 a1 d6 g4", "d5x"), count("d2 a1 f6 a4", "a7"));
    assert!(takes > 80 && (10..70).contains(&blocks), "{takes} {blocks}");
}

#[test]
fn one_player_moves_legally_under_any_rules_with_little_or_no_time() {
    let mut players = Level::ALL.map(|level| Morris.thinker(level, &rules(""), 5));
    let mut rng = fastrand::Rng::with_seed(5);
    for variant in VARIANTS {
        for keys in [
            "on all-in-mills=pass",
            "on all-in-mills=take",
            "off all-in-mills=pass",
            "off all-in-mills=take",
        ] {
            let mut line = game(&format!("{variant} diagonals={keys}"), None, "");
            while line.ending().is_none() {
                let (asked, allowed) = (Cell::new(0), rng.u32(..8));
                let used = || if asked.replace(asked.get() + 1) < allowed { 0.0 } else { 1.0 };
                let budget = Budget { used: &used };
                let player = &mut players[rng.usize(..Level::ALL.len())];
                let text = player.choose(&Open::new(line.clone()), line.turn(), budget).unwrap();
                assert!(asked.get() <= allowed + 1, "it went on after the time was up");
                line.play(&text).unwrap();
            }
        }
    }
}

#[test]
fn a_draw_is_accepted_when_behind_or_when_nothing_happens() {
    let answers = |position| {
        let view = Open::new(game("variant=nine", position, ""));
        [0, 1].map(|seat| Player::new(1, 0).accepts_draw(&view, seat, Budget::ENDLESS))
    };
    assert_eq!(answers(None), [false, false]);
    assert_eq!(answers(Some("xx./xx./x../xx...o/..o/.o./..o 0 0 0 40")), [false, true]);
    assert_eq!(answers(Some("x.o/.x./o../.o..x./..x/.o./... 0 0 0 40")), [true, true]);
}

#[test]
fn openings_are_legal_and_vary_by_seed() {
    for pairs in VARIANTS {
        let sample = |seed| Morris.sample_opening(&rules(pairs), seed).join(" ");
        let openings: std::collections::HashSet<_> = (0..20).map(sample).collect();
        assert!(openings.len() >= 15 && openings.contains(&sample(0)), "{openings:?}");
        for moves in openings {
            assert_eq!(game(pairs, None, &moves).moves().len(), OPENING_PLIES);
        }
    }
}
