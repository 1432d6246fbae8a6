//! What the voters of a running board game say to each other. These are wire types.

use serde::{Deserialize, Serialize};

use super::{Entry, Epoch, Layout, appended};

/// What a voter has on its disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    /// It takes no entries from a lower epoch.
    pub promise: Epoch,
    /// The epoch of its last entry, and the index after it.
    pub last: Epoch,
    pub end: u64,
}

impl Holding {
    /// The log that ranks highest among a majority holds every final entry.
    pub(super) fn rank(self) -> (Epoch, u64) {
        (self.last, self.end)
    }
}

/// A voter's links. A set of voters has a bit for each, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reach {
    /// Those whom it can call.
    pub calls: u8,
    /// Those whose play it could carry as the host, itself among them.
    pub serves: u8,
    /// Others can call it.
    pub open: bool,
}

/// The one message. Any may be lost, repeated or late.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    /// The index of the entry that started the game.
    pub game: u64,
    pub holding: Holding,
    /// How many entries it knows to be final.
    pub finals: u64,
    /// It is the host.
    pub leads: bool,
    /// It has not heard a host for a while.
    pub lost: bool,
    /// The epoch of the entry before them, and entries that the receiver lacks.
    pub page: Option<(Epoch, Vec<Entry>)>,
    /// From a host who hands over, to the heir: its own layout, and its computer players'.
    pub bequest: Vec<Layout>,
    /// None from the first release.
    #[serde(deserialize_with = "appended")]
    pub reach: Option<Reach>,
    /// The [hash](Entry::digest) of the log before the page.
    #[serde(deserialize_with = "appended")]
    pub digest: Option<u64>,
}
