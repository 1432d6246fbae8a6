//! The dialog that offers an unfinished game.

use crate::i18n::tr;
use crate::render::ui::{Button, Cut, Rect, Style, Ui};
use crate::store::Ticket;

pub enum Choice {
    Resume,
    Later,
    Never,
}

pub fn ask(ui: &mut Ui, ticket: &Ticket) -> Option<Choice> {
    let lang = ui.lang;
    let game = tr!(lang, &format!("game-{}", ticket.game));
    let text = tr!(lang, "resume-text", game = game, players = lang.list(&ticket.players));
    let [yes, later, never] =
        ["resume-yes", "resume-later", "resume-never"].map(|key| tr!(lang, key));
    ui.dialog("resume", &tr!(lang, "resume-title"), 460.0, |ui, column| {
        ui.paragraph(&text, column, Style::BODY);
        // In the row of the other two buttons, but apart from them.
        let mut row = Rect { x: column.x, y: column.y + 20.0, w: column.width, h: 36.0 };
        let width = ui.button_width(Button::danger(&never), row.h);
        let given_up = ui.button("resume.never", row.cut_left(width), Button::danger(&never));
        match ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&later)) {
            Some(true) => Some(Choice::Resume),
            Some(false) => Some(Choice::Later),
            None => given_up.then_some(Choice::Never),
        }
    })
}
