//! Ways for tests to give the referee other secrets than those sealed.

use super::Host;
use crate::table::{Layout, PersonId};

impl Host {
    /// Takes this as the player's layout, whatever they sealed.
    pub fn plant(&mut self, id: PersonId, layout: Layout) {
        let seat = usize::from(self.room.state.seat_of(id).unwrap());
        self.room.dealing.as_mut().unwrap().layouts[seat] = Some(layout);
    }

    /// Before the first move: referees by these layouts, yet reveals the true ones.
    pub fn misrule(&mut self, texts: &[&str]) {
        let (state, play) = (&self.room.state, self.room.play.as_mut().unwrap());
        let layouts = state.game.layouts().unwrap();
        play.referee = layouts.deal(&state.setup.rules, texts, play.referee.turn()).unwrap();
    }
}
