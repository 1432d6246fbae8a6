//! A phone at a tournament: its session, and what its screen keeps beside that.

use super::ask::OwnEntry;
use super::sitting::Notice;
use crate::client::{Identity, Session, TournamentSession, TournamentUpdate};
use crate::reason::Reason;
use crate::store::Kept;
use crate::table::{ChatLine, Nickname, TableId};
use crate::tournament::{BoardGame, PlayerNo, Request};

pub struct Following {
    pub id: TableId,
    pub session: TournamentSession,
    /// The class under which to enter, once the organiser has answered.
    pub entering: Option<Nickname>,
    /// How many announcements the phone has put away, or had missed before it came.
    pub noted: Option<usize>,
    /// Whether more than the boards' states has changed since the screen was made.
    pub changed: bool,
}

/// A class or a dormitory as it was typed. It may be empty.
pub fn team(text: &str) -> Result<Nickname, Reason> {
    let blank = |why: Reason| match why.value("most") {
        Some(most) => Err(Reason::new("names_long_team").with("most", most)),
        None => Ok(Nickname::default()),
    };
    Nickname::new(text).or_else(blank)
}

impl OwnEntry {
    /// A phone speaks for its own player alone.
    pub fn request(self, me: Option<PlayerNo>) -> Result<Request, Reason> {
        let me = me.ok_or_else(|| Reason::new("tournament_no_player"))?;
        Ok(match self {
            Self::Withdraw => Request::Withdraw(me),
            Self::Skip(skips) => Request::Skip(me, skips),
            Self::Team(text) => Request::Team(me, team(&text)?),
            Self::Partner(other) => Request::Partner(me, other),
        })
    }
}

impl Following {
    pub fn new(id: TableId, session: TournamentSession) -> Self {
        let noted = session.tournament().map(|it| it.announcements.len());
        Self { id, session, entering: None, noted, changed: true }
    }

    /// Takes all the news, and returns what the phone should be told of it.
    pub fn poll(&mut self, identity: &Identity) -> Vec<Notice> {
        let (lang, mut notices) = (identity.lang, Vec::new());
        while let Some(update) = self.session.poll() {
            self.changed = true;
            match update {
                TournamentUpdate::Opened if self.noted.is_none() => {
                    self.noted = self.session.tournament().map(|it| it.announcements.len());
                }
                TournamentUpdate::Refused(why) | TournamentUpdate::Closed(why) => {
                    notices.push(Notice::refusal(&why.reason, lang));
                }
                TournamentUpdate::Trouble(reason) => notices.push(Notice::refusal(&reason, lang)),
                _ => {}
            }
        }
        // Scanning the code again must not bring back someone who has withdrawn.
        if let Some(team) = self.entering.take_if(|_| self.session.is_linked())
            && self.session.player().is_none()
            && self.session.tournament().is_some_and(|it| it.check_entries().is_ok())
        {
            self.session.enter(identity, team);
        }
        notices
    }

    /// A request that waited for the organiser could be lost with the phone's thread.
    pub fn check_link(&self) -> Result<(), Reason> {
        if self.session.is_linked() { Ok(()) } else { Err(Reason::new("tournament_unreachable")) }
    }

    pub fn is_entering(&self) -> bool {
        self.entering.is_some() || self.session.player().is_none() && self.session.awaits_answer()
    }

    /// Whether it matters to the phone even out of sight.
    pub fn concerns(&self) -> bool {
        let goes_on = self.session.tournament().is_some_and(|it| !it.is_over());
        self.is_entering()
            || self.session.player().is_some() && (goes_on || self.session.is_linked())
    }

    /// The latest announcement, until the phone has put it away.
    pub fn announcement(&self) -> Option<&ChatLine> {
        self.session.tournament()?.announcements.get(self.noted?..)?.last()
    }

    /// What an entrant keeps of it.
    pub fn kept(&self) -> Option<Kept> {
        let tournament = self.session.player().and(self.session.tournament())?.clone();
        Some(Kept { tournament, address: self.session.address() })
    }

    /// The game for which this table was opened.
    pub fn game_at(&self, table: TableId) -> Option<&BoardGame> {
        let boards = self.session.tournament()?.rounds.iter().rev().flat_map(|it| &it.boards);
        boards.flat_map(|board| &board.games).find(|game| game.tables.contains(&table))
    }

    /// Whether a visit is to one of its boards.
    pub fn holds(&self, visit: &Session) -> bool {
        match visit.state() {
            Some(state) => state.reservation.as_ref().is_some_and(|it| it.tournament == self.id),
            None => visit.table().is_some_and(|table| self.game_at(table).is_some()),
        }
    }

    /// Whether a visit is to the board at which the phone has yet to play.
    pub fn awaits_at(&self, visit: &Session) -> bool {
        visit.table().is_some() && visit.table() == self.session.own_table()
    }

    /// Whether one of its boards has nothing more to show. A result stays until the next round.
    pub fn is_done_with(&self, visit: &Session) -> bool {
        let Some(tournament) = self.session.tournament() else { return false };
        let past = visit.reservation().map(|it| usize::from(it.round) < tournament.rounds.len());
        if visit.state().is_some_and(|state| state.is_spent()) {
            return past == Some(true) && !visit.is_saving();
        }
        let wanted = |table| {
            let is_current = |game: &BoardGame| game.tables.last() == Some(&table);
            self.game_at(table).is_some_and(|game| game.outcome.is_none() && is_current(game))
        };
        let given_up = self.session.is_linked() && !visit.table().is_some_and(wanted);
        !visit.is_open() || given_up && !visit.is_linked()
    }
}
