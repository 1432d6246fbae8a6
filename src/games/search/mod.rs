//! What the alpha-beta searches of Morris and Gomoku have in common: the scores of forced results,
//! the limits, the table, the windows in which a move is tried, and the deepening at the root.
//!
//! A game supplies its moves, its evaluation and its pruning. A search gives none once its time or
//! its work has run out.

mod root;
mod table;

pub use root::{Found, deepen, prospect};
pub use table::{Entry, Table};

use super::Budget;

/// A win scores this, less the plies that lead to it.
pub const WIN: i32 = 30_000;
pub const DECIDED: i32 = WIN - 1_000;
const MOST_DEPTH: i32 = 60;
/// The share of the time at which to stop. The rest is for a thread that is kept waiting.
const STOP: f32 = 0.85;
pub const NODES_PER_GLANCE: u64 = 256;

/// What holds a search back, besides time.
#[derive(Clone, Copy)]
pub struct Limits {
    /// In plies.
    pub depth: i32,
    pub nodes: u64,
    /// Each move looks better than it is, by a random amount up to this.
    pub blur: i32,
    /// In so many searches of a hundred, it overlooks what the other side threatens.
    pub oversights: u8,
}

impl Limits {
    pub const NONE: Self = Self { depth: MOST_DEPTH, nodes: u64::MAX, blur: 0, oversights: 0 };
}

/// Keeps a search within its work and its time.
pub struct Meter<'a> {
    nodes: u64,
    most_nodes: u64,
    budget: Budget<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(most_nodes: u64, budget: Budget<'a>) -> Self {
        Self { nodes: 0, most_nodes, budget }
    }

    /// Counts a position, if there may be another.
    #[inline]
    pub fn count(&mut self) -> Option<()> {
        let glance = self.nodes.is_multiple_of(NODES_PER_GLANCE);
        if self.nodes >= self.most_nodes || glance && (self.budget.used)() >= STOP {
            return None;
        }
        self.nodes += 1;
        Some(())
    }
}

/// A move's score, from `play(depth, alpha, beta)`. Any but the first move is only asked whether it
/// beats `alpha`, at first with `reduction` plies less, and is searched in full if it does.
#[inline(always)]
pub fn scout(
    is_first: bool,
    (depth, reduction): (i32, i32),
    (alpha, beta): (i32, i32),
    mut play: impl FnMut(i32, i32, i32) -> Option<i32>,
) -> Option<i32> {
    if !is_first {
        let mut score = play(depth - reduction, alpha, alpha + 1)?;
        if reduction > 0 && score > alpha {
            score = play(depth, alpha, alpha + 1)?;
        }
        if score <= alpha || score >= beta {
            return Some(score);
        }
    }
    play(depth, alpha, beta)
}
