//! Why a move is not allowed, in terms that teach the rule.

use super::{Move, Piece, Position, Role, attacks};
use crate::reason::Reason;

impl Position {
    /// Accepts a legal move, and names the first rule that any other breaks.
    pub fn check_move(&self, m: Move) -> Result<(), Reason> {
        let board = self.board();
        let Some(piece) = board.piece_at(m.from) else {
            return Err(Reason::new("xiangqi_no_piece").with("square", m.from));
        };
        Err(if piece.color != self.turn() {
            Reason::new("xiangqi_not_your_piece")
        } else if m.from == m.to {
            Reason::new("xiangqi_no_step")
        } else if board.side(piece.color).contains(m.to) {
            Reason::new("xiangqi_own_piece")
        } else if !board.reach(m.from).contains(m.to) {
            self.why_unreachable(piece, m)
        } else if !board.is_safe(piece.color, m) {
            self.why_unsafe(m)
        } else {
            return Ok(());
        })
    }

    fn why_unreachable(&self, piece: Piece, m: Move) -> Reason {
        let (from, to) = (m.from.seen_by(piece.color), m.to.seen_by(piece.color));
        let forward = to.rank() - from.rank();
        let (files, ranks) = ((to.file() - from.file()).abs(), forward.abs());
        let occupied = self.board().occupied();
        match (piece.role, files, ranks) {
            (Role::Chariot, 0, _) | (Role::Chariot, _, 0) => Reason::new("xiangqi_blocked"),
            (Role::Cannon, 0, _) | (Role::Cannon, _, 0) => {
                if !occupied.contains(m.to) {
                    Reason::new("xiangqi_cannon_blocked")
                } else if (attacks::between(m.from, m.to) & occupied).any() {
                    Reason::new("xiangqi_cannon_screens")
                } else {
                    Reason::new("xiangqi_cannon_no_screen")
                }
            }
            (Role::Horse, 1, 2) | (Role::Horse, 2, 1) => Reason::new("xiangqi_horse_leg"),
            (Role::Elephant, 2, 2) if m.to.across_river(piece.color) => {
                Reason::new("xiangqi_elephant_river")
            }
            (Role::Elephant, 2, 2) => Reason::new("xiangqi_elephant_eye"),
            (Role::Advisor, 1, 1) | (Role::General, 0, 1) | (Role::General, 1, 0) => {
                Reason::new("xiangqi_palace")
            }
            (Role::Soldier, ..) if forward < 0 => Reason::new("xiangqi_soldier_backward"),
            (Role::Soldier, 1, 0) => Reason::new("xiangqi_soldier_sideways"),
            _ => Reason::new("xiangqi_wrong_shape"),
        }
        .with("role", piece.role.key())
    }

    fn why_unsafe(&self, m: Move) -> Reason {
        let (after, color) = (self.board().after(m), self.turn());
        if after.checkers(color) == after.pieces(!color, Role::General) {
            Reason::new("xiangqi_generals_facing")
        } else if self.checked_general().is_some() {
            Reason::new("xiangqi_still_in_check")
        } else {
            Reason::new("xiangqi_into_check")
        }
    }
}
