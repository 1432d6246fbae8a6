//! What the ladder is made of: results that their players have signed, and people's own cards.
//!
//! An item is a byte with a bit for each signer, their signatures, and the signed bytes.

use blake2::{Blake2s256, Digest};
use ed25519_dalek::{SIGNATURE_LENGTH, Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::games::{Seat, Verdict};
use crate::table::{Course, GameId, Id, Nickname, PersonId, Portrait, RESULT_DOMAIN, Start};

/// A game of four has about 250.
const MOST_STATEMENT_BYTES: usize = 512;
pub const MOST_ITEM_BYTES: usize = 1 + MOST_SEATS * SIGNATURE_LENGTH + MOST_STATEMENT_BYTES;
const MOST_SEATS: usize = 4;
const CARD_DOMAIN: &str = "lanting card";

/// An item's place in the one order that all programs share. A wire type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    pub(super) shelf: u8,
    /// When the game began, or the card was made.
    pub(super) time: u64,
    /// Of the signed bytes alone, so more signatures do not make another item.
    pub(super) hash: Id<16>,
}

impl Mark {
    pub(super) const RESULTS: u8 = 0;
    pub(super) const CARDS: u8 = 1;
    /// After every item.
    pub(super) const END: Self = Self::first(2, 0);

    pub(super) const fn first(shelf: u8, time: u64) -> Self {
        Self { shelf, time, hash: Id([0; 16]) }
    }
}

/// A result's statement, field by field as `Start::statement` writes it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Claim<'a> {
    pub(super) domain: &'a str,
    pub id: GameId,
    pub game: &'a str,
    pub(super) version: u16,
    #[serde(borrow)]
    pub(super) rules: Vec<(&'a str, &'a str)>,
    pub keys: Vec<PersonId>,
    pub(super) moves: Id<32>,
    #[serde(borrow)]
    pub(super) ending: Option<(Verdict, &'a [Seat], &'a str)>,
    pub(super) rated: bool,
}

impl Claim<'_> {
    /// None in a draw.
    pub fn winners(&self) -> &[Seat] {
        self.ending.map_or(&[], |(_, winners, _)| winners)
    }

    pub fn is_by_absence(&self) -> bool {
        self.ending.is_some_and(|(.., reason)| reason == "claimed")
    }

    /// Sides go by turns of seats here, not by the catalogue, so that a program holds and passes on
    /// the results of a game that it lacks.
    fn is_sound(&self, signers: u8) -> bool {
        let (keys, winners) = (&self.keys, self.winners());
        let verdict = if winners.is_empty() { Verdict::Draw } else { Verdict::Win };
        self.rated
            && keys.len() <= MOST_SEATS
            && (1..keys.len()).all(|seat| !keys[..seat].contains(&keys[seat]))
            && signers >> keys.len() == 0
            && [0b0101, 0b1010].iter().all(|side| signers & side != 0)
            && self.ending.is_some_and(|ending| ending.0 == verdict)
            && winners.iter().all(|it| usize::from(*it) < keys.len() && it % 2 == winners[0] % 2)
    }
}

/// How a person wants to be shown, and whether. Their latest holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// Milliseconds since 1970.
    pub made: u64,
    pub id: PersonId,
    pub name: Nickname,
    pub portrait: Portrait,
    pub listed: bool,
}

impl Card {
    pub fn sign(&self, key: &SigningKey) -> Vec<u8> {
        let statement = postcard::to_stdvec(&(CARD_DOMAIN, self)).unwrap_or_default();
        [&[1][..], &key.sign(&statement).to_bytes(), &statement].concat()
    }

    pub fn says_the_same(&self, other: &Self) -> bool {
        *self == Self { made: self.made, ..other.clone() }
    }
}

/// Well formed. Whether its signatures are true is another matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item(Box<[u8]>);

impl Item {
    /// The bytes of a game's result, which [`Self::read`] refuses unless it is confirmed and rated.
    pub fn result(
        start: &Start,
        course: &Course,
        signatures: &[Option<crate::table::Signature>],
    ) -> Vec<u8> {
        let signers = signatures.iter().rev().fold(0, |all, it| all << 1 | u8::from(it.is_some()));
        let mut bytes = vec![signers];
        bytes.extend(signatures.iter().flatten().flat_map(|it| it.to_bytes()));
        bytes.extend(start.statement(course));
        bytes
    }

    /// With the keys of those whom it is about, by seat.
    pub fn read(bytes: &[u8]) -> Option<(Mark, Self, Vec<PersonId>)> {
        let signers = *bytes.first()?;
        let statement = bytes.get(statement_at(signers)..);
        let statement = statement.filter(|it| it.len() <= MOST_STATEMENT_BYTES)?;
        let item = Self(bytes.into());
        let (shelf, time, keys) = match item.claim() {
            Some(claim) if claim.is_sound(signers) => (Mark::RESULTS, claim.id.started, claim.keys),
            Some(_) => return None,
            None => {
                let card = item.card().filter(|card| signers == 1 && !card.name.is_empty())?;
                (Mark::CARDS, card.made, vec![card.id])
            }
        };
        let hash = Id(*Blake2s256::digest(statement).first_chunk()?);
        Some((Mark { shelf, time, hash }, item, keys))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// A bit for each seat.
    pub fn signers(&self) -> u8 {
        self.0[0]
    }

    pub fn claim(&self) -> Option<Claim<'_>> {
        let (claim, rest) = postcard::take_from_bytes::<Claim>(self.statement()).ok()?;
        (claim.domain == RESULT_DOMAIN && rest.is_empty()).then_some(claim)
    }

    /// A later release may add fields.
    pub fn card(&self) -> Option<Card> {
        let (domain, card) = postcard::from_bytes::<(&str, Card)>(self.statement()).ok()?;
        (domain == CARD_DOMAIN).then_some(card)
    }

    pub(super) fn is_signed_by(&self, keys: &[PersonId]) -> bool {
        keys.iter().enumerate().all(|(seat, key)| {
            self.signature(seat).is_none_or(|signature| {
                let signature = Signature::from_bytes(signature);
                VerifyingKey::from_bytes(&key.0)
                    .is_ok_and(|key| key.verify_strict(self.statement(), &signature).is_ok())
            })
        })
    }

    /// With the signatures of another copy as well.
    pub(super) fn joined(&self, other: &Self) -> Self {
        let mut bytes = vec![self.signers() | other.signers()];
        let either = |seat| self.signature(seat).or_else(|| other.signature(seat));
        bytes.extend((0..MOST_SEATS).filter_map(either).flatten());
        bytes.extend(self.statement());
        Self(bytes.into())
    }

    fn statement(&self) -> &[u8] {
        &self.0[statement_at(self.signers())..]
    }

    fn signature(&self, seat: usize) -> Option<&[u8; SIGNATURE_LENGTH]> {
        let earlier = self.signers() & ((1 << seat) - 1);
        self.0[statement_at(earlier)..].first_chunk().filter(|_| self.signers() >> seat & 1 == 1)
    }
}

fn statement_at(signers: u8) -> usize {
    1 + SIGNATURE_LENGTH * signers.count_ones() as usize
}
