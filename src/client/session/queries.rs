//! What a front end can ask of a session between two updates.

use std::net::SocketAddrV4;
use std::path::Path;
use std::time::{Duration, Instant};

use super::Session;
use crate::client::replica::Replica;
use crate::games::{Seat, View};
use crate::net::PeopleHandle;
use crate::store::Record;
use crate::store::ledger::Hero;
use crate::table::{Audit, Fault, PersonId, RESERVE, TableId, TableState};

impl Session {
    pub fn is_muted(&self, id: PersonId) -> bool {
        self.muted.contains(&id)
    }

    pub fn me(&self) -> PersonId {
        self.me
    }

    pub fn table(&self) -> Option<TableId> {
        self.place.table
    }

    /// Where others can reach the table; none at a private one.
    pub fn address(&self) -> Option<SocketAddrV4> {
        self.place.address
    }

    pub fn is_linked(&self) -> bool {
        self.phase.is_linked()
    }

    pub fn awaits_answer(&self) -> bool {
        !self.pending.is_empty() || self.awaits_hint() || self.is_saving()
    }

    /// Whether [`Self::poll`] has more to tell of the state that is shown.
    pub fn has_updates(&self) -> bool {
        !self.updates.is_empty()
    }

    /// None until `Joined`, and there ever after.
    pub fn state(&self) -> Option<&TableState> {
        self.shown().map(|replica| &replica.state)
    }

    /// The latest game as confirmed by the host; before any game, the position that it starts at.
    pub fn view(&self) -> Option<&dyn View> {
        self.shown()?.view.as_deref()
    }

    /// The game with our own move made, while the host has yet to confirm it.
    pub fn predicted(&self) -> Option<&dyn View> {
        self.pending.predicted.as_deref()
    }

    /// What replaying the finished game made of its referee, in a game with secret layouts.
    pub fn audit(&self) -> Option<&Audit> {
        self.shown()?.audit.as_ref()
    }

    /// Our seat; at one screen, the first.
    pub fn seat(&self) -> Option<Seat> {
        self.state()?.seat_of(self.me)
    }

    /// The seat to move, while a game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.shown()?.turn()
    }

    /// Whether a seat that we hold is to move.
    pub fn is_my_turn(&self) -> bool {
        let mine = |(state, turn): (&TableState, _)| state.holds(self.me, turn);
        self.state().zip(self.turn()).is_some_and(mine) && self.missing().is_empty()
    }

    /// How long the current turn has run. Without a link only our own clock runs, and never out.
    pub fn turn_time(&self) -> Duration {
        let Some(replica) = self.shown() else { return Duration::ZERO };
        let own = self.is_my_turn() && !self.phase.is_closed();
        let now = self.pending.moved.filter(|_| own).unwrap_or_else(Instant::now);
        let Some(stopped) = self.phase.stopped_at() else { return replica.turn_time(now) };
        let left =
            self.turn().and_then(|seat| replica.state.running()?.clocks.get(usize::from(seat)));
        let most = left
            .filter(|_| own)
            .map(|&ms| Duration::from_millis(ms.into()).saturating_sub(RESERVE));
        replica
            .turn_time(now)
            .min(most.unwrap_or_default())
            .max(replica.turn_time(stopped.min(now)))
    }

    /// What seems to be wrong with our link, or with this computer's network.
    pub fn fault(&self) -> Option<Fault> {
        self.place.fault.filter(|_| !self.phase.is_closed()).map(|(fault, _)| fault)
    }

    /// Whether a move of ours has yet to be answered.
    pub fn has_moved(&self) -> bool {
        self.pending.moved.is_some()
    }

    /// A seat's time left now; none in an untimed game, or before any game.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let left = *self.state()?.latest.as_ref()?.clocks.get(usize::from(seat))?;
        let running = if self.turn() == Some(seat) { self.turn_time() } else { Duration::ZERO };
        Some(Duration::from_millis(left.into()).saturating_sub(running))
    }

    pub(super) fn shown(&self) -> Option<&Replica> {
        self.replica.as_ref().filter(|_| self.phase.is_joined())
    }

    pub(super) fn hosts(&self) -> bool {
        self.state().is_some_and(|state| state.host.id == self.me)
    }

    /// The seats whose layouts a new host lacks. Nobody moves until there are none.
    pub fn missing(&self) -> &[Seat] {
        self.state().and_then(TableState::running).map_or(&[], |game| &game.missing)
    }

    /// The latest game, once it is over.
    pub fn finished_game(&self) -> Option<Record> {
        let replica = self.shown()?;
        replica.record(&replica.state, self.place.table?)
    }

    /// This profile's standing at the table's game. A game counts a moment after its end.
    pub fn hero(&self) -> Option<Hero> {
        self.recorder.as_ref()?.ledger.ledger()?.hero(self.state()?.game, self.me).cloned()
    }

    /// The profile's folder.
    pub fn folder(&self) -> Option<&Path> {
        Some(&self.recorder.as_ref()?.folder)
    }

    pub fn people_handle(&self) -> PeopleHandle {
        self.visit.net.people(self.me)
    }
}
