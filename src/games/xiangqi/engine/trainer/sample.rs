//! A quiet position with what came of it, as the trainer stores it.

use crate::games::xiangqi::{Board, Color, Piece, Position, Role, Setup, Square};

/// Each side's pieces, in the order of a sample.
pub const ROLES: [Role; 16] = {
    use Role::*;
    [
        Chariot, Chariot, Horse, Horse, Cannon, Cannon, Elephant, Elephant, Advisor, Advisor,
        Soldier, Soldier, Soldier, Soldier, Soldier, General,
    ]
};
const GONE: u8 = 90;

/// The points of the side to move and of the other, each as that side sees the board. Then three
/// leads for the side to move, from -1 to 1: its search's, its game's next ones, and the result.
pub type Sample = [u8; 44];

pub fn new(position: &Position, leads: [f32; 3]) -> Sample {
    let mut sample = [GONE; _];
    for (points, color) in sample.chunks_mut(16).zip([position.turn(), !position.turn()]) {
        for role in Role::ALL {
            let slots = points.iter_mut().zip(ROLES).filter(|slot| slot.1 == role);
            for ((point, _), square) in slots.zip(position.board().pieces(color, role)) {
                *point = square.seen_by(color).index() as u8;
            }
        }
    }
    sample[32..].copy_from_slice(leads.map(f32::to_le_bytes).as_flattened());
    sample
}

/// With red to move.
pub fn position(sample: &Sample, mirrored: bool) -> Position {
    let mut board = Board::EMPTY;
    for (n, &point) in sample[..32].iter().enumerate().filter(|(_, point)| **point != GONE) {
        let piece = Piece { color: Color::ALL[n / 16], role: ROLES[n % 16] };
        let square = Square::from_index(point.into()).seen_by(piece.color);
        board.put(if mirrored { square.mirrored() } else { square }, piece);
    }
    Position::unchecked(Setup { board, turn: Color::Red, quiet_plies: 0, round: 1 })
}

/// The lead that the network should give it.
pub fn target(sample: &Sample) -> f32 {
    let leads = sample[32..].as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
    leads.zip([0.3, 0.6, 0.1]).map(|(lead, share)| lead * share).sum()
}
