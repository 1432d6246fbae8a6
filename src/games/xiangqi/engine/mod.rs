//! The Xiangqi engine: an alpha-beta search over a learnt evaluation.

mod analyst;
mod book;
mod checks;
mod endings;
mod exchange;
mod grades;
mod history;
mod network;
mod ordering;
mod player;
mod prospects;
mod quiescence;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod threads;
#[cfg(test)]
mod trainer;
mod tree;

use std::sync::Arc;

pub use self::analyst::SCALE;
pub use self::book::{book_move, sample_opening};
use self::endings::Endings;
pub(super) use self::exchange::worth;
pub use self::grades::Graded;
use self::history::History;
pub use self::player::Player;
use self::table::Table;
use super::{Line, Move};
use crate::games::Budget;

/// Scores are for the side to move. A chariot is worth about 1,000.
const MATE: i32 = 30_000;
/// Beyond this a score is a forced win: a mate, or a repetition that the rules forbid.
const DECIDED: i32 = 29_000;
const DEEPEST: usize = 96;

/// What ends a search, beside its budget.
#[derive(Clone, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    /// First moves that are not to be played, unless there is no other.
    pub banned: Vec<Move>,
    /// Each position is misjudged by up to this much, always alike under one seed.
    pub blur: i32,
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: u8::MAX, nodes: u64::MAX, banned: Vec::new(), blur: 0, seed: 0 }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// The best play for both sides; empty only if there is no legal move.
    pub moves: Vec<Move>,
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

impl Finding {
    /// In how many moves the side to move mates, or if negative is mated.
    pub fn mate_in(&self) -> Option<i32> {
        let plies = MATE - self.score.abs();
        (plies <= DEEPEST as i32).then(|| (plies + 1) / 2 * self.score.signum())
    }
}

/// What is kept from one search to the next.
pub struct Engine {
    table: Arc<Table>,
    history: History,
    endings: Endings,
    /// They search beside this one, each on a thread of its own, and share its table.
    helpers: Vec<Engine>,
    prepare_thread: fn(),
}

impl Engine {
    pub const USUAL_MEGABYTES: usize = 16;

    pub fn new(megabytes: usize) -> Self {
        Self::with(Table::new(megabytes).into())
    }

    /// For a size that a user chose. None if the system will not give so much memory.
    pub fn try_new(megabytes: usize) -> Option<Self> {
        Table::try_new(megabytes).map(|table| Self::with(table.into()))
    }

    fn with(table: Arc<Table>) -> Self {
        let (history, endings) = (History::new(), Endings::default());
        Self { table, history, endings, helpers: Vec::new(), prepare_thread: || {} }
    }

    /// Searches the line's last position ever deeper, and calls `progress` after each depth.
    pub fn search(
        &mut self,
        line: &Line,
        limits: &Limits,
        budget: Budget,
        mut progress: impl FnMut(&Finding),
    ) -> Finding {
        self.table.age();
        let mut limits = limits.clone();
        if line.in_head_start() {
            let all = line.current().legal_moves();
            limits.banned.extend(all.into_iter().filter(|&m| !line.admits(m)));
        }
        if let Some(mate) = self.endings.consult(line, &mut limits, budget) {
            progress(&mate);
            return mate;
        }
        self.search_with_helpers(line, &limits, budget, progress)
    }
}
