//! Discovery in virtual time.

use std::net::Ipv4Addr;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use super::advert::{Advert, interval};
use super::beacon::{self, Announcement, Beacon, DATAGRAM_BYTES, Statement};
use super::certificate::TableCertificate;
use super::hall::Hall;
use super::traffic::Traffic;
use crate::games::clock::{COUNTDOWN, MOVE_LIMIT, NUMBER_BYTES, TIME_ODDS};
use crate::games::scene::Thumbnail;
use crate::games::table_rules::GIVER;
use crate::games::{CATALOGUE, Rules};
use crate::net::transport::header::Mismatch;
use crate::table::{Capabilities, Id, Options, Person, PersonId, Setup, Summary};

pub const SECOND: Duration = Duration::from_secs(1);
const HERE: Ipv4Addr = Ipv4Addr::new(10, 77, 0, 1);

pub fn key(who: u8) -> SigningKey {
    SigningKey::from_bytes(&[who; 32])
}

pub fn id(who: u8) -> PersonId {
    Id(key(who).verifying_key().to_bytes())
}

pub fn person(who: u8, name: &str) -> Person {
    Person::new(id(who), name.to_owned().into())
}

/// A certificate that has gone through these hands, the creator's first.
pub fn certificate(nonce: u8, holders: &[u8]) -> TableCertificate {
    let pass = |certificate: TableCertificate, pair: &[u8]| {
        certificate.grant(&key(pair[0]), id(pair[1])).unwrap()
    };
    holders.windows(2).fold(TableCertificate::new(id(holders[0]), [nonce; 16]), pass)
}

fn advert(nonce: u8) -> Advert {
    Advert::new(key(1), certificate(nonce, &[1]), 27353, 0)
}

pub fn summary(name: &str, seats: usize) -> Summary {
    let host = person(1, name);
    let setup =
        Setup::new(CATALOGUE[0], name.to_owned().into(), Rules::default(), Options::default());
    Summary {
        setup,
        seats: vec![Some(host.clone()); seats],
        host,
        playing: false,
        watching: 0,
        standings: vec![Default::default(); seats],
        moves: 0,
        locked: true,
        needs: Default::default(),
        thumbnail: None,
    }
}

