//! Points, tie-breaks and places.

use super::{EntrantNo, Tournament};

/// One entrant's line in the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// From 1. Those who are equal share one.
    pub place: u16,
    pub entrant: EntrantNo,
    pub points: u16,
    /// 对手分.
    pub opponents: u16,
    /// Twice 小分, which can end in a half.
    pub beaten_doubled: u32,
    pub wins: u16,
    pub second_wins: u16,
    pub second_games: u16,
}

/// A class's or a dormitory's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamRow {
    pub place: u16,
    pub team: String,
    /// Those who count, the best first, each with their place.
    pub members: Vec<(EntrantNo, u16)>,
    /// Of those places.
    pub sum: u32,
}

impl Tournament {
    /// By the results that are in, the best first. It has those who are in or have been paired.
    pub fn standings(&self) -> Vec<Row> {
        self.field()
            .into_iter()
            .map(|entrant| Row { place: 1, entrant, ..Row::default() })
            .collect()
    }

    /// From [`Self::standings`]. Empty if nobody has a team.
    pub fn team_standings(&self, _rows: &[Row]) -> Vec<TeamRow> {
        Vec::new()
    }
}
