//! Alpha-beta below the root. There is no null move, since having to move is often what loses.

use super::evaluate::{PIECE, evaluate};
use super::order::{History, URGENT, best_capture};
use crate::games::morris::line::QUIET_SLIDES;
use crate::games::morris::{Move, Position};
use crate::games::search::{DECIDED, Entry, Meter, Table, WIN, scout};

const MOST_PLIES: i32 = 100;

/// Tells apart the positions of one variant, whatever their count of idle slides.
#[inline]
pub fn key(position: &Position) -> u64 {
    let (first, second) =
        (u64::from(position.pieces[0].bits()), u64::from(position.pieces[1].bits()));
    let (first_hand, second_hand) = (u64::from(position.hands[0]), u64::from(position.hands[1]));
    let rest = first_hand | second_hand << 4 | u64::from(position.turn) << 8;
    let scramble = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let key =
        scramble(scramble(first | second << 24 | rest << 48) ^ u64::from(position.blocked.bits()));
    key ^ key >> 32
}

#[derive(Clone, Copy)]
struct Candidate {
    m: Move,
    rank: i32,
    /// Its place in the order in which moves are made.
    place: u8,
}

/// One search under way. Its methods give none once the time or the work has run out.
pub struct Tree<'a> {
    table: &'a mut Table,
    history: &'a mut History,
    /// The keys of the game's positions, and then of those that lead to the present one.
    path: Vec<u64>,
    root: usize,
    /// The moves of every position on the path.
    stack: Vec<Candidate>,
    meter: Meter<'a>,
    /// It does not follow captures beyond the depth.
    careless: bool,
}

impl<'a> Tree<'a> {
    pub fn new(
        table: &'a mut Table,
        history: &'a mut History,
        path: Vec<u64>,
        meter: Meter<'a>,
        careless: bool,
    ) -> Self {
        let root = path.len() - 1;
        Self { table, history, path, root, stack: Vec::new(), meter, careless }
    }

    /// The score of a move for the side that plays it, with `depth` plies searched after it.
    pub fn play(
        &mut self,
        from: &Position,
        m: Move,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.meter.count()?;
        let next = from.after(m);
        self.path.push(key(&next));
        // In `dasan` one side moves twice running.
        let score = match next.turn == from.turn {
            true => self.score(&next, depth, alpha, beta),
            false => self.score(&next, depth, -beta, -alpha).map(|score| -score),
        };
        self.path.pop();
        score
    }

    fn score(&mut self, position: &Position, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let ply = self.ply();
        if let Some(loser) = position.loser() {
            return Some(if loser == position.turn { ply - WIN } else { WIN - ply });
        }
        if self.is_drawn(position) {
            return Some(0);
        }
        if depth <= 0 || ply >= MOST_PLIES {
            return self.settle(position, alpha, beta);
        }
        if alpha >= WIN - ply {
            return Some(alpha);
        }
        let key = self.path[self.path.len() - 1];
        let known = self.table.get(key, ply);
        if let Some(entry @ Entry { score, .. }) = known.filter(|entry| entry.depth >= depth) {
            // The entry may be from a time when the draw by idle slides was further off.
            let sight = if score.abs() >= DECIDED { WIN - score.abs() - ply } else { depth };
            let holds = i32::from(position.quiet) + sight < i32::from(QUIET_SLIDES);
            if holds && entry.cuts(alpha, beta) && beta - alpha == 1 {
                return Some(score);
            }
        }
        if depth <= 3
            && beta - alpha == 1
            && beta.abs() < DECIDED
            && position.remaining(position.turn) > 3
        {
            let hope = evaluate(position) - PIECE * (depth + 1) / 2;
            if hope >= beta {
                return Some(hope);
            }
        }
        let first = self.stack.len();
        self.history.each_ranked(position, |m, rank| {
            let place = u8::try_from(self.stack.len() - first).unwrap_or(u8::MAX);
            let rank = if known.is_some_and(|entry| entry.best == place) { i32::MAX } else { rank };
            self.stack.push(Candidate { m, rank, place });
        });
        let outcome = self.best_of(position, first, depth, alpha, beta);
        self.stack.truncate(first);
        let (score, best) = outcome?;
        let best = best.or(known.map(|entry| entry.best)).unwrap_or(u8::MAX);
        self.table.put(key, ply, Entry::new(score, depth, (alpha, beta), best));
        Some(score)
    }

    /// The best score among the stacked moves from `first` on, and its move's place if it is
    /// above `alpha`.
    fn best_of(
        &mut self,
        position: &Position,
        first: usize,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<u8>)> {
        let (end, mut best, mut best_place) = (self.stack.len(), -WIN, None);
        // A forced move costs no depth, which lets blockades be seen from afar.
        let rest = if end - first == 1 { depth } else { depth - 1 };
        for at in first..end {
            let top = (at..end).max_by_key(|&other| self.stack[other].rank).unwrap_or(at);
            self.stack.swap(at, top);
            let (Candidate { m, rank, place }, tried) = (self.stack[at], at - first);
            let late = if rank < URGENT { reduction(depth, tried) } else { 0 };
            let play = |depth, alpha, beta| self.play(position, m, depth, alpha, beta);
            let score = scout(tried == 0, (rest, late), (alpha, beta), play)?;
            best = best.max(score);
            if score > alpha {
                (alpha, best_place) = (score, Some(place));
            }
            if score >= beta {
                if m.taken.is_empty() {
                    self.history.reward(position, m.step, depth * depth);
                    for failed in &self.stack[first..at] {
                        self.history.reward(position, failed.m.step, -depth * depth);
                    }
                }
                break;
            }
        }
        Some((best, best_place))
    }

    /// Follows the likeliest captures until there are none.
    fn settle(&mut self, position: &Position, alpha: i32, beta: i32) -> Option<i32> {
        let standing = evaluate(position);
        if standing >= beta || self.careless {
            return Some(standing);
        }
        let Some(m) = best_capture(position) else { return Some(standing) };
        Some(standing.max(self.play(position, m, 0, alpha.max(standing), beta)?))
    }

    /// A position that comes again within the search could be brought a third time too, but one
    /// from the game so far must already have stood twice.
    fn is_drawn(&self, position: &Position) -> bool {
        let now = self.path.len() - 1;
        let earlier = (now.saturating_sub(position.quiet.into())..now.saturating_sub(1)).rev();
        let mut same = earlier.step_by(2).filter(|&at| self.path[at] == self.path[now]);
        position.quiet >= QUIET_SLIDES
            || same.next().is_some_and(|at| at >= self.root || same.next().is_some())
    }

    fn ply(&self) -> i32 {
        (self.path.len() - 1 - self.root) as i32
    }
}

/// How many plies less a quiet move gets, after `tried` others that looked better.
fn reduction(depth: i32, tried: usize) -> i32 {
    if depth < 3 || tried < 2 { 0 } else { 1 + (depth.ilog2() * tried.ilog2() / 4) as i32 }
}
