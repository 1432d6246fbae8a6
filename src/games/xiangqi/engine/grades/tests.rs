use super::*;
use crate::games::OpenGame;
use crate::games::xiangqi::engine::exchange::{gains, worth};
use crate::games::xiangqi::engine::sample_opening;
use crate::games::xiangqi::{Color, USUAL_START};

/// The end of the curve, which stands for level 5 with its time counted in positions.
const FULL: f32 = 100.0;

fn line(fen: &str, moves: &str) -> Line {
    let mut line = Line::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| drop(line.play(text).unwrap()));
    line
}

/// Plays on to the end or to so many plies, between the places of red and black.
fn play(mut line: Line, places: [f32; 2], pace: f32, seed: u64, plies: usize) -> Line {
    let mut lots = fastrand::Rng::with_seed(seed);
    let mut players = places.map(|place| Graded { pace, ..Graded::at(place, lots.u64(..)) });
    while line.outcome().is_none() && line.moves().len() < plies {
        let side = line.current().turn() as usize;
        let m = if places[side] < FULL {
            players[side].pick(&line, Budget::ENDLESS)
        } else {
            let limits = Limits { nodes: pace as u64, ..Limits::default() };
            let engine = &mut players[side].engine;
            let known = book::book_move(&line, &mut lots);
            known.or_else(|| Some(engine.search(&line, &limits, Budget::ENDLESS, |_| {}).moves[0]))
        };
        line.play(&m.unwrap().to_string()).unwrap();
    }
    line
}

/// The first place's score in percent, from the openings of `lanting match` with either side.
fn contest([upper, lower]: [f32; 2], pace: f32, games: std::ops::Range<u64>) -> f32 {
    let points = |game: u64| {
        let (mut line, side) = (line(USUAL_START, ""), Color::ALL[game as usize % 2]);
        sample_opening(game / 2).into_iter().for_each(|m| line.push(m));
        let places = if side == Color::Red { [upper, lower] } else { [lower, upper] };
        let winners = play(line, places, pace, game, usize::MAX).outcome().unwrap().winners;
        winners.first().map_or(50.0, |&seat| if seat == side.seat() { 100.0 } else { 0.0 })
    };
    games.clone().map(points).sum::<f32>() / games.count() as f32
}

/// In a thousand moves of each game's first 80 plies.
#[derive(Debug, Default)]
struct Habits {
    taken_back: f32,
    /// Taken for less than a horse, and not in a lost game.
    chariots_lost: f32,
    /// Those of them that stood en prise, when another move would have left none so.
    chariots_given: f32,
    /// In a thousand of the first 24 plies, when not in check.
    general_walks: f32,
}

fn offers_chariot(position: &Position) -> bool {
    let board = position.board();
    let takes = |m: &Move| board.role_at(m.to) == Some(Role::Chariot);
    position.legal_moves().into_iter().filter(takes).any(|m| gains(board, position.turn(), m, 500))
}

fn has_mate(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|m| position.after(m).perft(1) == 0)
}

fn habits_of(games: &mut dyn Iterator<Item = Line>) -> Habits {
    let (mut habits, mut all, mut early) = (Habits::default(), 0.0, 0.0);
    for game in games {
        let (moves, positions) = (game.moves(), game.positions());
        let victim = |ply: usize| positions[ply].board().role_at(moves.get(ply)?.to);
        for (ply, (&m, here)) in moves.iter().zip(positions).enumerate().take(80) {
            let free = here.checked_general().is_none() && victim(ply).is_none();
            let back = ply >= 2 && moves[ply - 2] == Move { from: m.to, to: m.from };
            let walks = here.board().role_at(m.from) == Some(Role::General);
            (all, early) = (all + 1.0, early + f32::from(ply < 24));
            habits.taken_back += f32::from(free && back);
            habits.general_walks += f32::from(free && walks && ply < 24);
            if ply + 4 < moves.len()
                && victim(ply + 1) == Some(Role::Chariot)
                && [0, 2, 4].iter().all(|later| worth(victim(ply + later)) < 450)
                && lead(here) > -1000
            {
                let safe = |m| !offers_chariot(&here.after(m)) && !has_mate(&here.after(m));
                habits.chariots_lost += 1.0;
                habits.chariots_given += f32::from(here.legal_moves().into_iter().any(safe));
            }
        }
    }
    Habits {
        taken_back: 1000.0 * habits.taken_back / all,
        chariots_lost: 1000.0 * habits.chariots_lost / all,
        chariots_given: 1000.0 * habits.chariots_given / all,
        general_walks: 1000.0 * habits.general_walks / early,
    }
}

fn habits_at(place: f32, games: u64) -> Habits {
    habits_of(&mut (0..games).map(|seed| play(line(USUAL_START, ""), [place; 2], BRISK, seed, 85)))
}

