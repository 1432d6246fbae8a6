//! The verdict on a position that stands for the third time.

use super::{Bitboard, Color, Line, Move, Position, chase};
use crate::games::Ending;

/// How a side kept the repetition going. The worse offence loses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offence {
    None,
    Chase,
    Check,
}

/// The ending, if the last position of the line has stood twice before.
pub fn judge(line: &Line) -> Option<Ending> {
    let first = line.earlier_occurrences(line.moves().len()).nth(1)?;
    let (positions, moves) = (&line.positions()[first..], &line.moves()[first..]);
    let [red, black] = Color::ALL.map(|color| offence(positions, moves, color));
    if red == black {
        return Some(Ending::draw("repetition"));
    }
    let winners = vec![if red < black { Color::Red } else { Color::Black }.seat()];
    Some(match red.max(black) {
        Offence::Check => Ending::win("perpetual_check", winners),
        _ => Ending::win("perpetual_chase", winners),
    })
}

/// How `color` played in a cycle. There is one position more than there are moves.
pub fn offence(positions: &[Position], moves: &[Move], color: Color) -> Offence {
    let mut always_check = true;
    // Where the pieces stand that every move so far has chased.
    let mut quarry = positions[0].board().side(!color);
    for (pair, &m) in positions.windows(2).zip(moves) {
        if pair[0].turn() == color {
            always_check &= pair[1].checked_general().is_some();
            if quarry.any() {
                quarry = quarry & chase::chased(pair[0].board(), color, m);
            }
        } else if quarry.contains(m.from) {
            quarry ^= Bitboard::of(m.from) | Bitboard::of(m.to);
        }
    }
    match (always_check, quarry.any()) {
        (true, _) => Offence::Check,
        (_, true) => Offence::Chase,
        _ => Offence::None,
    }
}
