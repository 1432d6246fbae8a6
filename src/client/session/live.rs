//! A session at a real-time game.

use std::time::{Duration, Instant};

use super::Session;
use crate::client::{Notice, Update};
use crate::games::{Follower, Seat};
use crate::reason::Reason;

/// A player in a round is woken at least this often.
pub(super) const FRAME: Duration = Duration::from_millis(16);

impl Session {
    /// The latest round of a real-time game. [`Self::poll`] keeps it running.
    pub fn round(&self) -> Option<&dyn Follower> {
        self.shown()?.round.as_deref()
    }

    pub fn round_mut(&mut self) -> Option<&mut (dyn Follower + 'static)> {
        self.replica.as_mut().filter(|_| self.joined)?.round.as_deref_mut()
    }

    /// Whether we are in a running round, so that time alone changes things.
    pub(super) fn is_live(&self) -> bool {
        let running = !self.closed && self.state().is_some_and(|state| state.running().is_some());
        running && self.seat().zip(self.round()).is_some_and(|(seat, round)| round.is_in(seat))
    }

    pub(super) fn run_round(&mut self) {
        let (now, live) = (self.millis(Instant::now()), self.is_live());
        if let Some(bytes) = self.round_mut().filter(|_| live).and_then(|round| round.advance(now))
        {
            self.visit.stream(bytes);
        }
    }

    pub(super) fn follow_stream(&mut self, bytes: Vec<u8>, arrived: Instant) -> Result<(), Reason> {
        let now = self.millis(arrived);
        let Some(replica) = &mut self.replica else { return Ok(()) };
        let Some(round) = &mut replica.round else { return Ok(()) };
        let were_in: Vec<Seat> =
            (0..replica.state.terms.seats).filter(|&seat| round.is_in(seat)).collect();
        round.receive(now, &bytes)?;
        replica.stream.extend(self.folder.is_some().then_some(bytes));
        for seat in were_in.into_iter().filter(|&seat| self.joined && !round.is_in(seat)) {
            let name = replica.state.seated(seat).map(|seated| seated.person.label());
            self.updates.push_back(Update::Out(seat));
            self.updates.extend(name.map(Notice::Out).map(Update::Notice));
        }
        Ok(())
    }

    fn millis(&self, at: Instant) -> u64 {
        at.saturating_duration_since(self.opened).as_millis() as u64
    }
}
