//! How a tournament stands at this moment, which is kept nowhere. These are wire types.

use serde::{Deserialize, Serialize};

use super::{System, Tournament};
use crate::games::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    /// By player: whether their program is in touch.
    pub online: Vec<bool>,
    /// By board of the latest round.
    pub boards: Vec<BoardState>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardState {
    pub stage: Stage,
    pub plies: u16,
    /// The seats whose players are not at the table, and those who are there but not ready.
    pub absent: Vec<Seat>,
    pub unready: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// It is a real board, or its table has closed.
    #[default]
    NoTable,
    Gathering,
    Playing,
    /// The referee has lost touch with the game, which may be going on between its players.
    Adrift,
    Ended,
}

/// What the hall is told of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poster {
    pub system: System,
    /// The people who are in.
    pub players: u16,
    /// How many rounds have begun, and how many there will be if that is settled.
    pub round: u8,
    pub rounds: Option<u8>,
    pub takes_entries: bool,
    pub over: bool,
}

impl Tournament {
    pub fn poster(&self) -> Poster {
        Poster {
            system: self.plan.system,
            players: self.players.iter().filter(|player| player.has_place()).count() as u16,
            round: self.rounds.len() as u8,
            rounds: self.plan.rounds,
            takes_entries: self.check_entries().is_ok(),
            over: self.is_over(),
        }
    }
}
