//! What happens in a tournament. These are wire types, and stored ones: variants are only ever
//! appended.

use serde::{Deserialize, Serialize};

use super::{BoardNo, Concession, EntrantNo, Outcome, Plan, Player, PlayerNo, Status};
use crate::table::{ChatLine, Nickname, PersonId, TableId};

/// What never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    pub id: TableId,
    pub organiser: PersonId,
    pub organiser_name: Nickname,
    /// The key that hosts every board. It is not the organiser's, who may also play.
    pub referee: PersonId,
    /// Seconds since 1970.
    pub opened: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Always the first, and only then.
    Opened(Charter, Plan),
    Replanned(Plan),
    Entered(Player),
    /// Another name, team or rating; or a key, for one who was entered by name and has now come.
    Described(PlayerNo, Player),
    Status(PlayerNo, Status),
    Partnered(PlayerNo, PlayerNo),
    /// Just before the first round: the entrants take their start numbers.
    Seeded,
    /// Each board's first mover comes first.
    Paired {
        boards: Vec<[EntrantNo; 2]>,
        byes: Vec<EntrantNo>,
        concessions: Vec<Concession>,
    },
    /// These two change places in the latest round, and their boards begin afresh.
    Swapped(EntrantNo, EntrantNo),
    /// The latest round gains a board, for two who had none.
    PairedUp([EntrantNo; 2]),
    /// For a board of the latest round.
    TableOpened(BoardNo, TableId),
    /// No outcome has the game played again. `round` counts from 0. No `table` means that the
    /// organiser has ruled.
    Decided {
        round: u8,
        board: BoardNo,
        outcome: Option<Outcome>,
        table: Option<TableId>,
    },
    Announced(ChatLine),
    Paused(bool),
}
