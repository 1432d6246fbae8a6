//! What sets the levels apart. None depends on the time, so a slow computer plays the same game.

use fastrand::Rng;

use super::network::POLICY;
use super::outlook::Outlook;
use super::situation::Situation;
use crate::games::junqi::Act;

#[derive(Clone, Copy)]
pub struct Style {
    /// The chance that it thinks of any one move.
    attention: f32,
    /// At 0 it plays the best move that it thinks of, and at 1 each as often as the policy says.
    whim: f32,
}

impl Style {
    pub fn of(skill: u8) -> Self {
        let (attention, whim) = match skill {
            ..=1 => (0.15, 2.0),
            2 => (0.25, 1.3),
            3 => (0.4, 1.0),
            4 => (0.7, 0.7),
            _ => (1.0, 0.3),
        };
        Self { attention, whim }
    }

    pub fn choose(self, situation: &Situation, rng: &mut Rng) -> Option<Act> {
        let mut moves = situation.sound_moves();
        // A few moves are never overlooked, so that there is always a choice.
        let attention = self.attention.max(6.0 / moves.len() as f32);
        let (mut wanted, mut left) = ((attention * moves.len() as f32).ceil(), moves.len() as f32);
        moves.retain(|_| {
            let noticed = rng.f32() * left < wanted;
            (wanted, left) = (wanted - f32::from(noticed), left - 1.0);
            noticed
        });
        let mut scores = Vec::new();
        Outlook::new(situation).describe(&moves, &mut |inputs| {
            // With this noise, the best score is a draw from the softmax.
            let noise = -(-rng.f32().max(1e-9).ln()).ln();
            scores.push(POLICY.score(inputs) + self.whim * noise);
        });
        let best = moves.iter().zip(scores).max_by(|one, other| one.1.total_cmp(&other.1));
        best.map(|(it, _)| it.act)
    }
}
