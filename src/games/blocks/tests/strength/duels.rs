//! The modern style, against each other.

use super::*;
use crate::order::Order;

/// A level, and its handicap.
type Side = (u8, u8);

/// Plays a duel on a perfect link. Says whether the first side won, and after how many seconds.
fn duel(mut sides: [Side; 2], seed: u64) -> (bool, u32) {
    let first = (seed % 2) as Seat;
    sides.rotate_left(first.into());
    let stances = sides.map(|(_, handicap)| Some(Stance { team: 0, handicap }));
    let opening = Opening::new(&Rules::parse(["style=modern"]).unwrap(), &stances, seed).unwrap();
    let mut bench = Bench { round: Round::new(&opening), opening, news: Vec::new() };
    let mut bots = [0, 1].map(|n| Bot::new(Level::Skill(sides[n].0), 2 * seed + n as u64));
    for clock in 1..600 * TICKS_PER_SECOND {
        bench.news.clear();
        bench.round.run_clock(clock, &bench.opening, &mut bench.news);
        for (seat, bot) in (0..).zip(&mut bots) {
            bench.take_all(seat);
            bench.wait(seat, 1);
            let field = bench.round.field(seat).unwrap();
            if let Some(input) = bot.act(field, &bench.round, &bench.opening) {
                bench.press(seat, input);
            }
            if bench.field(seat).out {
                let ticks = clock - bench.opening.numbers.countdown;
                return (seat != first, ticks / TICKS_PER_SECOND);
            }
        }
    }
    panic!("duel {seed} of {sides:?} never ended");
}

/// How many in a hundred the first side wins.
fn percent(sides: [Side; 2], count: usize) -> usize {
    let mut duels: Vec<_> = (0..count as u64).map(|seed| duel(sides, seed)).collect();
    duels.order_by(|(_, seconds)| *seconds);
    let won = duels.iter().filter(|(won, _)| *won).count();
    let seconds = [0, count / 2, count - 1].map(|n| duels[n].1);
    println!("{sides:?}: {won} of {count} won; shortest, median and longest {seconds:?} s");
    won * 100 / count
}

#[test]
fn each_level_beats_the_one_below() {
    assert!((2..=5).all(|skill| percent([(skill, 0), (skill - 1, 0)], 3) >= 65));
}

#[test]
#[ignore = "takes half a minute"]
fn each_level_beats_the_one_below_at_length() {
    let won = [2, 3, 4, 5].map(|skill| percent([(skill, 0), (skill - 1, 0)], 200));
    assert!(won.iter().all(|&won| won >= 65), "{won:?}");
}

#[test]
#[ignore = "takes a minute"]
fn each_step_of_handicap_is_worth_a_level_at_length() {
    let won = [1, 2, 3, 4].map(|steps| percent([(5, steps), (5 - steps, 0)], 30));
    assert!(won.iter().all(|won| (30..=70).contains(won)), "{won:?}");
}

#[test]
#[ignore = "takes seconds"]
fn equals_end_their_duels_at_length() {
    // A duel fails by itself if it lasts ten minutes.
    (1..=5).for_each(|skill| _ = percent([(skill, 0); 2], 10));
}

#[test]
fn an_upper_level_aims_at_an_enemy_near_the_top_and_lets_go_again() {
    let mut bench = Bench::new(&["style=modern"], &[1, 1, 2, 2]);
    let mut bot = Bot::new(Level::Skill(4), 0);
    for (heights, aim) in [([15, 3, 13], Some(3)), ([15, 3, 5], None)] {
        for (seat, rows) in (1..).zip(heights) {
            bench.field(seat).grid = Grid::new(Size::MODERN);
            (0..rows).for_each(|_| bench.field(seat).grid.raise(1));
        }
        for _ in 0..200 {
            bench.wait(0, 1);
            let input = bot.act(bench.round.field(0).unwrap(), &bench.round, &bench.opening);
            input.into_iter().for_each(|input| bench.press(0, input));
        }
        assert_eq!(bench.field(0).duel.aim, aim);
    }
}

#[test]
fn all_levels_play_on_through_items_stalls_and_takeovers() {
    let opening = opening(&["style=modern", "items=on", "previews=2"], &[0; 6], 4);
    let ending = network::play(&opening, &Level::ALL, true, &mut network::Seen::default());
    assert!(matches!(ending.winners[..], [seat] if seat >= 3), "{ending:?}");
}
