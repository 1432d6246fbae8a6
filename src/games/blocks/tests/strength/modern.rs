//! The modern style, alone.

use std::time::{Duration, Instant};

use super::*;
use crate::games::blocks::dice::Dice;
use crate::games::blocks::effect::Effect;
use crate::games::blocks::modern::MODERN_NUMBERS;

const MODERN: &str = "style=modern";
const FIVE: Level = Level::Skill(5);

/// The rows that a level sends for each piece, and the share of them that spins and combos bring.
fn attack(level: Level, pieces: u32) -> [f64; 3] {
    let mut solo = Solo::new(&[MODERN], level, (1, 1));
    solo.play(pieces);
    let mut parts = [("spins", 0), ("combos", 0), ("back-to-back", 0), ("empty", 0), ("plain", 0)];
    for deed in &solo.deeds {
        let Deed::Struck { clear, attack, .. } = *deed else { continue };
        let worth = |clear| MODERN_NUMBERS.attack(&clear, &solo.opening.numbers.attack);
        let single = Clear { combo: 1, ..clear };
        let own = worth(Clear { back_to_back: false, ..single });
        let kind = if clear.all_clear { 3 } else { clear.spin.map_or(4, |_| 0) };
        parts[kind].1 += own;
        parts[1].1 += attack - worth(single);
        parts[2].1 += worth(single) - own;
    }
    let (field, rates) = (&solo.field, solo.field.rates(&solo.opening));
    let (sent, placed) = (field.duel.attack, field.counts.pieces);
    println!("level {level}: {sent} rows from {placed} pieces, {parts:?}, rates {rates:.2?}");
    [(sent, pieces), (parts[0].1, sent), (parts[1].1, sent)].map(|(a, b)| a as f64 / b as f64)
}

#[test]
fn level_five_attacks_with_spins_and_combos() {
    let [rows, spins, combos] = attack(FIVE, 200);
    assert!(rows >= 0.6 && spins > 0.25 && combos > 0.0);
}

#[test]
#[ignore = "takes seconds"]
fn level_five_attacks_at_length() {
    let rows = [1, 2, 3, 4, 5].map(|skill| attack(Level::Skill(skill), 10_000)[0]);
    assert!(rows.is_sorted() && rows[4] >= 0.6, "{rows:?}");
}

#[test]
fn the_pace_is_a_persons_and_rises_with_the_level() {
    let pace = [1, 2, 3, 4, 5].map(|skill| {
        let mut solo = Solo::new(&[MODERN], Level::Skill(skill), (2, 2));
        assert!(solo.play(50).deeds.contains(&Deed::Held), "level {skill}");
        solo.field.rates(&solo.opening).0
    });
    assert!(pace.is_sorted() && pace[0] < 0.6 && (2.0..2.5).contains(&pace[4]), "{pace:?}");
}

#[test]
fn every_level_reaches_every_goal() {
    for goal in ["goal=rows", "goal=dig", "goal=score"] {
        for level in [1, 2, 3, 4, 5].map(Level::Skill) {
            let mut solo = Solo::new(&[MODERN, "seats=1", goal], level, (3, 3));
            solo.play(400);
            let feat = solo.field.feat(&solo.opening);
            println!("level {level}: {feat:?}");
            assert!(feat.is_some(), "{goal}, level {level}");
        }
    }
}

/// Level `skill` lasts under each mix of rules at the fastest fall, and drops its pieces itself.
fn lasts(skill: u8, pieces: u32) {
    for mix in 0..8 {
        let lacks = (0..).zip(["hold=off", "previews=1", "shapes=nine"]);
        let lacks = lacks.filter(|(n, _)| mix >> n & 1 == 1).map(|(_, rule)| rule);
        let rules: Vec<_> = lacks.chain([MODERN]).collect();
        let mut solo = Solo::new(&rules, Level::Skill(skill), (mix, mix));
        (solo.field.tick, solo.field.pace) = (20_000, Some((Item::Haste, 20_600)));
        let field = &solo.play(pieces).field;
        println!("level {skill}, {rules:?}: {:?}, {} sent", field.counts, field.duel.attack);
        assert!(!field.out, "level {skill}, {rules:?}");
        assert!(!solo.deeds.iter().any(|deed| matches!(deed, Deed::Locked { dropped: false, .. })));
    }
}

