//! Checking the referee at a game's end, when its secrets are out.

use serde::{Deserialize, Serialize};

use super::{Match, TableState};
use crate::games::{Ending, Ply, Referee, Seat, Verdict};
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
    /// Replays the latest board game. `told` is what this viewer was shown of its layouts. A game
    /// without any has an audit only if that fails.
    pub fn of(state: &TableState, told: &[Option<String>]) -> Option<Self> {
        let game = state.latest.as_ref().filter(|_| state.game.live().is_none())?;
        let (checked, sound) = match state.game.layouts() {
            Some(_) if game.layouts.is_empty() => {
                let referee = game.referee(state, &vec![None; game.players.len()]);
                (referee.and_then(|it| check_ending(game, &*it)), Some(Self::Unverifiable))
            }
            secrets => (replay(state, game, told), secrets.map(|_| Self::Consistent)),
        };
        checked.map_or_else(|why| Some(Self::Inconsistent(why)), |()| sound)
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
    check_ending(game, &*referee)
}

/// The announced ending must be the position's own, or one that can cut a game short there.
fn check_ending(game: &Match, referee: &dyn Referee) -> Result<(), Reason> {
    let Some(announced) = &game.ending else { return Ok(()) };
    let after = |act: &dyn Fn(&mut dyn Referee) -> Option<Ply>| {
        let mut fork = referee.fork();
        // Where this is a ply, it would be among the game's.
        act(&mut *fork).is_none() && fork.ending().as_ref() == Some(announced)
    };
    let sound = match (referee.ending(), &game.claimed[..]) {
        (Some(due), _) => due == *announced,
        _ if announced.verdict == Verdict::Void => announced.winners.is_empty(),
        (None, &[seat]) if game.players.len() == 2 => *announced == Ending::claimed(seat),
        _ => {
            *announced == Ending::draw("agreed")
                || !game.clocks.is_empty() && after(&|it| it.time_out())
                || (0..game.players.len() as Seat).any(|seat| after(&|it| it.resign(seat)))
        }
    };
    if sound { Ok(()) } else { Err(Reason::new("audit_result")) }
}
