//! The times at which a window must look at a session again, though nothing has arrived.

use std::time::{Duration, Instant};

use super::Session;
use crate::bell;
use crate::table::Fault;

const SECOND: Duration = Duration::from_secs(1);
/// For a round that is paused or out of sight, which must still tell the host that we are here.
const ROUND: Duration = Duration::from_millis(50);

impl Session {
    /// Asks for a frame at the next second of each time that runs.
    pub(super) fn mind_seconds(&self) {
        if !bell::listens() {
            return;
        }
        if self.is_live() {
            bell::within(ROUND);
        }
        let count_down = |left: Duration| {
            if !left.is_zero() {
                bell::within(Duration::new(0, left.subsec_nanos()));
            }
        };
        if let Some(absence) = self.absence().filter(|_| self.fault() != Some(Fault::OwnNetwork)) {
            count_down(absence.left);
        }
        let now = Instant::now();
        let used = self.turn_time_at(now);
        if self.turn_time_at(now + SECOND) > used {
            match self.turn().and_then(|seat| self.dial(seat)) {
                Some(dial) => [dial.turn].into_iter().chain(dial.total).for_each(count_down),
                None => bell::at(now + SECOND - Duration::new(0, used.subsec_nanos())),
            }
        }
    }

    /// Those of the current turn, to within half a second: they tick together with its clock.
    pub fn seconds_spent(&self) -> u64 {
        let state = self.state().zip(self.turn());
        let allowed = state.and_then(|(state, seat)| {
            Some(state.terms.clock.allowed_ms(*state.running()?.clocks.get(usize::from(seat))?))
        });
        in_step(self.turn_time(), allowed.unwrap_or(0))
    }
}

fn in_step(used: Duration, allowed_ms: u32) -> u64 {
    let first_tick = (u64::from(allowed_ms) + 500) % 1000 + 500;
    (used.as_millis() as u64 + 1000).saturating_sub(first_tick) / 1000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seconds_spent_rise_when_the_clock_falls() {
        for (allowed, rises) in
            [(0, [1000, 2000]), (9000, [1000, 2000]), (9200, [1200, 2200]), (9700, [700, 1700])]
        {
            let at = |ms| in_step(Duration::from_millis(ms), allowed);
            assert_eq!(at(0), 0);
            assert!((1..2500).filter(|&ms| at(ms) != at(ms - 1)).eq(rises), "{allowed}");
        }
    }
}
