//! What is particular to one simulated computer: its key, its door, its release and its clock.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use crate::table::{Id, PersonId};

static KEYS: LazyLock<Vec<SigningKey>> =
    LazyLock::new(|| (1..=6).map(|n| SigningKey::from_bytes(&[n; 32])).collect());

pub fn key(who: usize) -> SigningKey {
    KEYS[who].clone()
}

pub fn id(who: usize) -> PersonId {
    Id(KEYS[who].verifying_key().to_bytes())
}

pub fn who(person: PersonId) -> usize {
    (0..KEYS.len()).find(|&who| id(who) == person).unwrap()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Door {
    #[default]
    Open,
    /// It cannot be called, and hears no announcement.
    Firewall,
    /// Nor are its own announcements heard.
    Nat,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Computer {
    pub door: Door,
    pub first_release: bool,
    /// Its player is a phone that it lends the hall to.
    pub phone: bool,
    /// It has no network, and knows it.
    pub offline: bool,
    /// Until when it sleeps.
    pub asleep: Option<Instant>,
    /// Whether its `Instant` stands still in a sleep, as on Linux, and how far behind it is.
    pub clock_stops: bool,
    pub behind: Duration,
}
