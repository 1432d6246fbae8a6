//! The principal-variation search, with its pruning, reductions and extensions.

use std::sync::LazyLock;

use super::checks::Stakes;
use super::exchange::gains;
use super::history::NO_DEED;
use super::ordering::Ordering;
use super::search::Search;
use super::table::{EXACT, Known, LOWER, UPPER};
use super::{DECIDED, DEEPEST, MATE};
use crate::games::xiangqi::{Move, Position, Role};

/// This many moves that failed are blamed when a later one succeeds.
const BLAMED: usize = 24;

/// How many plies less a late move is searched, in 64ths, by depth and by its place in the order.
static REDUCTIONS: LazyLock<[[u16; 64]; 32]> = LazyLock::new(|| {
    let log = |n: usize| (n.max(1) as f32).ln();
    std::array::from_fn(|depth| {
        std::array::from_fn(|place| (53.0 + 29.0 * log(depth) * log(place)) as u16)
    })
});

impl Search<'_> {
    /// `cut` says that some move here is expected to reach beta.
    pub fn search(
        &mut self,
        position: &Position,
        mut alpha: i32,
        beta: i32,
        mut depth: i32,
        ply: usize,
        cut: bool,
    ) -> i32 {
        if depth <= 0 {
            return self.quiesce(position, alpha, beta, ply);
        }
        self.frames[ply].best_line.clear();
        if self.must_stop() || ply >= DEEPEST {
            return 0;
        }
        let (principal, root) = (beta - alpha > 1, ply == 0);
        if let Some(score) = (!root).then(|| self.verdict(position, ply)).flatten() {
            return score;
        }
        if !root && alpha >= MATE - ply as i32 - 1 {
            return alpha;
        }
        let (board, turn, hash) = (position.board(), position.turn(), position.hash());
        let (in_check, excluded) = (self.frames[ply].in_check, self.frames[ply].excluded);
        let known = self.engine.table.get(hash, ply);
        let trusted = !principal && excluded.is_none() && position.quiet_plies() < 110;
        if let Some(known) = known.filter(|k| trusted && k.depth >= depth && k.settles(beta)) {
            return known.score;
        }

        let standing = known
            .map_or_else(|| if in_check { 0 } else { self.evaluate(position) }, |k| k.standing);
        let stand = self.adjusted(position, standing);
        self.frames[ply].standing = (!in_check).then_some(stand);
        self.frames[ply + 1].killer = None;
        let previous = ply.checked_sub(1).and_then(|previous| self.frames[previous].standing);
        if let Some(previous) = previous.filter(|_| !in_check && known.is_none()) {
            self.reward_last(position, ply, (-3 * (previous + stand)).clamp(-300, 300) + 100);
        }
        let before = ply.checked_sub(2).and_then(|earlier| self.frames[earlier].standing);
        let improving = !in_check && before.is_none_or(|before| stand > before);
        if !principal && !in_check && excluded.is_none() && beta.abs() < DECIDED {
            let guess =
                known.filter(|known| known.settles(stand)).map_or(stand, |known| known.score);
            if let Some(score) = self.shortcut(position, guess, beta, depth, ply, improving) {
                return score;
            }
        }
        let first = known.and_then(|known| known.best);
        if first.is_none() && depth >= 4 && (principal || cut) {
            depth -= 1;
        }

        let (earlier, killer) = (self.earlier(ply), self.frames[ply].killer);
        let mut moves = Ordering::new(position, first, killer, earlier);
        let (mut most, mut best, mut tried) = (-MATE + ply as i32, None, 0);
        let (mut failed, mut blamed) = ([Move::NONE; BLAMED], 0);
        let stakes = Stakes::of(position, in_check);
        while let Some(m) = moves.next(position, &self.engine.history, &mut self.frames[ply].list) {
            let barred = Some(m) == excluded || (root && self.banned.contains(&m));
            if barred || !stakes.is_safe(board, m) {
                continue;
            }
            tried += 1;
            let quiet = !board.occupied().contains(m.to);
            let merit =
                if quiet { self.engine.history.of_quiet(position.mover(m), m, earlier) } else { 0 };
            let late = i32::from(REDUCTIONS[depth.min(31) as usize][tried.min(63) as usize]);
            let checks = stakes.gives_check(board, m);
            if !root && most > -DECIDED {
                moves.captures_only |=
                    tried >= (16 + 3 * depth * depth) * (2 + i32::from(improving)) / 6;
                let left = (depth - late / 64 + merit / 8192).max(0);
                let idle = quiet
                    && !in_check
                    && (left < 7 && stand + 50 + 50 * left <= alpha
                        || depth < 5 && merit < -2000 * depth);
                // Sacrifices are so common that only a great loss at the last plies is left out.
                let loss = if quiet { 100 * left * left } else { 350 * depth };
                if !checks && (idle || depth < 6 && !gains(board, turn, m, -loss)) {
                    continue;
                }
            }

            let mut deeper = 0;
            if let Some(known) = known.filter(|k| {
                let firm = k.bound & LOWER != 0 && k.depth >= depth - 3 && k.score.abs() < DECIDED;
                firm && Some(m) == first
                    && !root
                    && depth >= 6
                    && excluded.is_none()
                    && ply < 2 * self.root_depth as usize
            }) {
                let bar = known.score - 2 * depth;
                self.frames[ply].excluded = Some(m);
                let others = self.search(position, bar - 1, bar, (depth - 1) / 2, ply, cut);
                self.frames[ply].excluded = None;
                match others {
                    _ if others < bar => deeper = 1 + i32::from(!principal && others < bar - 30),
                    _ if bar >= beta => return bar,
                    _ if known.score >= beta || cut => deeper = -1,
                    _ => {}
                }
            }

            let next = self.enter(position, Some(m), checks, ply);
            // A check at the horizon is answered in full, since mates are so often near.
            let onward =
                (depth - 1 + deeper).max(i32::from(checks && ply < 2 * self.root_depth as usize));
            let mut score = alpha + 1;
            if depth >= 2 && tried > 1 + i32::from(root) {
                let doubts = i32::from(!principal) + i32::from(cut) + i32::from(!improving);
                let hopes = i32::from(checks)
                    + i32::from(!quiet)
                    + i32::from(Some(m) == killer)
                    + i32::from(in_check);
                let less = (late + 56 * (doubts - hopes - 1) - merit / 112) / 64;
                let reduced = (onward - less.max(0)).max(1).min(onward);
                score = -self.search(&next, -alpha - 1, -alpha, reduced, ply + 1, true);
                if score > alpha && reduced < onward {
                    score = -self.search(&next, -alpha - 1, -alpha, onward, ply + 1, !cut);
                }
            } else if !principal || tried > 1 {
                score = -self.search(&next, -alpha - 1, -alpha, onward, ply + 1, !cut);
            }
            if principal && score > alpha {
                score = -self.search(&next, -beta, -alpha, onward, ply + 1, false);
            }
            self.leave();
            if self.stopped {
                return 0;
            }

            most = most.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(m));
                if principal {
                    self.note_best(m, score, ply);
                }
                if score >= beta {
                    self.learn(position, m, &failed[..blamed], depth, ply);
                    break;
                }
            } else if blamed < BLAMED {
                failed[blamed] = m;
                blamed += 1;
            }
        }
        if excluded.is_some() {
            return if tried == 0 { alpha } else { most };
        }

        if best.is_none() {
            self.reward_last(position, ply, (120 * depth).min(1200));
        }
        let bound = if most >= beta {
            LOWER
        } else if best.is_some() {
            EXACT
        } else {
            UPPER
        };
        let found = Known { best, score: most, standing, depth, bound };
        let calm = !in_check && best.is_none_or(|m| !board.occupied().contains(m.to));
        if calm && found.settles(stand) && most.abs() < DECIDED {
            self.engine.history.correct(position, most - stand, depth);
        }
        self.engine.table.put(hash, ply, found);
        most
    }

    /// A score without trying the moves, where `guess` is far from beta or passing would do.
    fn shortcut(
        &mut self,
        position: &Position,
        guess: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        improving: bool,
    ) -> Option<i32> {
        if depth < 8 && guess < DECIDED && guess - 45 * depth + 30 * i32::from(improving) >= beta {
            return Some((guess + beta) / 2);
        }
        if depth < 4 && guess + 160 * depth + 100 < beta {
            let score = self.quiesce(position, beta - 1, beta, ply);
            return (score < beta).then_some(score);
        }
        // With only soldiers and guards, having to move is often what loses.
        let own = |role| position.board().pieces(position.turn(), role);
        let mobile = (own(Role::Chariot) | own(Role::Horse) | own(Role::Cannon)).any();
        if depth < 3 || guess < beta || !mobile || self.frames[ply].deed == NO_DEED {
            return None;
        }
        let less = 4 + depth / 4 + ((guess - beta) / 200).min(2);
        let next = self.enter(position, None, false, ply);
        let score = -self.search(&next, -beta, 1 - beta, depth - less, ply + 1, false);
        self.leave();
        (score >= beta).then_some(if score > DECIDED { beta } else { score })
    }

    fn note_best(&mut self, m: Move, score: i32, ply: usize) {
        let (here, below) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].best_line;
        line.clear();
        line.push(m);
        line.extend_from_slice(&below[0].best_line);
        if ply == 0 {
            self.root_score = score;
        }
    }

    /// `best` reached beta after the `failed` moves did not.
    fn learn(&mut self, position: &Position, best: Move, failed: &[Move], depth: i32, ply: usize) {
        let (earlier, by) = (self.earlier(ply), (380 * depth - 170).min(3000));
        let is_quiet = |m: Move| !position.board().occupied().contains(m.to);
        self.engine.history.reward(position, best, earlier, by);
        for &m in failed.iter().filter(|&&m| is_quiet(best) || !is_quiet(m)) {
            self.engine.history.reward(position, m, earlier, -by);
        }
        if is_quiet(best) {
            self.frames[ply].killer = Some(best);
        }
    }
}
