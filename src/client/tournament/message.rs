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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{BoardState, Stage};

    #[test]
    fn the_messages_keep_their_bytes() {
        assert_eq!(
            ToOrganiser::Greeting(5, Id([7; 32])).encode(),
            [&[0, 5][..], &[7; 32]].concat()
        );
        assert_eq!(ToOrganiser::Ask(Request::Withdraw(3)).encode(), [1, 1, 3]);
        let board =
            BoardState { stage: Stage::Playing, plies: 9, absent: vec![1], unready: vec![] };
        let down = [
            ToFollower::Welcome { afresh: true },
            ToFollower::Changes(vec![Change::Seeded]),
            ToFollower::CaughtUp,
            ToFollower::Floor(Floor { online: vec![true], boards: vec![board] }),
            ToFollower::Done(None),
        ];
        let bytes = [0, 1, 1, 1, 6, 2, 3, 1, 1, 1, 2, 9, 1, 1, 0, 4, 0];
        assert_eq!(down.map(|message| message.encode()).concat(), bytes);
    }
}
