//! A tournament in the window: its screen for entrants, spectators and the organiser, the form
//! that opens one, and its card in the hall.

mod announcement;
pub mod card;
mod desk;
mod dialogs;
mod entrants;
mod heading;
mod names;
mod news;
mod pairings;
mod picker;
mod places;
mod plan_form;
mod podium;
mod ruling;
mod screen;
mod side;
mod standings;
mod view;

pub use announcement::Announcement;
pub use news::News;
pub use places::Places;
pub use plan_form::PlanForm;
pub use screen::{Around, TournamentScreen};

use self::dialogs::Dialog;
use super::ui::{Button, Cut, Rect, Ui};
use crate::tournament::{BoardNo, Request};

/// What the screen wants of the window.
pub enum Action {
    Back,
    Send(Request),
    Enter,
    /// To one's own board.
    Seat,
    Watch(BoardNo),
    Phones,
    Project,
    Help,
    /// Stop following it, or running it.
    Stop,
    /// Follow or run one again that is shown from its file.
    Return,
}

/// What a click on the screen comes to.
enum Click {
    Act(Action),
    Open(Dialog),
}

impl Click {
    fn send(request: Request) -> Self {
        Self::Act(Action::Send(request))
    }
}

/// A button of this height, cut from the right of `row` with a gap.
fn button_right(ui: &mut Ui, row: &mut Rect, id: &str, button: Button, height: f32) -> bool {
    let rect = row.cut_right(ui.button_width(button, height));
    row.cut_right(6.0);
    ui.button(id, rect.centred(rect.w, height), button)
}
