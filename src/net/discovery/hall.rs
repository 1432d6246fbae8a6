//! The tables that have been heard of. No socket and no clock here.

use std::collections::{BTreeSet, HashMap};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::beacon::{Statement, table_id};
use crate::table::{Summary, TableId};

const MOST_TABLES: usize = 1024;
const MOST_ADDRESSES: usize = 8;
const MOST_SEATS: usize = 8;
/// A silent table greys after this many of its intervals, and goes after twice as many.
const GREY_AFTER: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: TableId,
    pub summary: Summary,
    /// Never empty. The first is the one to show; joining tries them all.
    pub addresses: Vec<SocketAddrV4>,
    /// Its announcements have stopped, and it will soon go.
    pub silent: bool,
}

struct Known {
    number: u64,
    heard: Instant,
    interval: Duration,
    /// Its place in the list, which does not change while it is open.
    order: u64,
    /// None after a goodbye, which is remembered for a while against stragglers.
    summary: Option<Summary>,
    addresses: Vec<(SocketAddrV4, Instant)>,
    silent: bool,
}

#[derive(Default)]
pub struct Hall {
    tables: HashMap<TableId, Known>,
    arrivals: u64,
    /// The listings may differ from when this was last cleared.
    pub changed: bool,
}

impl Hall {
    pub fn len(&self) -> usize {
        self.tables.values().filter(|known| known.summary.is_some()).count()
    }

    pub fn is_full(&self) -> bool {
        self.tables.len() >= MOST_TABLES
    }

    /// Takes a statement whose signature has been checked.
    pub fn hear(&mut self, now: Instant, from: Ipv4Addr, statement: Statement) {
        let id = table_id(statement.creator, statement.nonce);
        let absurd =
            statement.open.as_ref().is_some_and(|open| open.summary.seats.len() > MOST_SEATS);
        if absurd || (self.is_full() && !self.tables.contains_key(&id)) {
            return;
        }
        self.arrivals += 1;
        let known = self.tables.entry(id).or_insert_with(|| Known {
            number: 0,
            heard: now,
            interval: Duration::from_secs(1),
            order: self.arrivals,
            summary: None,
            addresses: Vec::new(),
            silent: false,
        });
        if let Some(open) = &statement.open {
            self.changed |= known.note(now, SocketAddrV4::new(from, open.port));
        }
        if statement.number <= known.number {
            return;
        }
        if let Some(open) = &statement.open {
            known.interval = Duration::from_millis(open.next_ms.clamp(1000, 60_000).into());
        }
        let summary = statement.open.map(|open| open.summary);
        self.changed |= known.silent || known.summary != summary;
        (known.number, known.heard) = (statement.number, now);
        (known.summary, known.silent) = (summary, false);
    }

    pub fn expire(&mut self, now: Instant) {
        self.tables.retain(|_, known| {
            let grey = known.interval * GREY_AFTER;
            let before = (known.silent, known.addresses.len());
            known.silent = now >= known.heard + grey;
            known.addresses.retain(|(_, heard)| *heard + grey > known.heard);
            let stays = now < known.heard + 2 * grey;
            self.changed |= !stays || before != (known.silent, known.addresses.len());
            stays
        });
    }

    /// The computers that host the tables, other than through the loopback.
    pub fn hosts(&self) -> BTreeSet<Ipv4Addr> {
        let open = self.tables.values().filter(|known| known.summary.is_some() && !known.silent);
        let ips = open.flat_map(|known| &known.addresses).map(|(address, _)| *address.ip());
        ips.filter(|ip| !ip.is_loopback()).collect()
    }

    pub fn listing(&self, id: TableId) -> Option<Listing> {
        let known = self.tables.get(&id).filter(|known| !known.addresses.is_empty())?;
        let mut addresses: Vec<_> = known.addresses.iter().map(|(address, _)| *address).collect();
        addresses.sort_by_key(|address| address.ip().is_loopback());
        Some(Listing { id, summary: known.summary.clone()?, addresses, silent: known.silent })
    }

    /// Oldest first.
    pub fn listings(&self) -> Vec<Listing> {
        let mut ids: Vec<_> = self.tables.iter().map(|(id, known)| (known.order, *id)).collect();
        ids.sort();
        ids.into_iter().filter_map(|(_, id)| self.listing(id)).collect()
    }
}

impl Known {
    /// Returns whether the address is new.
    fn note(&mut self, now: Instant, address: SocketAddrV4) -> bool {
        if let Some((_, heard)) = self.addresses.iter_mut().find(|(known, _)| *known == address) {
            *heard = now;
            return false;
        }
        let room = self.addresses.len() < MOST_ADDRESSES;
        self.addresses.extend(room.then_some((address, now)));
        room
    }
}
