//! Fits a new network to the samples, by AdamW.

use super::model::{Floats, judge, storage};
use super::sample::{self, Sample};
use super::setting;
use crate::games::xiangqi::engine::network::facts::MOBILITY;
use crate::games::xiangqi::engine::network::*;
use crate::games::xiangqi::position::can_stand;
use crate::games::xiangqi::{Color, Piece, Role, Square};

/// After the network's own rows come shared ones, so that what is seldom seen borrows from what is
/// like it. A place shares with its mirror image, its rank, its file and its role.
const SHARED_PLACES: usize = ROWS;
const SHARED_MOBILITY: usize = SHARED_PLACES + 14 * 66;
const SHARED_HEAD: usize = SHARED_MOBILITY + 3;
const ALL: usize = SHARED_HEAD + 2;

/// A row of the network, one that it is made of, and how much of that.
fn recipe() -> Vec<(usize, usize, f32)> {
    let mut recipe: Vec<_> = (0..ROWS).map(|row| (row, row, 1.0)).collect();
    for (role, square) in
        Role::ALL.into_iter().flat_map(|role| Square::all().map(move |at| (role, at)))
    {
        let piece = Piece { color: Color::Red, role };
        let (rank, file) = (square.rank() as usize, square.file().min(8 - square.file()) as usize);
        for side in (0..2).filter(|_| can_stand(piece, square)) {
            let own = usize::from(row(piece, square)) + side;
            let first = SHARED_PLACES + (side * 7 + role as usize) * 66;
            recipe
                .extend([rank * 5 + file, 50 + rank, 60 + file, 65].map(|n| (own, first + n, 1.0)));
        }
    }
    let freedom = |n: usize| ((n % 18) as f32).sqrt() - 2.0;
    recipe
        .extend((0..54).map(|n| (FACT_ROWS + MOBILITY + n, SHARED_MOBILITY + n / 18, freedom(n))));
    recipe
        .extend((HEAD_ROWS..OFFSET_ROW).map(|row| (row, SHARED_HEAD + (row - HEAD_ROWS) % 2, 1.0)));
    recipe
}

fn first_guess(lots: &mut fastrand::Rng) -> Vec<Floats> {
    let mut noise = |spread: f32| Floats([0.0; WIDTH].map(|_| (lots.f32() - 0.5) * spread));
    let spread = |row| match row {
        ..FACT_ROWS => 0.01,
        HEAD_ROWS..ROWS => 0.0,
        SHARED_HEAD => 0.3,
        _ => 0.05,
    };
    let mut raw: Vec<_> = (0..ALL).map(|row| noise(spread(row))).collect();
    raw[BIAS_ROW].0.fill(0.3);
    raw[SHARED_HEAD + 1].0 = raw[SHARED_HEAD].0.map(|worth| -worth);
    raw
}

/// The mean squared error of the leads.
pub fn error(rows: &[Floats], samples: &[Sample]) -> f32 {
    let lead = |sample| (judge(rows, &sample::position(sample, false), None) / 2.0).tanh();
    samples.iter().map(|it| (lead(it) - sample::target(it)).powi(2)).sum::<f32>()
        / samples.len() as f32
}

pub fn fit(samples: &mut [Sample], epochs: usize, batch: usize) -> Vec<Floats> {
    let (mut lots, recipe) = (fastrand::Rng::with_seed(1), recipe());
    let (mut raw, blank) = (first_guess(&mut lots), |count| vec![Floats::ZEROS; count]);
    let (mut momentum, mut spread, mut pulls) = (blank(ALL), blank(ALL), blank(ALL));
    let (mut rows, mut slopes) = (blank(ROWS), blank(ROWS));
    let compose = |raw: &[Floats], rows: &mut [Floats]| {
        rows.fill(Floats::ZEROS);
        recipe.iter().for_each(|&(row, part, share)| rows[row].add(&raw[part], share));
        for (row, weights) in rows.iter_mut().enumerate() {
            let (_, most) = storage(row);
            weights.0.iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
        }
    };
    let (top_rate, decay): (f32, f32) = (setting("TRAIN_RATE", 0.002), setting("TRAIN_DECAY", 1.0));
    let (mut step, steps) = (0, epochs * (samples.len() / batch));
    for _ in 0..epochs {
        lots.shuffle(samples);
        for batch in samples.chunks_exact(batch) {
            compose(&raw, &mut rows);
            slopes.fill(Floats::ZEROS);
            for sample in batch {
                let lesson = (sample::target(sample), &mut slopes[..]);
                judge(&rows, &sample::position(sample, lots.bool()), Some(lesson));
            }
            pulls.fill(Floats::ZEROS);
            recipe.iter().for_each(|&(row, part, share)| pulls[part].add(&slopes[row], share));

            let rate = top_rate * (1.0 - step as f32 / steps as f32).min(step as f32 / 30.0);
            step += 1;
            let warmth = 1.0 / (1.0 - 0.995_f32.powi(step));
            for row in 0..ALL {
                // Single places and heads are held more firmly to what they share.
                let single = matches!(row, ..FACT_ROWS | HEAD_ROWS..OFFSET_ROW);
                let kept = 1.0 - rate * decay * if single { 1.0 } else { 0.05 };
                let (weights, pulls) = (&mut raw[row].0, &pulls[row].0);
                let (momentum, spread) = (&mut momentum[row].0, &mut spread[row].0);
                for n in 0..WIDTH {
                    // Numbers that fade to nothing would be very slow to reckon with.
                    let pull = pulls[n] + 1e-12;
                    momentum[n] += 0.1 * (pull - momentum[n]);
                    spread[n] += 0.005 * (pull * pull - spread[n]);
                    weights[n] = weights[n] * kept
                        - rate * momentum[n] / ((spread[n] * warmth).sqrt() + 0.01);
                }
            }
        }
    }
    compose(&raw, &mut rows);
    rows
}
