//! Searching on several threads. Each searches the whole position, and they divide the work only
//! by what they leave in the table for each other.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::search::{NODES_BETWEEN_GLANCES, Search};
use super::{Engine, Finding, Limits};
use crate::games::Budget;
use crate::games::xiangqi::Line;

impl Engine {
    /// With more than one, a search no longer finds the same each time. Each further thread
    /// begins by calling `prepare`.
    pub fn set_threads(&mut self, count: usize, prepare: fn()) {
        self.prepare_thread = prepare;
        self.helpers.resize_with(count.saturating_sub(1), || Self::with(self.table.clone()));
    }

    /// The limits hold for this thread, and the helpers stop with it. `nodes` counts theirs too.
    pub(super) fn search_with_helpers(
        &mut self,
        line: &Line,
        limits: &Limits,
        budget: Budget,
        mut progress: impl FnMut(&Finding),
    ) -> Finding {
        let (mut helpers, prepare) = (std::mem::take(&mut self.helpers), self.prepare_thread);
        let (done, glances) = (AtomicBool::new(false), AtomicU64::new(0));
        let with_theirs = |found: &Finding| Finding {
            nodes: found.nodes + glances.load(Relaxed) * NODES_BETWEEN_GLANCES,
            ..found.clone()
        };
        let used = || {
            glances.fetch_add(1, Relaxed);
            if done.load(Relaxed) { f32::INFINITY } else { 0.0 }
        };
        // Helpers have no table of an ending, and their scores would muddle those from it.
        let wanted = if self.endings.is_advising() { 0 } else { helpers.len() };
        let found = thread::scope(|scope| {
            for helper in &mut helpers[..wanted] {
                let help = || {
                    prepare();
                    Search::new(helper, line, limits, Budget { used: &used }).deepen(&mut |_| {})
                };
                // Where the system gives no more threads, the others do the work.
                _ = thread::Builder::new().name("helper".into()).spawn_scoped(scope, help);
            }
            let search = Search::new(self, line, limits, budget);
            let found = search.deepen(&mut |found| progress(&with_theirs(found)));
            done.store(true, Relaxed);
            found
        });
        self.helpers = helpers;
        with_theirs(&found)
    }
}
