//! Finds the weights of `taste.rs` by an evolution strategy. `docs/computer.md` says how to run it.

use super::search::Effort;
use super::taste::{Fact, Taste, WEIGHTS};
use super::{HABITS, Habits, Hands};
use crate::games::blocks::dice::Dice;
use crate::games::blocks::effect::Effect;
use crate::games::blocks::{Deed, Field, Opening, Size};
use crate::games::{Rules, Stance, setting};

type Weights = [f64; WEIGHTS.len()];

/// In each generation so many directions are tried, both ways and on the same pieces.
const PAIRS: usize = 12;
const PIECES: u32 = 200;

/// What a game is worth for each piece, in rows, when `percent` of the pieces bring an attack.
fn game(weights: &Weights, fierce: bool, percent: usize, seed: u64) -> f64 {
    let rules = Rules::parse(["style=modern", "seats=1"]).unwrap();
    let opening = Opening::new(&rules, &[Some(Stance { team: 0, handicap: 0 })], seed).unwrap();
    let effort = if fierce { Effort { depth: 6, width: 5 } } else { Effort { depth: 2, width: 2 } };
    let taste = Some(Taste { weights: weights.map(|weight| weight as i32), spins: fierce });
    let mut hands = Hands { habits: Habits { effort, ..HABITS[5] }, taste, ..Hands::new(5, seed) };
    let (mut field, mut dice, mut cost) = (Field::new(&opening, 0), Dice::new(seed, 9), 0.0);
    while !field.out && field.counts.pieces < PIECES {
        let (pieces, deeds) = (field.counts.pieces, &mut Vec::new());
        field.step(&opening, deeds);
        if field.is_playing(&opening) {
            hands.act(&field, &opening).map(|input| field.input(input, &opening, deeds));
        }
        // Combos send little, but are what players like to see, so they count for more.
        let combo = |deed: &&Deed| matches!(deed, Deed::Struck { clear, .. } if clear.combo > 2);
        cost -= deeds.iter().filter(combo).count() as f64;
        if field.counts.pieces > pieces {
            // A high stack is what a larger attack would have ended.
            let over = field.grid.height().saturating_sub(if fierce { 9 } else { 0 });
            cost += (over * over) as f64 / 60.0;
            if dice.below(100) < percent {
                let rows = [1, 1, 1, 2, 2, 4, 4, 5][dice.below(if fierce { 8 } else { 6 })];
                field.take(Effect::attack(rows, Size::MODERN, &mut dice), &opening, deeds);
            }
        }
    }
    let lost = f64::from(PIECES - field.counts.pieces) * if fierce { 0.2 } else { 3.0 };
    (f64::from(field.duel.attack) - cost - lost) / f64::from(PIECES)
}

#[test]
#[ignore = "a tool, which takes minutes"]
fn tune() {
    let (generations, fierce) = (setting("TUNE_ROUNDS", 100), setting("TUNE_CALM", 0) == 0);
    let mut rng = fastrand::Rng::with_seed(setting("TUNE_SEED", 1));
    let mut mean = WEIGHTS.map(|it| f64::from(if fierce { it.2 } else { it.1 }));
    // Facts that come in large numbers have small weights, and take small steps.
    let least = WEIGHTS.map(|(fact, ..)| match fact {
        Fact::Peril | Fact::Danger | Fact::Bulk | Fact::Cliff => 10.0,
        Fact::Top | Fact::Step | Fact::Cover | Fact::Lid | Fact::SlotWait | Fact::Ready => 30.0,
        _ => 120.0,
    });
    for generation in 0..generations {
        let (mut trials, mut sums) = (Vec::new(), [0.0; 2]);
        for _ in 0..PAIRS {
            let seed = rng.u64(..);
            let step: Weights = std::array::from_fn(|n| {
                // A weight of zero stays so.
                let size = if mean[n] == 0.0 { 0.0 } else { least[n] + mean[n].abs() * 0.2 };
                if rng.bool() { size } else { -size }
            });
            let [up, down] = [1.0, -1.0].map(|sign| {
                let weights = std::array::from_fn(|n| mean[n] + sign * step[n]);
                let worth = [0, 16].map(|percent| game(&weights, fierce, percent, seed));
                sums = [sums[0] + worth[0], sums[1] + worth[1]];
                worth[0] + worth[1] * 0.6
            });
            // A rare knockout must not drown all else.
            trials.push((step, (up - down).clamp(-0.3, 0.3)));
        }
        let spread = trials.iter().map(|(_, gain)| gain.abs()).sum::<f64>().max(1e-9);
        let rate = 0.8 - 0.6 * generation as f64 / generations as f64;
        for (step, gain) in trials {
            mean.iter_mut().zip(step).for_each(|(mean, step)| *mean += rate * step * gain / spread);
        }
        let [alone, attacked] = sums.map(|sum| sum / (2 * PAIRS) as f64);
        println!(
            "{generation}: {alone:.3} alone, {attacked:.3} attacked: {:?}",
            mean.map(|it| it as i32)
        );
    }
    for ((fact, calm, attacks), mean) in WEIGHTS.into_iter().zip(mean.map(|it| it as i32)) {
        let (calm, attacks) = if fierce { (calm, mean) } else { (mean, attacks) };
        println!("    (Fact::{fact:?}, {calm}, {attacks}),");
    }
}
