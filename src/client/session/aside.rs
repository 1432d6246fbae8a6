//! Looking elsewhere: a table that waits out of sight, and a game that is put aside.

use super::Session;
use crate::client::{Command, game_name, quick};
use crate::i18n::{Lang, tr};
use crate::store::Ticket;

impl Session {
    /// How many more must sit down before a game can begin.
    pub fn lacking(&self) -> usize {
        self.state().map_or(0, |state| {
            let taken = state.seats.iter().flatten().count();
            quick::needed(state.game, state.terms.seats).saturating_sub(taken)
        })
    }

    /// Whether we are among those for whom others come to this table.
    pub fn is_in_company(&self) -> bool {
        self.is_open() && self.address().is_some() && (self.seat().is_some() || self.hosts())
    }

    /// Whether the table waits for players, and can do so while its person is elsewhere. One that
    /// everyone else has left after a game has had its day.
    pub fn may_wait(&self) -> bool {
        let Some(state) = self.state().filter(|_| self.is_linked()) else { return false };
        let deserted = state.latest.is_some() && state.players().all(|id| id == self.me);
        let ordinary = state.reservation.is_none();
        self.is_in_company() && state.is_idle() && self.lacking() > 0 && !deserted && ordinary
    }

    /// No game may begin while we look elsewhere.
    pub fn step_away(&mut self) {
        if self.seat().and_then(|seat| self.state()?.seated(seat)).is_some_and(|it| it.ready) {
            self.send(Command::Ready(false));
        }
    }

    /// What a table that waits out of sight has to say, and whether it wants its person back.
    pub fn waiting_news(&self, lang: Lang) -> (String, bool) {
        let Some(state) = self.state() else { return Default::default() };
        let (game, seated) = (game_name(lang, state.game.id()), self.seat().is_some());
        let others = state.seats.iter().flatten().filter(|it| it.person.id != self.me);
        let names: Vec<_> = others.map(|it| it.person.name_in(lang)).collect();
        match self.lacking() {
            _ if !self.is_linked() => (tr!(lang, "waiting-unlinked", game = game), false),
            _ if !state.is_idle() => (tr!(lang, "waiting-playing", game = game), seated),
            0 if seated => {
                (tr!(lang, "waiting-calls", game = game, names = lang.list(&names)), true)
            }
            0 => (tr!(lang, "waiting-full", game = game), false),
            count => (tr!(lang, "waiting-lacks", game = game, count = count), false),
        }
    }

    /// Whether a board game runs that concerns nobody but us and the computer.
    pub fn can_be_put_aside(&self) -> bool {
        self.state().is_some_and(|state| {
            let alone = state.present.iter().all(|it| it.id == self.me || it.is_bot());
            alone && state.game.live().is_none() && self.plays_computer()
        }) && self.hosts()
            && self.playing().is_some()
    }

    /// Ends the visit and leaves the game to be resumed. Returns false for one in which we have
    /// not moved, since that is not worth keeping.
    pub fn put_aside(self) -> bool {
        let plies = self.state().and_then(|state| state.running()).map(|game| &game.plies);
        let moved = plies.into_iter().flatten().any(|ply| Some(ply.seat) == self.seat());
        let kept = moved || self.has_moved();
        if let Some((folder, table)) = self.folder().zip(self.table()).filter(|_| !kept) {
            Ticket::remove(folder, table);
        }
        kept
    }
}
