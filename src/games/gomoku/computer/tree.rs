//! Alpha-beta below the root. The answer to a four or an open three costs no depth.

use super::board::Board;
use super::fours::{Breadth, Chase};
use super::points::Points;
use super::worth::Threat;
use crate::games::gomoku::Point;
use crate::games::search::{DECIDED, Entry, Meter, Table, WIN, scout};

const MOST_PLIES: usize = 100;
const NO_MOVE: u8 = u8::MAX;
/// Stands for a killer while that ply is passed, so that no pass follows another.
const PASS: u8 = NO_MOVE - 1;
/// What each ply of depth could take off a lead.
const MARGIN: i32 = 100;
/// The longest win by fours that is sought below the root.
const MOST_FOURS: i32 = 8;
/// Added to the urge of the move that last refuted one at the same ply.
const KILLER: i32 = 60;

/// One search under way.
pub struct Tree<'a> {
    pub board: Board<'a>,
    pub table: &'a mut Table,
    pub meter: Meter<'a>,
    /// How many fours in a row it sees beyond its depth.
    foresight: i32,
    ply: i32,
    /// By ply: the move that last refuted one.
    killers: [u8; MOST_PLIES],
    /// The moves of every position on the path: a rank, and in the lowest byte the point.
    stack: Vec<i32>,
}

impl<'a> Tree<'a> {
    pub fn new(board: Board<'a>, table: &'a mut Table, meter: Meter<'a>, foresight: i32) -> Self {
        let killers = [NO_MOVE; MOST_PLIES];
        Self { board, table, meter, foresight, ply: 0, killers, stack: Vec::new() }
    }

    /// The score of a move that makes no five, with `depth` plies searched after it.
    pub fn play(&mut self, point: Point, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.meter.count()?;
        self.board.place(point);
        let score = self.reply(depth, alpha, beta);
        self.board.undo();
        score
    }

    #[inline]
    fn reply(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.ply += 1;
        let score = self.score(depth, -beta, -alpha);
        self.ply -= 1;
        score.map(|score| -score)
    }

    fn score(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (board, side, ply) = (&self.board, self.board.turn(), self.ply);
        let won_in = |plies| WIN - ply - plies;
        if !board.points(side, Threat::Five).is_empty() {
            return Some(won_in(1));
        }
        let mut fives = board.points(side ^ 1, Threat::Five);
        if let Some(block) = fives.next() {
            return match fives.is_empty() && board.allows(side, block) {
                true => self.play(block, depth, alpha, beta),
                false => Some(-won_in(2)),
            };
        }
        if board.winning(side).is_some() {
            return Some(won_in(3));
        }
        if alpha >= won_in(3) {
            return Some(alpha);
        }
        let can_fork = self.foresight > 1 && !board.points(side, Threat::Fork).is_empty();
        if can_fork && board.points(side ^ 1, Threat::Four).is_empty() {
            return Some(won_in(5));
        }
        let (standing, is_scout) = (board.evaluate(), beta - alpha == 1);
        if depth <= 0 || ply >= MOST_PLIES as i32 {
            if board.answers().is_some_and(|it| it.is_empty()) {
                return Some(-won_in(4));
            }
            let won = if standing < beta { self.chase()? } else { None };
            return Some(won.unwrap_or(standing));
        }
        let key = board.key();
        let known = self.table.get(key, ply);
        let is_deep = |it: &Entry| it.depth >= depth || it.score.abs() >= DECIDED;
        if let Some(entry) = known.filter(|it| is_scout && is_deep(it) && it.cuts(alpha, beta)) {
            return Some(entry.score);
        }
        let answers = board.answers();
        if known.is_none()
            && let Some(won) = self.chase()?
        {
            return Some(won);
        }
        if is_scout && answers.is_none() && beta.abs() < DECIDED && standing >= beta {
            if standing - MARGIN * depth >= beta {
                return Some(standing);
            }
            // A further stone never hurts, so a side that is well off even if it passes is so.
            if depth >= 3 && self.killers[ply as usize - 1] != PASS {
                let killer = std::mem::replace(&mut self.killers[ply as usize], PASS);
                self.board.pass();
                let score = self.reply(depth - 3 - depth / 3, alpha, beta);
                self.board.pass();
                self.killers[ply as usize] = killer;
                if score? >= beta {
                    return Some(beta);
                }
            }
        }
        let (first, hint) = (self.stack.len(), known.map_or(NO_MOVE, |it| it.best));
        self.stack_moves(answers.unwrap_or(self.board.near()), hint);
        let node = Node { depth, is_threatened: answers.is_some() };
        let outcome = self.best_of(first, node, alpha, beta);
        self.stack.truncate(first);
        let (score, best) = match outcome? {
            (score, best) if score > -WIN => (score, best.unwrap_or(hint)),
            _ => (if node.is_threatened { -won_in(4) } else { 0 }, NO_MOVE),
        };
        self.table.put(key, ply, Entry::new(score, depth, (alpha, beta), best));
        Some(score)
    }

