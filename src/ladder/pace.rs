//! A steady rate, with room for a short burst.

use std::time::{Duration, Instant};

const BURST: Duration = Duration::from_millis(100);

pub(super) struct Pace {
    step: Duration,
    /// All that was spent is paid off by then.
    even: Instant,
}

impl Pace {
    pub fn new(now: Instant, each_second: u32) -> Self {
        Self { step: Duration::from_secs(1) / each_second, even: now }
    }

    /// How long until more may be spent.
    pub fn wait(&self, now: Instant) -> Duration {
        self.even.saturating_duration_since(now + BURST)
    }

    pub fn has_room(&self, now: Instant) -> bool {
        self.wait(now).is_zero()
    }

    pub fn spend(&mut self, now: Instant, count: u32) {
        self.even = self.even.max(now) + self.step * count;
    }
}
