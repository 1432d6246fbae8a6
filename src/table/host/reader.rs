//! One link's place in the log, and the private messages that wait their turn in it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::log::Log;
use super::relay::{Place, Relay};
use crate::table::{Evening, HEARTBEAT, PersonId, SILENCE, ToGuest};

/// Longer than a guest waits, so that one who redials at once keeps a seat between games.
const PATIENCE: Duration = Duration::from_secs(6);

/// A reader with more private messages waiting is not reading.
const MOST_WAITING: usize = 512;

pub struct Reader {
    /// Who reads; none before admission and once the link is closing.
    pub person: Option<PersonId>,
    /// The host's own people have no socket that could fail.
    pub local: bool,
    pub heard: Instant,
    pub stream: Place,
    spoke: Instant,
    next: u64,
    /// Each message goes out when the entries before its index have.
    waiting: VecDeque<(u64, ToGuest)>,
}

impl Reader {
    pub fn new(now: Instant, local: bool, next: u64) -> Self {
        Self {
            person: None,
            local,
            heard: now,
            stream: None,
            spoke: now,
            next,
            waiting: VecDeque::new(),
        }
    }

    pub fn send_after(&mut self, index: u64, message: ToGuest) {
        self.waiting.push_back((index, message));
    }

    /// Only the latest matters, so a slow reader holds one at most.
    pub fn send_evening(&mut self, index: u64, evening: Evening) {
        let caught_up =
            self.waiting.iter().rposition(|(_, it)| matches!(it, ToGuest::CaughtUp { .. }));
        let stale = self.waiting.iter().rposition(|(_, it)| matches!(it, ToGuest::Evening(_)));
        if let Some(stale) = stale.filter(|_| stale > caught_up) {
            self.waiting.remove(stale);
        }
        self.send_after(index, ToGuest::Evening(evening));
    }

    /// Likewise.
    pub fn send_draft(&mut self, index: u64, from: PersonId, envelope: Vec<u8>) {
        self.waiting
            .retain(|(_, it)| !matches!(it, ToGuest::Draft { from: by, .. } if *by == from));
        self.send_after(index, ToGuest::Draft { from, envelope });
    }

    /// Notes can be sent again, so they never crowd out anything else.
    pub fn has_room_for_notes(&self) -> bool {
        self.waiting.len() < MOST_WAITING / 8
    }

    /// Others wait for someone who `plays`, and should learn at once why.
    pub fn is_dead(&self, now: Instant, plays: bool) -> bool {
        let patience = if plays { SILENCE } else { PATIENCE };
        !self.local && (now >= self.heard + patience || self.waiting.len() > MOST_WAITING)
    }

    pub fn poll(
        &mut self,
        now: Instant,
        log: &Log,
        relay: Option<&Relay>,
        turn_ms: u32,
    ) -> Option<ToGuest> {
        self.next = log.place(Some(self.next));
        let due = self.waiting.front().map_or(u64::MAX, |(index, _)| *index);
        // A round's stream goes after the entry that starts it, and before any later one.
        let (started, ahead) =
            (relay.filter(|r| self.next > r.index), relay.filter(|r| self.next <= r.index));
        let until = ahead.map_or(due, |relay| due.min(relay.index + 1));
        let message = if self.next >= due {
            self.waiting.pop_front()?.1
        } else if let Some(bytes) = started.and_then(|relay| relay.poll(&mut self.stream)) {
            ToGuest::Stream(bytes)
        } else if let entries @ [_, ..] = &log.page(self.next, until)[..] {
            self.next += entries.len() as u64;
            ToGuest::Entries { entries: entries.to_vec(), turn_ms }
        } else if now >= self.spoke + HEARTBEAT {
            ToGuest::Beat
        } else {
            return None;
        };
        self.spoke = now;
        Some(message)
    }
}
