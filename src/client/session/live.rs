//! A session at a real-time game: its round, and the profile's points.

use std::time::{Duration, Instant};

use super::Session;
use crate::client::{Notice, Update};
use crate::games::{Follower, Reason, Seat};
use crate::store::standing;
use crate::table::{Action, Tally};

/// A player in a round is woken at least this often.
pub(super) const FRAME: Duration = Duration::from_millis(16);

impl Session {
    /// The latest round of a real-time game. [`Self::poll`] keeps it running.
    pub fn round(&self) -> Option<&dyn Follower> {
        self.shown()?.round.as_deref()
    }

    pub fn round_mut(&mut self) -> Option<&mut (dyn Follower + 'static)> {
        self.board.as_mut().filter(|_| self.joined)?.round.as_deref_mut()
    }

    /// This profile's points, wins and losses at this game, the latest round included.
    pub fn standing(&self) -> Tally {
        self.standing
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
        let Some(board) = &mut self.board else { return Ok(()) };
        let Some(round) = &mut board.round else { return Ok(()) };
        let were_in: Vec<Seat> =
            (0..board.state.terms.seats).filter(|&seat| round.is_in(seat)).collect();
        round.receive(now, &bytes)?;
        board.stream.extend(self.folder.is_some().then_some(bytes));
        for seat in were_in.into_iter().filter(|&seat| self.joined && !round.is_in(seat)) {
            let name = board.state.seated(seat).map(|seated| seated.person.label());
            self.updates.push_back(Update::Out(seat));
            self.updates.extend(name.map(Notice::Out).map(Update::Notice));
        }
        Ok(())
    }

    /// Tells the table our points, which it shows beside our name.
    pub(super) fn recall_standing(&mut self) {
        let (Some(folder), Some(state)) = (&self.folder, self.state()) else { return };
        match state.game.live().map(|_| standing::load(folder, state.game)) {
            Some(Ok(tally)) => self.standing = tally,
            Some(Err(reason)) => self.updates.push_back(Update::Trouble(reason)),
            None => {}
        }
        if self.standing.points != 0 {
            self.act(Action::Points(self.standing.points));
        }
    }

    /// Counts the round that has just ended, if we played it.
    pub(super) fn count_round(&mut self) -> Option<()> {
        let state = &self.board.as_ref().filter(|_| self.joined)?.state;
        let game = state.latest.as_ref().filter(|game| !game.points.is_empty())?;
        let seat = (0..state.terms.seats)
            .find(|&seat| game.player(seat).is_some_and(|p| p.id == self.me))?;
        self.standing.add(seat, game.ending.as_ref()?, &game.points);
        self.save_standing()
    }

    /// Counts a round that we leave before its end as lost, unless our leaving voids it.
    pub(super) fn count_forfeit(&mut self) -> Option<()> {
        self.state().filter(|state| state.running().is_some() && state.host.id != self.me)?;
        let points = self.round()?.forfeit(self.seat()?)?;
        self.standing.points = self.standing.points.saturating_sub(points);
        self.standing.losses = self.standing.losses.saturating_add(1);
        self.save_standing()
    }

    fn save_standing(&mut self) -> Option<()> {
        let saved = standing::save(self.folder.as_ref()?, self.state()?.game, self.standing);
        self.updates.extend(saved.err().map(Update::Trouble));
        Some(())
    }

    fn millis(&self, at: Instant) -> u64 {
        at.saturating_duration_since(self.opened).as_millis() as u64
    }
}
