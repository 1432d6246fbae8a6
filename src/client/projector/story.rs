//! A tournament as far as the room has been told it. Its changes wait for the boards that lag, so
//! that no list, count or podium gives a result away.

use super::programme::Act;
use crate::table::TableId;
use crate::tournament::{Board, Change, Outcome, Row, TeamRow, Tournament};

pub struct Story {
    pub tournament: Tournament,
    pub standings: Vec<Row>,
    pub teams: Vec<TeamRow>,
    pub act: Act,
}

impl Story {
    pub fn new(tournament: Tournament) -> Self {
        let standings = tournament.standings();
        let teams = tournament.team_standings(&standings);
        Self { act: act_of(&tournament), standings, teams, tournament }
    }

    /// Catches up with `live`, as far as the first result at a table that is not `told` to its end.
    pub fn follow(&mut self, live: &Tournament, told: &dyn Fn(TableId) -> bool) {
        let known = self.tournament.changes.len();
        // An organiser who has lost changes begins another history.
        let leads_on = self.tournament.charter == live.charter
            && self.tournament.changes.last() == live.changes.get(known - 1);
        if !leads_on {
            return *self = Self::new(live.clone());
        }
        for change in &live.changes[known..] {
            if self.decision(change).is_some_and(|(table, _)| !told(table)) {
                break;
            }
            if self.tournament.apply(change.clone()).is_err() {
                return *self = Self::new(live.clone());
            }
        }
        if self.tournament.changes.len() > known {
            self.standings = self.tournament.standings();
            self.teams = self.tournament.team_standings(&self.standings);
            self.act = act_of(&self.tournament);
        }
    }

    /// Of this table's game, told or not.
    pub fn outcome_at(&self, live: &Tournament, table: TableId) -> Option<Outcome> {
        let mut untold = live.changes.iter().skip(self.tournament.changes.len());
        let untold = untold.find_map(|change| self.decision(change).filter(|it| it.0 == table));
        untold.map(|it| it.1).or_else(|| self.board_at(table)?.game().outcome)
    }

    pub fn board_at(&self, table: TableId) -> Option<&Board> {
        self.tournament.round()?.boards.iter().find(|board| board.table() == Some(table))
    }

    fn decision(&self, change: &Change) -> Option<(TableId, Outcome)> {
        let Change::Decided { round, board, outcome: Some(outcome), .. } = *change else {
            return None;
        };
        let is_latest = usize::from(round) + 1 == self.tournament.rounds.len();
        Some((self.tournament.board(board).filter(|_| is_latest)?.table()?, outcome))
    }
}

fn act_of(tournament: &Tournament) -> Act {
    let Some(round) = tournament.round() else { return Act::Entering };
    if round.is_complete() {
        return if tournament.is_over() { Act::Over } else { Act::Between };
    }
    let pairs = |it: &&Change| {
        matches!(it, Change::Paired { .. } | Change::Swapped(..) | Change::PairedUp(_))
    };
    let real = round.boards.iter().filter(|board| tournament.is_real_board(board)).count();
    Act::Playing {
        pairing: tournament.changes.iter().filter(pairs).count(),
        screens: real < round.boards.len(),
        real: real > 0,
    }
}
