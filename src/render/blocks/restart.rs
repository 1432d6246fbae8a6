//! Another attempt at a practice: the one that runs is broken off, and the next starts by itself.

use super::practice::Mode;
use crate::client::Command;
use crate::games::blocks::Player;
use crate::render::table::Table;

pub struct Restart {
    pub mode: Mode,
    broken_off: bool,
    readied: bool,
}

impl Restart {
    pub fn new(mode: Mode) -> Self {
        Self { mode, broken_off: false, readied: false }
    }

    /// Whether an attempt that was still going is being thrown away.
    pub fn discards(&self) -> bool {
        self.broken_off
    }

    /// Asks the table for whatever comes next, each thing once.
    pub fn step(&mut self, table: &mut Table) {
        let field = table.session.round().and_then(Player::of).and_then(|it| it.field(0));
        if table.state.running().is_none() {
            if !std::mem::replace(&mut self.readied, true) {
                self.mode.choose(table);
                table.act(Command::Ready(true));
            }
        // A field that is out ends by itself, perhaps with a best that must not be lost.
        } else if field.is_some_and(|field| !field.out)
            && !std::mem::replace(&mut self.broken_off, true)
        {
            table.act(Command::Scrap);
        }
    }
}
