//! A real-time round's batches on their way to the readers. They wait for no disk.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::games::{Arbiter, Seat};
use crate::reason::Reason;

const STEP: Duration = Duration::from_millis(50);
/// A reader further behind than this many batches gets a snapshot instead.
const KEPT: usize = 40;

/// A reader's place: the round's index in the log, and the number of the next batch.
pub type Place = Option<(u64, u64)>;

pub struct Relay {
    pub arbiter: Box<dyn Arbiter>,
    /// The index of the entry that started the round.
    pub index: u64,
    /// A finished round stays, for readers who have yet to see its end.
    pub ended: bool,
    began: Instant,
    stepped: Instant,
    due: Instant,
    batches: VecDeque<Vec<u8>>,
    count: u64,
}

impl Relay {
    /// The arbiter's clock reads 0 at `now`.
    pub fn new(now: Instant, arbiter: Box<dyn Arbiter>, index: u64) -> Self {
        Self {
            arbiter,
            index,
            ended: false,
            began: now,
            stepped: now,
            due: now + STEP,
            batches: VecDeque::new(),
            count: 0,
        }
    }

    pub fn next_step(&self) -> Option<Instant> {
        (!self.ended).then_some(self.due)
    }

    /// The next step is then due at once, since this may decide the round.
    pub fn resign(&mut self, now: Instant, seat: Seat) -> Result<(), Reason> {
        if !self.arbiter.is_in(seat) {
            return Err(Reason::new("seat_out"));
        }
        self.arbiter.resign(seat);
        self.due = now;
        Ok(())
    }

    /// Keeps the round's clock where it is, for one step.
    pub fn stand_still(&mut self, now: Instant) {
        self.began += now.saturating_duration_since(self.stepped);
        (self.stepped, self.due) = (now, now + STEP);
    }

    /// Returns the seats that need a snapshot.
    pub fn step(&mut self, now: Instant) -> Vec<Seat> {
        let batch = self.arbiter.step((now - self.began).as_millis() as u64);
        if self.batches.len() == KEPT {
            self.batches.pop_front();
        }
        self.batches.push_back(batch.bytes);
        (self.stepped, self.due, self.count) = (now, now + STEP, self.count + 1);
        batch.strays
    }

    /// What a reader at `place` needs next.
    pub fn poll(&self, place: &mut Place) -> Option<Vec<u8>> {
        let first = self.count - self.batches.len() as u64;
        let (bytes, next) = match *place {
            Some((index, next)) if index == self.index && next >= first => {
                (self.batches.get((next - first) as usize)?.clone(), next + 1)
            }
            _ => (self.arbiter.snapshot(), self.count),
        };
        *place = Some((self.index, next));
        Some(bytes)
    }
}
