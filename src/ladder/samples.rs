//! Signed results and cards, for tests and for the fuzz target's seeds.

use std::net::{Ipv4Addr, SocketAddrV4};

use ed25519_dalek::{Signer, SigningKey};

use super::{Card, Claim, DAY};
use crate::games::{Seat, Verdict};
use crate::table::{GameId, Id, PersonId, Portrait, RESULT_DOMAIN};

/// Noon in Beijing, some day in 2026.
pub const NOON: u64 = 20_600 * DAY + 4 * 3_600_000;
/// A year later.
pub const WALL: u64 = NOON + 365 * DAY;

pub fn key(who: u8) -> SigningKey {
    SigningKey::from_bytes(&[who; 32])
}

pub fn id(who: u8) -> PersonId {
    Id(key(who).verifying_key().to_bytes())
}

pub fn address(who: u8) -> SocketAddrV4 {
    SocketAddrV4::new(Ipv4Addr::new(10, 77, 0, who), 5000)
}

/// A game of Xiangqi, or of Junqi between four, that began so many milliseconds after noon.
pub fn claim(after: u64, players: &[u8], winners: &'static [Seat]) -> Claim<'static> {
    let verdict = if winners.is_empty() { Verdict::Draw } else { Verdict::Win };
    Claim {
        domain: RESULT_DOMAIN,
        id: GameId { table: Id([7; 12]), index: 3, started: NOON + after },
        game: if players.len() == 4 { "junqi" } else { "xiangqi" },
        version: 1,
        rules: Vec::new(),
        keys: players.iter().map(|who| id(*who)).collect(),
        moves: Id([9; 32]),
        ending: Some((verdict, winners, "resign")),
        rated: true,
    }
}

/// `signers` has who signs for each seat, if anybody.
pub fn signed(claim: &Claim, signers: &[Option<u8>]) -> Vec<u8> {
    sign(&postcard::to_stdvec(claim).unwrap(), signers)
}

pub fn sign(statement: &[u8], signers: &[Option<u8>]) -> Vec<u8> {
    let bits = signers.iter().rev().fold(0, |bits, it| bits << 1 | u8::from(it.is_some()));
    let signatures = signers.iter().flatten().flat_map(|it| key(*it).sign(statement).to_bytes());
    [bits].into_iter().chain(signatures).chain(statement.iter().copied()).collect()
}

pub fn result(after: u64, players: &[u8], winners: &'static [Seat]) -> Vec<u8> {
    signed(&claim(after, players, winners), &Vec::from_iter(players.iter().copied().map(Some)))
}

pub fn card(after: u64, who: u8, name: &str, listed: bool) -> Vec<u8> {
    let (name, portrait) = (name.to_owned().into(), Portrait::default());
    Card { made: NOON + after, id: id(who), name, portrait, listed }.sign(&key(who))
}
