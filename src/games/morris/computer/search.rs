//! The root of the search, and what it keeps from move to move.

use super::order::History;
use super::tree::{Tree, key};
use crate::games::Budget;
use crate::games::morris::{Line, Move, Position, Variant};
use crate::games::search::{self, Limits, Meter, Table};

/// Its score is in hundredths of a piece.
pub type Found = search::Found<Move>;

/// Keeps what it learns from one position for the next.
pub struct Search {
    table: Table,
    /// The rules under which the table was filled.
    variant: Option<Variant>,
    history: History,
    rng: fastrand::Rng,
}

impl Search {
    /// `seed` decides between moves that look alike.
    pub fn new(seed: u64) -> Self {
        let rng = fastrand::Rng::with_seed(seed);
        Self { table: Table::new(), variant: None, history: History::new(), rng }
    }

    /// The best move at the end of `line`, unless there is no move at all.
    pub fn run(&mut self, line: &Line, limits: Limits, budget: Budget) -> Option<Found> {
        self.run_without(line, &[], limits, budget)
    }

    /// The same among the moves that are not `banned`.
    pub fn run_without(
        &mut self,
        line: &Line,
        banned: &[Move],
        limits: Limits,
        budget: Budget,
    ) -> Option<Found> {
        let root = line.last();
        if self.variant.replace(root.variant).is_some_and(|old| old != root.variant) {
            self.table = Table::new();
        }
        let mut moves = self.candidates(root, limits.blur.max(0));
        moves.retain(|(m, _)| !banned.contains(m));
        moves.first()?;
        let path = line.positions().iter().map(key).collect();
        let careless = self.rng.u8(..100) < limits.oversights;
        let meter = Meter::new(limits.nodes, budget);
        let mut tree = Tree::new(&mut self.table, &mut self.history, path, meter, careless);
        let play = |m, depth, alpha, beta| tree.play(root, m, depth, alpha, beta);
        search::deepen(&mut moves, limits.depth, budget, play)
    }

    /// The legal moves, the most promising first, each with its blur.
    fn candidates(&mut self, root: &Position, blur: i32) -> Vec<(Move, i32)> {
        let mut ranked = Vec::new();
        self.history.each_ranked(root, |m, rank| ranked.push((m, rank)));
        self.rng.shuffle(&mut ranked);
        ranked.sort_by_key(|&(_, rank)| -rank);
        // A weak player is tempted by a capture, and seldom misses one.
        let least = |m: Move| if m.taken.is_empty() { 0 } else { blur * 3 / 4 };
        ranked.into_iter().map(|(m, _)| (m, self.rng.i32(least(m)..=blur))).collect()
    }
}
