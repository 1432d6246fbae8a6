//! Fits `weights.txt` to the engine's games against itself: the standings to how the games went
//! on, and the urges to the moves that the search chose.

use std::fmt::Write;

use super::board::Board;
use super::search::{Manner, SCALE, Search};
use super::shape::Shape;
use super::worth::{Code, GRAIN, PAIRS, ROLES, SHIPPED, Threat, Weights, pairs, shapes};
use crate::games::gomoku::{Point, Position, Variant};
use crate::games::search::Limits;
use crate::games::{Budget, setting};

/// What each later ply weighs against the one before, in a position's target.
const FORESIGHT: f32 = 0.8;
/// A move with this much more urge is e times as likely to be the best.
const URGE_SCALE: f32 = 64.0;
const MOST_PLIES: usize = 90;
const EPOCHS: usize = 4;

struct Sample {
    position: Position,
    best: Point,
    /// The share of the points that the side to move can expect.
    target: f32,
    /// It is won or lost within a few moves, which the search sees without an evaluation.
    is_decided: bool,
}

fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

fn play(weights: &'static Weights, nodes: u64, seed: u64) -> Vec<Sample> {
    let variant = [Variant::Freestyle, Variant::Renju, Variant::Standard, Variant::Renju];
    let start = Position::start(variant[seed as usize % 4]);
    let (mut position, _) = super::scatter(&start, &mut fastrand::Rng::with_seed(seed));
    let (mut search, mut samples) = (Search::new(seed), Vec::new());
    search.weights = weights;
    let manner = Manner::best(Limits { nodes, blur: 10, ..Limits::NONE });
    while samples.len() < MOST_PLIES
        && let Some(found) = search.run(&position, &[], manner, Budget::ENDLESS)
    {
        let target = logistic(found.score as f32 / SCALE);
        let is_decided = found.plies_to_end().is_some_and(|plies| plies <= 7);
        samples.push(Sample { position: position.clone(), best: found.best, target, is_decided });
        position.place(found.best);
    }
    let mut later = if position.winner.is_some() { 0.0 } else { 0.5 };
    for sample in samples.iter_mut().rev() {
        later = FORESIGHT * (1.0 - later) + (1.0 - FORESIGHT) * sample.target;
        sample.target = later;
    }
    samples
}

/// Logits, by row and role, with AdaGrad's sum of squares for each.
struct Fit(Vec<[f32; 2]>);

impl Fit {
    fn unit(role: usize) -> f32 {
        if role < 2 { SCALE * GRAIN as f32 } else { URGE_SCALE }
    }

    fn step(&mut self, slopes: &[f32], rate: f32) {
        for ([weight, squares], slope) in self.0.iter_mut().zip(slopes).filter(|it| *it.1 != 0.0) {
            *squares += slope * slope;
            *weight -= rate * slope / squares.sqrt();
        }
    }

