//! The engine as a judge of recorded games.

use super::{Engine, Finding, Limits};
use crate::games::xiangqi::{Line, Move};
use crate::games::{Analyst, Appraisal, Budget, Open, Prospect, View};

/// The evaluation was fitted to results at this scale.
pub const SCALE: f32 = 330.0;

impl Analyst for Engine {
    fn appraise(&mut self, view: &dyn View, nodes: u64, budget: Budget) -> Option<Appraisal> {
        let limits = Limits { nodes, ..Limits::default() };
        Some(appraisal(&self.search(Open::<Line>::inside(view)?, &limits, budget, |_| {})))
    }

    fn use_threads(&mut self, count: usize, prepare: fn()) {
        self.set_threads(count, prepare);
    }

    fn prospect(
        &mut self,
        view: &dyn View,
        but: &[String],
        nodes: u64,
        budget: Budget,
    ) -> Option<Prospect> {
        let line = Open::<Line>::inside(view)?;
        let banned: Vec<Move> = but.iter().filter_map(|text| text.parse().ok()).collect();
        line.legal_moves().iter().find(|m| !banned.contains(m))?;
        let found =
            self.search(line, &Limits { nodes, banned, ..Limits::default() }, budget, |_| {});
        let moves = found.moves.iter().map(Move::to_string).collect();
        Some(Prospect { appraisal: appraisal(&found), moves })
    }
}

fn appraisal(found: &Finding) -> Appraisal {
    let best = found.moves.first().map(Move::to_string);
    Appraisal::new(found.score, SCALE, found.mate_in().map(i32::unsigned_abs), best)
}
