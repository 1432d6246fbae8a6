//! What a tournament's organiser and its followers say to each other. These are wire types:
//! variants are only ever appended.

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use crate::reason::Reason;
use crate::table::{Id, Proof};
use crate::tournament::{Change, Floor, Request};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToOrganiser {
    /// First: how many changes the follower has, and their [`digest`].
    Greeting(u32, Id<32>),
    Ask(Request),
    /// The result of a game whose end the referee may have missed.
    HandIn(Box<Proof>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToFollower {
    /// With `afresh`, the changes start at the first and not where the follower asked.
    Welcome {
        afresh: bool,
    },
    Changes(Vec<Change>),
    CaughtUp,
    Floor(Floor),
    /// Answers the oldest request, after its changes: with the refusal, if it was refused.
    Done(Option<Reason>),
}

/// Names a history, so that two are never spliced.
pub fn digest(changes: &[Change]) -> Id<32> {
    Id(Blake2s256::digest(postcard::to_stdvec(changes).unwrap_or_default()).into())
}

impl ToOrganiser {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).unwrap_or_default()
    }
}

impl ToFollower {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).unwrap_or_default()
    }
}
