//! What an engine tells the study board about a game without secrets.

use super::{Budget, View};

/// A position's worth to the side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    /// From -1, surely lost, to 1, surely won.
    pub lead: f32,
    /// In hundredths of the game's least piece.
    pub score: i32,
    /// In how many moves a forced win or loss comes. The sign of `lead` says which.
    pub ends_in: Option<u32>,
    pub best: Option<String>,
}

impl Appraisal {
    /// A side that is `scale` ahead makes about three points in four.
    pub fn new(score: i32, scale: f32, ends_in: Option<u32>, best: Option<String>) -> Self {
        Self { lead: (score as f32 / scale / 2.0).tanh(), score, ends_in, best }
    }

    /// The game is over: won at 1, drawn at 0 and lost at -1.
    pub fn ended(lead: f32) -> Self {
        Self { lead, score: 0, ends_in: Some(0), best: None }
    }
}

/// One way in which a game may go on, and its worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub appraisal: Appraisal,
    /// At least one.
    pub moves: Vec<String>,
}

/// It is held back by work and not by time, so that it judges alike on any computer.
pub trait Analyst: Send {
    fn appraise(&mut self, view: &dyn View, nodes: u64, budget: Budget) -> Option<Appraisal>;

    /// Lets it see further with the same `nodes`, if it can, though no longer alike each time.
    /// Each further thread begins by calling `prepare`.
    fn use_threads(&mut self, _count: usize, _prepare: fn()) {}

    /// The best line that begins with none of the moves in `but`, if there is another move.
    fn prospect(
        &mut self,
        view: &dyn View,
        but: &[String],
        nodes: u64,
        budget: Budget,
    ) -> Option<Prospect>;
}
