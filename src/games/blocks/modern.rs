//! What the modern style adds to a round's opening.

use serde::{Deserialize, Serialize};

use super::{Clear, Goal, Spin};

/// Handicaps run from 0, which is none, to this.
pub const MOST_HANDICAP: u8 = 4;
const HANDICAPS: usize = MOST_HANDICAP as usize + 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modern {
    /// Only in practice.
    pub goal: Option<Goal>,
    /// By seat.
    pub handicaps: Vec<u8>,
    pub numbers: ModernNumbers,
}

/// Times are in ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModernNumbers {
    /// The rows sent for a T-spin that clears one to three rows, and for a mini.
    pub spin_attack: [u32; 3],
    pub mini_attack: u32,
    /// In place of the clear's own rows.
    pub all_clear_attack: u32,
    pub back_to_back_attack: u32,
    /// Added for the first clear in a row, the second, and so on. The last goes on for ever.
    pub combo_attack: [u32; 13],
    /// How long rows wait before they can rise.
    pub rows_wait: u32,
    /// By handicap: what is left of one's attacks, and the time between rows that come by
    /// themselves (0 for none).
    pub handicap_percent: [u32; HANDICAPS],
    pub handicap_rows: [u32; HANDICAPS],
    /// By the rows cleared, from none.
    pub clear_score: [u32; 5],
    pub spin_score: [u32; 4],
    pub mini_score: [u32; 2],
    pub all_clear_score: u32,
    pub back_to_back_percent: u32,
    pub combo_score: u32,
    /// For each row that the player's key takes a piece down.
    pub soft_score: u32,
    pub drop_score: u32,
    pub goal_rows: u32,
    pub goal_time: u32,
    pub goal_dig: u32,
}

pub const MODERN_NUMBERS: ModernNumbers = ModernNumbers {
    spin_attack: [2, 4, 6],
    mini_attack: 0,
    all_clear_attack: 10,
    back_to_back_attack: 1,
    combo_attack: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
    rows_wait: 30,
    handicap_percent: [100, 40, 20, 16, 10],
    handicap_rows: [0, 480, 180, 90, 72],
    clear_score: [0, 100, 300, 500, 800],
    spin_score: [400, 800, 1200, 1600],
    mini_score: [100, 200],
    all_clear_score: 3000,
    back_to_back_percent: 150,
    combo_score: 50,
    soft_score: 1,
    drop_score: 2,
    goal_rows: 40,
    goal_time: 7200,
    goal_dig: 10,
};

impl ModernNumbers {
    /// The rows that a clear sends before any handicap or cancelling. `plain` is the attack for
    /// clearing none to four without a spin.
    #[inline]
    pub fn attack(&self, clear: &Clear, plain: &[u32; 5]) -> u32 {
        let own = match clear.spin {
            _ if clear.rows == 0 => return 0,
            _ if clear.all_clear => self.all_clear_attack,
            Some(Spin::Mini) => self.mini_attack,
            Some(Spin::Full) => at(&self.spin_attack, clear.rows - 1),
            None => at(plain, clear.rows),
        };
        own + u32::from(clear.back_to_back) * self.back_to_back_attack
            + at(&self.combo_attack, clear.combo.saturating_sub(1))
    }

    pub(super) fn score(&self, clear: &Clear) -> u32 {
        let own = match clear.spin {
            Some(Spin::Mini) => at(&self.mini_score, clear.rows),
            Some(Spin::Full) => at(&self.spin_score, clear.rows),
            None => at(&self.clear_score, clear.rows),
        };
        let own = if clear.back_to_back { own * self.back_to_back_percent / 100 } else { own };
        own.saturating_add(self.combo_score.saturating_mul(clear.combo.saturating_sub(1)))
            .saturating_add(u32::from(clear.all_clear) * self.all_clear_score)
    }
}

/// The last entry stands for all after it.
#[inline]
fn at(table: &[u32], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)]
}
