//! Discovery's datagrams. These are wire types: variants are only ever appended.

use std::net::Ipv4Addr;

use blake2::{Blake2s256, Digest};
use ed25519_dalek::{SIGNATURE_LENGTH, Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::net::header::{self, HEADER, Mismatch};
use crate::table::{Id, PersonId, Summary, TableId};

/// No datagram is longer, so none is fragmented. Questions are padded to this, so that no answer
/// is larger than its question.
pub const DATAGRAM_BYTES: usize = 1400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Beacon {
    Question,
    /// Followed by the creator's signature of all the bytes before it.
    Statement(Box<Statement>),
    /// A question by unicast, from someone who also wants `Leads`.
    Inquiry,
    /// Computers that are said to host tables. Only hearsay: each is asked for itself.
    Leads(Vec<Ipv4Addr>),
}

/// What a table says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub creator: PersonId,
    pub nonce: [u8; 16],
    /// Rises with each statement, so that an old one cannot be played again.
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
}

pub fn table_id(creator: PersonId, nonce: [u8; 16]) -> TableId {
    let hash = Blake2s256::new().chain_update(creator.0).chain_update(nonce).finalize();
    Id(std::array::from_fn(|at| hash[at]))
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
    if let Beacon::Statement(statement) = &beacon {
        verify(bytes, statement.creator).ok_or(Mismatch::Foreign)?;
    }
    Ok(beacon)
}

fn verify(bytes: &[u8], signer: PersonId) -> Option<()> {
    let (signed, signature) = bytes.split_last_chunk::<SIGNATURE_LENGTH>()?;
    let key = VerifyingKey::from_bytes(&signer.0).ok()?;
    key.verify_strict(signed, &Signature::from_bytes(signature)).ok()
}
