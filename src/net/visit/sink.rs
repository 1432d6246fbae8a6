//! The way from a visit to its session, and when the visit is over.

use std::time::Instant;

use super::listener::LINGER;
use crate::reason::Cause;
use crate::table::{Guest, News};

pub struct EventSink {
    tell: Box<dyn Fn(News) + Send>,
    /// When the client let go. Commands already given still get a moment to arrive.
    released: Option<Instant>,
    closed: bool,
    /// The table has let us go for good.
    pub has_left: bool,
}

impl EventSink {
    pub fn new(tell: impl Fn(News) + Send + 'static) -> Self {
        Self { tell: Box::new(tell), released: None, closed: false, has_left: false }
    }

    pub fn tell(&mut self, news: News) {
        if self.closed {
            return;
        }
        if let News::Closed(reason) = &news {
            (self.closed, self.has_left) = (true, reason.is(Cause::Left));
        }
        (self.tell)(news);
    }

    pub fn release(&mut self, now: Instant) {
        self.released.get_or_insert(now);
    }

    pub fn is_finished(&self, now: Instant, guest: &Guest) -> bool {
        let waits = guest.is_linked() && guest.awaits_answer();
        self.closed || self.released.is_some_and(|when| !waits || now >= when + LINGER)
    }
}
