//! People on one segment, in virtual time, for tests and for the fuzz target's seeds.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use super::People;
use crate::net::discovery::beacon::Beacon;
use crate::net::discovery::{Company, Presence, Venue};
use crate::net::transport::header;
use crate::table::{Id, PersonId};

const PORT: u16 = 5000;

pub fn key(who: usize) -> SigningKey {
    SigningKey::from_bytes(&[who as u8; 32])
}

pub fn id(who: usize) -> PersonId {
    Id(key(who).verifying_key().to_bytes())
}

pub fn address(who: usize) -> SocketAddrV4 {
    SocketAddrV4::new(Ipv4Addr::new(10, 77, 0, who as u8), PORT)
}

pub fn presence(name: &str) -> Presence {
    Presence { name: name.to_owned().into(), ..Presence::default() }
}

pub fn venue(who: usize) -> Venue {
    Venue { table: Id([7; 12]), game: "go".to_owned().into(), address: address(who) }
}

pub fn online(now: Instant, who: usize, name: &str) -> People {
    let mut people = People::new(now, [who as u8; 32], 0);
    people.appear(now, key(who), presence(name));
    people
}

/// What `Discovery` does with a beacon.
pub fn hear(people: &mut People, now: Instant, from: SocketAddrV4, beacon: Beacon) {
    match beacon {
        Beacon::Arrival { port } if !people.knows(*from.ip(), Some(port)) => {
            people.knock(now, SocketAddrV4::new(*from.ip(), port));
        }
        Beacon::Knock { offer, echo } => people.handle_knock(now, from, offer, echo),
        Beacon::Word(word) => people.handle_word(now, from, *word),
        Beacon::Ladder { pass, bytes } => people.handle_ladder(now, from, pass, bytes),
        _ => {}
    }
}

pub struct World {
    pub now: Instant,
    pub people: Vec<People>,
    /// Whose cable is pulled.
    pub cut: Option<usize>,
    /// Each unicast's sender, receiver and bytes.
    pub wire: Vec<(usize, usize, Vec<u8>)>,
    /// When each question was broadcast.
    pub questions: Vec<Instant>,
}

impl World {
    /// They come a fifth of a second apart.
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let (now, people) = (Instant::now(), Vec::new());
        let mut world = Self { now, people, cut: None, wire: Vec::new(), questions: Vec::new() };
        for name in names {
            world.join(name);
            world.pass(200);
        }
        world
    }

    pub fn join(&mut self, name: &str) {
        self.people.push(online(self.now, self.people.len(), name));
        self.ask(self.people.len() - 1);
    }

    pub fn ask(&mut self, who: usize) {
        let question = self.people[who].question(self.now, PORT);
        self.questions.push(self.now);
        for other in (0..self.people.len()).filter(|&other| other != who) {
            hear(&mut self.people[other], self.now, address(who), question.clone());
        }
        self.deliver();
    }

    /// One step of so many milliseconds.
    pub fn pass(&mut self, ms: u64) {
        self.deliver();
        self.now += Duration::from_millis(ms);
        for who in 0..self.people.len() {
            self.people[who].handle_timeout(self.now);
            if self.people[who].is_due_to_call(self.now, 0) && self.cut != Some(who) {
                self.ask(who);
            }
        }
        self.deliver();
    }

    /// Carries every datagram until none is left. Honest signatures are not checked, for speed.
    pub fn deliver(&mut self) {
        loop {
            let mut sent = Vec::new();
            for (from, people) in self.people.iter_mut().enumerate() {
                let datagrams = people.poll_send().into_iter();
                sent.extend(datagrams.map(|(to, bytes)| (from, to.ip().octets()[3].into(), bytes)));
            }
            if sent.is_empty() {
                return;
            }
            sent.retain(|(from, to, _)| self.cut.is_none_or(|cut| cut != *from && cut != *to));
            for (from, to, bytes) in &sent {
                let beacon = postcard::from_bytes(header::strip(bytes).unwrap()).unwrap();
                hear(&mut self.people[*to], self.now, address(*from), beacon);
            }
            self.wire.extend(sent);
        }
    }
}
