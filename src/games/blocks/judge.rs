//! The host's side of a round: it replays every stream, and takes over those that fail.

use super::wire::{Confirmed, Feed, Report, encode};
use super::{Opening, Round, TICKS_PER_SECOND};
use crate::games::{Arbiter, Batch, Ending, Seat};

pub(super) const MOST_AHEAD: u32 = 30;
/// How long a stream may lag, or leave an effect untaken.
pub(super) const MOST_BEHIND: u32 = 2 * TICKS_PER_SECOND;
/// A practising player may pause, but one who is not heard from for this long has gone.
const PRACTICE_SILENCE: u64 = 120_000;
/// What one seat may send between two steps, so that a batch always fits in a frame.
const INBOX_BYTES: usize = 1500;
/// A longer gap between two steps is the host's own, and costs the players nothing.
const LONGEST_STEP: u64 = 1000;

pub struct Judge {
    opening: Opening,
    pub(super) round: Round,
    stepped: u64,
    elapsed: u64,
    heard: u64,
    inbox: Vec<(Seat, Vec<u8>)>,
    quitting: Vec<Seat>,
}

impl Judge {
    pub fn new(opening: Opening, now: u64) -> Self {
        let (round, inbox, quitting) = (Round::new(&opening), Vec::new(), Vec::new());
        Self { opening, round, stepped: now, elapsed: 0, heard: 0, inbox, quitting }
    }

    fn confirm(&mut self, mut confirmed: Confirmed, batch: &mut Vec<Confirmed>) -> bool {
        let possible = self.round.confirm(&mut confirmed, &self.opening, &mut Vec::new());
        batch.extend(possible.then_some(confirmed));
        possible
    }

    /// Returns false if the report cannot be true, or its sender's field differs from ours.
    fn hear(&mut self, seat: Seat, bytes: &[u8], batch: &mut Vec<Confirmed>) -> bool {
        let Some(lane) = self.round.lane(seat).filter(|lane| !lane.field.out) else { return true };
        let Ok(Report { era, from, stretch, hash }) = postcard::from_bytes(bytes) else {
            return false;
        };
        if era != lane.era {
            return true;
        }
        let in_time = from == lane.field.tick
            && from.saturating_add(stretch.ticks) <= self.clock() + MOST_AHEAD;
        in_time
            && self.confirm(Confirmed::Played(seat, stretch), batch)
            && hash
                .is_none_or(|hash| self.round.field(seat).is_some_and(|field| field.hash() == hash))
    }

    /// The ticks that have really passed.
    fn clock(&self) -> u32 {
        (self.elapsed * u64::from(TICKS_PER_SECOND) / 1000) as u32
    }

    fn is_failing(&self, seat: Seat) -> bool {
        self.round.lane(seat).is_some_and(|lane| {
            let oldest = lane.inbox.front().map_or(u32::MAX, |letter| letter.sent);
            lane.field.tick.min(oldest) + MOST_BEHIND <= self.round.clock
        })
    }
}

impl Arbiter for Judge {
    fn receive(&mut self, seat: Seat, bytes: &[u8]) {
        let waiting =
            self.inbox.iter().filter(|(from, _)| *from == seat).map(|(_, bytes)| bytes.len() + 1);
        if waiting.sum::<usize>() + bytes.len() < INBOX_BYTES {
            self.inbox.push((seat, bytes.to_vec()));
        }
        self.heard = self.elapsed;
    }

    fn resign(&mut self, seat: Seat) {
        self.quitting.push(seat);
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.round.field(seat).is_some_and(|field| !field.out) && !self.quitting.contains(&seat)
    }

    fn step(&mut self, now: u64) -> Batch {
        self.elapsed +=
            now.saturating_sub(std::mem::replace(&mut self.stepped, now)).min(LONGEST_STEP);
        // In practice the clock follows the field, so a pause needs no word to the host.
        let practice = self.round.field(0).filter(|_| self.opening.is_practice());
        let clock =
            practice.map_or(self.clock(), |field| field.tick.min(self.round.clock + MOST_BEHIND));
        if practice.is_some() && self.elapsed >= self.heard + PRACTICE_SILENCE {
            self.resign(0);
        }
        self.round.run_clock(clock, &self.opening, &mut Vec::new());
        let (mut confirmed, mut strays) = (Vec::new(), Vec::new());
        for (seat, bytes) in std::mem::take(&mut self.inbox) {
            if !strays.contains(&seat) && !self.hear(seat, &bytes, &mut confirmed) {
                strays.push(seat);
            }
        }
        for seat in self.opening.seats().collect::<Vec<_>>() {
            if strays.contains(&seat) || self.is_failing(seat) {
                self.confirm(Confirmed::Seized(seat), &mut confirmed);
            }
        }
        for seat in std::mem::take(&mut self.quitting) {
            self.confirm(Confirmed::Quit(seat), &mut confirmed);
        }
        Batch { bytes: encode(&Feed::Batch { clock, confirmed }), strays }
    }

    fn snapshot(&self) -> Vec<u8> {
        self.round.snapshot(&self.opening)
    }

    fn result(&self) -> Option<(Ending, Vec<i32>)> {
        self.round.result(&self.opening)
    }
}
