//! Who moves first.

use std::cmp::Ordering;

use crate::tournament::{Lot, card};

/// How often in a row, and how much more often than on the other side, one may be on a side.
const MOST: i32 = 2;

/// An entrant's sides so far. Moving first counts up and second down. A forfeit does not count.
#[derive(Clone, Copy, Default)]
pub struct Colours {
    balance: i32,
    run: i32,
}

impl Colours {
    pub fn of(card: &[Lot]) -> Self {
        let played = card::meetings(card).filter(|meeting| meeting.is_played());
        played.map(|meeting| [1, -1][meeting.side]).fold(Self::default(), |before, step| Self {
            balance: before.balance + step,
            run: if before.run.signum() == step { before.run + step } else { step },
        })
    }

    /// For how many of the two a game breaks a rule, with the sides given out at their best.
    pub fn breaches(self, other: Self) -> u32 {
        self.breaches_as_first(other).min(other.breaches_as_first(self))
    }

    /// From 0 to 3: how much it matters that both are due the same side.
    pub fn clash(self, other: Self) -> u32 {
        let (own, theirs) = (self.lean(), other.lean());
        if own * theirs > 0 { own.unsigned_abs().min(theirs.unsigned_abs()).min(3) } else { 0 }
    }

    /// Against someone ranked lower, who gives way if both are equally due. Those who have not
    /// played take turns by board.
    pub fn moves_first(self, lower: Self, board: usize) -> bool {
        let by_rules = self.breaches_as_first(lower).cmp(&lower.breaches_as_first(self));
        match by_rules.then(self.lean().cmp(&lower.lean())).then(self.lean().cmp(&0)) {
            Ordering::Equal => board.is_multiple_of(2),
            order => order.is_lt(),
        }
    }

    fn breaches_as_first(self, second: Self) -> u32 {
        u32::from(self.balance.max(self.run) >= MOST)
            + u32::from(second.balance.min(second.run) <= -MOST)
    }

    /// Above zero it is due to move second.
    fn lean(self) -> i32 {
        2 * self.balance + self.run.signum()
    }
}
