//! The Berger tables.

use super::round_of;
use crate::tournament::{Change, EntrantNo};

/// How many rounds it takes for all to meet.
pub fn cycle(entrants: usize) -> usize {
    entrants.next_multiple_of(2).max(2) - 1
}

/// `round` counts from 0. A second cycle is the first with the sides swapped.
pub fn pair(starters: &[EntrantNo], round: usize) -> Change {
    // Places count from 0, so this is also the last, which an odd field leaves empty.
    let last = cycle(starters.len());
    let (boards, again, round) = (last.div_ceil(2), round / last % 2 == 1, round % last);
    let pivot = round * boards % last;
    let board = |board: usize| {
        let [first, second] = match board {
            0 if round % 2 == 1 => [last, pivot],
            0 => [pivot, last],
            _ => [(pivot + board) % last, (pivot + last - board) % last],
        };
        let places = if again { [second, first] } else { [first, second] };
        places.map(|place| starters.get(place).copied())
    };
    round_of((0..boards).map(board).collect())
}
