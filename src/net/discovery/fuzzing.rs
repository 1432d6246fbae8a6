//! The fuzz target for beacons: datagrams, and the hall that believes them.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use ed25519_dalek::{SIGNATURE_LENGTH, Signer, SigningKey};

use super::advert::Advert;
use super::beacon::{self, Beacon};
use super::deed::Deed;
use super::hall::Hall;
use crate::fuzzing::script::{step, steps};
use crate::fuzzing::summaries;
use crate::table::{Id, PersonId, Summary};

/// In a tag: the body gets a true signature, and that is the heir's rather than the creator's.
/// The other bits are the sender and the time passed.
const SIGNED: u8 = 1;
const HEIR: u8 = 2;

fn key(tag: u8) -> SigningKey {
    SigningKey::from_bytes(&[tag & HEIR; 32])
}

fn id(tag: u8) -> PersonId {
    Id(key(tag).verifying_key().to_bytes())
}

pub fn run(input: &[u8]) -> usize {
    let (mut hall, mut now, mut listed) = (Hall::default(), Instant::now(), 0);
    for (tag, body) in steps(input) {
        let mut datagram = body.to_vec();
        if tag & SIGNED != 0 {
            datagram.extend(key(tag).sign(body).to_bytes());
        }
        now += Duration::from_secs((tag >> 5).into());
        if let Ok(Beacon::Statement(statement)) = beacon::decode(&datagram) {
            hall.hear(now, Ipv4Addr::new(10, 77, 0, (tag >> 2) & 7), *statement);
        }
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
        let deed = Deed::new(id(0), [3; 16]);
        let mut heir = Advert::new(key(HEIR), deed.grant(&key(0), id(HEIR)).unwrap(), 27354, 0);
        let mut creator = Advert::new(key(0), deed, 27353, 0);
        let mut reopened = Advert::new(key(HEIR), Deed::new(id(HEIR), [4; 16]), 27355, 0);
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
    summaries().map(seed).collect()
}
