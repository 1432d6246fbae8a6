//! The screen that replays a record of any game.

use super::ui::{Button, Icon, KeyCode, Rect, Ui};
use crate::client::{Client, Session};
use crate::games::{Chronicle, Game, Reason};
use crate::i18n::tr;
use crate::store::{Record, Settings};

/// What the window should do after a frame of the viewer.
pub enum ViewerAction {
    Back,
    /// Show this table. Keep the viewer, and come back to it when the table is left.
    Enter(Box<Session>),
}

pub struct Viewer {
    game: &'static dyn Game,
}

impl Viewer {
    pub fn of_record(record: &Record) -> Result<Self, Reason> {
        Ok(Self { game: record.setup.resolve()?.0 })
    }

    pub fn of_chronicle(chronicle: Chronicle) -> Result<Self, Reason> {
        Ok(Self { game: chronicle.game })
    }

    /// The id of the game shown.
    pub fn game(&self) -> &'static str {
        self.game.id()
    }

    /// Fills the window.
    pub fn frame(&mut self, ui: &mut Ui, _: &Client, _: &mut Settings) -> Option<ViewerAction> {
        let (label, rect) = (tr!(ui.lang, "viewer-back"), Rect::new(24.0, 8.0, 96.0, 36.0));
        let clicked = ui.button("viewer.back", rect, Button::quiet(&label).icon(Icon::Left));
        (clicked || ui.key(KeyCode::Escape)).then_some(ViewerAction::Back)
    }
}
