//! Points, wins and losses, over an evening or a lifetime.

use serde::{Deserialize, Serialize};

use crate::games::{Ending, Seat, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub points: i32,
    pub wins: u32,
    pub losses: u32,
}

impl Tally {
    /// Counts one game, played on `seat`.
    pub fn add(&mut self, seat: Seat, ending: &Ending, points: &[i32]) {
        let won = ending.winners.contains(&seat);
        self.points =
            self.points.saturating_add(points.get(usize::from(seat)).copied().unwrap_or(0));
        self.wins = self.wins.saturating_add(won.into());
        self.losses = self.losses.saturating_add((ending.verdict == Verdict::Win && !won).into());
    }
}
