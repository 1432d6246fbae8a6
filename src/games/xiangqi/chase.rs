//! Which pieces a move chases, as the repetition rule means it.

use super::{Bitboard, Board, Color, Move, Role, Square};

/// The enemy pieces that `color` chases by playing `m` on `before`.
pub fn chased(before: &Board, color: Color, m: Move) -> Bitboard {
    let after = before.after(m);
    let gives_check = after.checkers(!color).any();
    let general_moved = before.role_at(m.from) == Some(Role::General);
    let mut targets = Bitboard::EMPTY;
    for from in after.side(color) {
        for to in after.reach(from) & after.side(!color) {
            let capture = Move { from, to };
            if !after.allows(capture) || !threatens(&after, color, capture) {
                continue;
            }
            let earlier = Move { from: if from == m.to { m.from } else { from }, to };
            // An old capture counts anew only when its defenders were just made powerless.
            let undermined = || {
                !gives_check
                    && !threatens(before, color, earlier)
                    && defenders(&after.after(capture), !color, to).next().is_some()
            };
            // A general that steps out of a pin or a check frees a capture, but makes no new one.
            let freed = general_moved && before.reach(earlier.from).contains(to);
            if !(freed || before.allows(earlier)) || undermined() {
                targets |= Bitboard::of(to);
            }
        }
    }
    targets
}

/// Whether a legal capture by `color` is one that the rule counts.
fn threatens(board: &Board, color: Color, capture: Move) -> bool {
    let Move { from, to } = capture;
    let (Some(attacker), Some(target)) = (board.piece_at(from), board.piece_at(to)) else {
        return false;
    };
    match (attacker.role, target.role) {
        (Role::General | Role::Soldier, _) | (_, Role::General) => false,
        (_, Role::Soldier) if !to.across_river(target.color) => false,
        (Role::Horse | Role::Cannon | Role::Elephant | Role::Advisor, Role::Chariot) => true,
        (ours, theirs) if ours == theirs && board.allows(Move { from: to, to: from }) => false,
        _ => {
            let taken = board.after(capture);
            !defenders(&taken, !color, to).any(|recapture| taken.is_safe(!color, recapture))
        }
    }
}

/// The moves of `color` that reach `to`, legal or not.
fn defenders(board: &Board, color: Color, to: Square) -> impl Iterator<Item = Move> {
    let reaching = board.side(color).into_iter().filter(move |&at| board.reach(at).contains(to));
    reaching.map(move |from| Move { from, to })
}
