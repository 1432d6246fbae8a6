//! A finished game with its players' signatures, which convinces someone who was not there.

use serde::{Deserialize, Serialize};

use super::{Course, Signature, Start};
use crate::games::Seat;

/// A wire type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub start: Start,
    pub course: Course,
    /// By seat.
    pub signatures: Vec<Option<Signature>>,
}

impl Proof {
    /// Whether every signature is sound, and someone on each side has given one.
    pub fn holds(&self) -> bool {
        let Ok((game, terms)) = self.start.setup.resolve() else { return false };
        let seats = usize::from(terms.seats);
        if self.start.players.len() != seats || self.signatures.len() != seats {
            return false;
        }
        let statement = self.start.statement(&self.course);
        let mut signers = self.signatures.iter().zip(&self.start.players);
        let has_signed = |seat: Seat| self.signatures[usize::from(seat)].is_some();
        let is_spoken_for =
            |seat| (0..terms.seats).any(|it| game.side(it) == game.side(seat) && has_signed(it));
        (0..terms.seats).all(is_spoken_for)
            && signers.all(|(it, by)| it.is_none_or(|it| it.is_by(by.id, &statement)))
    }
}
