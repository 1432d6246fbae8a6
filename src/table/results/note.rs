//! What players tell each other of their results. These are wire types.
//!
//! Each note fits a datagram, and any may be lost, repeated or late.

use serde::{Deserialize, Serialize};

use super::{Objection, Signature};
use crate::table::{GameId, Id, appended};

/// A course travels in parts of this size, so many for each request.
pub(super) const PART_BYTES: usize = 1000;
pub(super) const PARTS_AT_ONCE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub game: GameId,
    pub(super) says: Says,
    /// The sender's card for the ladder, so that whoever has their signature also knows whether it
    /// may be passed on.
    #[serde(deserialize_with = "appended")]
    pub card: Vec<u8>,
}

impl Note {
    pub(super) fn new(game: GameId, says: Says) -> Self {
        Self { game, says, card: Vec::new() }
    }

    pub fn has_signatures(&self) -> bool {
        matches!(self.says, Says::Holds { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Says {
    /// All the results that the sender has. An `answer` earns none.
    Holds {
        results: Vec<Held>,
        answer: bool,
    },
    /// The sender has no open case of this game.
    Unknown,
    Fetch {
        result: Id<32>,
        from: u32,
    },
    Part {
        result: Id<32>,
        from: u32,
        total: u32,
        bytes: Vec<u8>,
    },
}

/// A result without its moves. The lists go by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Held {
    /// The hash of its statement.
    pub digest: Id<32>,
    pub signatures: Vec<Option<Signature>>,
    pub objections: Vec<Option<Objection>>,
}
