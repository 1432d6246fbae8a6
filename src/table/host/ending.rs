//! How a host's term ends: it closes the table, hands it on, or merges it into another.

use std::time::{Duration, Instant};

use super::{Host, LinkId};
use crate::games::{Ending, Seat};
use crate::reason::{Cause, Reason};
use crate::table::guest::MERGED_INTO;
use crate::table::{Event, Person, PersonId, TableId};

impl Host {
    /// Whether a running game needs nothing of the host that an heir could not give.
    pub fn can_be_spared(&self) -> bool {
        let state = &self.room.state;
        // A referee keeps its journal and its vote, to go on when the tournament does.
        !state.is_referee(state.host.id)
            && state.seat_of(state.host.id).is_none()
            && self.heir().is_some()
    }

    /// The people who are still in the running board game.
    pub fn contenders(&self) -> Vec<PersonId> {
        let Some(play) = &self.room.play else { return Vec::new() };
        let is_in =
            |&id: &PersonId| self.state().seat_of(id).is_some_and(|seat| play.referee.is_in(seat));
        self.state().players().filter(is_in).collect()
    }

    /// Stops hosting. A running board game is handed over if it can be, and is otherwise void.
    pub fn close(&mut self, now: Instant) {
        let (heir, me) = (self.heir(), self.room.state.host.id);
        if heir.is_some() {
            self.room.play = None;
        }
        self.room.finish(now, Ending::void("closed"));
        self.room.end_round(now, Ending::void("closed"), Vec::new());
        let state = &self.room.state;
        let stay = state.players().any(|id| id != me && state.is_present(id));
        // Nobody reopens a tournament's board.
        let others = heir.is_some() || stay && state.reservation.is_none();
        self.dismiss_all(Reason::of(if others { Cause::HostLeft } else { Cause::TableClosed }));
        heir.into_iter().for_each(|heir| self.room.append(Event::Host(heir)));
    }

    /// Hands the running game to someone whom more players can reach. Our own person stays.
    pub fn step_down(&mut self, heir: PersonId) {
        if let Some(heir) = self.room.state.person(heir).cloned() {
            (self.room.play, self.closed) = (None, true);
            self.room.append(Event::Host(heir));
        }
    }

    /// Sends everyone to the table at which the rest of the company is.
    pub fn merge_into(&mut self, now: Instant, table: TableId) {
        self.room.end_round(now, Ending::void("host_gone"), Vec::new());
        self.dismiss_all(Reason::of(Cause::HostLeft).with(MERGED_INTO, table));
    }

    /// Ends a game that the other player has ended elsewhere, by claiming this seat or at a copy.
    pub fn concede(&mut self, now: Instant, claimed: Option<Seat>) {
        self.room.concede(now, claimed);
    }

    pub fn note_own_absence(&mut self, time: Duration) {
        self.room.note_own_absence(time);
    }

    fn dismiss_all(&mut self, reason: Reason) {
        for link in self.readers.keys().copied().collect::<Vec<_>>() {
            self.dismiss(link, self.room.log.end(), reason.clone());
        }
        self.closed = true;
    }

    /// Someone who is still in the game, if there is any: the others may soon leave.
    pub fn heir(&self) -> Option<Person> {
        let (state, contenders) = (&self.room.state, self.contenders());
        let present = state.present.iter().filter(|_| self.room.play.is_some());
        let open =
            |person: &Person| self.heirs.iter().find(|(id, _)| *id == person.id).map(|it| it.1);
        let fit = present.filter_map(|person| Some((person, open(person)?)));
        let best = fit.min_by_key(|(person, open)| (!contenders.contains(&person.id), !open));
        best.map(|(person, _)| person.clone())
    }

    pub(super) fn leave(&mut self, now: Instant, link: LinkId, id: PersonId) {
        // The farewell of a host who hands over follows `Went` and `Host`.
        let hosts = id == self.room.state.host.id;
        let after = if hosts && self.heir().is_some() { 2 } else { 0 };
        self.dismiss(link, self.room.log.end() + after, Reason::of(Cause::Left));
        self.room.append(Event::Went(id));
        self.streaming.remove(&id);
        if hosts {
            self.close(now);
        }
    }
}
