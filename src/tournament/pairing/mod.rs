//! Who plays whom in the next round.

use super::{Change, MOST_ROUNDS, System, Tournament};

impl Tournament {
    /// For the turnout so far. A knockout and a round robin need exactly so many.
    pub fn suggested_rounds(&self) -> u8 {
        self.field().len().max(2).next_power_of_two().ilog2() as u8
    }

    /// The most that the system allows with this field.
    pub fn most_rounds(&self) -> u8 {
        if self.plan.system == System::Swiss { MOST_ROUNDS } else { self.suggested_rounds() }
    }

    /// The next round's [`Change::Paired`]. Every round before it is complete.
    pub(super) fn pair(&self) -> Change {
        let due: Vec<_> = self.field().into_iter().filter(|&it| self.is_due(it)).collect();
        let (boards, byes) = due.as_chunks();
        Change::Paired { boards: boards.to_vec(), byes: byes.to_vec(), concessions: Vec::new() }
    }
}
