//! The host's authority: it checks what people ask, and writes what follows into the log.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use super::dealing::Dealing;
use super::log::Log;
use super::play::Play;
use super::relay::Relay;
use super::rounds::Standing;
use crate::games::{Reason, Seat};
use crate::table::{Epoch, Event, Person, PersonId, Seal, Setup, TableState};

/// Between games, a log longer than this gets a new checkpoint, so that it stays bounded.
const LONGEST_WAIT: u64 = 2000;
/// As many people as are sure to fit in one page.
const PEOPLE_PER_EVENT: usize = 64;

pub struct Room {
    /// Includes entries that are not final yet.
    pub state: TableState,
    pub log: Log,
    pub play: Option<Play>,
    /// Commitments that have yet to be announced.
    pub seals: HashMap<PersonId, Seal>,
    pub dealing: Option<Dealing>,
    pub relay: Option<Relay>,
    /// When the last game ended.
    pub ended: Option<Instant>,
    pub standings: HashMap<PersonId, Standing>,
    pub removed: HashSet<PersonId>,
    pub lots: fastrand::Rng,
}

impl Room {
    pub fn open(setup: Setup, host: Person, seed: u64) -> Result<Self, Reason> {
        let seats = vec![None; setup.resolve()?.1.seats.into()];
        let mut log = Log::new(Epoch::first(host.id));
        let first = Event::Checkpoint { setup, host, seats };
        let state = TableState::at(&first)?;
        log.append(first);
        Ok(Self::new(state, log, seed))
    }

    pub fn new(state: TableState, log: Log, seed: u64) -> Self {
        Self {
            state,
            log,
            play: None,
            seals: HashMap::new(),
            dealing: None,
            relay: None,
            ended: None,
            standings: HashMap::new(),
            removed: HashSet::new(),
            lots: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn append(&mut self, event: Event) {
        match self.state.apply(&event) {
            Ok(()) => self.log.append(event),
            Err(_) => ::log::error!("an event does not fit the table: {event:?}"),
        }
    }

    pub fn checkpoint(&mut self) {
        self.relay = None;
        let TableState { setup, host, seats, present, .. } = self.state.clone();
        self.append(Event::Checkpoint { setup, host, seats });
        for people in present.chunks(PEOPLE_PER_EVENT) {
            self.append(Event::Present(people.to_vec()));
        }
    }

    /// Does whatever has become due: a fallen flag, a start, a checkpoint.
    pub fn settle(&mut self, now: Instant) {
        self.check_clock(now);
        self.start_if_ready(now);
        self.deal(now);
        if self.state.is_idle() && self.log.since_checkpoint() > LONGEST_WAIT {
            self.checkpoint();
        }
    }

    /// The seat for which `id` acts.
    pub fn acting_seat(&self, id: PersonId, claimed: Option<Seat>) -> Result<Seat, Reason> {
        let own = self.state.seat_of(id).ok_or_else(|| Reason::new("not_seated"))?;
        match claimed {
            Some(seat) if !self.state.holds(id, seat) => Err(Reason::new("not_your_seat")),
            _ => Ok(claimed.unwrap_or(own)),
        }
    }
}
