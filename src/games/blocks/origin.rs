//! When the round's tick 0 was, on a player's own clock.

use std::collections::VecDeque;

use super::TICKS_PER_SECOND;

/// Older messages are forgotten, because a host may hold its clock still.
const REMEMBERED: i64 = 1500;

/// Judged by the quickest of the recent messages, so that we are never ahead for long.
#[derive(Default)]
pub(super) struct Origin {
    /// Each message's arrival and the origin that it implies. Both rise along the queue.
    quickest: VecDeque<(i64, i64)>,
}

impl Origin {
    /// Forgets all but that the round stood at `tick` at this time.
    pub fn reset(&mut self, now: u64, tick: u32) {
        self.quickest.clear();
        self.hear(now, tick);
    }

    pub fn hear(&mut self, now: u64, tick: u32) {
        let (now, origin) = (now as i64, now as i64 - to_ms(tick));
        self.quickest.retain(|&(arrived, other)| now - arrived < REMEMBERED && other < origin);
        self.quickest.push_back((now, origin));
    }

    /// The milliseconds that have passed since `tick` was due.
    pub fn since(&self, now: u64, tick: u32) -> i64 {
        self.quickest.front().map_or(0, |(_, origin)| now as i64 - origin - to_ms(tick))
    }

    pub fn due(&self, now: u64) -> u32 {
        (self.since(now, 0).max(0) * i64::from(TICKS_PER_SECOND) / 1000) as u32
    }
}

fn to_ms(ticks: u32) -> i64 {
    i64::from(ticks) * 1000 / i64::from(TICKS_PER_SECOND)
}
