//! The standings of classes and dormitories.

use std::cmp::Reverse;

use super::{EntrantNo, Row, Tournament};
use crate::order::Order;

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

impl TeamRow {
    /// The least is the best. Fewer places make a smaller sum, so a short team ranks after.
    fn order(&self) -> (Reverse<usize>, u32, Option<u16>) {
        (Reverse(self.members.len()), self.sum, self.members.first().map(|best| best.1))
    }
}

impl Tournament {
    /// From [`Self::standings`]. Empty if nobody has a team.
    pub fn team_standings(&self, rows: &[Row]) -> Vec<TeamRow> {
        let mut teams: Vec<TeamRow> = Vec::new();
        for row in rows {
            let Some(name) = self.team(row.entrant) else { continue };
            let at = teams.iter().position(|it| it.team == name).unwrap_or(teams.len());
            if at == teams.len() {
                teams.push(TeamRow { place: 0, team: name.into(), members: Vec::new(), sum: 0 });
            }
            let team = &mut teams[at];
            if team.members.len() < usize::from(self.plan.team_size) {
                team.members.push((row.entrant, row.place));
                team.sum += u32::from(row.place);
            }
        }
        teams.order_by(TeamRow::order);
        let mut place = 1;
        for tied in teams.chunk_by_mut(|a, b| a.order() == b.order()) {
            tied.iter_mut().for_each(|team| team.place = place);
            place += tied.len() as u16;
        }
        teams
    }
}
