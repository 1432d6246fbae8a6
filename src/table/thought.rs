//! What a mover's program tells the host of its own clock. These are wire types.

use serde::{Deserialize, Serialize};

use crate::games::{Game, Ply, PlyKind};

/// Names one turn of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnId {
    pub undos: u32,
    pub plies: u32,
}

impl TurnId {
    /// The turn that follows these plies. Another seat's resigning leaves it running.
    pub(super) fn after(game: &dyn Game, undos: u32, plies: &[Ply]) -> Self {
        let last = plies.iter().rposition(|ply| game.kind_of(ply) != PlyKind::Resignation);
        Self { undos, plies: last.map_or(0, |last| last as u32 + 1) }
    }
}

/// For how long a turn's position has stood on the mover's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thought {
    /// The index of the entry that started the game.
    pub game: u64,
    pub turn: TurnId,
    pub ms: u32,
}
