//! What people tell each other. These are wire types: variants are only ever appended, and so are
//! fields of a [`Body`], since a reader skips whatever lies between its end and the signature.

use std::net::SocketAddrV4;

use serde::{Deserialize, Serialize};

use crate::table::{ChatLine, Id, Nickname, Note, PersonId, Portrait, Standing, TableId, Title};

/// Opaque to all but its issuer: the second of issue, and a MAC of that and the holder's address.
pub type Pass = Id<12>;

/// One person's datagram to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub from: PersonId,
    /// Rises with each new body, and starts from the clock.
    pub number: u64,
    /// The one that the receiver gave, so that the word is of no use elsewhere or later.
    pub pass: Pass,
    /// For the receiver's next words.
    pub offer: Pass,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    Here {
        presence: Presence,
        activity: Activity,
        /// How long ago this person came.
        stayed_ms: u32,
        /// The next comes within this time.
        next_ms: u32,
    },
    Gone,
    Say(ChatLine),
    Invite {
        to: PersonId,
        venue: Venue,
    },
    Decline {
        to: PersonId,
    },
    /// Of the result of a game. The first release takes the datagram for junk.
    Note {
        to: PersonId,
        note: Note,
    },
}

/// What a person says of themselves. Nobody checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub name: Nickname,
    pub portrait: Portrait,
    /// By the game's id.
    pub standings: Vec<(Title, Standing)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    pub doing: Doing,
    /// The game's id; empty while idle.
    pub game: Title,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum Doing {
    #[default]
    Idle,
    /// Seated, between games.
    Waiting,
    Watching,
    Playing,
}

impl Doing {
    pub fn code(self) -> &'static str {
        ["idle", "waiting", "watching", "playing"][self as usize]
    }
}

/// Whatever else a newer program does counts as playing.
impl From<u8> for Doing {
    fn from(number: u8) -> Self {
        let known = [Self::Idle, Self::Waiting, Self::Watching];
        known.get(usize::from(number)).copied().unwrap_or(Self::Playing)
    }
}

impl From<Doing> for u8 {
    fn from(doing: Doing) -> Self {
        doing as Self
    }
}

/// The table to which someone is invited. It carries no password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub table: TableId,
    pub game: Title,
    /// For a hall that does not list the table.
    pub address: SocketAddrV4,
}
