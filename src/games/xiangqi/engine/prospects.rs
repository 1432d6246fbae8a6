//! What a quiet move promises before it is tried: safety from lesser pieces, and a check.

use crate::games::xiangqi::piece::for_roles;
use crate::games::xiangqi::{Bitboard, Move, Piece, Position, Role, attacks};

/// In the units of a move's history.
const ESCAPE: i32 = 9_000;
const CHECK: i32 = 16_000;

pub struct Prospects {
    /// By role: where a lesser piece would take it, and from where it would give check.
    dangers: [Bitboard; 3],
    checks: [Bitboard; 3],
}

impl Prospects {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let (board, enemy) = (position.board(), !position.turn());
        let (occupied, mut attacked) = (board.occupied(), Bitboard::EMPTY);
        let mut dangers = [Bitboard::EMPTY; 3];
        for_roles!(role in [Soldier, Advisor, Elephant, Horse, Cannon] {
            if role == Role::Horse {
                dangers = [attacked; 3];
            }
            for from in board.pieces(enemy, role) {
                attacked |= match role {
                    Role::Cannon => attacks::slides(from, occupied).1,
                    _ => attacks::reach(Piece { color: enemy, role }, from, occupied),
                };
            }
        });
        dangers[Role::Chariot as usize] = attacked;
        let general = board.general(enemy).unwrap_or(Move::NONE.to);
        let (open, behind) = attacks::slides(general, occupied);
        let leaps = attacks::through(attacks::horse_origins(general), occupied);
        Self { dangers, checks: [open & !attacked, leaps & !attacked, behind & !attacked] }
    }

    #[inline(always)]
    pub fn merit(&self, role: Role, m: Move) -> i32 {
        if role > Role::Cannon {
            return 0;
        }
        let (danger, checks) = (self.dangers[role as usize], self.checks[role as usize]);
        ESCAPE * (i32::from(danger.contains(m.from)) - i32::from(danger.contains(m.to)))
            + CHECK * i32::from(checks.contains(m.to))
    }
}
