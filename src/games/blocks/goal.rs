//! What one can practise for in the modern style.

use serde::{Deserialize, Serialize};

use super::{Cell, Field, Opening, TICKS_PER_SECOND};
use crate::games::{Feat, Figure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Clear 40 rows against the clock.
    Rows,
    /// Score all one can in two minutes.
    Score,
    /// Clear the rubble with which the field starts, against the clock.
    Dig,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Score, Self::Dig];

    /// Its value in the rules.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Score => "score",
            Self::Dig => "dig",
        }
    }
}

impl Field {
    /// What still lies between the player and the goal: rows, or for a score, ticks.
    pub fn left_to_goal(&self, opening: &Opening) -> Option<u32> {
        let numbers = &opening.modern.as_ref()?.numbers;
        Some(match opening.goal()? {
            Goal::Rows => numbers.goal_rows.saturating_sub(self.counts.rows),
            Goal::Score => numbers.goal_time.saturating_sub(self.played(opening)),
            Goal::Dig => {
                self.grid.rows().iter().filter(|row| row.contains(&Cell::Rubble)).count() as u32
            }
        })
    }

    /// None until the goal is reached.
    pub fn feat(&self, opening: &Opening) -> Option<Feat> {
        let goal = opening.goal().filter(|_| self.duel.finished)?;
        let millis = u64::from(self.played(opening)) * 1000 / u64::from(TICKS_PER_SECOND);
        let figure = match goal {
            Goal::Score => Figure::Score(self.duel.score),
            Goal::Rows | Goal::Dig => Figure::Millis(millis as u32),
        };
        Some(Feat { goal: goal.code().into(), figure })
    }
}
