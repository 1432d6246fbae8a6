//! Who is online, the hall's chat, and invitations. No socket and no clock here.
//!
//! A newcomer's question is answered with a knock. Two knocks exchange passes, and from then on
//! two people send each other signed words by unicast.

mod handle;
mod pass;
mod post;
mod roster;
mod talk;
#[cfg(test)]
mod tests;
mod view;
#[cfg(any(test, fuzzing))]
pub mod world;

use std::collections::{HashSet, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

pub use self::handle::{PeopleHandle, SharedPeople};
use self::pass::{Issuer, NO_PASS};
use self::post::Reply;
use self::roster::{Roster, SHORTEST_INTERVAL};
use self::talk::Talk;
pub use self::view::{Attendee, Happening, Invitation, Mention, PeopleView};
use super::discovery::beacon::Beacon;
use super::discovery::{Activity, Body, Company, Doing, Pass, Presence, Word};
use crate::table::{Id, PersonId};

/// People who missed each other meet at the next question. A segment carries about one a second.
const CALL_PER_PERSON: Duration = Duration::from_secs(2);
const SHORTEST_CALL: Duration = Duration::from_secs(60);
/// Someone met later than this after they came is not announced, nor one announced so lately.
const JUST_CAME: Duration = Duration::from_secs(20);

struct Me {
    key: SigningKey,
    id: PersonId,
    presence: Presence,
    came: Instant,
}

pub struct People {
    /// Until there is somebody, nothing is sent or heard.
    me: Option<Me>,
    activity: Activity,
    number: u64,
    issuer: Issuer,
    roster: Roster,
    talk: Talk,
    view: Arc<PeopleView>,
    outbox: Vec<(SocketAddrV4, Vec<u8>)>,
    /// When, to whom if not to all, and which numbered body.
    repeats: VecDeque<(Instant, Option<PersonId>, u64, Body)>,
    /// When everyone was last told that we are here, and within what time they will be again.
    beat: (Instant, Duration),
    /// When a change was made of which they have yet to be told.
    outdated: Option<Instant>,
    called: Option<Instant>,
    replied: (Instant, HashSet<(SocketAddrV4, Reply)>),
}

impl People {
    /// `secret` is random, and `number` exceeds any that our people have used before.
    pub fn new(now: Instant, secret: [u8; 32], number: u64) -> Self {
        Self {
            me: None,
            activity: Activity::default(),
            number,
            issuer: Issuer::new(secret, now),
            roster: Roster::default(),
            talk: Talk::default(),
            view: Arc::default(),
            outbox: Vec::new(),
            repeats: VecDeque::new(),
            beat: (now, SHORTEST_INTERVAL),
            outdated: None,
            called: None,
            replied: (now, HashSet::new()),
        }
    }

    /// Comes online, or changes how we are shown. With another key, one leaves and another comes.
    pub fn appear(&mut self, now: Instant, key: SigningKey, presence: Presence) {
        let id = Id(key.verifying_key().to_bytes());
        match &mut self.me {
            Some(me) if me.id == id && me.presence == presence => return,
            Some(me) if me.id == id => {
                me.presence = presence;
                self.outdated.get_or_insert(now);
            }
            _ => {
                self.leave();
                self.roster.known.remove(&id);
                self.talk.invitations.clear();
                self.talk.muted.clear();
                self.me = Some(Me { key, id, presence, came: now });
                // At once, since a stranger's lines are not heard.
                self.beat(now, true);
            }
        }
        self.roster.changed = true;
    }

    /// `game` is an id.
    pub fn set_activity(&mut self, now: Instant, doing: Doing, game: &str) {
        if (doing, game) != (self.activity.doing, &*self.activity.game) {
            self.activity = Activity { doing, game: game.to_owned().into() };
            self.outdated.get_or_insert(now);
            self.roster.changed = true;
        }
    }

    /// Says goodbye, after whatever was still to be repeated.
    pub fn leave(&mut self) {
        for (_, to, number, body) in std::mem::take(&mut self.repeats) {
            self.send(self.beat.0, to, number, &body);
        }
        self.number += 1;
        self.send(self.beat.0, None, self.number, &Body::Gone);
        self.me = None;
    }

    /// Does what is due. Returns when to call again; once a second is enough for the rest.
    pub fn handle_timeout(&mut self, now: Instant) -> Option<Instant> {
        self.roster.expire(now);
        self.talk.expire(now, |id| self.roster.is_here(id));
        self.me.as_ref()?;
        while self.repeats.front().is_some_and(|(due, ..)| now >= *due) {
            let (_, to, number, body) = self.repeats.pop_front()?;
            self.send(now, to, number, &body);
        }
        if now >= self.next_beat() {
            self.beat(now, self.outdated.is_some());
        }
        let repeat = self.repeats.front().map(|(due, ..)| *due);
        repeat.into_iter().chain([self.next_beat()]).min()
    }

    /// The datagrams to send, all by unicast and from one port.
    pub fn poll_send(&mut self) -> Vec<(SocketAddrV4, Vec<u8>)> {
        std::mem::take(&mut self.outbox)
    }
}

impl Company for People {
    fn question(&mut self, now: Instant, port: u16) -> Beacon {
        if self.me.is_none() {
            return Beacon::Question;
        }
        self.called = Some(now);
        Beacon::Arrival { port }
    }

    fn is_unannounced(&self) -> bool {
        self.me.is_some() && self.called.is_none()
    }

    fn is_due_to_call(&self, now: Instant, tables: usize) -> bool {
        let crowd = self.roster.known.len().max(tables) as u32;
        let pause = (CALL_PER_PERSON * crowd).max(SHORTEST_CALL);
        self.called.is_some_and(|last| {
            // By lot, or a class that came together would keep asking together.
            let Id([.., lot]) = self.issuer.issue(last, Ipv4Addr::UNSPECIFIED);
            now >= last + pause + pause * lot.into() / 256
        })
    }

    fn knows(&self, ip: Ipv4Addr, port: Option<u16>) -> bool {
        let mut addresses = self.roster.here().map(|(_, known)| known.address);
        addresses.any(|at| *at.ip() == ip && port.is_none_or(|port| at.port() == port))
    }

    fn knock(&mut self, now: Instant, to: SocketAddrV4) -> usize {
        if self.may_reply(now, to, Reply::Knock) { self.send_knock(now, to, NO_PASS) } else { 0 }
    }

    /// Nothing larger than a knock goes to an address until it has echoed our pass.
    fn handle_knock(&mut self, now: Instant, from: SocketAddrV4, offer: Pass, echo: Pass) {
        if self.issuer.honours(now, *from.ip(), echo) {
            self.greet(now, from, offer);
        } else if echo == NO_PASS && offer != NO_PASS && self.may_reply(now, from, Reply::Echo) {
            self.send_knock(now, from, offer);
        }
    }

    fn handle_word(&mut self, now: Instant, from: SocketAddrV4, word: Word) {
        let Some(came) = self.me.as_ref().filter(|me| me.id != word.from).map(|me| me.came) else {
            return;
        };
        if !self.issuer.honours(now, *from.ip(), word.pass) {
            // They have slept, or have a new address.
            self.knock(now, from);
            return;
        }
        let was_here = self.roster.is_here(word.from);
        let Some(known) = self.roster.hear(now, from, &word) else { return };
        match word.body {
            Body::Here { presence, stayed_ms, .. } if !was_here => {
                let stayed = Duration::from_millis(stayed_ms.into());
                if stayed < JUST_CAME.min(now.saturating_duration_since(came))
                    && known.arrivals.admit(now, 1, JUST_CAME)
                {
                    self.talk.note(word.from, presence.name, Happening::Came);
                }
                self.greet(now, from, word.offer);
            }
            body => self.listen(now, *from.ip(), word.from, body),
        }
    }
}
