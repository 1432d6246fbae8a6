//! What the parts of a tournament's screen know during one frame.

use crate::client::TournamentSession;
use crate::i18n::Lang;
use crate::tournament::{EntrantNo, Lot, PlayerNo, Row, TeamRow, Tournament};

/// What takes too long to work out in every frame.
#[derive(Default)]
pub struct Tally {
    /// Of the changes that it rests on.
    count: usize,
    pub cards: Vec<Vec<Lot>>,
    pub rows: Vec<Row>,
    pub podium: Vec<Row>,
    pub teams: Vec<TeamRow>,
}

impl Tally {
    pub fn refresh(&mut self, tournament: &Tournament) {
        let count = tournament.changes.len();
        if self.count != count {
            let (cards, rows) = (tournament.cards(), tournament.standings());
            let (podium, teams) = (tournament.podium(), tournament.team_standings(&rows));
            *self = Self { count, cards, rows, podium, teams };
        }
    }

    pub fn row(&self, entrant: EntrantNo) -> Option<&Row> {
        self.rows.iter().find(|row| row.entrant == entrant)
    }

    /// With which it went into a round, from 0.
    pub fn points_before(&self, entrant: EntrantNo, round: usize) -> u32 {
        let lots = self.cards.get(usize::from(entrant)).into_iter().flatten().take(round);
        lots.filter_map(|lot| lot.points()).map(u32::from).sum()
    }
}

pub struct View<'a> {
    pub tournament: &'a Tournament,
    /// None for one that is shown from its file.
    pub session: Option<&'a TournamentSession>,
    pub me: Option<PlayerNo>,
    pub tally: &'a Tally,
    pub lang: Lang,
    /// What is typed into the search box, in lower case.
    pub sought: String,
    /// Our own game runs out of sight, so no other board can be watched.
    pub playing: bool,
}

impl View<'_> {
    pub fn organises(&self) -> bool {
        self.session.is_some_and(TournamentSession::organises)
    }

    pub fn own_entrant(&self) -> Option<EntrantNo> {
        self.tournament.entrant_of(self.me?)
    }

    pub fn name(&self, entrant: EntrantNo) -> String {
        self.tournament.name(entrant, self.lang)
    }

    pub fn player_name(&self, player: PlayerNo) -> &str {
        self.tournament.player(player).map_or("", |player| &player.name)
    }

    /// A request names an entrant by any of its members.
    pub fn member(&self, entrant: EntrantNo) -> PlayerNo {
        let entrant = self.tournament.entrants.get(usize::from(entrant));
        entrant.and_then(|it| it.members.first().copied()).unwrap_or_default()
    }

    pub fn matches(&self, text: &str) -> bool {
        self.sought.is_empty() || text.to_lowercase().contains(&self.sought)
    }

    /// By a member's name or team.
    pub fn finds(&self, entrant: EntrantNo) -> bool {
        self.tournament.members(entrant).any(|it| self.matches(&it.name) || self.matches(&it.team))
    }
}
