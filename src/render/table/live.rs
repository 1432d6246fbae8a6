//! What the board of a real-time game needs of the table, since it lays out its own seats.

use std::path::PathBuf;

use super::Table;
use super::controls::{Control, Stack};
use crate::client::Command;
use crate::games::Seat;
use crate::i18n::tr;
use crate::render::chat::CHAT_BOX;
use crate::render::panel::{gap, panel};
use crate::render::ui::{Button, Column, Cut, KeyCode, Rect, Ui};
use crate::store::Settings;

/// What a board knows while it has the round to play in.
pub struct Hands<'a> {
    /// The seat of the person at the screen, while that seat is in a running round.
    pub seat: Option<Seat>,
    /// A tournament's referee has stopped the round.
    pub paused: bool,
    pub settings: &'a Settings,
}

impl Table<'_> {
    pub fn act(&mut self, action: Command) {
        self.commands.push(action);
    }

    /// It asks first, unless nobody else is playing.
    pub fn resign_button(&mut self, ui: &mut Ui, rect: Rect, label: &str) {
        if ui.button("table.resign", rect, Button::danger(label)) {
            let alone = self.at_one_screen();
            self.press(if alone { Control::Act(Command::Resign) } else { Control::Resign });
        }
    }

    /// Opens the game's own page of the settings.
    pub fn settings_button(&mut self, ui: &mut Ui, rect: Rect, button: Button) {
        self.memory.wants_settings |= ui.button("table.controls", rect, button);
    }

    /// Shows a stored record in the viewer, between rounds.
    pub fn replay(&mut self, record: PathBuf) {
        self.memory.wants_record = Some(record);
    }

    /// The host's buttons between rounds, and what is asked of anyone, cut from the bottom of `column`.
    pub fn host_controls(&mut self, ui: &mut Ui, column: &mut Rect) {
        if self.is_host() && self.between_games() {
            self.controls(ui, column);
        } else {
            self.requests(ui, &mut Stack::covering(column));
        }
    }

    /// How a friend gets here, cut from the top of `column` while a seat is free.
    pub fn invitation_panel(&mut self, ui: &mut Ui, column: &mut Rect) {
        if ui.compact() || !self.invites() {
            return;
        }
        let rect = column.cut_top(self.memory.lobby.panel_height);
        let body = panel(ui, rect, &tr!(ui.lang, "table-invite-title"), "");
        column.cut_top(gap(ui));
        let mut rows = Column { x: body.x + 16.0, y: body.y - 12.0, width: body.w - 32.0 };
        self.invite(ui, &mut rows);
        self.memory.lobby.panel_height = (rows.y - body.y + 56.0).round();
    }

    pub fn is_chatting(&self, ui: &Ui) -> bool {
        ui.has_focus(CHAT_BOX)
    }

    /// A chat box that has the keys only from Enter or a click until the line is sent or Escape.
    pub fn chat_line(&mut self, ui: &mut Ui, rect: Rect) {
        if !self.is_open() {
            return;
        }
        let hint = tr!(ui.lang, "table-chat-enter");
        if self.chat_box(ui, rect, &hint) || (self.is_chatting(ui) && ui.key(KeyCode::Escape)) {
            ui.blur();
        } else if self.state.running().is_some() && ui.key(KeyCode::Enter) {
            ui.focus(CHAT_BOX);
        }
    }
}
