//! One search: its path from the game's start, its limits, and the deepening at its root.

use super::history::{Deed, NO_DEED, deed};
use super::ordering::Stack;
use super::{DECIDED, DEEPEST, Engine, Finding, Limits, MATE};
use crate::games::Budget;
use crate::games::xiangqi::line::QUIET_PLIES;
use crate::games::xiangqi::{Line, Move, Position, repetition};

/// What a repetition that the other side may not keep up is worth: less than any mate.
const FORBIDDEN: i32 = MATE - 3 * DEEPEST as i32;
const NODES_BETWEEN_GLANCES: u64 = 256;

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
    /// Where this ply's moves begin on the stack.
    pub base: usize,
    pub best_line: Vec<Move>,
}

pub struct Search<'a> {
    pub engine: &'a mut Engine,
    pub limits: &'a Limits,
    budget: Budget<'a>,
    /// The game so far and then the path, as in a [`Line`].
    positions: Vec<Position>,
    moves: Vec<Move>,
    hashes: Vec<u64>,
    pub frames: Vec<Frame>,
    pub stack: Stack,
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
        let reversible = line.moves().len().min(root.quiet_plies() as usize);
        let first = line.moves().len() - reversible;
        let positions = line.positions()[first..].to_vec();
        let frame = Frame {
            in_check: root.checked_general().is_some(),
            standing: None,
            deed: NO_DEED,
            killer: None,
            excluded: None,
            reversible,
            base: 0,
            best_line: Vec::new(),
        };
        let free = root.legal_moves().iter().any(|m| !limits.banned.contains(m));
        Self {
            engine,
            limits,
            budget,
            hashes: positions.iter().map(Position::hash).collect(),
            positions,
            moves: line.moves()[first..].to_vec(),
            frames: vec![frame; DEEPEST + 2],
            stack: Vec::new(),
            nodes: 0,
            stopped: false,
            root_depth: 0,
            root_score: 0,
            banned: if free { &limits.banned } else { &[] },
        }
    }

    pub fn deepen(mut self, mut progress: impl FnMut(&Finding)) -> Finding {
        let root = self.positions[self.moves.len()].clone();
        let mut choices = root.legal_moves();
        choices.retain(|m| !self.banned.contains(m));
        let Some(&first) = choices.first() else {
            return Finding { score: -MATE, ..Finding::default() };
        };
        let mut found = Finding { moves: vec![first], ..Finding::default() };
        for depth in 1..=self.limits.depth.clamp(1, DEEPEST as u8 - 1) {
            self.root_depth = depth.into();
            let settled = found.score;
            let mut margin = if depth < 4 { MATE } else { 20 + found.score.abs() / 16 };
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
            if proved || (choices.len() == 1 && depth >= 6) {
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

    /// Goes one ply down the path; with no move, by passing. `base` is the stack's first free place.
    #[inline]
    pub fn enter(
        &mut self,
        from: &Position,
        m: Option<Move>,
        to: &Position,
        ply: usize,
        base: usize,
    ) {
        let reversible =
            if m.is_some() && to.quiet_plies() > 0 { self.frames[ply].reversible + 1 } else { 0 };
        let frame = &mut self.frames[ply + 1];
        (frame.deed, frame.base) = (m.map_or(NO_DEED, |m| deed(from, m)), base);
        (frame.in_check, frame.reversible) = (to.board().checkers(to.turn()).any(), reversible);
        self.hashes.push(to.hash());
        self.positions.push(to.clone());
        // No cycle reaches across a pass, so what stands for it is never read.
        self.moves.push(m.unwrap_or(Move::NONE));
    }

    #[inline]
    pub fn leave(&mut self) {
        self.hashes.pop();
        self.positions.pop();
        self.moves.pop();
    }

    /// The score if the rules end the game here. One repetition stands for the three that it takes.
    #[inline]
    pub fn verdict(&self, position: &Position, ply: usize) -> Option<i32> {
        let now = self.moves.len();
        let mut cycles = (4..=self.frames[ply].reversible).step_by(2);
        if let Some(length) = cycles.find(|length| self.hashes[now - length] == self.hashes[now]) {
            let (positions, moves) = (&self.positions[now - length..], &self.moves[now - length..]);
            let offence = |color| repetition::offence(positions, moves, color);
            let theirs_is_worse = offence(!position.turn()).cmp(&offence(position.turn()));
            return Some(theirs_is_worse as i32 * (FORBIDDEN - ply as i32));
        }
        let stale = position.quiet_plies() >= QUIET_PLIES && !self.frames[ply].in_check;
        (stale || (position.quiet_plies() == 0 && !position.has_attackers())).then_some(0)
    }

    #[inline]
    pub fn evaluate(&self, position: &Position) -> i32 {
        self.engine.weights.evaluate(position).clamp(-DECIDED / 4, DECIDED / 4)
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

    /// The last two deeds.
    #[inline]
    pub fn earlier(&self, ply: usize) -> [Deed; 2] {
        [self.frames[ply].deed, self.frames[ply.saturating_sub(1)].deed]
    }
}