#[test]
fn the_upper_levels_last_under_any_rules_at_the_fastest_fall() {
    (3..=5).for_each(|skill| lasts(skill, 40));
}

#[test]
#[ignore = "takes seconds"]
fn the_upper_levels_last_under_any_rules_at_length() {
    (3..=5).for_each(|skill| lasts(skill, 1000));
}

#[test]
fn level_five_digs_itself_out() {
    let (mut solo, mut dice) = (Solo::new(&[MODERN], FIVE, (4, 4)), Dice::new(4, 0));
    (0..14).for_each(|row| solo.field.grid.raise(1 << ((row * 3 + dice.below(2)) % 10)));
    let field = &solo.play(70).field;
    let rubble = field.grid.rows().iter().filter(|row| row.contains(&Cell::Rubble)).count();
    assert!(!field.out && rubble <= 6, "{rubble} rows are left");
}

#[test]
fn level_five_spends_a_clear_early_on_rows_that_would_end_it() {
    let clears = |threat| {
        let mut solo = Solo::new(&[MODERN], FIVE, (5, 5));
        (0..3).for_each(|_| solo.field.grid.raise(1));
        solo.field.tick = 200;
        solo.field.take(
            Effect::attack(threat, Size::MODERN, &mut Dice::new(0, 0)),
            &solo.opening,
            &mut Vec::new(),
        );
        solo.field.piece = Piece::new(Shape::I, 0, 0, Size::MODERN);
        solo.play(1).field.counts.rows
    };
    assert_eq!([clears(0), clears(16)], [0, 3]);
}

#[test]
fn a_plan_is_given_up_when_the_field_changes_under_it() {
    for ticks in 0..30 {
        let mut solo = Solo::new(&[MODERN, "hold=off"], Level::Skill(4), (6, 6));
        (0..4).for_each(|_| solo.field.grid.raise(1));
        (solo.field.tick, solo.field.piece) = (200, Piece::new(Shape::I, 0, 0, Size::MODERN));
        let mut other = solo.field.clone();
        (0..ticks).for_each(|_| solo.tick());
        // As after a takeover: the piece is back at the top, and the well is on the other side.
        other.grid = Grid::new(Size::MODERN);
        (0..4).for_each(|_| other.grid.raise(1 << 9));
        solo.field = other;
        assert_eq!(solo.play(1).field.counts.rows, 4, "after {ticks} ticks");
    }
}

/// Prints, and asserts no time. Each piece counts with the least of three like runs, which leaves
/// out what other programs take.
#[test]
#[ignore = "a measurement"]
fn thinking_time() {
    for (skill, attacked) in [(4, false), (5, false), (5, true)] {
        let mut times = vec![Duration::MAX; 1000];
        for _ in 0..3 {
            let (mut seed, mut dice) = (1, Dice::new(1, 0));
            let mut solo = Solo::new(&[MODERN], Level::Skill(skill), (seed, seed));
            for time in &mut times {
                if solo.field.out {
                    seed += 1;
                    solo = Solo::new(&[MODERN], Level::Skill(skill), (seed, seed));
                }
                if attacked && dice.below(5) == 0 {
                    let rows = Effect::attack(1 + dice.below(4) as u32, Size::MODERN, &mut dice);
                    solo.field.take(rows, &solo.opening, &mut solo.deeds);
                }
                solo.deeds.clear();
                let began = Instant::now();
                solo.play(solo.field.counts.pieces + 1);
                *time = began.elapsed().min(*time);
            }
        }
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let worst = times.iter().max().unwrap();
        println!("level {skill}, attacked {attacked}: mean {mean:.2?}, worst {worst:.2?}");
    }
}
