//! Who is online, the hall's chat, and invitations. No socket and no clock here.
//!
//! A newcomer's question is answered with a knock. Two knocks exchange passes, and from then on
//! two people send each other signed words by unicast.

mod courier;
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

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

pub use self::courier::{Courier, Parcel};
pub use self::handle::{PeopleHandle, SharedPeople};
use self::pass::{Issuer, NO_PASS};
use self::post::{Letter, Reply};
use self::roster::{Roster, SHORTEST_INTERVAL};
use self::talk::Talk;
pub use self::view::{Attendee, Happening, Invitation, Mention, PeopleView};
use super::discovery::beacon::Beacon;
use super::discovery::{Activity, Body, Company, Doing, Pass, Presence, Word};
use crate::table::{Id, Mail, Note, PersonId};

/// People who missed each other meet at the next question. A segment carries about one a second.
const CALL_PER_PERSON: Duration = Duration::from_secs(2);
const SHORTEST_CALL: Duration = Duration::from_secs(60);
/// Someone met later than this after they came is not announced, nor one announced so lately.
const JUST_CAME: Duration = Duration::from_secs(20);

/// Someone who is online at this program.
struct Local {
    key: SigningKey,
    presence: Presence,
    activity: Activity,
    came: Instant,
    /// Their place in the list.
    order: u64,
    /// When a change was made of which the others have yet to be told.
    outdated: Option<Instant>,
    talk: Talk,
    view: Arc<PeopleView>,
}

/// All who are online here share one roster and one port. To another program they look like
/// several at one address.
pub struct People {
    /// Until there is somebody, nothing is sent or heard.
    locals: BTreeMap<PersonId, Local>,
    number: u64,
    issuer: Issuer,
    roster: Roster,
    outbox: Vec<(SocketAddrV4, Vec<u8>)>,
    /// News, and when to send it again.
    repeats: VecDeque<(Instant, Letter)>,
    /// When everyone was last told that we are here, and within what time they will be again.
    beat: (Instant, Duration),
    /// For the results of those who are online here.
    mail: Vec<(PersonId, Mail)>,
    ladder: Option<courier::Receiver>,
    called: Option<Instant>,
    /// Whose view the window shows, until it has been told that this is stale.
    shown: Option<PersonId>,
    replied: (Instant, HashSet<(SocketAddrV4, Reply)>),
}

impl People {
    /// `secret` is random, and `number` exceeds any that our people have used before.
    pub fn new(now: Instant, secret: [u8; 32], number: u64) -> Self {
        Self {
            locals: BTreeMap::new(),
            number,
            issuer: Issuer::new(secret, now),
            roster: Roster::default(),
            outbox: Vec::new(),
            repeats: VecDeque::new(),
            beat: (now, SHORTEST_INTERVAL),
            mail: Vec::new(),
            ladder: None,
            called: None,
            shown: None,
            replied: (now, HashSet::new()),
        }
    }

    /// Comes online, or changes how one is shown.
    pub fn appear(&mut self, now: Instant, key: SigningKey, presence: Presence) {
        let id = Id(key.verifying_key().to_bytes());
        match self.locals.get_mut(&id) {
            Some(local) if local.presence == presence => return,
            Some(local) => {
                local.presence = presence;
                local.outdated.get_or_insert(now);
            }
            None => {
                self.roster.known.remove(&id);
                self.note_for_all(id, &presence.name, &Happening::Came);
                let (activity, talk, view) = Default::default();
                let (order, outdated) = (self.roster.next_place(), None);
                let local =
                    Local { key, presence, activity, came: now, order, outdated, talk, view };
                if self.locals.is_empty() {
                    self.beat = (now, self.interval());
                }
                let others =
                    self.locals.keys().copied().chain(self.roster.here().map(|(id, _)| id));
                self.mail.extend(others.map(|other| (id, Mail::Met(other))));
                self.locals.insert(id, local);
                // At once, since a stranger's lines are not heard.
                self.tell_of(now, id);
            }
        }
        self.roster.changed = true;
    }

