//! The classic style.

use super::*;
use crate::games::blocks::tests::network::{Seen, play};

/// The rows that level 5 clears alone, stopping at `enough`.
fn rows_alone(seed: u64, enough: u32) -> u32 {
    let mut solo = Solo::new(&["items=off"], Level::Skill(5), (seed, seed));
    while !solo.field.out && solo.field.counts.rows < enough {
        solo.tick();
        solo.deeds.clear();
    }
    solo.field.counts.rows
}

/// How many duels a level wins against the one below, with seats alternating.
fn wins(skill: u8, duels: u64) -> usize {
    let won = |&seed: &u64| {
        let (seat, mut levels) = ((seed % 2) as Seat, [Level::Skill(skill - 1); 2]);
        levels[usize::from(seat)] = Level::Skill(skill);
        play(&opening(&[], &[0, 0], seed), &levels, false, &mut Seen::default()).winners == [seat]
    };
    (0..duels).filter(won).count()
}

#[test]
fn level_five_lasts_and_beats_level_four() {
    assert!(rows_alone(0, 1000) >= 1000);
    assert!(wins(5, 6) >= 4);
}

#[test]
fn a_bot_helps_a_teammate_in_trouble_and_attacks_the_weakest_enemy() {
    let mut bench = Bench::new(&[], &[1, 1, 2, 2]);
    [(1, 12), (2, 3), (3, 9)]
        .into_iter()
        .for_each(|(seat, rows)| bench.field(seat).grid = grid(&vec![".#"; rows]));
    for (item, target) in [(Item::Minus2, 1), (Item::Plus1, 3)] {
        bench.field(0).strip = [item].into();
        let mut bot = Bot::new(Level::Skill(3), 0);
        let mut inputs = (0..500)
            .filter_map(|_| bot.act(bench.round.field(0).unwrap(), &bench.round, &bench.opening));
        assert_eq!(
            inputs.find(|input| matches!(input, Input::Use(_) | Input::Discard)),
            Some(Input::Use(target))
        );
    }
}

#[test]
#[ignore = "takes minutes"]
fn level_five_clears_fifty_thousand_rows_alone() {
    let rows: Vec<_> = (0..10).map(|seed| rows_alone(seed, 50_000)).collect();
    println!("rows: {rows:?}");
    assert!(rows.iter().filter(|&&rows| rows >= 50_000).count() >= 9);
}

#[test]
#[ignore = "takes a minute"]
fn each_level_beats_the_one_below() {
    let won = [2, 3, 4, 5].map(|skill| wins(skill, 200));
    println!("levels 2 to 5 won {won:?} of 200 duels");
    assert!(won.iter().all(|&won| won >= 130));
}
