//! Laying out in sight of an ally. The host may be an opponent who has yet to commit to a layout,
//! so drafts cross it in envelopes.

use std::collections::HashMap;

use super::Session;
use crate::client::Update;
use crate::games::Seat;
use crate::net::envelop;
use crate::table::{Action, PersonId, Request};

#[derive(Default)]
pub(super) struct Drafts {
    /// Our draft that the host holds, and for whom.
    sent: Option<(PersonId, String)>,
    /// By player: the latest that they have seen of ours, and that we have seen of theirs.
    shown: HashMap<PersonId, String>,
    seen: HashMap<PersonId, String>,
}

impl Drafts {
    pub fn send_again(&mut self) {
        self.sent = None;
    }
}

impl Session {
    /// Between games: an ally's seat, and their layout so far.
    pub fn ally_layout(&self) -> Option<(Seat, &str)> {
        let (seat, ally) = self.confidant()?;
        Some((seat, self.drafts.seen.get(&ally)?))
    }

    fn confidant(&self) -> Option<(Seat, PersonId)> {
        let state = self.state().filter(|state| state.running().is_none())?;
        let seat = state.confidants(self.seat()?).next()?;
        Some((seat, state.seated(seat)?.person.id))
    }

    pub(super) fn take_draft(&mut self, from: PersonId, envelope: &[u8]) {
        let state =
            self.replica.as_ref().map(|it| &it.state).filter(|it| it.seat_of(from).is_some());
        let text = self.recorder.as_ref().and_then(|it| it.opener.open(envelope));
        let cells =
            state.zip(text).and_then(|(state, text)| state.game.layouts()?.check(&text).ok());
        let Some((state, cells)) = state.zip(cells) else { return };
        self.drafts.seen.retain(|id, _| state.seat_of(*id).is_some());
        if self.drafts.seen.insert(from, cells.clone()).as_ref() != Some(&cells) {
            self.tell_of_ally_layout();
        }
    }

    pub(super) fn tell_of_ally_layout(&mut self) {
        if let Some((seat, cells)) = self.ally_layout() {
            self.tell(Update::AllyLayout { seat, cells: cells.to_owned() });
        }
    }

    /// Shows our layout to our ally whenever either has changed.
    pub(super) fn share_draft(&mut self) {
        let Some(state) = self.state().filter(|it| it.is_idle() && self.evening.is_some()) else {
            return self.drafts.send_again();
        };
        let Some(text) = self.layout().or(self.secrets.committed()) else { return };
        let ally = self.confidant().filter(|(seat, _)| !state.is_bot(*seat)).map(|(_, id)| id);
        let knows = |id: &PersonId| {
            Some(*id) != ally && self.drafts.shown.get(id).is_some_and(|it| it == text)
        };
        let opponents = state.players().filter(|id| self.seat().is_some() && knows(id));
        let opponents: Vec<_> = opponents.filter_map(|id| state.person(id).cloned()).collect();
        let wanted = ally.map(|ally| (ally, text.to_owned()));
        for opponent in opponents {
            self.drafts.shown.remove(&opponent.id);
            self.tell(Update::LayoutKnown(opponent));
        }
        if std::mem::replace(&mut self.drafts.sent, wanted.clone()) != wanted
            && let Some((to, text)) = wanted
            && let Some(envelope) = envelop(to, &text)
            && self.submit(Action::Ask(Request::Draft { to, envelope })).is_ok()
        {
            self.drafts.shown.retain(|_, shown| *shown == text);
            self.drafts.shown.insert(to, text);
        }
    }
}
