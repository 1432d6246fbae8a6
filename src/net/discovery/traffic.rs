//! How busy the segment is. Tables that fall due together would exceed its budget for a second.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The broadcasts in a second at which a table waits. A few more may be on their way.
const BUSY: usize = 42;

/// When the latest announcements were overheard.
#[derive(Default)]
pub struct Traffic(VecDeque<Instant>);

impl Traffic {
    pub fn hear(&mut self, now: Instant) {
        self.0.push_front(now);
        self.0.truncate(BUSY);
    }

    pub fn is_busy(&self, now: Instant) -> bool {
        self.0.get(BUSY - 1).is_some_and(|&heard| now < heard + Duration::from_secs(1))
    }
}
