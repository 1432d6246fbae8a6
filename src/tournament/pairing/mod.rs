//! Who plays whom in the next round.

mod colours;
mod foresight;
mod knockout;
mod round_robin;
mod swiss;

use super::{Change, EntrantNo, MOST_ROUNDS, System, Tournament};

/// What a club plays in an evening. Only a field that needs more to find its winner gets more.
const EVENING_ROUNDS: usize = 5;

impl Tournament {
    /// For the turnout so far. A knockout and a round robin need exactly so many.
    pub fn suggested_rounds(&self) -> u8 {
        let entrants = self.starters().len().max(2);
        let (halvings, cycle) = (knockout::rounds(entrants), round_robin::cycle(entrants));
        within_limit(match self.plan.system {
            System::Swiss => (halvings + 1).min(EVENING_ROUNDS).max(halvings).min(cycle),
            System::RoundRobin if self.plan.twice => 2 * cycle,
            System::RoundRobin => cycle,
            System::Knockout => halvings,
        })
    }

    /// The most that the system allows with this field. A Swiss field may yet grow.
    pub fn most_rounds(&self) -> u8 {
        match self.plan.system {
            System::Swiss => MOST_ROUNDS,
            System::RoundRobin => {
                within_limit(2 * round_robin::cycle(self.starters().len().max(2)))
            }
            System::Knockout => self.suggested_rounds(),
        }
    }

    /// The next round's [`Change::Paired`]. Every round before it is complete.
    pub(super) fn pair(&self) -> Change {
        match self.plan.system {
            System::Swiss => swiss::pair(self),
            System::RoundRobin => round_robin::pair(&self.starters(), self.rounds.len()),
            System::Knockout => knockout::pair(&self.starters(), self.rounds.len(), &self.cards()),
        }
    }

    /// By start number. The first round fixes them, except in a Swiss event.
    fn starters(&self) -> Vec<EntrantNo> {
        match self.rounds.first().filter(|_| self.plan.system != System::Swiss) {
            Some(first) => {
                (0..self.entrants.len() as EntrantNo).filter(|&it| first.includes(it)).collect()
            }
            None => self.field(),
        }
    }
}

fn within_limit(rounds: usize) -> u8 {
    rounds.min(MOST_ROUNDS.into()) as u8
}

/// A round in which whoever faces an empty place has a bye.
fn round_of(places: Vec<[Option<EntrantNo>; 2]>) -> Change {
    let (mut boards, mut byes) = (Vec::new(), Vec::new());
    for sides in places {
        match sides {
            [Some(first), Some(second)] => boards.push([first, second]),
            [first, second] => byes.extend(first.or(second)),
        }
    }
    Change::Paired { boards, byes, concessions: Vec::new() }
}
