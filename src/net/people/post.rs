//! What is sent to whom, and how often.

use std::collections::HashSet;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::People;
use super::roster::{LONGEST_INTERVAL, SHORTEST_INTERVAL, Whereabouts};
use crate::net::discovery::beacon::{self, Beacon};
use crate::net::discovery::{Body, Company, Pass, Word};
use crate::table::PersonId;

/// However many are online, each hears about five of them a second.
const INTERVAL_PER_PERSON: Duration = Duration::from_millis(200);
/// News is sent a second time after this long, in case it was lost.
const REPEAT: Duration = Duration::from_millis(300);
/// A change waits so long for the next, as entering a table does for taking a seat.
const SETTLING: Duration = Duration::from_millis(250);
/// In this time an address gets one reply of each kind, and there are no more than so many in all.
const REPLY_SPAN: Duration = Duration::from_millis(200);
const MOST_REPLIES: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reply {
    Knock,
    Echo,
    Greeting,
}

impl People {
    pub(super) fn next_beat(&self) -> Instant {
        let regular = self.beat.0 + self.beat.1;
        self.outdated.map_or(regular, |since| regular.min(since + SETTLING))
    }

    pub(super) fn beat(&mut self, now: Instant, is_news: bool) {
        let interval = INTERVAL_PER_PERSON * self.roster.here().count() as u32;
        self.beat = (now, interval.clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL));
        self.outdated = None;
        let Some(here) = self.here(now) else { return };
        if is_news {
            return self.tell(now, None, here);
        }
        self.number += 1;
        self.send(now, None, self.number, &here);
        // A cable may have been put back.
        let silent = self.roster.known.values().filter(|it| it.whereabouts == Whereabouts::Silent);
        for address in silent.map(|known| known.address).collect::<Vec<_>>() {
            self.knock(now, address);
        }
    }

    fn here(&self, now: Instant) -> Option<Body> {
        let me = self.me.as_ref()?;
        let stayed = now.saturating_duration_since(me.came).as_millis();
        Some(Body::Here {
            presence: me.presence.clone(),
            activity: self.activity.clone(),
            stayed_ms: stayed.try_into().unwrap_or(u32::MAX),
            next_ms: self.beat.1.as_millis() as u32,
        })
    }

    pub(super) fn greet(&mut self, now: Instant, to: SocketAddrV4, pass: Pass) {
        if self.may_reply(now, to, Reply::Greeting)
            && let Some(here) = self.here(now)
        {
            self.number += 1;
            self.outbox.extend(self.word(now, (to, pass), self.number, &here));
        }
    }

    /// Sends news to one person or to all, now and once more.
    pub(super) fn tell(&mut self, now: Instant, to: Option<PersonId>, body: Body) {
        self.number += 1;
        self.send(now, to, self.number, &body);
        self.repeats.push_back((now + REPEAT, to, self.number, body));
    }

    pub(super) fn send(&mut self, now: Instant, to: Option<PersonId>, number: u64, body: &Body) {
        let hearers = self.roster.here().filter(|(id, _)| to.is_none_or(|to| to == *id));
        let words =
            hearers.filter_map(|(_, it)| self.word(now, (it.address, it.pass), number, body));
        let words: Vec<_> = words.collect();
        self.outbox.extend(words);
    }

    fn word(
        &self,
        now: Instant,
        (to, pass): (SocketAddrV4, Pass),
        number: u64,
        body: &Body,
    ) -> Option<(SocketAddrV4, Vec<u8>)> {
        let (me, offer) = (self.me.as_ref()?, self.issuer.issue(now, *to.ip()));
        let word = Word { from: me.id, number, pass, offer, body: body.clone() };
        Some((to, beacon::signed(&Beacon::Word(word.into()), &me.key)))
    }

    pub(super) fn send_knock(&mut self, now: Instant, to: SocketAddrV4, echo: Pass) -> usize {
        let knock =
            beacon::encode(&Beacon::Knock { offer: self.issuer.issue(now, *to.ip()), echo });
        let length = knock.len();
        self.outbox.push((to, knock));
        length
    }

    pub(super) fn may_reply(&mut self, now: Instant, to: SocketAddrV4, reply: Reply) -> bool {
        let (since, replied) = &mut self.replied;
        if now >= *since + REPLY_SPAN {
            (*since, *replied) = (now, HashSet::new());
        }
        self.me.is_some() && replied.len() < MOST_REPLIES && replied.insert((to, reply))
    }
}
