//! A session through a change of host: telling of it, secret layouts, and computer players.

use super::Session;
use crate::client::{Notice, Update};
use crate::games::Seat;
use crate::store::Ticket;
use crate::table::{Action, OfferKind, TableId, TableState};

impl Session {
    /// The seats whose layouts a new host lacks. Nobody moves until there are none.
    pub fn missing(&self) -> &[Seat] {
        self.state().and_then(TableState::running).map_or(&[], |game| &game.missing)
    }

    /// We have been let in, perhaps at a copy of the table that we knew.
    pub(super) fn arrive(&mut self, table: TableId) {
        self.former = self.former.or(self.table).filter(|&former| former != table);
        (self.table, self.linked, self.lost) = (Some(table), true, None);
        self.local_guests.clear();
    }

    /// Drops the ticket of the table that this one replaces.
    pub(super) fn forget_former_table(&mut self) {
        let former = self.former.take().zip(self.folder.as_ref());
        former.into_iter().for_each(|(table, folder)| Ticket::remove(folder, table));
    }

    pub(super) fn greet_host(&mut self) {
        let Some(host) = self.state().filter(|_| self.linked).map(|state| state.host.clone())
        else {
            return;
        };
        if self.host.replace(host.id).is_some_and(|before| before != host.id) {
            self.updates.push_back(Update::Notice(Notice::Host(host.label())));
            self.updates.push_back(Update::Host(host));
            // A new host knows only the standings of those who were seated.
            self.reported = Default::default();
        }
    }

    /// A host could forge our answer in the log, so we keep our own note of it.
    pub(super) fn note_consent(&mut self, action: &Action) {
        let Some(state) = self.state() else { return };
        let offer = state.running().and_then(|game| game.offer.as_ref());
        if let (Action::Answer(yes), Some(OfferKind::Takeover)) = (action, offer.map(|o| o.kind)) {
            self.confided = yes.then_some(state.host.id);
        }
    }

    /// Does our part for the running game: a host runs the absent computer players, and a guest
    /// sends the layouts that are due.
    pub(super) fn assist(&mut self) {
        let state = self.state().filter(|state| self.linked && state.running().is_some());
        let (Some(state), Some(table)) = (state, self.table) else { return };
        let host = state.host.id;
        if host != self.me {
            if state.layouts_are_due() {
                self.visit.disclose(host, self.confided == Some(host));
            }
            return;
        }
        let idle = (0..state.terms.seats).filter(|seat| {
            state.is_bot(*seat) && state.is_away(*seat) && !self.missing().contains(seat)
        });
        let idle: Vec<_> =
            idle.filter_map(|seat| Some((seat, state.seated(seat)?.person.clone()))).collect();
        for (seat, bot) in idle {
            if self.local_guests.insert(bot.id) {
                let started = self.crew.run(&self.visit.net, (table, seat), &bot);
                self.updates.extend(started.err().map(Update::Trouble));
            }
        }
    }
}
