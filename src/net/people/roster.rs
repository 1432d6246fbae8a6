//! Everyone heard of lately, and the way to each.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::pass::PASS_LIFE;
use crate::net::discovery::{Activity, Body, Pass, Presence, Word};
use crate::order::Order;
use crate::table::{PersonId, Throttle};
use std::cmp::Reverse;

pub const MOST_PEOPLE: usize = 1024;
/// Keys cost nothing, so one computer may not fill the list.
pub const MOST_AT_ONE_ADDRESS: usize = 64;
pub const MOST_STANDINGS: usize = 16;
pub const SHORTEST_INTERVAL: Duration = Duration::from_secs(4);
pub const LONGEST_INTERVAL: Duration = Duration::from_secs(60);
/// A silent person goes after this many of their intervals.
const GONE_AFTER: u32 = 3;
/// A word may be overtaken by this many later ones.
const NUMBERS_KEPT: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whereabouts {
    Here,
    Silent,
    Left,
}

pub struct Known {
    pub presence: Presence,
    pub activity: Activity,
    pub whereabouts: Whereabouts,
    pub address: SocketAddrV4,
    pub pass: Pass,
    /// Its place in the list.
    pub order: u64,
    pub lines: Throttle,
    /// Which of our people they may not invite again yet, and until when.
    pub invited: Vec<(PersonId, Instant)>,
    pub arrivals: Throttle,
    /// The number of the last word on its whereabouts.
    latest: u64,
    numbers: BTreeSet<u64>,
    heard: Instant,
    interval: Duration,
}

#[derive(Default)]
pub struct Roster {
    /// Those who have gone stay until their passes lapse, so that no word is taken twice.
    pub known: BTreeMap<PersonId, Known>,
    arrivals: u64,
    /// The list may differ from when this was last cleared.
    pub changed: bool,
}

impl Roster {
    pub fn here(&self) -> impl Iterator<Item = (PersonId, &Known)> {
        let all = self.known.iter().map(|(id, known)| (*id, known));
        all.filter(|(_, known)| known.whereabouts == Whereabouts::Here)
    }

    /// Each program at which someone is here, with the pass that it gave last. With `only`, the one
    /// at which that person is.
    pub fn programs(&self, only: Option<PersonId>) -> Vec<(SocketAddrV4, Pass)> {
        let hearers = self.here().filter(|(id, _)| only.is_none_or(|only| only == *id));
        let mut hearers: Vec<_> = hearers.map(|(_, known)| known).collect();
        hearers.order_by(|known| (known.address, Reverse(known.heard)));
        hearers.dedup_by_key(|known| known.address);
        hearers.into_iter().map(|known| (known.address, known.pass)).collect()
    }

    /// The one that this program gave last.
    pub fn pass_of(&self, address: SocketAddrV4) -> Option<Pass> {
        let there = self.here().map(|(_, known)| known).filter(|known| known.address == address);
        there.max_by_key(|known| known.heard).map(|known| known.pass)
    }

    /// For someone who comes online at this program.
    pub fn next_place(&mut self) -> u64 {
        self.arrivals += 1;
        self.arrivals
    }

    pub fn is_here(&self, id: PersonId) -> bool {
        self.known.get(&id).is_some_and(|known| known.whereabouts == Whereabouts::Here)
    }

    /// Takes a word whose signature and pass have been checked. Returns its sender if it is news.
    pub fn hear(&mut self, now: Instant, from: SocketAddrV4, word: &Word) -> Option<&mut Known> {
        if !self.known.contains_key(&word.from) {
            if !matches!(word.body, Body::Here { .. }) || !self.has_room(*from.ip()) {
                return None;
            }
            self.known.insert(word.from, Known::new(now, from, word.offer));
        }
        let known = self.known.get_mut(&word.from)?;
        if !known.is_new(word.number) {
            return None;
        }
        known.heard = now;
        match &word.body {
            Body::Here { .. } | Body::Gone if word.number < known.latest => return None,
            Body::Here { presence, activity, next_ms, .. } => {
                let mut presence = presence.clone();
                presence.standings.truncate(MOST_STANDINGS);
                presence.standings.shrink_to_fit();
                if known.whereabouts != Whereabouts::Here {
                    self.arrivals += 1;
                    (known.order, self.changed) = (self.arrivals, true);
                }
                self.changed |= known.presence != presence || known.activity != *activity;
                (known.presence, known.activity) = (presence, activity.clone());
                (known.whereabouts, known.latest) = (Whereabouts::Here, word.number);
                (known.address, known.pass) = (from, word.offer);
                known.interval = Duration::from_millis((*next_ms).into())
                    .clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL);
            }
            Body::Gone => {
                (known.whereabouts, known.latest) = (Whereabouts::Left, word.number);
                self.changed = true;
            }
            _ => {}
        }
        Some(known)
    }

    pub fn expire(&mut self, now: Instant) {
        self.known.retain(|_, known| {
            let silent = now >= known.heard + known.interval * GONE_AFTER;
            if silent && known.whereabouts == Whereabouts::Here {
                (known.whereabouts, self.changed) = (Whereabouts::Silent, true);
            }
            let stays = now < known.heard + PASS_LIFE;
            self.changed |= !stays;
            stays
        });
    }

    fn has_room(&self, ip: Ipv4Addr) -> bool {
        let neighbours = || self.known.values().filter(|known| *known.address.ip() == ip).count();
        self.known.len() < MOST_PEOPLE && neighbours() < MOST_AT_ONE_ADDRESS
    }
}

impl Known {
    fn new(heard: Instant, address: SocketAddrV4, pass: Pass) -> Self {
        Self {
            presence: Presence::default(),
            activity: Activity::default(),
            whereabouts: Whereabouts::Left,
            address,
            pass,
            order: 0,
            lines: Throttle::default(),
            invited: Vec::new(),
            arrivals: Throttle::default(),
            latest: 0,
            numbers: BTreeSet::new(),
            heard,
            interval: SHORTEST_INTERVAL,
        }
    }

    fn is_new(&mut self, number: u64) -> bool {
        self.numbers.insert(number)
            && (self.numbers.len() <= NUMBERS_KEPT || self.numbers.pop_first() != Some(number))
    }
}
