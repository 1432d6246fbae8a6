//! Discovery in virtual time.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use super::advert::{Advert, interval};
use super::beacon::{self, Beacon, DATAGRAM_BYTES};
use super::hall::Hall;
use crate::games::{CATALOGUE, Rules};
use crate::net::header::Mismatch;
use crate::table::{Id, Options, Person, Setup, Summary};

const SECOND: Duration = Duration::from_secs(1);
const HERE: Ipv4Addr = Ipv4Addr::new(10, 77, 0, 1);

fn advert(nonce: u8) -> Advert {
    Advert::new(SigningKey::from_bytes(&[1; 32]), [nonce; 16], 27353, 0)
}

fn summary(name: &str, seats: usize) -> Summary {
    let host = Person { id: Id([2; 32]), name: name.to_owned().into(), namesake: 1, bot: false };
    let setup =
        Setup::new(CATALOGUE[0], name.to_owned().into(), Rules::default(), Options::default());
    Summary {
        setup,
        seats: vec![Some(host.clone()); seats],
        host,
        playing: false,
        watching: 0,
        moves: 0,
        locked: true,
    }
}

fn hear(hall: &mut Hall, now: Instant, from: Ipv4Addr, bytes: &[u8]) {
    if let Ok(Beacon::Statement(statement)) = beacon::decode(bytes) {
        hall.hear(now, from, *statement);
    }
}

#[test]
fn a_silent_table_greys_after_three_intervals_and_goes_after_six() {
    let (mut hall, start) = (Hall::default(), Instant::now());
    let announcement = advert(0).answer(summary("青竹", 2), SECOND);
    hear(&mut hall, start, HERE, &announcement);
    for (ms, shown) in [(2999, Some(false)), (3000, Some(true)), (5999, Some(true)), (6000, None)] {
        let now = start + Duration::from_millis(ms);
        // Playing an old announcement again does not keep a table alive.
        hear(&mut hall, now, HERE, &announcement);
        hall.expire(now);
        assert_eq!(hall.listings().first().map(|listing| listing.silent), shown, "{ms}");
    }
}

#[test]
fn a_table_heard_at_two_addresses_is_one_row_until_its_goodbye() {
    let (mut hall, mut advert, now) = (Hall::default(), advert(0), Instant::now());
    let announcement = advert.answer(summary("青竹", 2), SECOND);
    hear(&mut hall, now, HERE, &announcement);
    hear(&mut hall, now, Ipv4Addr::new(10, 88, 0, 1), &announcement);
    assert_eq!(hall.listings().iter().map(|row| row.addresses.len()).collect::<Vec<_>>(), [2]);
    hear(&mut hall, now, HERE, &advert.goodbye());
    hear(&mut hall, now, HERE, &announcement);
    assert_eq!(hall.listings(), []);
}

#[test]
fn a_changed_or_cut_datagram_is_never_believed() {
    let bytes = advert(0).answer(summary("青竹", 2), SECOND);
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        for wrong in [&changed[..], &bytes[..at]] {
            assert!(!matches!(beacon::decode(wrong), Ok(Beacon::Statement(_))), "{at}");
        }
    }
    assert_eq!(beacon::decode(b"LNTG\0\x02anything"), Err(Mismatch::Newer));
    assert_eq!(beacon::decode(b"LNTG\0\0"), Err(Mismatch::Older));
}

#[test]
fn the_longest_announcement_is_no_larger_than_a_question() {
    let mut summary = summary(&"𠮷".repeat(32), 6);
    summary.setup.rules.set("a", &"x".repeat(128));
    summary.setup.rules.set("b", &"x".repeat(128));
    let leads = beacon::encode(&Beacon::Leads(vec![HERE; super::MOST_LEADS]));
    assert!(advert(0).answer(summary, SECOND).len() + leads.len() <= DATAGRAM_BYTES);
    assert_eq!(beacon::padded(&Beacon::Question).len(), DATAGRAM_BYTES);
}

#[test]
fn announcements_slow_down_as_the_hall_fills() {
    for tables in 1..=1024 {
        assert!(2.0 * tables as f64 / interval(tables).as_secs_f64() <= 50.0, "{tables}");
    }
    assert_eq!(interval(1), SECOND);
    assert!(6 * interval(25) < Duration::from_millis(6900));
}

#[test]
fn a_change_is_announced_early_but_a_move_is_not() {
    let (mut advert, now, before) = (advert(0), Instant::now(), summary("青竹", 2));
    advert.broadcast(now, before.clone(), SECOND);
    assert_eq!(advert.due(now, &Summary { moves: 1, ..before.clone() }, SECOND), now + SECOND);
    assert_eq!(advert.due(now, &Summary { playing: true, ..before }, SECOND), now + SECOND / 10);
}

#[test]
fn a_goodbyes_bytes_are_pinned() {
    let bytes = advert(3).goodbye();
    let creator = SigningKey::from_bytes(&[1; 32]).verifying_key().to_bytes();
    assert_eq!(
        bytes[..bytes.len() - 64],
        [&b"LNTG\0\x01\x01"[..], &creator, &[3; 16], &[1, 0]].concat()
    );
}
