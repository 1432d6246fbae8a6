//! The way from a visit to its session, and when the visit is over.

use std::time::Instant;

use super::port::LINGER;
use crate::reason::{Cause, Reason};
use crate::table::{Guest, News};

/// Passes news on without blocking. It returns false if the session has stopped reading.
pub type Tell = Box<dyn Fn(News) -> bool + Send>;

pub struct EventSink {
    tell: Tell,
    /// When the client let go. Commands already given still get a moment to arrive.
    released: Option<Instant>,
    closed: bool,
    /// The table has let us go for good.
    pub has_left: bool,
}

impl EventSink {
    pub fn new(tell: Tell) -> Self {
        Self { tell, released: None, closed: false, has_left: false }
    }

    pub fn tell(&mut self, news: News) {
        if self.closed {
            return;
        }
        if let News::Closed(reason) = &news {
            (self.closed, self.has_left) = (true, reason.is(Cause::Left));
        }
        if !(self.tell)(news) {
            self.tell(News::Closed(Reason::new("fell_behind")));
        }
    }

    pub fn release(&mut self, now: Instant) {
        self.released.get_or_insert(now);
    }

    pub fn is_finished(&self, now: Instant, guest: &Guest) -> bool {
        let waits = guest.is_linked() && guest.awaits_answer();
        self.closed || self.released.is_some_and(|when| !waits || now >= when + LINGER)
    }
}
