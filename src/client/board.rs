//! The table's state together with the viewer's game, kept in step with the log.

use std::time::Instant;

use crate::games::{Reason, Seat, View};
use crate::table::{Audit, Entry, Event, Insight, TableState};

pub struct Board {
    pub state: TableState,
    /// The latest game, or before any game the position at which one would start.
    pub view: Box<dyn View>,
    pub turn_began: Instant,
    /// Where the latest game starts in the log.
    pub game_index: u64,
    /// The layouts that we were shown for the latest game.
    told: Vec<Option<String>>,
    /// What replaying the latest game made of its referee, once it is over.
    pub audit: Option<Audit>,
}

impl Board {
    pub fn at(checkpoint: &Event, now: Instant) -> Result<Self, Reason> {
        let state = TableState::at(checkpoint)?;
        let view = replay(&state, &[], 0)?;
        Ok(Self { state, view, turn_began: now, game_index: 0, told: Vec::new(), audit: None })
    }

    /// `insight` is the latest that the host has sent.
    pub fn apply(&mut self, entry: &Entry, insight: &Insight) -> Result<(), Reason> {
        self.state.apply(&entry.event)?;
        match &entry.event {
            Event::Moved { ply, .. } => self.view.apply(ply).map_err(|why| {
                Reason::new("host_broke_rules").with("move", &ply.text).with("code", why.code)
            })?,
            Event::Started { .. } | Event::Configured { .. } => {
                self.told =
                    if insight.game == entry.index { insight.layouts.clone() } else { Vec::new() };
                (self.game_index, self.audit) = (entry.index, None);
                self.view = self.view_after(usize::MAX)?;
            }
            Event::Undone { .. } | Event::Revealed(_) => self.view = self.view_after(usize::MAX)?,
            Event::Over { .. } => self.audit = Audit::of(&self.state, &self.told),
            _ => {}
        }
        Ok(())
    }

    /// The seat to move, while a game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.state.running().and(self.view.turn())
    }

    /// The latest game after its first `plies` moves. A cheat's revealed layouts may not fit the
    /// game, which is then shown as we saw it.
    pub fn view_after(&self, plies: usize) -> Result<Box<dyn View>, Reason> {
        let revealed = self.state.latest.iter().flat_map(|game| &game.layouts);
        let revealed: Vec<_> = revealed.map(|layout| Some(layout.text.clone())).collect();
        let open = (!revealed.is_empty()).then(|| replay(&self.state, &revealed, plies).ok());
        open.flatten().map_or_else(|| replay(&self.state, &self.told, plies), Ok)
    }
}

fn replay(
    state: &TableState,
    known: &[Option<String>],
    plies: usize,
) -> Result<Box<dyn View>, Reason> {
    let rules = &state.setup.rules;
    let Some(game) = &state.latest else {
        return state.game.view(rules, &state.game.referee(rules, None)?.opening());
    };
    let mut view = state.game.view(rules, &game.opening)?;
    for (seat, layout) in (0..state.terms.seats).zip(known) {
        layout.iter().try_for_each(|layout| view.learn(seat, layout))?;
    }
    game.plies.iter().take(plies).try_for_each(|ply| view.apply(ply))?;
    Ok(view)
}
