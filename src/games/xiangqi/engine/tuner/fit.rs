//! Fits the evaluation to the samples by gradient descent (Adam), in floating point.

use super::games::Sample;
use crate::games::xiangqi::engine::evaluation::*;
use crate::games::xiangqi::engine::features::{COUNT, FEATURES, MOBILITY, Witness, extract};
use crate::games::xiangqi::{Color, Square};

/// The score at which the odds of winning are e to 1. Inside the fit, scores are in this unit.
const SCALE: f32 = 330.0;
const BATCH: usize = 512;
/// Beside its own row, a piece's place shares one with its mirror image, its rank and its file, a
/// count shares one for each piece, and so what is seldom seen borrows from what is like it.
const SHARED: usize = FEATURES + 2;
const ROWS: usize = SHARED + 14 * (50 + 10 + 5 + 1) + 3;

type Rows = Vec<[f32; LANES]>;

struct Example {
    /// The features of the side to move, and of the other.
    sides: [Vec<u16>; 2],
    phase: f32,
    target: f32,
}

impl Witness for [Vec<u16>; 2] {
    fn see(&mut self, color: Color, fact: usize) {
        self[color as usize].push(fact as u16);
    }
}

/// The rows that make up a feature's, and how much of each.
fn parts(feature: usize) -> Vec<(usize, f32)> {
    let mut parts = vec![(feature, 1.0)];
    if feature < COUNT {
        let (base, square) = (SHARED + feature / 90 * 66, Square::from_index(feature % 90));
        let (rank, file) = (square.rank() as usize, square.file().min(8 - square.file()) as usize);
        parts.extend([rank * 5 + file, 50 + rank, 60 + file].map(|at| (base + at, 1.0)));
    } else if feature < MOBILITY {
        let (kind, count) = ((feature - COUNT) / 6, (feature - COUNT) % 6);
        parts.push((SHARED + kind * 66 + 65, count as f32 - 1.0));
    } else if let at @ 0..54 = feature - MOBILITY {
        parts.push((ROWS - 3 + at / 18, ((at % 18) as f32).sqrt() - 2.0));
    }
    parts
}

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

fn mirrored(feature: u16, mirror: bool) -> usize {
    let feature = usize::from(feature);
    if mirror && feature < COUNT { feature + 8 - 2 * (feature % 9) } else { feature }
}

/// The squared error of one example. Its gradient is added to `slopes`.
fn descend(rows: &Rows, example: &Example, mirror: bool, slopes: &mut Rows) -> f32 {
    let ceiling = (CEILING / UNIT) as f32;
    let mut sums = [[0.0; LANES]; 2];
    let mut score = 0.0;
    for (side, sign) in [(0, 1.0), (1, -1.0)] {
        let sum = &mut sums[side];
        for &feature in &example.sides[side] {
            sum.iter_mut().zip(&rows[mirrored(feature, mirror)]).for_each(|(sum, w)| *sum += w);
        }
        let squares =
            (SCORES..LANES).map(|l| sum[l].clamp(0.0, ceiling).powi(2) * rows[FEATURES + side][l]);
        score +=
            sign * (sum[0] * example.phase + sum[1] * (1.0 - example.phase) + squares.sum::<f32>());
    }
    let guess = sigmoid(score);
    let error = guess - example.target;
    for (side, sign) in [(0, 1.0), (1, -1.0)] {
        let pull = sign * error * (guess * (1.0 - guess) + 0.02);
        let mut slope = [0.0; LANES];
        (slope[0], slope[1]) = (pull * example.phase, pull * (1.0 - example.phase));
        for lane in SCORES..LANES {
            let level = sums[side][lane].clamp(0.0, ceiling);
            slopes[FEATURES + side][lane] += pull * level * level;
            slope[lane] = if level < ceiling {
                pull * 2.0 * level * rows[FEATURES + side][lane]
            } else {
                0.0
            };
        }
        for &feature in &example.sides[side] {
            slopes[mirrored(feature, mirror)].iter_mut().zip(&slope).for_each(|(sum, s)| *sum += s);
        }
    }
    error * error
}

/// Each position's chances: its own score, blended with the later ones of its game and at last the
/// result, each ply weighing `foresight` times the one before. This is TD(λ).
fn targets(samples: &[Sample], foresight: f32) -> Vec<f32> {
    let mut later: Option<(u32, f32)> = None;
    let target = |Sample { position, score, result }: &Sample| {
        let (ply, own) = (position.ply(), sigmoid(*score as f32 / SCALE));
        // The samples are in the order of play, so a lower ply begins another game.
        let (gap, next) = later
            .filter(|(next, _)| *next > ply)
            .map_or((2, *result), |(next, chances)| (next - ply, chances));
        let ahead = if gap % 2 == 0 { next } else { 1.0 - next };
        later = Some((ply, own + (ahead - own) * foresight.powi(gap as i32)));
        later.map_or(own, |(_, chances)| chances)
    };
    samples.iter().rev().map(target).collect::<Vec<_>>().into_iter().rev().collect()
}

