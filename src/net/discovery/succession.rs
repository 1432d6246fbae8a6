//! Tests of tables that change host or open again.

use std::net::Ipv4Addr;
use std::time::Instant;

use super::tests::{SECOND, certificate, hear, key, person, summary};
use super::{Advert, Hall, Listing};
use crate::table::{Summary, TableId};

/// The advert of the last of `holders`.
fn advert(nonce: u8, holders: &[u8], term: u64, number: u64) -> Advert {
    let mut advert =
        Advert::new(key(holders[holders.len() - 1]), certificate(nonce, holders), 1, number);
    advert.term = term;
    advert
}

fn reopening(who: u8, old: &Advert) -> Advert {
    let mut advert = advert(7, &[who], 0, 0);
    advert.after = Some(old.table());
    advert
}

struct Scene {
    hall: Hall,
    now: Instant,
}

impl Scene {
    /// The first person's table, where the first three sit, and a later one.
    fn new() -> (Self, Advert, Advert) {
        let mut scene = Self { hall: Hall::default(), now: Instant::now() };
        let (mut old, mut other) = (advert(0, &[1], 0, 1000), advert(0, &[8], 0, 0));
        scene.announce(&mut old, 1, &[1, 2, 3]);
        scene.announce(&mut other, 8, &[8]);
        (scene, old, other)
    }

    fn hear(&mut self, from: u8, bytes: &[u8]) {
        hear(&mut self.hall, self.now, Ipv4Addr::new(10, 77, 0, from), bytes);
    }

    fn announce(&mut self, advert: &mut Advert, host: u8, seated: &[u8]) -> Vec<u8> {
        let seats = seated.iter().map(|&who| Some(person(who, "客"))).collect();
        let summary = Summary { host: person(host, "主"), seats, ..summary("青竹", 0) };
        let bytes = advert.answer(summary, SECOND);
        self.hear(host, &bytes);
        bytes
    }

    fn rows(&self) -> Vec<TableId> {
        self.hall.listings().iter().map(|row| row.id).collect()
    }

    /// The last byte of each row's addresses.
    fn hosts(&self) -> Vec<Vec<u8>> {
        let hosts = |row: &Listing| row.addresses.iter().map(|at| at.ip().octets()[3]).collect();
        self.hall.listings().iter().map(hosts).collect()
    }
}

#[test]
fn a_higher_term_takes_the_row_and_a_lower_one_changes_nothing() {
    let (mut scene, mut old, other) = Scene::new();
    // The heir's clock is behind.
    scene.announce(&mut advert(0, &[1, 2], 1, 5), 2, &[2, 3]);
    assert_eq!(scene.rows(), [old.table(), other.table()]);
    assert_eq!(scene.hosts(), [[2], [8]]);
    let before = scene.hall.listings();
    assert_eq!(before[0].summary.host, person(2, "主"));
    scene.hall.changed = false;
    scene.announce(&mut old, 1, &[1]);
    scene.hear(1, &old.goodbye());
    assert_eq!((scene.hall.listings(), scene.hall.changed), (before, false));
}

#[test]
fn a_goodbye_before_the_heir_speaks_does_not_cost_the_place() {
    let (mut scene, old, _) = Scene::new();
    scene.hear(1, &old.goodbye());
    scene.announce(&mut advert(0, &[1, 2], 1, 5), 2, &[2]);
    assert_eq!(scene.hosts(), [[2], [8]]);
}

#[test]
fn only_the_holder_of_a_sound_certificate_speaks_and_only_as_the_host() {
    let (mut scene, ..) = Scene::new();
    let before = scene.hall.listings();
    let mut unsound = postcard::to_allocvec(&certificate(0, &[1, 9])).unwrap();
    *unsound.last_mut().unwrap() ^= 1;
    let unsound = postcard::from_bytes(&unsound).unwrap();
    for (signer, certificate, host) in
        [(9, certificate(0, &[1, 2]), 2), (9, certificate(0, &[1]), 9), (9, unsound, 9)]
    {
        let mut forged = Advert::new(key(signer), certificate, 1, 5000);
        forged.term = 9;
        scene.announce(&mut forged, host, &[]);
        scene.hear(signer, &forged.goodbye());
    }
    scene.announce(&mut advert(0, &[1, 2], 1, 0), 1, &[]);
    scene.announce(&mut advert(0, &[9], 0, 0), 1, &[]);
    assert_eq!(scene.hall.listings(), before);
}

#[test]
fn a_players_reopened_table_takes_the_old_ones_place_for_good() {
    let (mut scene, mut old, mut other) = Scene::new();
    let last = scene.announce(&mut old, 1, &[1, 2]);
    let mut new = reopening(2, &old);
    scene.announce(&mut new, 2, &[2, 3]);
    // A copy of an old datagram is no sign of life.
    scene.hear(1, &last);
    assert_eq!(scene.rows(), [new.table(), other.table()]);
    assert_eq!(scene.hall.successors(old.table()), scene.hall.listings()[..1]);
    assert_eq!(scene.hall.listings()[0].after, Some(old.table()));

    scene.now += 6 * SECOND;
    scene.announce(&mut other, 8, &[8]);
    scene.announce(&mut new, 2, &[2, 3]);
    scene.hall.expire(scene.now);
    assert_eq!(scene.hall.listing(old.table()), None);
    assert_eq!(scene.hosts(), [[2], [8]]);
    scene.announce(&mut reopening(3, &new), 3, &[3]);
    assert_eq!(scene.hosts(), [[3], [8]]);
    scene.hear(2, &new.goodbye());
    assert_eq!(scene.hall.successors(old.table()), []);
}

#[test]
fn the_place_is_taken_whether_the_goodbye_comes_before_or_after() {
    for early in [true, false] {
        let (mut scene, old, _) = Scene::new();
        let (mut new, goodbye) = (reopening(2, &old), old.goodbye());
        if early {
            scene.hear(1, &goodbye);
        }
        scene.announce(&mut new, 2, &[2]);
        scene.hear(1, &goodbye);
        assert_eq!(scene.hosts(), [[2], [8]], "{early}");
    }
}

#[test]
fn someone_without_a_seat_neither_hides_nor_redirects_a_table() {
    // One never sat there, and one has left.
    for who in [9, 3] {
        let (mut scene, mut old, _) = Scene::new();
        scene.announce(&mut old, 1, &[1, 2]);
        scene.announce(&mut reopening(who, &old), who, &[1, 2, who]);
        assert_eq!(scene.hosts(), [[1], [8], [who]]);
        assert_eq!(scene.hall.successors(old.table()), scene.hall.listings()[2..]);
    }
}

#[test]
fn a_table_that_is_heard_again_has_its_row_back() {
    let (mut scene, mut old, _) = Scene::new();
    let mut new = reopening(2, &old);
    scene.announce(&mut new, 2, &[2]);
    scene.hall.changed = false;
    scene.announce(&mut old, 1, &[1, 2, 3]);
    assert!(scene.hall.changed);
    scene.announce(&mut new, 2, &[2]);
    assert_eq!(scene.hosts(), [[1], [8], [2]]);
}

#[test]
fn a_table_does_not_succeed_itself() {
    let (mut scene, mut old, _) = Scene::new();
    old.after = Some(old.table());
    scene.announce(&mut old, 1, &[1]);
    assert_eq!(scene.hosts(), [[1], [8]]);
    assert_eq!(scene.hall.successors(old.table()), []);
}
