//! A session at a real-time game.

use std::time::{Duration, Instant};

use super::Session;
use crate::client::Update;
use crate::games::{Follower, Stall};
use crate::reason::Reason;

/// A player in a round is woken at least this often.
pub(super) const FRAME: Duration = Duration::from_millis(16);

impl Session {
    /// The latest round of a real-time game. [`Self::poll`] keeps it running.
    pub fn round(&self) -> Option<&dyn Follower> {
        self.shown()?.round.as_deref()
    }

    pub fn round_mut(&mut self) -> Option<&mut (dyn Follower + 'static)> {
        self.replica.as_mut().filter(|_| self.phase.is_joined())?.round.as_deref_mut()
    }

    /// Whether we are in a running round, so that time alone changes things.
    pub(super) fn is_live(&self) -> bool {
        let running =
            !self.phase.is_closed() && self.state().is_some_and(|state| state.running().is_some());
        running && self.seat().zip(self.round()).is_some_and(|(seat, round)| round.is_in(seat))
    }

    pub(super) fn run_round(&mut self) {
        let live = self.is_live();
        let replica = self.replica.as_mut().filter(|_| live);
        if let Some(bytes) = replica.and_then(|replica| replica.advance(Instant::now())) {
            self.visit.stream(bytes);
        }
        self.tell_of_stalls();
    }

    fn tell_of_stalls(&mut self) {
        while let Some(stall) = self.round_mut().and_then(Follower::take_stall) {
            self.tell(match stall {
                Stall::Frozen => Update::Frozen,
                Stall::Thawed(missed) => Update::Thawed(missed),
            });
        }
    }

    pub(super) fn follow_stream(&mut self, bytes: Vec<u8>, arrived: Instant) -> Result<(), Reason> {
        let Some(replica) = &mut self.replica else { return Ok(()) };
        let knocked_out = replica.receive(arrived, bytes, self.recorder.is_some())?;
        let out =
            |seat| Some(Update::Out { seat, player: replica.state.seated(seat)?.person.clone() });
        let updates: Vec<_> = knocked_out.into_iter().filter_map(out).collect();
        self.tell_of_stalls();
        updates.into_iter().for_each(|update| self.tell(update));
        Ok(())
    }
}
