//! The engine as a judge of recorded games.

use super::{Engine, Limits};
use crate::games::xiangqi::{Line, Move};
use crate::games::{Analyst, Appraisal, Budget, Open, View};

/// The evaluation was fitted to results at this scale.
const SCALE: f32 = 330.0;

impl Analyst for Engine {
    fn appraise(&mut self, view: &dyn View, nodes: u64, budget: Budget) -> Option<Appraisal> {
        let limits = Limits { nodes, ..Limits::default() };
        let found = self.search(Open::<Line>::inside(view)?, &limits, budget, |_| {});
        let best = found.moves.first().map(Move::to_string);
        Some(Appraisal::new(found.score, SCALE, found.mate_in().map(i32::unsigned_abs), best))
    }
}
