//! Keeps a small Swiss field out of a corner. After three rounds, six entrants can be two threes
//! of which each has met all of the other, and then a fourth round needs a rematch.

use super::swiss::Two;
use crate::order::Order;

/// A larger field would need a dozen rounds or so to reach a corner.
const MOST_PLACES: usize = 12;
const MOST_ROUNDS_AHEAD: usize = 4;
/// The search gives up after so many.
const MOST_STEPS: u32 = 300_000;

/// For each place, one bit for each lower place that it may still meet.
type Unmet = [u16; MOST_PLACES];

struct Search {
    everyone: u16,
    steps: u32,
}

/// `best`, unless another matching leaves more of the `later` rounds free of rematches and second
/// byes. Then the cheapest that leaves the most.
pub fn out_of_corner(
    best: Vec<Two>,
    later: usize,
    is_fresh: &dyn Fn(Two) -> bool,
    weight: &dyn Fn(Two) -> i128,
) -> Vec<Two> {
    let places = 2 * best.len();
    if places > MOST_PLACES || !best.iter().all(|&two| is_fresh(two)) {
        return best;
    }
    let unmet: Unmet = std::array::from_fn(|own| {
        (own + 1..places).filter(|&other| is_fresh([own, other])).map(|other| 1 << other).sum()
    });
    let choices = |own: usize| {
        unmet[own].count_ones() as usize + unmet.iter().filter(|&it| it >> own & 1 == 1).count()
    };
    let possible = (0..places).map(choices).min().unwrap_or(1) - 1;
    let mut search = Search { everyone: (1 << places) - 1, steps: 0 };
    let mut others = Vec::new();
    for rounds in (1..=later.min(possible).min(MOST_ROUNDS_AHEAD)).rev() {
        if search.leaves(unmet, &best, rounds) {
            break;
        }
        if others.is_empty() {
            list(&unmet, search.everyone, &mut Vec::new(), &mut others);
            others.order_by(|it| it.iter().map(|&two| weight(two)).sum::<i128>());
        }
        if let Some(other) = others.iter().find(|it| search.leaves(unmet, it, rounds)) {
            return other.clone();
        }
    }
    best
}

/// The highest of the places that are `free`, with each that it may meet.
fn options(unmet: &Unmet, free: u16) -> impl Iterator<Item = Two> + use<> {
    let own = free.trailing_zeros() as usize;
    let others = unmet[own] & free;
    (own + 1..MOST_PLACES).filter(move |other| others >> other & 1 == 1).map(move |it| [own, it])
}

fn without(free: u16, [own, other]: Two) -> u16 {
    free & !(1 << own | 1 << other)
}

/// Every matching of those who have not met.
fn list(unmet: &Unmet, free: u16, begun: &mut Vec<Two>, all: &mut Vec<Vec<Two>>) {
    if free == 0 {
        return all.push(begun.clone());
    }
    for two in options(unmet, free) {
        begun.push(two);
        list(unmet, without(free, two), begun, all);
        begun.pop();
    }
}

impl Search {
    /// Whether so many more rounds can follow this matching.
    fn leaves(&mut self, mut unmet: Unmet, matching: &[Two], rounds: usize) -> bool {
        matching.iter().for_each(|&[own, other]| unmet[own] &= !(1 << other));
        self.fills(unmet, 0, rounds)
    }

    /// Whether a round in which these are still `free` can be finished, and so many more follow.
    fn fills(&mut self, unmet: Unmet, free: u16, rounds: usize) -> bool {
        if free == 0 {
            return rounds == 0 || self.fills(unmet, self.everyone, rounds - 1);
        }
        self.steps += 1;
        self.steps < MOST_STEPS
            && options(&unmet, free).any(|two| {
                let mut rest = unmet;
                rest[two[0]] &= !(1 << two[1]);
                self.fills(rest, without(free, two), rounds)
            })
    }
}
