//! The screen of a table, for any game.
//!
//! [`TableScreen`] owns the session, the top bar and the dialogs. The rest of the window belongs
//! to the game's [`GameScreen`], which draws itself and places the panels that [`Table`] offers:
//! `players`, `seat_card`, `moves`, `controls`, `chat`, `watchers`, `tabs`, `lobby` and `waiting`.
//! `columns` places them all for a game of two.

mod absence;
mod bar;
mod call;
mod changing;
mod chat;
mod columns;
mod computer;
mod context;
mod controls;
mod cues;
mod gathering;
mod grades;
mod invite;
mod live;
mod lobby;
mod moves;
mod people;
mod players;
mod questions;
mod requests;
mod result;
mod reviewing;
mod screen;
mod seat_card;
mod tabs;
mod waiting;
mod watchers;

pub use chat::Remark;
pub use columns::Columns;
pub use computer::draw_hint;
pub use context::Table;
pub use live::Hands;
pub use players::digits;
pub use screen::{TableAction, TableScreen};
pub use seat_card::SeatLook;

use super::sound::Sound;
use super::ui::{Rect, Ui};
use crate::client::{Session, Update};
use crate::games::{Follower, View};

/// One game's part of the screen.
pub trait GameScreen {
    /// In a real-time game, comes before each frame with the latest round, to play in it.
    fn run(&mut self, _ui: &mut Ui, _round: &mut dyn Follower, _hands: Hands) {}

    /// Fills `area`, which is all of the window under the top bar.
    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table);

    /// Sees each update, with the session as just after it, and says what to mention in the chat.
    fn follow(&mut self, _update: &Update, _session: &Session) -> Vec<Remark> {
        Vec::new()
    }

    /// Whether the update that it has just seen should get no line in the chat and no toast.
    fn hushes(&self) -> bool {
        false
    }

    /// The sound of the last move in `view`.
    fn sound(&self, _view: &dyn View) -> Option<Sound> {
        None
    }
}
