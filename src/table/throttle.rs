//! So many of something in so long.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::reason::Reason;

#[derive(Default)]
pub struct Throttle(VecDeque<Instant>);

impl Throttle {
    pub const CHAT_LINES: usize = 5;
    pub const CHAT_SPAN: Duration = Duration::from_secs(5);

    /// Counts one more, unless there have been `most` in the last `span`.
    pub fn admit(&mut self, now: Instant, most: usize, span: Duration) -> bool {
        let room = self.has_room(now, most, span);
        if room {
            self.count(now);
        }
        room
    }

    pub fn has_room(&mut self, now: Instant, most: usize, span: Duration) -> bool {
        self.0.retain(|&when| now < when + span);
        self.0.len() < most
    }

    pub fn count(&mut self, now: Instant) {
        self.0.push_back(now);
    }

    /// Takes the latest one off the count.
    pub fn refund(&mut self) {
        self.0.pop_back();
    }

    /// Counts one person's chat line.
    pub fn chat(&mut self, now: Instant) -> Result<(), Reason> {
        if self.admit(now, Self::CHAT_LINES, Self::CHAT_SPAN) {
            return Ok(());
        }
        let reason = Reason::new("chat_too_fast").with("lines", Self::CHAT_LINES);
        Err(reason.with("seconds", Self::CHAT_SPAN.as_secs()))
    }
}
