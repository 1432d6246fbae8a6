//! Carries the ladder's datagrams between programs. They are neither read nor signed here: what
//! they hold is signed by its authors, and is checked on another thread.

use std::net::SocketAddrV4;
use std::sync::Arc;
use std::time::Instant;

use mio::Waker;

use super::{People, SharedPeople};
use crate::net::discovery::Pass;
use crate::net::discovery::beacon::{self, Beacon};

pub enum Parcel {
    /// Somebody has come within reach.
    Met,
    Datagram(SocketAddrV4, Vec<u8>),
}

/// Takes a parcel without blocking.
pub type Receiver = Box<dyn Fn(Parcel) + Send>;

pub struct Courier {
    pub(in crate::net) people: SharedPeople,
    pub(in crate::net) waker: Arc<Waker>,
}

impl Courier {
    pub fn deliver_to(&self, receiver: Option<Receiver>) {
        self.people.lock().ladder = receiver;
    }

    /// The other programs at which somebody is online, in order. None unless somebody is here.
    pub fn programs(&self) -> Vec<SocketAddrV4> {
        let people = self.people.lock();
        let all = people.roster.programs(None).into_iter().map(|(address, _)| address);
        all.filter(|_| !people.locals.is_empty()).collect()
    }

    pub fn send(&self, datagrams: Vec<(SocketAddrV4, Vec<u8>)>) {
        if !datagrams.is_empty() {
            let mut people = self.people.lock();
            datagrams.into_iter().for_each(|(to, bytes)| people.send_parcel(to, bytes));
            drop(people);
            let _ = self.waker.wake();
        }
    }
}

impl People {
    fn send_parcel(&mut self, to: SocketAddrV4, bytes: Vec<u8>) {
        if let Some(pass) = self.roster.pass_of(to) {
            self.outbox.push((to, beacon::encode(&Beacon::Ladder { pass, bytes })));
        }
    }

    pub(super) fn take_parcel(&self, now: Instant, from: SocketAddrV4, pass: Pass, bytes: Vec<u8>) {
        if !self.locals.is_empty() && self.issuer.honours(now, *from.ip(), pass) {
            self.tell_ladder(Parcel::Datagram(from, bytes));
        }
    }

    pub(super) fn tell_ladder(&self, parcel: Parcel) {
        if let Some(receiver) = &self.ladder {
            receiver(parcel);
        }
    }
}
