//! A match's results so far, for its first entrant.

use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// Wins, draws and losses.
#[derive(Clone, Copy, Default)]
pub struct Counts(pub [u32; 3]);

impl Counts {
    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }

    /// From 0 to 1, with a draw as a half.
    pub fn score(self) -> f64 {
        let [wins, draws, _] = self.0.map(f64::from);
        (wins + draws / 2.0) / f64::from(self.games().max(1))
    }

    /// Half the width of the score's 95% interval. Two wins and two losses are added first, after
    /// Agresti and Coull, so that a short clean sweep does not look certain.
    pub fn margin(self) -> f64 {
        let [wins, draws, losses] = self.0;
        let padded = Self([wins + 2, draws, losses + 2]);
        let (games, mean) = (f64::from(padded.games()), padded.score());
        let squares = (f64::from(padded.0[0]) + f64::from(draws) / 4.0) / games;
        1.96 * ((squares - mean * mean) / games).sqrt()
    }

    pub fn json(self) -> serde_json::Value {
        serde_json::json!({"wins": self.0[0], "draws": self.0[1], "losses": self.0[2]})
    }
}

#[derive(Default)]
pub struct Score {
    pub all: Counts,
    pub by_reason: BTreeMap<String, Counts>,
}

impl Score {
    pub fn add(&mut self, outcome: Outcome, reason: &str) {
        self.all.0[outcome as usize] += 1;
        self.by_reason.entry(reason.to_owned()).or_default().0[outcome as usize] += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_narrow_the_margin_and_a_sweep_still_has_one() {
        let margin = |counts| (Counts(counts).margin() * 1000.0).round();
        assert_eq!(Counts([5, 2, 3]).score(), 0.6);
        assert_eq!([[48, 0, 48], [23, 50, 23], [6, 0, 0]].map(margin), [98.0, 69.0, 248.0]);
    }
}
