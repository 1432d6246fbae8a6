//! Checking the referee, once a game's secrets are out.

use serde::{Deserialize, Serialize};

use super::{Match, TableState};
use crate::games::{Ending, Verdict};
use crate::reason::Reason;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audit {
    /// The layouts are those committed to, and all that the referee announced follows from them.
    /// Whether the host looked at them cannot be known.
    Consistent,
    Inconsistent(Reason),
    /// The layouts were never shown.
    Unverifiable,
}

impl Audit {
    /// Replays the latest game, if it had layouts. `told` is what this viewer was shown of them.
    pub fn of(state: &TableState, told: &[Option<String>]) -> Option<Self> {
        let game = state.game.layouts().and(state.latest.as_ref())?;
        if game.layouts.is_empty() {
            return Some(Self::Unverifiable);
        }
        Some(replay(state, game, told).map_or_else(Self::Inconsistent, |()| Self::Consistent))
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Consistent => "consistent",
            Self::Inconsistent(_) => "inconsistent",
            Self::Unverifiable => "unverifiable",
        }
    }
}

fn replay(state: &TableState, game: &Match, told: &[Option<String>]) -> Result<(), Reason> {
    for (seat, (layout, player)) in
        game.layouts.iter().zip(game.players.iter().flatten()).enumerate()
    {
        let shown = told.get(seat).and_then(Option::as_ref);
        if game.seals.get(seat) != Some(&layout.seal())
            || shown.is_some_and(|text| *text != layout.text)
        {
            return Err(Reason::new("audit_layout").with("name", player.label()));
        }
    }
    let mut referee = game.first_referee(state, &game.layouts)?;
    for (n, ply) in (1..).zip(&game.plies) {
        if referee.ending().is_some() || referee.redo(ply).ok().as_ref() != Some(ply) {
            return Err(Reason::new("audit_move").with("n", n).with("move", &ply.text));
        }
    }
    let by_choice =
        |ending: &Ending| ending.verdict == Verdict::Void || *ending == Ending::draw("agreed");
    match (referee.ending(), &game.ending) {
        (Some(due), Some(announced)) if due == *announced => Ok(()),
        (None, announced) if announced.as_ref().is_none_or(by_choice) => Ok(()),
        _ => Err(Reason::new("audit_result")),
    }
}
