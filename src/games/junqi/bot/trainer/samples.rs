//! What the networks learn from.

use fastrand::Rng;

use super::learner::Learner;
use super::table::Table;
use crate::games::junqi::bot::belief::Roster;
use crate::games::junqi::bot::by_rank::ByRank;
use crate::games::junqi::bot::conduct::{Conduct, corrected};
use crate::games::junqi::bot::network::{Input, Layers, Network};

/// A hidden piece as a viewer saw it, and its true rank.
pub struct Sighting {
    inputs: Box<[Input]>,
    counted: ByRank,
    rank: usize,
}

impl Sighting {
    /// Adds about this `share` of the pieces that the seat to move is unsure of.
    pub fn gather(table: &Table, share: f32, rng: &mut Rng, sightings: &mut Vec<Self>) {
        let Some((_, battle)) = table.turn() else { return };
        let roster = Roster::new(battle);
        let counted = roster.odds(battle, &roster.public_weights(battle));
        let conduct = Conduct::new(battle, &roster);
        for (number, piece) in roster.pieces.iter().enumerate() {
            let rank = table.truth.start().piece_at(piece.id.0).unwrap().rank.unwrap() as usize;
            let counted_as = counted[number];
            if battle.field().is_in(piece.owner) && counted_as[rank] < 0.9999 && rng.f32() < share {
                let inputs = conduct.inputs(number, &counted).given().into();
                sightings.push(Self { inputs, counted: counted_as, rank });
            }
        }
    }

    /// The surprise at the true rank, in nats: by counting alone, and with the network.
    pub fn surprise(&self, network: &Network) -> [f32; 2] {
        let odds = corrected(&self.counted, network.run(&self.inputs).outputs);
        [self.counted, odds].map(|odds| -odds[self.rank].max(1e-6).ln())
    }

    pub fn teach(&self, learner: &mut Learner) {
        let layers = learner.network.run(&self.inputs);
        let mut slopes = corrected(&self.counted, layers.outputs);
        slopes[self.rank] -= 1.0;
        learner.blame(&self.inputs, &layers, &slopes);
    }
}

/// The inputs of some moves of one position.
#[derive(Default)]
pub struct Options {
    inputs: Vec<Input>,
    ends: Vec<u32>,
}

impl Options {
    pub fn push(&mut self, inputs: &[Input]) {
        self.inputs.extend_from_slice(inputs);
        self.ends.push(self.inputs.len() as u32);
    }

    pub fn shrunk(mut self) -> Self {
        self.inputs.shrink_to_fit();
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Input]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.inputs[start as usize..end as usize])
    }

    pub fn chances(&self, network: &Network) -> Vec<f32> {
        softmax(self.iter().map(|inputs| network.score(inputs)).collect())
    }

    /// `slopes` turns the moves' chances into the loss's slopes by their scores.
    pub fn teach(&self, learner: &mut Learner, slopes: impl FnOnce(&mut [f32])) {
        let runs: Vec<Layers> = self.iter().map(|inputs| learner.network.run(inputs)).collect();
        let mut chances = softmax(runs.iter().map(|it| it.outputs[0].to_array()[0]).collect());
        slopes(&mut chances);
        // Faint slopes are not worth the work, but must still add up to zero, or all scores drift.
        let steepest = (0..chances.len()).max_by_key(|&n| chances[n].abs().to_bits()).unwrap();
        for n in 0..chances.len() {
            if chances[n].abs() < 2e-3 {
                chances[steepest] += std::mem::take(&mut chances[n]);
            }
        }
        for ((inputs, layers), slope) in self.iter().zip(&runs).zip(chances) {
            if slope.abs() >= 1e-3 {
                learner.blame(inputs, layers, &[slope]);
            }
        }
    }
}

fn softmax(mut scores: Vec<f32>) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).max(-30.0).exp());
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
    scores
}