pub fn hear(hall: &mut Hall, now: Instant, from: Ipv4Addr, bytes: &[u8]) {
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

/// Whom the hall asks in the `time` from `start`, and in which tenth of a second. A computer's
/// `answer` arrives at once.
fn inquiries(
    hall: &mut Hall,
    start: Instant,
    time: Duration,
    mut answer: impl FnMut(Ipv4Addr) -> Option<Statement>,
) -> Vec<(u32, Ipv4Addr)> {
    let mut asked = Vec::new();
    for tenth in 0..10 * time.as_secs() as u32 {
        let now = start + SECOND / 10 * tenth;
        hall.expire(now);
        while let Some(ip) = hall.overdue(now, |ip| !ip.is_loopback()) {
            asked.push((tenth, ip));
            answer(ip).into_iter().for_each(|statement| hall.hear(now, ip, statement));
        }
    }
    asked
}

/// The `number`th of a table, which is not signed: the hall takes that as checked.
fn statement(table: u16, number: u64, interval: Duration) -> Statement {
    let mut nonce = [0; 16];
    nonce[..2].copy_from_slice(&table.to_le_bytes());
    static SUMMARY: LazyLock<Summary> = LazyLock::new(|| summary("青竹", 2));
    let open = Announcement::new(27353, interval.as_millis() as u32, SUMMARY.clone(), None);
    let certificate = TableCertificate::new(SUMMARY.host.id, nonce);
    Statement { certificate, term: 0, number, open: Some(open) }
}

#[test]
fn a_silent_computer_is_asked_seven_times_at_its_addresses_in_turn_however_many_its_tables() {
    let (mut hall, start, other) = (Hall::default(), Instant::now(), Ipv4Addr::new(10, 88, 0, 1));
    for table in 0..20 {
        for ip in [HERE, Ipv4Addr::LOCALHOST, other] {
            hall.hear(start, ip, statement(table, 1, SECOND));
        }
    }
    let due = (25..60).step_by(5).zip([HERE, other].into_iter().cycle());
    assert_eq!(inquiries(&mut hall, start, 10 * SECOND, |_| None), Vec::from_iter(due));
    assert_eq!(hall.listings(), []);
}

#[test]
fn a_table_that_has_said_goodbye_is_not_asked() {
    let (mut hall, start) = (Hall::default(), Instant::now());
    hall.hear(start, HERE, statement(0, 1, SECOND));
    hall.hear(start, HERE, Statement { open: None, ..statement(0, 2, SECOND) });
    assert_eq!(inquiries(&mut hall, start, 10 * SECOND, |_| None), []);
}

#[test]
fn ten_inquiries_a_second_keep_the_living_tables_of_a_full_hall_that_hears_no_broadcast() {
    let (mut hall, start, interval) = (Hall::default(), Instant::now(), interval(1024));
    for table in 0..1024 {
        let ip = Ipv4Addr::from_bits(HERE.to_bits() + u32::from(table));
        hall.hear(start, ip, statement(table, 1, interval));
    }
    let mut numbers = 2..;
    let asked = inquiries(&mut hall, start, 7 * interval, |ip| {
        let table = (ip.to_bits() - HERE.to_bits()) as u16;
        (table >= 512).then_some(statement(table, numbers.next()?, interval))
    });
    assert!(asked.is_sorted_by(|earlier, later| earlier.0 < later.0));
    assert_eq!(hall.len(), 512);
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

/// The length of the largest announcement of any game, with names made of `letter`.
fn largest_announcement(letter: &str, certificate: &TableCertificate) -> usize {
    let lengths = CATALOGUE.iter().map(|&game| largest_of(game, letter, certificate, &[]));
    lengths.max().unwrap()
}

/// `lengths` are those of the rules that have limits of their own.
fn largest_of(
    game: &dyn crate::games::Game,
    letter: &str,
    certificate: &TableCertificate,
    lengths: &[(&str, usize)],
) -> usize {
    // Each game's default has its most seats.
    let seats = game.terms(&Rules::default()).unwrap().seats;
    let mut summary = summary(&letter.repeat(200), seats.into());
    let people = summary.seats.iter_mut().flatten().chain([&mut summary.host]);
    people.for_each(|person| person.namesake = u16::MAX);
    (summary.watching, summary.moves) = (u16::MAX, u32::MAX);
    summary.standings.fill(crate::table::Standing::Points(i32::MIN));
    (summary.setup.game, summary.setup.version) = (game.id().to_owned(), u16::MAX);
    summary.thumbnail = game.first_view(&Rules::default()).ok().map(|view| thumbnail(&*view));
    for key in game.rule_keys() {
        let longest = key.choices.iter().map(|choice| choice.len()).max().unwrap();
        let bytes = match *key {
            // It is gone once the host has a seat.
            GIVER => continue,
            // Only a table of one seat has it.
            crate::games::blocks::GOAL => continue,
            MOVE_LIMIT | COUNTDOWN | TIME_ODDS => NUMBER_BYTES,
            _ if key.free => 128,
            _ => longest,
        };
        summary.setup.rules.set(key.key, &"x".repeat(bytes));
    }
    lengths.iter().for_each(|&(key, bytes)| summary.setup.rules.set(key, &"x".repeat(bytes)));
    let mut advert = Advert::new(key(1), certificate.clone(), u16::MAX, u64::MAX - 1);
    (advert.term, advert.after) = (u64::MAX, Some(certificate.table()));
    advert.answer(summary, Duration::from_millis(u32::MAX.into())).len()
}

#[test]
fn the_longest_certificate_is_the_longest_that_fits_a_datagram() {
    let (mut longest, mut holder) = (certificate(0, &[1]), 1);
    while let Some(longer) = longest.grant(&key(holder), id(holder + 1)) {
        (longest, holder) = (longer, holder + 1);
    }
    let largest = |certificate: &TableCertificate| largest_announcement("𠮷", certificate);
    let warrant = largest(&certificate(0, &[1, 2])) - largest(&certificate(0, &[1]));
    assert!(largest(&longest) <= DATAGRAM_BYTES && largest(&longest) + warrant > DATAGRAM_BYTES);
    assert_eq!(beacon::padded(&Beacon::Question).len(), DATAGRAM_BYTES);
    // The answer to an inquiry shares its room with the leads.
    let leads = beacon::encode(&Beacon::Leads(vec![HERE; super::MOST_LEADS])).len();
    assert!(largest(&certificate(0, &[1, 2, 3])) + leads <= DATAGRAM_BYTES);
    assert!(largest_announcement("吉", &longest) + leads <= DATAGRAM_BYTES);
}

#[test]
fn a_table_from_the_longest_set_position_fits_a_datagram() {
    let (mut longest, mut holder) = (certificate(0, &[1]), 1);
    while let Some(longer) = longest.grant(&key(holder), id(holder + 1)) {
        (longest, holder) = (longer, holder + 1);
    }
    let (game, lengths) = (crate::games::find("gomoku").unwrap(), [("start", 256), ("clock", 32)]);
    assert!(largest_of(game, "𠮷", &longest, &lengths) <= DATAGRAM_BYTES);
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
fn tables_that_fall_due_together_spread_out_and_none_greys() {
    fastrand::seed(1);
    let (start, interval, summary) = (Instant::now(), interval(100), summary("青竹", 2));
    let mut tables: Vec<_> = (0..100).map(|nonce| (advert(nonce), start)).collect();
    for (advert, _) in &mut tables {
        advert.broadcast(start, summary.clone(), interval);
    }
    let (mut traffic, mut seconds) = (Traffic::default(), [0; 60]);
    for now in (0..6000).map(|tick| start + SECOND / 100 * tick) {
        for (advert, last) in &mut tables {
            if advert.speaks(now, &summary, interval, &traffic) {
                advert.broadcast(now, summary.clone(), interval);
                *last = now;
                (0..2).for_each(|_| traffic.hear(now));
                seconds[(now - start).as_secs() as usize] += 2;
            }
            assert!(now - *last < 2 * interval);
        }
    }
    assert!(seconds[30..].iter().all(|&sent| sent <= 50), "{seconds:?}");
}

#[test]
fn a_change_is_announced_early_but_a_move_is_not() {
    let (mut advert, now, before) = (advert(0), Instant::now(), summary("青竹", 2));
    advert.broadcast(now, before.clone(), SECOND);
    assert_eq!(advert.due(now, &Summary { moves: 1, ..before.clone() }, SECOND), now + SECOND);
    assert_eq!(
        advert.due(now, &Summary { playing: true, ..before.clone() }, SECOND),
        now + SECOND / 10
    );
    advert.term += 1;
    assert_eq!(advert.due(now, &before, SECOND), now + SECOND / 10);
}

#[test]
fn a_goodbyes_bytes_are_pinned() {
    let bytes = advert(3).goodbye();
    let creator = SigningKey::from_bytes(&[1; 32]).verifying_key().to_bytes();
    assert_eq!(
        bytes[..bytes.len() - 64],
        [&b"LNTG\0\x01\x01"[..], &creator, &[3; 16], &[0, 0, 1, 0]].concat()
    );
}

#[test]
fn a_table_that_needs_more_than_a_hall_has_is_listed_as_needing_an_update() {
    let summary = Summary { needs: Capabilities::TRIAL, ..summary("青竹", 2) };
    let bytes = advert(0).answer(summary.clone(), SECOND);
    let Ok(Beacon::Statement(statement)) = beacon::decode(&bytes) else { panic!() };
    let open = statement.open.unwrap();
    assert_eq!(open.summary_for(Capabilities::OURS), summary);
    // The first release reads the summary alone.
    for older in [open.summary_for(Capabilities::LIMITS), open.summary] {
        assert_eq!(older.setup.resolve().err().unwrap().code, "update_here");
    }
}

#[test]
fn the_first_releases_announcement_is_read_without_its_signature_being_taken_for_more() {
    for nonce in 0..50 {
        let (summary, certificate) = (summary("青竹", 2), certificate(nonce, &[1]));
        let released = (1u8, certificate, 0u64, 1u64, Some((1u16, 1u32, &summary, None::<u8>)));
        let mut bytes = postcard::to_extend(&released, b"LNTG\0\x01".to_vec()).unwrap();
        bytes.extend(ed25519_dalek::Signer::sign(&key(1), &bytes).to_bytes());
        let Ok(Beacon::Statement(statement)) = beacon::decode(&bytes) else { panic!() };
        assert_eq!(statement.open.unwrap().summary_for(Capabilities::OURS), summary);
    }
}

fn thumbnail(view: &dyn crate::games::View) -> Thumbnail {
    Thumbnail::of(&view.scene(crate::i18n::Lang::Zh))
}

#[test]
fn a_thumbnail_reaches_the_hall_and_is_no_cause_for_an_early_broadcast() {
    for game in CATALOGUE.iter().filter(|game| game.live().is_none()) {
        let (now, mut hall, mut advert) = (Instant::now(), Hall::default(), advert(0));
        let plain = summary(&"吉".repeat(16), 4);
        let thumbnail = Some(thumbnail(&*game.first_view(&Rules::default()).unwrap()));
        let shown = Summary { thumbnail, ..plain.clone() };
        hear(&mut hall, now, HERE, &advert.broadcast(now, shown.clone(), SECOND));
        assert_eq!(hall.listings()[0].summary, shown);
        assert_eq!(advert.due(now, &Summary { moves: 33, ..plain }, SECOND), now + SECOND);
    }
}
