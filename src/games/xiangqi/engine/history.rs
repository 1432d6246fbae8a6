//! What the search has learnt about moves and about its own evaluation.

use crate::games::xiangqi::{Bitboard, Color, Move, Piece, Position, Role, Square};

/// A piece and the point that it goes to. The last number stands for no move.
pub type Deed = usize;
pub const NO_DEED: Deed = 14 * Square::COUNT;
const MOST: i32 = 16_384;
const DRIFTS: usize = 8192;

#[inline(always)]
pub fn deed_of(piece: Piece, to: Square) -> Deed {
    (piece.color as usize * 7 + piece.role as usize) * Square::COUNT + to.index()
}

#[inline(always)]
pub fn deed(position: &Position, m: Move) -> Deed {
    deed_of(position.mover(m), m.to)
}

/// Moves a count towards its limit, the more slowly the nearer it is.
#[inline]
fn nudge(count: &mut i16, by: i32) {
    *count += (by - i32::from(*count) * by.abs() / MOST) as i16;
}

pub struct History {
    /// By side and both points.
    quiet: Vec<i16>,
    /// By an earlier deed and this one.
    sequel: Vec<i16>,
    /// By deed and victim.
    capture: Vec<i16>,
    /// How far searches have come out from the evaluation, in positions that share some pieces.
    drift: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self {
            quiet: vec![0; 2 * Square::COUNT * Square::COUNT],
            sequel: vec![0; (NO_DEED + 1) * NO_DEED],
            capture: vec![0; NO_DEED * 7],
            drift: vec![0; 2 * DRIFTS],
        }
    }

    /// `earlier` are the last two deeds.
    #[inline(always)]
    pub fn of_quiet(&self, piece: Piece, m: Move, earlier: [Deed; 2]) -> i32 {
        let deed = deed_of(piece, m.to);
        let sequel = |before: Deed| i32::from(self.sequel[before * NO_DEED + deed]);
        i32::from(self.quiet[path(piece.color, m)]) + sequel(earlier[0]) + sequel(earlier[1])
    }

    #[inline]
    pub fn of_capture(&self, deed: Deed, victim: Role) -> i32 {
        self.capture[deed * 7 + victim as usize].into()
    }

    pub fn reward(&mut self, position: &Position, m: Move, earlier: [Deed; 2], by: i32) {
        let deed = deed(position, m);
        if let Some(victim) = position.board().role_at(m.to) {
            return nudge(&mut self.capture[deed * 7 + victim as usize], by);
        }
        nudge(&mut self.quiet[path(position.turn(), m)], by);
        for before in earlier.into_iter().filter(|&before| before != NO_DEED) {
            nudge(&mut self.sequel[before * NO_DEED + deed], by);
        }
    }

    /// For a quiet move that has been made, with its deed and the one before.
    #[inline]
    pub fn reward_last(&mut self, color: Color, m: Move, deeds: [Deed; 2], by: i32) {
        nudge(&mut self.quiet[path(color, m)], by);
        if deeds[1] != NO_DEED {
            nudge(&mut self.sequel[deeds[1] * NO_DEED + deeds[0]], by);
        }
    }

    #[inline]
    pub fn correction(&self, position: &Position) -> i32 {
        likenesses(position).iter().map(|&at| i32::from(self.drift[at])).sum::<i32>() / 256
    }

    pub fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        let by = (error * depth * 2).clamp(-MOST / 4, MOST / 4);
        likenesses(position).into_iter().for_each(|at| nudge(&mut self.drift[at], by));
    }
}

#[inline]
fn path(color: Color, m: Move) -> usize {
    (color as usize * Square::COUNT + m.from.index()) * Square::COUNT + m.to.index()
}

/// Hashes of the slow pieces' places, and of each side's fast ones with the general that they hunt.
#[inline]
fn likenesses(position: &Position) -> [usize; 3] {
    let board = position.board();
    let fast = board.kind(Role::Chariot) | board.kind(Role::Horse) | board.kind(Role::Cannon);
    let hunt = |color: Color| fast & board.side(color) | board.pieces(!color, Role::General);
    let place = |set: Bitboard| {
        let folded = (set.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (set.0 >> 64) as u64;
        let hash = folded.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - DRIFTS.ilog2());
        position.turn() as usize * DRIFTS + hash as usize
    };
    [place(board.occupied() & !fast), place(hunt(Color::Red)), place(hunt(Color::Black))]
}
