//! The dialog that explains why the hall may be empty.

use crate::client::examine;
use crate::i18n::tr;
use crate::net::HallView;
use crate::render::ui::{Button, Column, Scroll, Style, Ui};

#[derive(Default)]
pub struct DoctorDialog {
    scroll: Scroll,
    /// The report's height in the last frame.
    height: f32,
}

impl DoctorDialog {
    /// Ends when it is closed.
    pub fn frame(&mut self, ui: &mut Ui, hall: &HallView) -> Option<bool> {
        let (lang, room) = (ui.lang, (ui.screen().h - 190.0).clamp(40.0, 520.0));
        ui.dialog("doctor", &tr!(lang, "doctor-title"), 680.0, |ui, column| {
            self.height = ui.scroll(
                "doctor.scroll",
                column.row(room),
                self.height,
                &mut self.scroll,
                |ui, content| {
                    let mut column = Column { x: content.x, y: content.y, width: content.w - 16.0 };
                    for (title, text) in examine(hall, lang) {
                        ui.text(&title, column.row(28.0), Style::BODY.bold());
                        text.lines().for_each(|line| ui.paragraph(line, &mut column, Style::BODY));
                        column.gap(12.0);
                    }
                    column.y - content.y
                },
            );
            ui.dialog_buttons(column, Some(Button::primary(&tr!(lang, "ui-understood"))), None)
        })
    }
}
