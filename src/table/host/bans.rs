//! Keeping people out: those whom the host has removed, and spectators at a closed table.

use super::room::Room;
use crate::reason::{Cause, Reason};
use crate::table::{Ban, Event, PersonId};

impl Room {
    /// A player is safe during a game, or a losing host could remove the winner.
    pub fn remove(&mut self, id: PersonId, unwanted: PersonId) -> Result<(), Reason> {
        self.require_host(id)?;
        let person = self.state.person(unwanted).filter(|person| person.id != id);
        let person = person.ok_or_else(|| Reason::new("nobody_to_remove"))?;
        let (name, phone) = (person.label(), person.portrait.is_phone());
        if !self.state.is_idle() && self.state.seat_of(unwanted).is_some() {
            return Err(Reason::new("player_in_game").with("name", name));
        }
        // A phone's address is its lender's, and that of the lender's other guests.
        let ip = self.origins.get(&unwanted).filter(|_| !phone).map(|origin| *origin.ip());
        self.append(Event::Barred(vec![Ban { id: unwanted, ip }]));
        self.append(Event::Removed(unwanted));
        Ok(())
    }

    pub fn has_removed(&self, id: PersonId) -> bool {
        self.state.bans.iter().any(|ban| ban.id == id)
    }

    /// Whether this person may be here without a seat.
    pub fn may_watch(&self, id: PersonId) -> bool {
        self.state.setup.options.watchers || id == self.state.host.id
    }

    /// Why someone who is here must go. At a closed table, those left standing go when play starts.
    pub fn unwelcome(&self, id: PersonId) -> Option<Reason> {
        if self.has_removed(id) {
            return Some(Reason::of(Cause::Removed));
        }
        let watches = !self.state.is_idle() && self.state.seat_of(id).is_none();
        (watches && !self.may_watch(id)).then(|| Reason::new("no_watchers"))
    }
}
