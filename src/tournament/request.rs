//! What people ask of a tournament. A wire type: variants are only ever appended.

use serde::{Deserialize, Serialize};

use super::{BoardNo, Outcome, Plan, Player, PlayerNo};
use crate::table::{ChatLine, Nickname};

/// Anyone may enter. Those that name a player are that player's or the organiser's, and the rest
/// are the organiser's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Whatever key and status it names, the asker's are taken.
    Enter(Player),
    Withdraw(PlayerNo),
    /// Leaves the next round of a Swiss event out, or takes that back.
    Skip(PlayerNo, bool),
    /// A class or a dormitory.
    Team(PlayerNo, Nickname),
    /// The first asks to make a pair with the second.
    Partner(PlayerNo, PlayerNo),

    /// Enters people who play on real boards, or who will come under these names.
    Add(Vec<Player>),
    /// Lets in someone who waits, or who has withdrawn.
    Admit(PlayerNo),
    Replan(Plan),
    /// Pairs and starts the next round.
    Start,
    /// Makes the latest round the last.
    Finish,
    /// Sets or corrects a board's latest game, or with no outcome has it played again. `round`
    /// counts from 0.
    Result {
        round: u8,
        board: BoardNo,
        outcome: Option<Outcome>,
    },
    /// These two players' entrants change places in the latest round. On one board they change
    /// sides.
    Swap(PlayerNo, PlayerNo),
    /// Gives a board to two who have none in the latest round, such as a latecomer and the bye.
    PairUp(PlayerNo, PlayerNo),
    Announce(ChatLine),
    Pause(bool),
    /// At one board, or at all; for one of its game's sides, 0 or 1, or for both.
    AddTime {
        board: Option<BoardNo>,
        side: Option<u8>,
        seconds: u16,
    },
}
