//! What a run of captures on one point wins or loses. Pins are ignored.

use crate::games::xiangqi::piece::for_roles;
use crate::games::xiangqi::{Bitboard, Board, Color, Move, Piece, Role, Square, attacks};

/// By [`Role`].
const WORTH: [i32; 7] = [1000, 450, 450, 170, 170, 100, 10_000];

#[inline]
pub fn worth(role: Option<Role>) -> i32 {
    role.map_or(0, |role| WORTH[role as usize])
}

/// Whether `color` gains at least `least` by the move, if both sides capture while that pays.
pub fn gains(board: &Board, color: Color, m: Move, least: i32) -> bool {
    let mut balance = worth(board.role_at(m.to)) - least;
    if balance < 0 {
        return false;
    }
    balance = worth(board.role_at(m.from)) - balance;
    let mut occupied = board.occupied() & !Bitboard::of(m.from) & !Bitboard::of(m.to);
    let (mut side, mut wins) = (!color, true);
    // `balance` is what the side to capture would be ahead by, were it not recaptured.
    while balance >= i32::from(wins) {
        let Some((role, from)) = cheapest(board, side, m.to, occupied) else { break };
        occupied ^= Bitboard::of(from);
        (side, wins, balance) = (!side, !wins, worth(Some(role)) - balance);
    }
    wins
}

/// Looked up afresh for each capture, since a cannon's screens come and go.
#[inline]
fn cheapest(board: &Board, color: Color, to: Square, occupied: Bitboard) -> Option<(Role, Square)> {
    let (own, (open, behind)) = (board.side(color) & occupied, attacks::slides(to, occupied));
    let palace = if to.in_palace(color) { own } else { Bitboard::EMPTY };
    for_roles!(role in [Soldier, Advisor, Elephant, Cannon, Horse, Chariot, General] {
        let origins = match role {
            Role::Soldier => attacks::soldier_origins(color, to),
            Role::Cannon => behind,
            Role::Chariot => open,
            Role::Horse => attacks::through(attacks::horse_origins(to), occupied),
            Role::Elephant => attacks::reach(Piece { color, role }, to, occupied),
            _ => attacks::reach(Piece { color, role }, to, occupied) & palace,
        };
        if let Some(from) = (origins & own & board.kind(role)).first() {
            return Some((role, from));
        }
    });
    None
}