    /// `activity` says what each person here does, and at the game of which id.
    pub fn set_activities<'a>(
        &mut self,
        now: Instant,
        activity: impl Fn(PersonId) -> (Doing, &'a str),
    ) {
        for (&id, local) in &mut self.locals {
            let (doing, game) = activity(id);
            if (doing, game) != (local.activity.doing, &*local.activity.game) {
                local.activity = Activity { doing, game: game.to_owned().into() };
                local.outdated.get_or_insert(now);
                self.roster.changed = true;
            }
        }
    }

    /// Says goodbye, after whatever was still to be repeated.
    pub fn leave(&mut self, who: PersonId) {
        let (own, others) = self.repeats.drain(..).partition(|(_, letter)| letter.from == who);
        self.repeats = others;
        let goodbye = self.letter(who, None, Body::Gone);
        for letter in own.into_iter().map(|(_, letter)| letter).chain([goodbye]) {
            self.send(self.beat.0, &letter);
        }
        self.roster.changed |= self.locals.remove(&who).is_some();
    }

    /// Does what is due. Returns when to call again; once a second is enough for the rest.
    pub fn handle_timeout(&mut self, now: Instant) -> Option<Instant> {
        self.roster.expire(now);
        self.expire_talk(now);
        while self.repeats.front().is_some_and(|(due, _)| now >= *due) {
            let (_, letter) = self.repeats.pop_front()?;
            self.send(now, &letter);
        }
        let beat = self.beat_if_due(now)?;
        Some(self.repeats.front().map_or(beat, |(due, _)| beat.min(*due)))
    }

    fn is_online(&self, id: PersonId) -> bool {
        self.locals.contains_key(&id) || self.roster.is_here(id)
    }

    /// Sends a note of a result, once, if its receiver is online.
    pub fn send_note(&mut self, now: Instant, from: PersonId, to: PersonId, note: Note) {
        if self.locals.contains_key(&to) {
            return self.mail.push((to, Mail::Note { from, note }));
        }
        let letter = self.letter(from, Some(to), Body::Note { to, note });
        self.send(now, &letter);
    }

    pub fn poll_mail(&mut self) -> Vec<(PersonId, Mail)> {
        std::mem::take(&mut self.mail)
    }

    /// The datagrams to send, all by unicast and from one port.
    pub fn poll_send(&mut self) -> Vec<(SocketAddrV4, Vec<u8>)> {
        std::mem::take(&mut self.outbox)
    }
}

impl Company for People {
    fn question(&mut self, now: Instant, port: u16) -> Beacon {
        if self.locals.is_empty() {
            return Beacon::Question;
        }
        self.called = Some(now);
        Beacon::Arrival { port }
    }

    fn is_unannounced(&self) -> bool {
        !self.locals.is_empty() && self.called.is_none()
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

    fn handle_ladder(&mut self, now: Instant, from: SocketAddrV4, pass: Pass, bytes: Vec<u8>) {
        self.take_parcel(now, from, pass, bytes);
    }

    fn is_anybody_online(&self) -> bool {
        !self.locals.is_empty()
    }

    fn handle_word(&mut self, now: Instant, from: SocketAddrV4, word: Word) {
        if self.locals.is_empty() || self.locals.contains_key(&word.from) {
            return;
        }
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
                let is_news = |local: &Local| {
                    stayed < JUST_CAME.min(now.saturating_duration_since(local.came))
                };
                if self.locals.values().any(is_news) && known.arrivals.admit(now, 1, JUST_CAME) {
                    for local in self.locals.values_mut().filter(|local| is_news(local)) {
                        local.talk.note(word.from, presence.name.clone(), Happening::Came);
                    }
                }
                self.greet(now, from, word.offer);
                self.tell_ladder(Parcel::Met);
                self.mail.extend(self.locals.keys().map(|&local| (local, Mail::Met(word.from))));
            }
            Body::Note { to, note } => self.mail.push((to, Mail::Note { from: word.from, note })),
            body => self.listen(now, *from.ip(), word.from, body),
        }
    }
}
