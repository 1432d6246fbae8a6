//! Discovery's datagrams. These are wire types: variants are only ever appended.

use std::net::Ipv4Addr;

use ed25519_dalek::{SIGNATURE_LENGTH, Signature, Signer, SigningKey};
use serde::{Deserialize, Serialize};

use super::deed::{Deed, is_signed};
use crate::net::header::{self, HEADER, Mismatch};
use crate::table::{Summary, TableId};

/// No datagram is longer, so none is fragmented. Questions are padded to this, so that no answer
/// is larger than its question.
pub const DATAGRAM_BYTES: usize = 1400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Beacon {
    Question,
    /// Followed by the deed's holder's signature of all the bytes before it.
    Statement(Box<Statement>),
    /// A question by unicast, from someone who also wants `Leads`.
    Inquiry,
    /// Computers that are said to host tables. Only hearsay: each is asked for itself.
    Leads(Vec<Ipv4Addr>),
}

/// What a table says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub deed: Deed,
    /// Rises with each change of host. It outranks `number`, which each host takes from its clock.
    pub term: u64,
    /// Rises with each statement of a term, so that an old one cannot be played again.
    pub number: u64,
    /// None is a goodbye.
    pub open: Option<Announcement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    /// The table's TCP port, at the datagram's source address.
    pub port: u16,
    /// The next announcement comes within this time.
    pub next_ms: u32,
    pub summary: Summary,
    /// The table that this one claims to reopen.
    pub after: Option<TableId>,
}

pub fn padded(question: &Beacon) -> Vec<u8> {
    let mut bytes = encode(question);
    bytes.resize(DATAGRAM_BYTES, 0);
    bytes
}

pub fn sign(statement: Statement, key: &SigningKey) -> Vec<u8> {
    let mut bytes = encode(&Beacon::Statement(Box::new(statement)));
    bytes.extend(key.sign(&bytes).to_bytes());
    bytes
}

pub fn encode(beacon: &Beacon) -> Vec<u8> {
    postcard::to_extend(beacon, HEADER.to_vec()).unwrap_or_default()
}

/// Junk and forgeries count as foreign.
pub fn decode(bytes: &[u8]) -> Result<Beacon, Mismatch> {
    let beacon = postcard::from_bytes(header::strip(bytes)?).map_err(|_| Mismatch::Foreign)?;
    match &beacon {
        Beacon::Statement(statement) if !is_genuine(statement, bytes) => Err(Mismatch::Foreign),
        _ => Ok(beacon),
    }
}

fn is_genuine(Statement { deed, open, .. }: &Statement, bytes: &[u8]) -> bool {
    let Some((signed, signature)) = bytes.split_last_chunk::<SIGNATURE_LENGTH>() else {
        return false;
    };
    open.as_ref().is_none_or(|open| open.summary.host.id == deed.holder())
        && is_signed(deed.holder(), signed, &Signature::from_bytes(signature))
        && deed.is_sound()
}
