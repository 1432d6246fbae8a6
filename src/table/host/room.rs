//! The host's authority: it checks what people ask, and writes what follows into the log.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::SocketAddrV4;
use std::time::Instant;

use super::dealing::Dealing;
use super::evening::Circle;
use super::log::Log;
use super::play::Play;
use super::relay::Relay;
use super::rounds::Repute;
use crate::games::Seat;
use crate::reason::{Cause, Reason};
use crate::table::{
    Capabilities, Epoch, Event, GameId, Person, PersonId, Seal, Setup, Stamp, Surroundings,
    TableId, TableState,
};

/// Between games, a log longer than this gets a new checkpoint, so that it stays bounded.
const LONGEST_WAIT: u64 = 2000;
/// As many people as are sure to fit in one page.
const PEOPLE_PER_EVENT: usize = 64;
/// So many of those who came first can be called by a new host that they cannot call.
const MOST_LOCATED: usize = 32;

pub struct Room {
    /// Includes entries that are not final yet.
    pub state: TableState,
    pub log: Log,
    pub play: Option<Play>,
    /// Commitments that have yet to be announced.
    pub seals: HashMap<PersonId, Seal>,
    pub dealing: Option<Dealing>,
    pub relay: Option<Relay>,
    pub circle: Circle,
    /// How many games this host has started.
    pub games: u64,
    /// When the last game ended.
    pub ended: Option<Instant>,
    pub standings: HashMap<PersonId, Repute>,
    /// Where each guest came from, with the port at which it listens.
    pub origins: HashMap<PersonId, SocketAddrV4>,
    /// Those who were here under the last host and have yet to follow, and until when they may.
    pub awaited: BTreeMap<PersonId, Instant>,
    /// As each person last greeted us. Whoever has not counts as the first release.
    pub capabilities: HashMap<PersonId, Capabilities>,
    pub surroundings: Surroundings,
    /// The table's id, for the stamps of its games; none where a test plays the first release.
    pub stamps: Option<TableId>,
    pub lots: fastrand::Rng,
}

impl Room {
    pub fn open(setup: Setup, host: Person, seed: u64) -> Result<Self, Reason> {
        let seats = vec![None; setup.resolve()?.1.seats.into()];
        let mut log = Log::new(Epoch::first(host.id));
        let first = Event::Checkpoint { setup, host, term: 0, seats };
        let state = TableState::at(&first)?;
        log.append(log.draft(first));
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
            circle: Circle::default(),
            games: 0,
            ended: None,
            standings: HashMap::new(),
            origins: HashMap::new(),
            awaited: BTreeMap::new(),
            capabilities: HashMap::new(),
            surroundings: Surroundings::default(),
            stamps: None,
            lots: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn append(&mut self, event: Event) {
        let mut entry = self.log.draft(event);
        if let Event::Started { .. } = entry.event {
            self.games += 1;
            entry.cause = self.stamp(entry.index).map(Stamp::as_cause);
        }
        match self.check_understood(entry.event.needs()).and_then(|()| self.state.apply(&entry)) {
            Ok(()) => {
                self.follow_evening(&entry.event);
                self.log.append(entry);
            }
            // Only its kind, since it may hold chat or a layout.
            Err(_) => {
                ::log::error!("an event does not fit: {:?}", std::mem::discriminant(&entry.event))
            }
        }
    }

    fn stamp(&self, index: u64) -> Option<Stamp> {
        let players: BTreeSet<_> = self.state.players().collect();
        let updated = players.iter().all(|&id| self.plays_fair(id));
        let signed =
            updated && self.state.game.live().is_none() && players.len() == self.state.seats.len();
        Some(Stamp {
            id: GameId { table: self.stamps?, index, started: self.surroundings.wall },
            signed,
            phones_abstain: updated,
        })
    }

    pub fn plays_fair(&self, id: PersonId) -> bool {
        self.capabilities_of(id).covers(Capabilities::FAIR_PLAY)
    }

    pub fn capabilities_of(&self, id: PersonId) -> Capabilities {
        self.capabilities.get(&id).copied().unwrap_or_default()
    }

    /// Whether everyone who is here, or has a seat, understands this. Ask before using a feature.
    pub fn check_understood(&self, needs: Capabilities) -> Result<(), Reason> {
        // Nobody is here without what the table needs already.
        if self.state.needs.covers(needs) {
            return Ok(());
        }
        let mut people = self.state.people().filter(|person| !person.is_bot());
        match people.find(|person| !self.capabilities_of(person.id).covers(needs)) {
            Some(person) => Err(Reason::of(Cause::PeerTooOld).with("name", person.label())),
            None => Ok(()),
        }
    }

    pub fn checkpoint(&mut self) {
        self.relay = None;
        let TableState { setup, host, term, seats, present, addresses, bans, reservation, .. } =
            self.state.clone();
        self.append(Event::Checkpoint { setup, host, term, seats });
        reservation.into_iter().for_each(|it| self.append(Event::Reserved(it.into())));
        if self.state.paused {
            self.append(Event::Paused(true));
        }
        bans.chunks(PEOPLE_PER_EVENT).for_each(|bans| self.append(Event::Barred(bans.to_vec())));
        addresses.into_iter().for_each(|(id, address)| self.append(Event::Located(id, address)));
        for people in present.chunks(PEOPLE_PER_EVENT) {
            self.append(Event::Present(people.to_vec()));
        }
    }

    /// Does whatever has become due: a fallen flag, a start, a checkpoint.
    pub fn settle(&mut self, now: Instant) {
        self.give_up_on_followers(now);
        self.check_clock(now);
        self.locate_heirs();
        self.gather();
        self.settle_evening(now);
        self.start_if_ready(now);
        self.deal(now);
        if self.state.is_idle() && self.log.since_checkpoint() > LONGEST_WAIT {
            self.checkpoint();
        }
    }

    /// Tells everyone where to look should the host go, and an heir where to call.
    fn locate_heirs(&mut self) {
        let first = self.state.present.iter().take(MOST_LOCATED).map(|person| person.id);
        let called: Vec<_> = first.filter(|&id| self.plays_fair(id)).collect();
        for id in self.state.heirs().into_iter().chain(called) {
            let moved = |origin: &&SocketAddrV4| {
                origin.port() != 0 && self.state.addresses.get(&id) != Some(origin)
            };
            if let Some(&origin) = self.origins.get(&id).filter(moved) {
                self.append(Event::Located(id, origin));
            }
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
