//! The legal moves of a position.

use super::piece::for_roles;
use super::{Bitboard, Move, Piece, Position, Role, Square, attacks};

/// The moves that might leave the mover in check. All others are legal without a test.
struct Risks {
    /// The general, and pieces that may be pinned.
    from: Bitboard,
    /// Points where a piece would become the screen of an enemy cannon; all points in check.
    to: Bitboard,
}

impl Position {
    #[inline]
    fn risks(&self) -> Risks {
        let (board, enemy) = (self.board(), !self.turn());
        let everything = Risks { from: Bitboard::FULL, to: Bitboard::FULL };
        let Some(general) = board.general(self.turn()) else { return everything };
        let theirs = |role| board.pieces(enemy, role);
        let mut risks = Risks { from: Bitboard::of(general), to: Bitboard::EMPTY };

        let sliders = theirs(Role::Chariot) | theirs(Role::General) | theirs(Role::Cannon);
        for slider in sliders & attacks::lines(general) {
            let path = attacks::between(general, slider);
            let blockers = path & board.occupied();
            match (theirs(Role::Cannon).contains(slider), blockers.len()) {
                (false, 0) | (true, 1) => return everything,
                (false, 1) | (true, 2) => risks.from |= blockers,
                (true, 0) => risks.to |= path,
                _ => {}
            }
        }
        for leap in attacks::horse_origins(general) {
            if (leap.reach & theirs(Role::Horse)).any() {
                if !(leap.gate & board.occupied()).any() {
                    return everything;
                }
                risks.from |= leap.gate;
            }
        }
        let checked = (attacks::soldier_origins(enemy, general) & theirs(Role::Soldier)).any();
        if checked { everything } else { risks }
    }

    /// Calls `visit` with each piece of the side to move and the points that it may go to.
    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Square, Bitboard)) {
        let (board, color, risks) = (self.board(), self.turn(), self.risks());
        let (occupied, free) = (board.occupied(), !board.side(color));
        for_roles!(role in [Chariot, Horse, Cannon, Elephant, Advisor, Soldier, General] {
            for from in board.pieces(color, role) {
                let mut targets = attacks::reach(Piece { color, role }, from, occupied) & free;
                for to in if risks.from.contains(from) { targets } else { targets & risks.to } {
                    if !board.is_safe(color, Move { from, to }) {
                        targets ^= Bitboard::of(to);
                    }
                }
                visit(from, targets);
            }
        });
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_piece(|from, targets| {
            moves.extend(targets.into_iter().map(|to| Move { from, to }));
        });
        moves
    }

    /// Counts the leaves of the move tree.
    pub(super) fn perft(&self, depth: u32) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => leaves = 1,
            1 => self.for_each_piece(|_, targets| leaves += u64::from(targets.len())),
            _ => self.for_each_piece(|from, targets| {
                for to in targets {
                    leaves += self.after(Move { from, to }).perft(depth - 1);
                }
            }),
        }
        leaves
    }
}