    /// The score of a win by fours, if a quick look finds one.
    fn chase(&mut self) -> Option<Option<i32>> {
        if self.foresight < 2 || self.board.points(self.board.turn(), Threat::Four).is_empty() {
            return Some(None);
        }
        Some(
            match self.chase_from(
                Points::ALL,
                None,
                self.foresight.min(MOST_FOURS),
                Breadth::Likely,
            )? {
                Chase::Won(_, fours) => Some(WIN - self.ply - 2 * fours - 1),
                _ => None,
            },
        )
    }

    fn stack_moves(&mut self, points: Points, hint: u8) {
        let killer = self.killers[self.ply as usize];
        for point in points {
            let index = point.index() as u8;
            let bonus = if index == hint { 1 << 16 } else { i32::from(index == killer) * KILLER };
            self.stack.push((self.board.urge(point) + bonus) << 8 | i32::from(index));
        }
    }

    /// The best score among the stacked moves from `first` on, and its move if it is above `alpha`.
    fn best_of(
        &mut self,
        first: usize,
        Node { depth, is_threatened }: Node,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<u8>)> {
        let (side, end) = (self.board.turn(), self.stack.len());
        let (mut best, mut best_move, mut tried) = (-WIN, None, 0);
        for at in first..end {
            // Nothing is left out while all moves lose, so that a win is a proof.
            if best > -DECIDED && !is_threatened && tried >= 2 + depth * 3 / 2 {
                break;
            }
            let index = bring_best_forward(&mut self.stack[at..end]) as u8;
            let point = Point::from_index(index);
            let is_four = self.board.points(side, Threat::Four).has(point);
            let is_quiet = !is_four && !is_threatened && !self.board.worth(side, point).makes_three;
            if !self.board.allows(side, point) {
                continue;
            }
            let rest = depth - i32::from(!is_threatened || is_four);
            let late =
                if is_threatened && !is_four { 0 } else { reduction(depth, tried, is_quiet) };
            let play = |depth, alpha, beta| self.play(point, depth, alpha, beta);
            let score = scout(tried == 0, (rest, late), (alpha, beta), play)?;
            (best, tried) = (best.max(score), tried + 1);
            if score > alpha {
                (alpha, best_move) = (score, Some(index));
            }
            if score >= beta {
                self.killers[self.ply as usize] = index;
                break;
            }
        }
        Some((best, best_move))
    }
}

#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    /// The other side has an open three, or can make two fours.
    is_threatened: bool,
}

#[inline]
fn bring_best_forward(moves: &mut [i32]) -> i32 {
    let (mut top, mut best) = (0, i32::MIN);
    for (at, &rank) in moves.iter().enumerate() {
        if rank > best {
            (top, best) = (at, rank);
        }
    }
    moves.swap(0, top);
    best
}

/// How many plies less a move gets, after `tried` others that looked better.
pub fn reduction(depth: i32, tried: i32, is_quiet: bool) -> i32 {
    if depth < 2 || tried < 2 {
        return 0;
    }
    let late = (depth.ilog2() * tried.ilog2()) as i32 / 2 + i32::from(is_quiet);
    late.min(depth - 1)
}
