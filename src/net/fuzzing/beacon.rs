//! The fuzz target for beacons: datagrams, and the hall and the person who believe them.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use ed25519_dalek::{SIGNATURE_LENGTH, Signer, SigningKey};

use crate::fuzzing::script::{step, steps};
use crate::fuzzing::summaries;
use crate::net::discovery::beacon::{self, Beacon};
use crate::net::discovery::{Advert, Hall, TableCertificate};
use crate::net::people::world::{self, World};
use crate::table::{Id, PersonId, Summary};

/// In a tag: the body gets a true signature, and that is the heir's rather than the creator's.
/// The other bits are the sender and the time passed.
const SIGNED: u8 = 1;
const HEIR: u8 = 2;
/// Who hears the words of the two, as numbered in a `World`.
const LISTENER: usize = 1;

fn key(tag: u8) -> SigningKey {
    SigningKey::from_bytes(&[tag & HEIR; 32])
}

fn id(tag: u8) -> PersonId {
    Id(key(tag).verifying_key().to_bytes())
}

pub fn run(input: &[u8]) -> usize {
    let (mut hall, mut now, mut listed) = (Hall::default(), Instant::now(), 0);
    let mut people = world::online(now, LISTENER, "listener");
    for (tag, body) in steps(input) {
        let mut datagram = body.to_vec();
        if tag & SIGNED != 0 {
            datagram.extend(key(tag).sign(body).to_bytes());
        }
        now += Duration::from_secs((tag >> 5).into());
        let from = world::address(((tag >> 2) & 7).into());
        match beacon::decode(&datagram) {
            Ok(Beacon::Statement(statement)) => hall.hear(now, *from.ip(), *statement),
            Ok(other) => world::hear(&mut people, now, from, other),
            Err(_) => {}
        }
        people.handle_timeout(now);
        assert!(people.poll_send().iter().all(|(_, bytes)| bytes.len() <= beacon::DATAGRAM_BYTES));
        listed += people.view(world::id(LISTENER)).others().len();
        hall.expire(now);
        drop(hall.hosts());
        for listing in hall.listings() {
            assert!(!listing.addresses.is_empty());
            drop(hall.successors(listing.id));
            listed += usize::from(listing.summary.setup.resolve().is_ok());
        }
    }
    listed
}

/// A table is announced, handed over, closed, and reopened as another.
pub fn seeds() -> Vec<Vec<u8>> {
    let unsigned = |tag, bytes: Vec<u8>| step(tag, &bytes[..bytes.len() - SIGNATURE_LENGTH]);
    let seed = |summary: Summary| {
        let answer = |advert: &mut Advert, tag| {
            let mut summary = summary.clone();
            summary.host.id = id(tag);
            advert.answer(summary, Duration::from_secs(1))
        };
        let certificate = TableCertificate::new(id(0), [3; 16]);
        let mut heir =
            Advert::new(key(HEIR), certificate.grant(&key(0), id(HEIR)).unwrap(), 27354, 0);
        let mut creator = Advert::new(key(0), certificate, 27353, 0);
        let mut reopened =
            Advert::new(key(HEIR), TableCertificate::new(id(HEIR), [4; 16]), 27355, 0);
        (heir.term, reopened.after) = (1, Some(creator.table()));
        [
            step(0, &answer(&mut creator, 0)),
            unsigned(SIGNED, answer(&mut creator, 0)),
            step(0, &beacon::encode(&Beacon::Question)),
            step(0, &beacon::encode(&Beacon::Leads(vec![Ipv4Addr::LOCALHOST]))),
            unsigned(SIGNED | HEIR | 0x24, answer(&mut heir, HEIR)),
            unsigned(SIGNED | HEIR, answer(&mut reopened, HEIR)),
            unsigned(SIGNED | HEIR, heir.goodbye()),
        ]
        .concat()
    };
    summaries().map(seed).chain([visit()]).collect()
}

/// All that the listener hears from two namesakes, who talk, invite and leave.
fn visit() -> Vec<u8> {
    let mut world = World::of(["青竹", "listener", "青竹"]);
    for who in [0, HEIR.into()] {
        let (now, people) = (world.now, &mut world.people[who]);
        people.say(now, world::id(who), "你好").unwrap();
        people.invite(now, world::id(who), world::id(LISTENER), world::venue(who)).unwrap();
        people.set_activities(now, |_| (crate::net::Doing::Playing, "go"));
        world.pass(1000);
        world.people[who].leave(world::id(who));
    }
    world.deliver();
    let heard = world.wire.iter().filter(|(_, to, _)| *to == LISTENER).map(|(from, _, bytes)| {
        let tag = (*from as u8) << 2 | *from as u8;
        match beacon::decode(bytes) {
            Ok(Beacon::Word(_)) => step(tag | SIGNED, &bytes[..bytes.len() - SIGNATURE_LENGTH]),
            _ => step(tag, bytes),
        }
    });
    let arrival = step(0, &beacon::encode(&Beacon::Arrival { port: 5000 }));
    [arrival].into_iter().chain(heard).flatten().collect()
}
