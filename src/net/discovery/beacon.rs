//! Discovery's datagrams. These are wire types: variants are only ever appended.

use std::net::Ipv4Addr;

use ed25519_dalek::{SIGNATURE_LENGTH, Signature, Signer, SigningKey};
use serde::{Deserialize, Serialize};

use super::certificate::{TableCertificate, is_signed};
use super::word::{Pass, Word};
use crate::games::scene::Thumbnail;
use crate::net::transport::header::{self, HEADER, Mismatch};
use crate::table::{Capabilities, PersonId, Summary, TableId, appended};
use crate::tournament::Poster;

/// No datagram is longer, so none is fragmented. Questions are padded to this, so that no answer
/// is larger than its question.
pub const DATAGRAM_BYTES: usize = 1400;
/// The first byte of a [`Beacon::Statement`].
const STATEMENT: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Beacon {
    Question,
    /// Followed by the certificate's holder's signature of all the bytes before it.
    Statement(Box<Statement>),
    /// A question by unicast, from someone who also wants `Leads`.
    Inquiry,
    /// Computers that are said to host tables. Only hearsay: each is asked for itself.
    Leads(Vec<Ipv4Addr>),
    /// A question from a person, who can be met at this port.
    Arrival {
        port: u16,
    },
    /// A pass for the receiver, and the receiver's own if this answers a knock.
    Knock {
        offer: Pass,
        echo: Pass,
    },
    /// Followed by its sender's signature of all the bytes before it.
    Word(Box<Word>),
    /// Between two programs that have met, with the receiver's pass. The ladder reads the bytes.
    Ladder {
        pass: Pass,
        bytes: Vec<u8>,
    },
    /// In answer to an inquiry: the port at which people can be met here.
    Door {
        port: u16,
    },
}

/// What a table says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub certificate: TableCertificate,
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
    /// Unless the table needs nothing: what it needs, and the true version of its rules. The
    /// summary then has the highest version, at which the first release says that it must update.
    #[serde(deserialize_with = "appended")]
    needs: Option<(Capabilities, u16)>,
    #[serde(deserialize_with = "appended")]
    pub thumbnail: Option<Thumbnail>,
    /// It is no table but a tournament, and the summary has only its setup and organiser.
    #[serde(deserialize_with = "appended")]
    pub poster: Option<Poster>,
}

impl Announcement {
    pub fn new(port: u16, next_ms: u32, mut summary: Summary, after: Option<TableId>) -> Self {
        let needs = std::mem::take(&mut summary.needs);
        let needs = (needs != Capabilities::NONE)
            .then(|| (needs, std::mem::replace(&mut summary.setup.version, u16::MAX)));
        Self {
            port,
            next_ms,
            thumbnail: summary.thumbnail.take(),
            summary,
            after,
            needs,
            poster: None,
        }
    }

    /// The summary as a program with these capabilities should take it.
    pub fn summary_for(&self, reader: Capabilities) -> Summary {
        let mut summary = Summary { thumbnail: self.thumbnail.clone(), ..self.summary.clone() };
        if let Some((needs, version)) = self.needs {
            summary.needs = needs;
            if reader.covers(needs) {
                summary.setup.version = version;
            }
        }
        summary
    }
}

pub fn padded(question: &Beacon) -> Vec<u8> {
    let mut bytes = encode(question);
    bytes.resize(DATAGRAM_BYTES, 0);
    bytes
}

pub fn sign(statement: Statement, key: &SigningKey) -> Vec<u8> {
    signed(&Beacon::Statement(Box::new(statement)), key)
}

pub fn signed(beacon: &Beacon, key: &SigningKey) -> Vec<u8> {
    let mut bytes = encode(beacon);
    bytes.extend(key.sign(&bytes).to_bytes());
    bytes
}

pub fn encode(beacon: &Beacon) -> Vec<u8> {
    postcard::to_extend(beacon, HEADER.to_vec()).unwrap_or_default()
}

/// Junk and forgeries count as foreign.
pub fn decode(bytes: &[u8]) -> Result<Beacon, Mismatch> {
    let mut body = header::strip(bytes)?;
    // Or the signature would be read as the fields that an older sender leaves out.
    if body.first() == Some(&STATEMENT) {
        body = &body[..body.len().saturating_sub(SIGNATURE_LENGTH)];
    }
    let beacon = postcard::from_bytes(body).map_err(|_| Mismatch::Foreign)?;
    match &beacon {
        Beacon::Statement(statement) if !is_genuine(statement, bytes) => Err(Mismatch::Foreign),
        Beacon::Word(word) if !is_signed_by(word.from, bytes) => Err(Mismatch::Foreign),
        _ => Ok(beacon),
    }
}

fn is_genuine(Statement { certificate, open, .. }: &Statement, bytes: &[u8]) -> bool {
    open.as_ref().is_none_or(|open| open.summary.host.id == certificate.holder())
        && is_signed_by(certificate.holder(), bytes)
        && certificate.is_sound()
}

fn is_signed_by(signer: PersonId, bytes: &[u8]) -> bool {
    bytes.split_last_chunk::<SIGNATURE_LENGTH>().is_some_and(|(signed, signature)| {
        is_signed(signer, signed, &Signature::from_bytes(signature))
    })
}
