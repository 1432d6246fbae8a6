//! One search: its path from the game's start, its limits, and the deepening at its root.

use super::history::{Deed, NO_DEED, deed};
use super::network::Trail;
use super::ordering::List;
use super::{DECIDED, DEEPEST, Engine, Finding, Limits, MATE};
use crate::games::Budget;
use crate::games::xiangqi::line::QUIET_PLIES;
use crate::games::xiangqi::{Line, Move, Position, repetition};

/// What a repetition that the other side may not keep up is worth: less than any mate.
const FORBIDDEN: i32 = MATE - 3 * DEEPEST as i32;
pub const NODES_BETWEEN_GLANCES: u64 = 256;

/// What the search keeps for each ply of its path.
#[derive(Clone)]
pub struct Frame {
    pub in_check: bool,
    /// The evaluation, unless in check.
    pub standing: Option<i32>,
    /// The move that led here.
    pub deed: Deed,
    pub killer: Option<Move>,
    /// The move that is left out, to see whether it is the only good one.
    pub excluded: Option<Move>,
    /// How far back a repetition could begin.
    reversible: usize,
    pub list: List,
    pub best_line: Vec<Move>,
}

pub struct Search<'a> {
    pub engine: &'a mut Engine,
    pub limits: &'a Limits,
    budget: Budget<'a>,
    root: Position,
    /// The game since its last capture and then the path, with one hash more than there are moves.
    moves: Vec<Move>,
    hashes: Vec<u64>,
    trail: Trail,
    pub frames: Vec<Frame>,
    pub nodes: u64,
    pub stopped: bool,
    pub root_depth: i32,
    /// The score of the root's best line.
    pub root_score: i32,
    pub banned: &'a [Move],
}

impl<'a> Search<'a> {
    pub fn new(
        engine: &'a mut Engine,
        line: &Line,
        limits: &'a Limits,
        budget: Budget<'a>,
    ) -> Self {
        let root = line.current();
        // A head start hides passes, and no cycle reaches across one.
        let in_turn = line.moves().len().saturating_sub(line.head_start());
        let reversible = in_turn.min(root.quiet_plies() as usize);
        let first = line.moves().len() - reversible;
        let frame = Frame {
            in_check: root.checked_general().is_some(),
            standing: None,
            deed: NO_DEED,
            killer: None,
            excluded: None,
            reversible,
            list: List::EMPTY,
            best_line: Vec::new(),
        };
        let free = root.legal_moves().iter().any(|m| !limits.banned.contains(m));
        Self {
            engine,
            limits,
            budget,
            root: root.clone(),
            hashes: line.positions()[first..].iter().map(Position::hash).collect(),
            trail: Trail::new(root),
            moves: line.moves()[first..].to_vec(),
            frames: vec![frame; DEEPEST + 2],
            nodes: 0,
            stopped: false,
            root_depth: 0,
            root_score: 0,
            banned: if free { &limits.banned } else { &[] },
        }
    }

    pub fn deepen(mut self, progress: &mut dyn FnMut(&Finding)) -> Finding {
        let root = self.root.clone();
        let mut choices = root.legal_moves();
        choices.retain(|m| !self.banned.contains(m));
        let Some(&first) = choices.first() else {
            return Finding { score: -MATE, ..Finding::default() };
        };
        let mut found = Finding { moves: vec![first], ..Finding::default() };
        for depth in 1..=self.limits.depth.clamp(1, DEEPEST as u8 - 1) {
            self.root_depth = depth.into();
            let settled = found.score;
            let mut margin = if depth < 4 { MATE } else { 12 + found.score.abs() / 16 };
            let (mut alpha, mut beta) = (found.score - margin, found.score + margin);
            loop {
                (alpha, beta) = (alpha.max(-MATE), beta.min(MATE));
                let score = self.search(&root, alpha, beta, depth.into(), 0, false);
                // A move that beat alpha was searched to its end, even if the depth was not.
                if !self.frames[0].best_line.is_empty() {
                    found.moves.clone_from(&self.frames[0].best_line);
                    found.score = self.root_score;
                }
                margin += margin / 2;
                match score {
                    _ if self.stopped => {
                        let score = super::endings::cut_short(&root, settled, found.score);
                        return Finding { score, nodes: self.nodes, ..found };
                    }
                    _ if score <= alpha => (alpha, beta) = (score - margin, (alpha + beta) / 2),
                    _ if score >= beta => beta = score + margin,
                    _ => break,
                }
            }
            (found.depth, found.nodes) = (depth, self.nodes);
            progress(&found);
            let proved =
                found.mate_in().is_some_and(|moves| i32::from(depth) > 2 * moves.abs() + 6);
            if proved || (choices.len() == 1 && depth >= 6) || self.budget.is_spent() {
                break;
            }
        }
        found
    }

