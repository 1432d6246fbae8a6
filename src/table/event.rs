//! The table's log, which is its truth. These are wire types: variants are only ever appended.

use std::net::{Ipv4Addr, SocketAddrV4};

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use super::{ChatLine, Layout, Person, PersonId, Reservation, Seal, Setup, Standing, Tally};
use crate::games::{Ending, Ply, Seat, Stance};

/// One host's term of office.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Epoch {
    pub counter: u32,
    /// The start of the id of the one who raised the counter, to break ties.
    pub raiser: u64,
}

impl Epoch {
    pub(super) fn first(creator: PersonId) -> Self {
        Self { counter: 0, raiser: 0 }.raised_by(creator)
    }

    pub(super) fn raised_by(self, id: PersonId) -> Self {
        let raiser = id.0.first_chunk().map_or(0, |bytes| u64::from_be_bytes(*bytes));
        Self { counter: self.counter.saturating_add(1), raiser }
    }

    pub(super) fn is_raised_by(self, id: PersonId) -> bool {
        self.raiser == Self::first(id).raiser
    }
}

/// A command, by which any later host knows not to carry it out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommandId {
    pub person: PersonId,
    pub visit: u64,
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub epoch: Epoch,
    pub index: u64,
    /// On the first entry that a command caused. A game's start has its [`super::Stamp`] here.
    pub cause: Option<CommandId>,
    pub event: Event,
}

impl Entry {
    /// No honest log gets this far, and sums of indices below it cannot overflow.
    pub(super) const LAST_INDEX: u64 = 1 << 60;

    /// A hash of the log from its latest checkpoint to this entry, given that up to the one before.
    pub(super) fn digest(&self, before: u64) -> u64 {
        let before = if let Event::Checkpoint { .. } = self.event { 0 } else { before };
        let hash = Blake2s256::digest(postcard::to_stdvec(&(before, self)).unwrap_or_default());
        hash.first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
    }

    /// Its length on the wire.
    pub(super) fn bytes(&self) -> usize {
        postcard::experimental::serialized_size(self).unwrap_or_default()
    }
}

/// Someone who stays out, and the address from which no newcomer gets in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ban {
    pub id: PersonId,
    pub ip: Option<Ipv4Addr>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    pub person: Person,
    pub ready: bool,
    /// By the player's own account.
    pub standing: Standing,
    /// These two matter in real-time games only.
    pub stance: Stance,
    pub tonight: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Undo,
    Restart,
    /// A new host asks for the secret layouts, and so will see them.
    Takeover,
}

impl OfferKind {
    pub fn code(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Undo => "undo",
            Self::Restart => "restart",
            Self::Takeover => "takeover",
        }
    }
}

/// Why the seats changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reseating {
    /// Somebody sat, stood or readied.
    Chosen,
    Shuffled,
    /// Sides change for a rematch.
    Swapped,
    /// The host stood this person up.
    Unseated(PersonId),
    /// A player went, or did not disclose a legal layout, after the seals were announced.
    CalledOff,
}

/// `clocks` is each seat's time left in milliseconds, and empty in an untimed game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A place from which the log can be read. `Present` events follow and complete it.
    Checkpoint {
        setup: Setup,
        host: Person,
        /// How many hosts came before.
        term: u32,
        seats: Vec<Option<Seated>>,
    },
    Present(Vec<Person>),
    Came(Person),
    /// A player who goes during a game keeps the seat until it ends.
    Went(PersonId),
    Seats {
        seats: Vec<Option<Seated>>,
        why: Reseating,
    },
    Configured {
        setup: Setup,
        seats: Vec<Option<Seated>>,
    },
    Said {
        from: PersonId,
        text: ChatLine,
    },
    Started {
        opening: String,
        clocks: Vec<u32>,
    },
    Moved {
        ply: Ply,
        clocks: Vec<u32>,
    },
    Offered {
        seat: Seat,
        kind: OfferKind,
    },
    Answered {
        seat: Seat,
        accept: bool,
    },
    /// Only the first `keep` plies stand.
    Undone {
        keep: u32,
        clocks: Vec<u32>,
    },
    Over {
        ending: Ending,
        clocks: Vec<u32>,
    },
    /// Each seat's commitment. The players disclose their layouts to the host when they see this.
    Sealed(Vec<Seal>),
    /// Each seat's layout, just before `Over`.
    Revealed(Vec<Layout>),
    /// The points that each seat won or lost, just before `Over`.
    Scored(Vec<i32>),
    /// The host has put this person out for good.
    Removed(PersonId),
    /// While a seat's player is away: how long until the others may claim. On their return: what
    /// is left of the time for which they may be away in all, before that wait is shortened.
    Grace {
        seat: Seat,
        ms: u32,
    },
    /// This seat is put out for being away.
    Claimed(Seat),
    /// This person writes the entries that follow.
    Host(Person),
    /// Where someone who may become the host listens.
    Located(PersonId, SocketAddrV4),
    Barred(Vec<Ban>),
    /// The game goes on at a new table, unrated, with its host as the only voter.
    Copied,
    /// The seats whose layouts a new host lacks. Nobody moves until there are none.
    Missing(Vec<Seat>),
    /// The computer takes an absent player's seat, or the player takes it back.
    Relieved {
        seat: Seat,
        by: Person,
    },
    /// The one person who plays has taken a hint.
    Hinted,
    /// Follows each checkpoint at a tournament's board.
    Reserved(Box<Reservation>),
    /// While it is, no game starts, nobody moves, and no clock or grace runs.
    Paused(bool),
    TimeAdded {
        seats: Vec<Seat>,
        seconds: u16,
        clocks: Vec<u32>,
    },
    #[cfg(test)]
    Trial,
}

impl Event {
    pub(super) fn starts_voting(&self) -> bool {
        matches!(self, Self::Started { .. } | Self::Copied)
    }
}
