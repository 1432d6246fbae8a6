//! A game's one id, and how it rides in the log.
//!
//! The first release drops a link at an event that it does not know, and as a voter it would lose
//! an appended field. But it keeps each entry's `cause`, and a start never has one. So the stamp
//! is written there, where to that release it is the command of a person who never comes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{CommandId, Entry, Id, TableId};

const MARK: &[u8; 20] = b"lanting game started";

/// The same on every computer, through every change of host and table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId {
    /// Where it began, and the index of its start in that table's log.
    pub table: TableId,
    pub index: u64,
    /// Milliseconds since 1970, by its first host's clock.
    pub started: u64,
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}", self.table, self.index, self.started)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub id: GameId,
    /// It is a board game between people whose programs all sign results.
    pub signed: bool,
    /// No player has the first release, which would count a phone among the voters.
    pub phones_abstain: bool,
}

impl Stamp {
    /// None if the first release started the game.
    pub(super) fn of(start: &Entry) -> Option<Self> {
        let CommandId { person, visit, number } = start.cause?;
        let table = Id(person.0.strip_suffix(MARK)?.try_into().ok()?);
        let id = GameId { table, index: start.index, started: visit };
        Some(Self { id, signed: number & 1 != 0, phones_abstain: number & 2 != 0 })
    }

    pub(super) fn as_cause(self) -> CommandId {
        let bytes = [&self.id.table.0[..], MARK].concat();
        let person = Id(std::array::from_fn(|at| bytes[at]));
        let number = u32::from(self.signed) | u32::from(self.phones_abstain) << 1;
        CommandId { person, visit: self.id.started, number }
    }
}