    /// Counts a node. The first depth always finishes, so that there is a sensible move.
    #[inline]
    pub fn must_stop(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_GLANCES) && self.root_depth > 1 {
            self.stopped |= self.nodes >= self.limits.nodes || self.budget.is_spent();
        }
        self.stopped
    }

    /// Goes one ply down the path; with no move, by passing.
    #[inline(always)]
    pub fn enter(
        &mut self,
        from: &Position,
        m: Option<Move>,
        checks: bool,
        ply: usize,
    ) -> Position {
        let hash = from.hash_after(m);
        self.engine.table.prefetch(hash);
        let quiet = m.is_some_and(|m| from.board().role_at(m.to).is_none());
        let reversible = if quiet { self.frames[ply].reversible + 1 } else { 0 };
        let frame = &mut self.frames[ply + 1];
        frame.deed = m.map_or(NO_DEED, |m| deed(from, m));
        (frame.in_check, frame.reversible) = (checks, reversible);
        self.hashes.push(hash);
        self.moves.push(m.unwrap_or(Move::NONE));
        let Some(m) = m else { return from.after_passing() };
        self.trail.push(from, m);
        from.after(m)
    }

    #[inline(always)]
    pub fn leave(&mut self) {
        self.hashes.pop();
        if self.moves.pop() != Some(Move::NONE) {
            self.trail.pop();
        }
    }

    /// The score if the rules end the game here. One repetition stands for the three that it takes.
    #[inline(always)]
    pub fn verdict(&self, position: &Position, ply: usize) -> Option<i32> {
        let (now, mut length) = (self.moves.len(), 4);
        while length <= self.frames[ply].reversible {
            if self.hashes[now - length] == self.hashes[now] {
                let moves = &self.moves[now - length..];
                return Some(judge_cycle(position, moves) * (FORBIDDEN - ply as i32));
            }
            length += 2;
        }
        let stale = position.quiet_plies() >= QUIET_PLIES && !self.frames[ply].in_check;
        (stale || (position.quiet_plies() == 0 && !position.has_attackers())).then_some(0)
    }

    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.trail.evaluate(position).clamp(-DECIDED / 4, DECIDED / 4)
    }

    /// An evaluation, mended by what the search has learnt, and fading as a draw nears.
    #[inline]
    pub fn adjusted(&self, position: &Position, standing: i32) -> i32 {
        let Limits { blur, seed, .. } = *self.limits;
        let dice = (position.hash() ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54;
        let mended =
            standing + self.engine.history.correction(position) + (dice as i32 - 512) * blur / 512;
        self.engine.endings.judge(position, mended)
            * (200 - position.quiet_plies().min(QUIET_PLIES) as i32)
            / 200
    }

    /// Credits or blames the move that led here, if it was a quiet one.
    #[inline]
    pub fn reward_last(&mut self, position: &Position, ply: usize, by: i32) {
        if let Some(&m) = self.moves.last().filter(|_| ply > 0 && self.frames[ply].reversible > 0) {
            let deeds = self.earlier(ply);
            self.engine.history.reward_last(!position.turn(), m, deeds, by);
        }
    }

    /// The last two deeds.
    #[inline]
    pub fn earlier(&self, ply: usize) -> [Deed; 2] {
        [self.frames[ply].deed, self.frames[ply.saturating_sub(1)].deed]
    }
}

/// 1 if the side to move wins by the `moves` that lead from `position` back to it, and -1 if it loses.
#[cold]
fn judge_cycle(position: &Position, moves: &[Move]) -> i32 {
    let mut positions = Vec::with_capacity(moves.len() + 1);
    positions.push(position.clone());
    moves.iter().enumerate().for_each(|(n, &m)| positions.push(positions[n].after(m)));
    let offence = |color| repetition::offence(&positions, moves, color);
    offence(!position.turn()).cmp(&offence(position.turn())) as i32
}
