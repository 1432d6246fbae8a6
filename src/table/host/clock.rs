//! What the mover is charged: their own program's measure, within what the host has seen.

use std::time::{Duration, Instant};

use super::room::Room;
use crate::table::{PersonId, Thought, TurnId};

/// What a mover may say that a position and its answer spent on the way.
const ROUND_TRIP: Duration = Duration::from_secs(1);
/// A mover speaks twice a second, so a gap this long is an outage.
const LATE: Duration = Duration::from_millis(900);
/// In one game, for a seat's outages that were too short to count as absence.
pub const MOST_LAG: Duration = Duration::from_secs(60);

/// The running turn.
#[derive(Clone, Copy)]
pub struct TurnClock {
    /// Moved on by each outage, so that from here to now is what the host would charge.
    began: Instant,
    /// When the mover last showed that they have the position, and what they had used by then.
    heard: Instant,
    said: Option<Duration>,
}

impl TurnClock {
    pub fn new(now: Instant) -> Self {
        Self { began: now, heard: now, said: None }
    }

    /// The time since the mover was last heard is not theirs.
    pub fn hold(&mut self, now: Instant) {
        self.began += now.saturating_duration_since(self.heard);
        self.heard = now;
    }

    /// The outage that may be under way, as far as `lag` covers it.
    fn outage(&self, now: Instant, lag: Duration) -> Duration {
        let gap = now.saturating_duration_since(self.heard);
        if gap < LATE { Duration::ZERO } else { gap.min(lag) }
    }

    fn seen(&self, now: Instant, lag: Duration) -> Duration {
        now.saturating_duration_since(self.began).saturating_sub(self.outage(now, lag))
    }

    fn hear(&mut self, now: Instant, lag: &mut Duration, said: Option<Duration>) {
        let outage = self.outage(now, *lag);
        (self.began, self.heard, *lag) = (self.began + outage, now, *lag - outage);
        if let Some(said) = said {
            // They may have thought while we could not see it, or under another host.
            self.began = now.checked_sub(said).map_or(self.began, |since| since.min(self.began));
            self.said = self.said.max(Some(said));
        }
    }

    fn used(&self, now: Instant, lag: Duration) -> Duration {
        let seen = self.seen(now, lag);
        let since = now.saturating_duration_since(self.heard).min(LATE);
        self.said.map_or(seen, |said| (said + since).max(seen.saturating_sub(ROUND_TRIP)))
    }
}

impl Room {
    /// The person to move, and whether their program measures its own clock.
    fn mover(&self) -> Option<(PersonId, bool)> {
        let person = &self.state.seated(self.play.as_ref()?.referee.turn())?.person;
        let measures = self.stamps.is_some() && !person.is_bot() && self.plays_fair(person.id);
        Some((person.id, measures))
    }

    /// Takes any word from a person. From one who measures, only a thought of this turn counts.
    pub fn hear_mover(&mut self, now: Instant, from: PersonId, thought: Option<Thought>) {
        let Some((_, measures)) = self.mover().filter(|(mover, _)| *mover == from) else { return };
        let (Some(game), Some(play)) = (self.state.running(), &mut self.play) else { return };
        let turn = TurnId::after(self.state.game, game.undos, &game.plies);
        let thought = thought.filter(|it| (it.game, it.turn) == (play.index, turn));
        if thought.is_some() || !measures {
            let lag = &mut play.graces[usize::from(play.referee.turn())].lag;
            play.clock.hear(now, lag, thought.map(|it| Duration::from_millis(it.ms.into())));
        }
    }

    /// Whether nobody could move now, so that the clock stands.
    pub fn is_held(&self) -> bool {
        let absent = |(id, _)| !self.state.is_present(id) || self.awaited.contains_key(&id);
        self.mover().is_none_or(absent) || !self.missing().is_empty() || self.state.paused
    }

    pub fn check_clock(&mut self, now: Instant) {
        self.run_grace(now);
        // Our own computer players have no link that could stall.
        if let Some((id, false)) = self.mover().filter(|(id, _)| !self.origins.contains_key(id)) {
            self.hear_mover(now, id, None);
        }
        if self.time_to_flag(now).is_some_and(|left| left.is_zero()) {
            self.time_out(now);
        }
    }

    /// How long until the mover runs out of time; none while the clock stands.
    pub fn time_to_flag(&self, now: Instant) -> Option<Duration> {
        let play = self.play.as_ref().filter(|_| !self.is_held())?;
        let seat = usize::from(play.referee.turn());
        let held = *self.state.running()?.clocks.get(seat)?;
        let left = Duration::from_millis(self.state.terms.clock.allowed_ms(held).into());
        let allowed = if self.mover()?.1 { left + ROUND_TRIP } else { left };
        let seen = play.clock.seen(now, play.graces[seat].lag);
        Some(if play.clock.said >= Some(left) {
            Duration::ZERO
        } else {
            allowed.saturating_sub(seen)
        })
    }

    pub fn turn_ms(&self, now: Instant) -> u32 {
        let Some(play) = &self.play else { return 0 };
        let used = play.clock.used(now, play.graces[usize::from(play.referee.turn())].lag);
        used.as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// The clocks, with the current turn charged so far.
    pub fn clocks(&self, now: Instant) -> Vec<u32> {
        let mut clocks = self.state.running().map(|game| game.clocks.clone()).unwrap_or_default();
        let turn = self.play.as_ref().map(|play| usize::from(play.referee.turn()));
        if let Some(left) = turn.and_then(|turn| clocks.get_mut(turn)) {
            *left = left.saturating_sub(self.turn_ms(now));
        }
        clocks
    }
}