/// Returns the weights, and their mean squared error on the last twentieth of the samples, which
/// they have not seen.
pub fn fit(samples: &[Sample], epochs: usize, foresight: f32) -> (Weights, f32) {
    let example = |(Sample { position, .. }, target): (&Sample, f32)| {
        let mut sides = [Vec::with_capacity(80), Vec::with_capacity(80)];
        extract(position, &mut sides);
        sides.rotate_left(position.turn() as usize);

        Example { sides, phase: phase(position) as f32 / FULL_PHASE as f32, target }
    };
    let mut examples: Vec<_> =
        samples.iter().zip(targets(samples, foresight)).map(example).collect();
    let unseen = examples.split_off(examples.len() - examples.len() / 20);
    let (mut lots, parts) =
        (fastrand::Rng::with_seed(1), (0..SHARED).map(parts).collect::<Vec<_>>());
    let blank = |count| vec![[0.0_f32; LANES]; count];
    let (mut raw, mut momentum, mut spread) = (blank(ROWS), blank(ROWS), blank(ROWS));
    for weight in raw[COUNT..].iter_mut().flat_map(|row| &mut row[SCORES..]) {
        *weight = (lots.f32() - 0.5) * 0.04;
    }
    // Every side has one general, so this row is the lanes' bias.
    raw[COUNT + 6 * 6 + 1][SCORES..].fill(0.4);
    raw[FEATURES..SHARED].fill(std::array::from_fn(|lane| if lane % 2 == 0 { 0.3 } else { -0.3 }));
    let compose = |raw: &Rows| -> Rows {
        let mut rows = blank(SHARED);
        for (row, parts) in rows.iter_mut().zip(&parts) {
            for &(part, share) in parts {
                row.iter_mut().zip(&raw[part]).for_each(|(sum, w)| *sum += w * share);
            }
        }
        rows
    };
    let firmness: f32 = super::setting("TUNE_DECAY", 3.0);
    let (mut step, steps) = (0, epochs * examples.len().div_ceil(BATCH));
    for _ in 0..epochs {
        lots.shuffle(&mut examples);
        for batch in examples.chunks(BATCH) {
            let (rows, mut slopes, mut pulls) = (compose(&raw), blank(SHARED), blank(ROWS));
            batch.iter().for_each(|example| _ = descend(&rows, example, lots.bool(), &mut slopes));
            for (slope, parts) in slopes.iter().zip(&parts) {
                for &(part, share) in parts {
                    pulls[part].iter_mut().zip(slope).for_each(|(sum, s)| *sum += s * share);
                }
            }
            let rate = 0.008 * (1.0 - step as f32 / steps as f32);
            step += 1;
            let warmth = 1.0 - 0.99_f32.powi(step);
            for row in 0..ROWS {
                // The less data there is, the more the single points are held to what they share.
                let decay = if row < COUNT { 2.0 } else { 0.1 } * firmness / examples.len() as f32
                    * BATCH as f32;
                for lane in 0..LANES {
                    let pull = pulls[row][lane] + decay * raw[row][lane];
                    momentum[row][lane] += 0.1 * (pull - momentum[row][lane]);
                    spread[row][lane] += 0.01 * (pull * pull - spread[row][lane]);
                    raw[row][lane] -=
                        rate * momentum[row][lane] / ((spread[row][lane] / warmth).sqrt() + 0.01);
                }
            }
        }
    }
    let (rows, mut unused) = (compose(&raw), blank(SHARED));
    let error =
        unseen.iter().map(|example| descend(&rows, example, false, &mut unused)).sum::<f32>();
    (rounded(&rows), error / unseen.len() as f32)
}

fn rounded(rows: &Rows) -> Weights {
    let unit = |row: usize, lane: usize| match (row < FEATURES, lane < SCORES) {
        (true, true) => SCALE * SCORE_UNIT as f32,
        (true, false) => UNIT as f32,
        (false, _) => SCALE,
    };
    let row =
        |row: usize| std::array::from_fn(|lane| (rows[row][lane] * unit(row, lane)).round() as i16);
    Weights(Box::new(std::array::from_fn(row)))
}
