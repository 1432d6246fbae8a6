//! The table's state together with the viewer's game, kept in step with the log.

use std::time::Instant;

use crate::games::{Reason, Seat, View};
use crate::table::{Event, TableState};

pub struct Board {
    pub state: TableState,
    /// The latest game, or before any game the position at which one would start.
    pub view: Box<dyn View>,
    pub turn_began: Instant,
}

impl Board {
    pub fn at(checkpoint: &Event, now: Instant) -> Result<Self, Reason> {
        let state = TableState::at(checkpoint)?;
        Ok(Self { view: view_after(&state, 0)?, state, turn_began: now })
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Reason> {
        self.state.apply(event)?;
        match event {
            Event::Moved { ply, .. } => self.view.apply(ply).map_err(|why| {
                Reason::new("host_broke_rules").with("move", &ply.text).with("code", why.code)
            })?,
            Event::Started { .. } | Event::Undone { .. } | Event::Configured { .. } => {
                self.view = view_after(&self.state, usize::MAX)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The seat to move, while a game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.state.running().and(self.view.turn())
    }
}

/// The latest game after its first `plies` moves.
fn view_after(state: &TableState, plies: usize) -> Result<Box<dyn View>, Reason> {
    let rules = &state.setup.rules;
    let Some(game) = &state.latest else {
        return state.game.view(rules, &state.game.referee(rules, None)?.opening());
    };
    let mut view = state.game.view(rules, &game.opening)?;
    game.plies.iter().take(plies).try_for_each(|ply| view.apply(ply))?;
    Ok(view)
}