#[test]
fn weak_grades_neither_shuffle_nor_give_chariots_away() {
    for place in [PLACES[0], PLACES[2]] {
        let habits = habits_at(place, 16);
        assert!(habits.taken_back < 25.0 && habits.general_walks < 6.0, "{place}: {habits:?}");
        assert!(habits.chariots_given < 2.0, "{place}: {habits:?}");
    }
}

#[test]
#[ignore = "takes half a minute"]
fn habits_beside_the_masters_at_length() {
    let Some(games) = book::master_games() else { return };
    let masters = habits_of(&mut games.into_iter().map(|(moves, _)| {
        let mut line = line(USUAL_START, "");
        moves.into_iter().take(85).for_each(|m| line.push(m));
        line
    }));
    println!("masters: {masters:.2?}");
    for grade in [1, 2, 4, 6] {
        let habits = habits_at(PLACES[grade - 1], 200);
        println!("g{grade}: {habits:.2?}");
        assert!(habits.taken_back <= masters.taken_back);
        assert!(habits.general_walks < 3.0 && habits.chariots_given < 1.0);
    }
}

#[test]
fn a_threat_is_missed_the_more_the_harder_it_is_to_see_but_never_one_to_a_chariot() {
    // In how many of 400 glances a push on the far wing seems to cost nothing.
    let missed = |grade: usize, fen: &str| {
        let (line, blind) = (line(fen, ""), Manner::at(PLACES[grade - 1]).blind);
        let cost = |seed| Glance::new(&line, blind, seed).outcome("i3i4".parse().unwrap(), -9000);
        (0..400).filter(|&seed| cost(seed) > -300).count()
    };
    let by_soldier = "3k5/9/9/9/9/1p7/1N6P/4B4/4A4/4KAB2 w";
    let by_cannon_behind = "3k5/9/9/1N7/9/9/1p6P/4B4/1c2A4/4KAB2 w";
    let [plain, hidden] = [by_soldier, by_cannon_behind].map(|fen| missed(3, fen));
    assert!(plain > 0 && hidden > 3 * plain, "{plain}, {hidden}");
    assert!(missed(1, by_soldier) > 2 * missed(6, by_soldier));
    assert_eq!(missed(1, &by_cannon_behind.replace('N', "R")), 0);
}

#[test]
fn the_lowest_grade_finishes_a_won_game() {
    for fen in ["2bakab2/9/9/9/9/9/9/9/4A4/R3KA2R w", "3aka3/9/9/9/9/9/4P4/1C5N1/9/R2AKA3 w"] {
        for seed in 0..2 {
            let game = play(line(fen, ""), [PLACES[0], PLACES[3]], BRISK, seed, 140);
            assert_eq!(game.outcome().map(|it| it.winners), Some(vec![0]), "{fen}, seed {seed}");
        }
    }
}

#[test]
fn the_grades_rise_and_the_low_ones_ignore_the_clock() {
    assert!(PLACES.is_sorted_by(|a, b| a < b));
    assert!(contest([PLACES[2], PLACES[0]], BRISK, 0..16) > 70.0);
    let line = line(USUAL_START, "a3a4 i6i5 a0a1 i9i8 a1d1 i8f8 h2e2 b7e7 b0c2 h9g7 h0g2 b9c7");
    for seed in 0..8 {
        let pick = |used: f32| Graded::new(5, seed).pick(&line, Budget { used: &|| used });
        assert_eq!(pick(0.0), pick(9.0));
    }
}

/// `GRADES_PLACES` lists the places to try instead of the grades', `GRADES_GAMES` is the games a
/// step, and `GRADES_PACE` the positions that full strength searches for a move.
#[test]
#[ignore = "takes about six minutes"]
fn calibrate() {
    let setting = |name: &str| {
        let text = std::env::var(name).ok()?;
        Some(text.split(',').map(|it| it.trim().parse().expect(name)).collect::<Vec<f32>>())
    };
    let places = setting("GRADES_PLACES").unwrap_or([&PLACES[..], &[FULL]].concat());
    let games = setting("GRADES_GAMES").map_or(100, |it| it[0] as u64);
    let pace = setting("GRADES_PACE").map_or(BRISK, |it| it[0]);
    let mut uneven = Vec::new();
    for pair in places.windows(2) {
        let first = 1000 * pair[1] as u64;
        let score = contest([pair[1], pair[0]], pace, first..first + games);
        println!("{} against {}: {score:.1}%", pair[1], pair[0]);
        uneven.extend((!(60.0..=85.0).contains(&score)).then_some(pair));
    }
    assert!(uneven.is_empty(), "{uneven:?}");
}
