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

/// A numbered body, for one person or for all.
pub struct Letter {
    pub from: PersonId,
    to: Option<PersonId>,
    number: u64,
    body: Body,
}

impl People {
    pub(super) fn interval(&self) -> Duration {
        let others = self.roster.here().count() + self.locals.len().saturating_sub(1);
        (INTERVAL_PER_PERSON * others as u32).clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL)
    }

    /// Tells of changes that have settled, and at each interval that everyone is still here.
    /// Returns when to call again, unless nobody is online.
    pub(super) fn beat_if_due(&mut self, now: Instant) -> Option<Instant> {
        self.locals.first_key_value()?;
        let regular = now >= self.beat.0 + self.beat.1;
        if regular {
            self.beat = (now, self.interval());
            // A cable may have been put back.
            let silent =
                self.roster.known.values().filter(|it| it.whereabouts == Whereabouts::Silent);
            for address in silent.map(|known| known.address).collect::<Vec<_>>() {
                self.knock(now, address);
            }
        }
        let due = self.locals.iter().filter_map(|(&id, local)| {
            let changed = local.outdated.is_some_and(|since| regular || now >= since + SETTLING);
            (changed || regular).then_some((id, changed))
        });
        for (id, changed) in due.collect::<Vec<_>>() {
            if changed {
                self.tell_of(now, id);
            } else if let Some(letter) = self.here(now, id) {
                self.send(now, &letter);
            }
        }
        let changes = self.locals.values().filter_map(|local| Some(local.outdated? + SETTLING));
        changes.chain([self.beat.0 + self.beat.1]).min()
    }

    /// Tells everyone how this person is now shown.
    pub(super) fn tell_of(&mut self, now: Instant, who: PersonId) {
        if let Some(local) = self.locals.get_mut(&who) {
            local.outdated = None;
        }
        if let Some(letter) = self.here(now, who) {
            self.send_twice(now, letter);
        }
    }

    fn here(&mut self, now: Instant, who: PersonId) -> Option<Letter> {
        let local = self.locals.get(&who)?;
        let stayed = now.saturating_duration_since(local.came).as_millis();
        let body = Body::Here {
            presence: local.presence.clone(),
            activity: local.activity.clone(),
            stayed_ms: stayed.try_into().unwrap_or(u32::MAX),
            next_ms: self.beat.1.as_millis() as u32,
        };
        Some(self.letter(who, None, body))
    }

    pub(super) fn greet(&mut self, now: Instant, to: SocketAddrV4, pass: Pass) {
        if self.may_reply(now, to, Reply::Greeting) {
            for id in self.locals.keys().copied().collect::<Vec<_>>() {
                let word = self.here(now, id).and_then(|here| self.word(now, (to, pass), &here));
                self.outbox.extend(word);
            }
        }
    }

    pub(super) fn letter(&mut self, from: PersonId, to: Option<PersonId>, body: Body) -> Letter {
        self.number += 1;
        Letter { from, to, number: self.number, body }
    }

    /// Sends news to one person or to all.
    pub(super) fn tell(&mut self, now: Instant, from: PersonId, to: Option<PersonId>, body: Body) {
        let letter = self.letter(from, to, body);
        self.send_twice(now, letter);
    }

    fn send_twice(&mut self, now: Instant, letter: Letter) {
        self.send(now, &letter);
        self.repeats.push_back((now + REPEAT, letter));
    }

    pub(super) fn send(&mut self, now: Instant, letter: &Letter) {
        for program in self.roster.programs(letter.to) {
            self.outbox.extend(self.word(now, program, letter));
        }
    }

    fn word(
        &self,
        now: Instant,
        (to, pass): (SocketAddrV4, Pass),
        &Letter { from, number, ref body, .. }: &Letter,
    ) -> Option<(SocketAddrV4, Vec<u8>)> {
        let (key, offer) = (&self.locals.get(&from)?.key, self.issuer.issue(now, *to.ip()));
        let word = Word { from, number, pass, offer, body: body.clone() };
        Some((to, beacon::signed(&Beacon::Word(word.into()), key)))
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
        !self.locals.is_empty() && replied.len() < MOST_REPLIES && replied.insert((to, reply))
    }
}
