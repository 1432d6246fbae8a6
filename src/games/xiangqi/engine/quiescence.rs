//! Playing out captures and checks, so that only quiet positions are evaluated.

use super::checks::Stakes;
use super::exchange::worth;
use super::ordering::{Ordering, Stage};
use super::search::Search;
use super::table::{Known, LOWER, UPPER};
use super::{DECIDED, DEEPEST, MATE};
use crate::games::xiangqi::Position;

/// What a capture may gain beyond the piece.
const WINDFALL: i32 = 220;
/// Past so many, only captures that check are tried.
const CAPTURES: u32 = 3;

impl Search<'_> {
    pub fn quiesce(&mut self, position: &Position, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        self.frames[ply].best_line.clear();
        if self.must_stop() || ply >= DEEPEST {
            return 0;
        }
        if let Some(score) = self.verdict(position, ply) {
            return score;
        }
        let (board, hash, in_check) =
            (position.board(), position.hash(), self.frames[ply].in_check);
        let known = self.engine.table.get(hash, ply);
        if let Some(known) = known.filter(|known| beta - alpha == 1 && known.settles(beta)) {
            return known.score;
        }
        let standing = known
            .map_or_else(|| if in_check { 0 } else { self.evaluate(position) }, |k| k.standing);
        let stand = if in_check { -MATE + ply as i32 } else { self.adjusted(position, standing) };
        // A bound is no score to report, so the best line takes none.
        let borrows = !in_check && beta - alpha == 1;
        let better = |k: &Known| borrows && k.settles(stand) && k.score.abs() < DECIDED;
        let (mut most, mut best) = (known.filter(better).map_or(stand, |known| known.score), None);
        alpha = alpha.max(most);

        let is_capture = |to| board.occupied().contains(to);
        let first = known.and_then(|known| known.best).filter(|m| in_check || is_capture(m.to));
        let mut moves = Ordering::new(position, first, None, self.earlier(ply));
        let (stakes, mut tried) = (Stakes::of(position, in_check), 0);
        while alpha < beta {
            // One way out of check is enough to show that it is no mate.
            moves.captures_only = most > -DECIDED;
            let Some(m) = moves.next(position, &self.engine.history, &mut self.frames[ply].list)
            else {
                break;
            };
            if moves.stage == Stage::LosingCaptures && most > -DECIDED {
                break;
            }
            if !stakes.is_safe(board, m) {
                continue;
            }
            let checks = stakes.gives_check(board, m);
            let mut score = stand + worth(board.role_at(m.to)) + WINDFALL;
            tried += 1;
            if in_check || checks || (score > alpha && tried <= CAPTURES) {
                let next = self.enter(position, Some(m), checks, ply);
                score = -self.quiesce(&next, -beta, -alpha, ply + 1);
                self.leave();
            } else {
                score = score.min(alpha);
            }
            most = most.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(m));
            }
        }
        if !self.stopped {
            let bound = if most >= beta { LOWER } else { UPPER };
            self.engine.table.put(
                hash,
                ply,
                Known { best, score: most, standing, depth: 0, bound },
            );
        }
        most
    }
}
