//! A seeded bracket, which the first round fixes.

use super::colours::Colours;
use super::round_of;
use crate::tournament::{Change, EntrantNo, Lot, card};

pub fn rounds(entrants: usize) -> usize {
    entrants.next_power_of_two().ilog2() as usize
}

/// `round` counts from 0. The seeds that the field lacks are the top seeds' byes.
pub fn pair(starters: &[EntrantNo], round: usize, cards: &[Vec<Lot>]) -> Change {
    let card = |entrant: EntrantNo| &cards[usize::from(entrant)];
    let survivor = |branch: &[usize]| {
        let mut entrants = branch.iter().filter_map(|&seed| starters.get(seed).copied());
        entrants.find(|&entrant| card::knocked_out_after(card(entrant)).is_none())
    };
    let seeds = bracket(rounds(starters.len()));
    let branch = 1 << round.min(rounds(starters.len()));
    let left: Vec<_> = seeds.chunks(branch).map(survivor).collect();
    let board = |(board, two): (usize, &[Option<EntrantNo>])| match *two {
        [Some(a), Some(b)] => {
            let (higher, lower) = (a.min(b), a.max(b));
            let leads = Colours::of(card(higher)).moves_first(Colours::of(card(lower)), board);
            (if leads { [higher, lower] } else { [lower, higher] }).map(Some)
        }
        _ => [two.iter().find_map(|it| *it), None],
    };
    round_of(left.chunks(2).enumerate().map(board).collect())
}

/// The seeds, from 0, so that the best meet last: 0 7 3 4 1 6 2 5.
fn bracket(rounds: usize) -> Vec<usize> {
    (0..rounds).fold(vec![0], |seeds, _| {
        seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect()
    })
}