    /// Returns the errors of the evaluation and of the urges, before the step.
    fn learn(&mut self, Sample { position, best, target, is_decided }: &Sample) -> [f32; 2] {
        let board = Board::new(position, &SHIPPED);
        let (side, mut errors) = (board.turn(), [0.0; 2]);
        if (0..2).any(|side| !board.points(side, Threat::Five).is_empty()) || *is_decided {
            return errors;
        }
        let places = |side: usize, point, role| {
            let first = usize::from(position.variant().restricts(side as u8)) * PAIRS;
            let code: Code = board.code(side, point);
            pairs(shapes(code).unwrap()).map(|pair| (first + pair) * ROLES + role)
        };
        let mut counts = vec![0.0; self.0.len()];
        for point in Point::all().filter(|&it| position.owner(it).is_none()) {
            places(side, point, 0).iter().for_each(|&at| counts[at] += 1.0);
            places(side ^ 1, point, 1).iter().for_each(|&at| counts[at] -= 1.0);
        }
        // Points with no stone in line are too many to count for anything.
        let idle = pairs([Shape::OpenOne; 4])[0];
        (0..counts.len()).filter(|at| at / ROLES % PAIRS <= idle).for_each(|at| counts[at] = 0.0);
        let guess = logistic(counts.iter().zip(&self.0).map(|(count, it)| count * it[0]).sum());
        errors[0] = (guess - target).powi(2);
        self.step(&counts.iter().map(|it| it * (guess - target)).collect::<Vec<_>>(), 0.02);

        let moves = board.answers().unwrap_or(board.near()).filter(|&it| board.allows(side, it));
        let odds = |point| {
            let all = [places(side, point, 2), places(side ^ 1, point, 3)];
            (point, all, all.as_flattened().iter().map(|&at| self.0[at][0]).sum::<f32>().exp())
        };
        let moves: Vec<_> = moves.map(odds).collect();
        let (sum, mut slopes) = (moves.iter().map(|it| it.2).sum::<f32>(), vec![0.0; counts.len()]);
        if let Some(chosen) = moves.iter().find(|it| it.0 == *best) {
            errors[1] = -(chosen.2 / sum).ln();
            for (point, all, odds) in &moves {
                let slope = odds / sum - f32::from(point == best);
                all.as_flattened().iter().for_each(|&at| slopes[at] += slope);
            }
            self.step(&slopes, 0.05);
        }
        errors
    }
}

fn fit(weights: &Weights, samples: &mut [Sample]) -> Weights {
    let logits = weights.rows.as_flattened().iter().enumerate();
    let mut fit =
        Fit(logits.map(|(at, &it)| [f32::from(it) / Fit::unit(at % ROLES), 1.0]).collect());
    for epoch in 0..EPOCHS {
        fastrand::Rng::with_seed(epoch as u64).shuffle(samples);
        let errors = samples.iter().map(|sample| fit.learn(sample));
        let sums = errors.fold([0.0; 2], |sums, it| [sums[0] + it[0], sums[1] + it[1]]);
        println!("errors {:.4?}", sums.map(|sum| sum / samples.len() as f32));
    }
    let row =
        |row: &[[f32; 2]]| std::array::from_fn(|it| (row[it][0] * Fit::unit(it)).round() as i16);
    Weights::new(fit.0.chunks(ROLES).map(row).collect())
}

fn text(weights: &Weights) -> String {
    let pairs = Shape::ALL.iter().flat_map(|high| {
        Shape::ALL.iter().take_while(move |low| *low <= high).map(move |low| (high, low))
    });
    let names = ["free", "renju"].iter().flat_map(|side| pairs.clone().map(move |it| (side, it)));
    let mut text = String::new();
    for ((side, (high, low)), [a, b, c, d]) in names.zip(&weights.rows) {
        writeln!(text, "{side} {high:?} {low:?} {a} {b} {c} {d}").unwrap();
    }
    text
}

#[test]
fn the_shipped_weights_are_written_as_they_are_read() {
    assert!(text(&SHIPPED).lines().eq(include_str!("weights.txt").lines()));
    assert_eq!(SHIPPED.rows.len(), 2 * PAIRS);
}

#[test]
#[ignore = "takes minutes, and writes target/gomoku-weights.txt"]
fn tune_gomoku() {
    let (games, nodes) = (setting("TUNE_GAMES", 1_000), setting("TUNE_NODES", 2_000));
    let (mut weights, mut samples): (&'static Weights, _) = (&SHIPPED, Vec::new());
    for round in 0..setting("TUNE_ROUNDS", 1) {
        samples.extend((0..games).flat_map(|_| play(weights, nodes, fastrand::u64(..))));
        println!("round {round}: {} positions", samples.len());
        weights = Box::leak(Box::new(fit(weights, &mut samples)));
        std::fs::write("target/gomoku-weights.txt", text(weights)).unwrap();
    }
}
