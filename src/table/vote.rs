//! What the voters of a running board game say to each other. These are wire types.

use serde::{Deserialize, Serialize};

use super::{Entry, Epoch, Layout};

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
}
