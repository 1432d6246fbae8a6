//! A dialog that asks for one line of text.

use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::palette::{CINNABAR, SOFT_INK};
use crate::render::ui::{Button, Style, TextBox, Ui};

pub struct Prompt {
    typed: TextBox,
    focused: bool,
    /// Why the last answer was not taken.
    pub refusal: Option<Reason>,
}

impl Prompt {
    pub fn new(mut typed: TextBox, offered: &str) -> Self {
        typed.set(offered);
        Self { typed, focused: false, refusal: None }
    }

    /// Answers with the text, or with none if cancelled. The box's id is `ID.text`.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        id: &str,
        title: &str,
        text: &str,
    ) -> Option<Option<String>> {
        let (lang, box_id) = (ui.lang, format!("{id}.text"));
        if !std::mem::replace(&mut self.focused, true) {
            ui.focus(&box_id);
        }
        let agreed = ui.dialog(id, title, 480.0, |ui, column| {
            ui.paragraph(text, column, Style::BODY.colour(SOFT_INK));
            column.gap(10.0);
            ui.text_box(&box_id, column.row(36.0), &mut self.typed, "");
            if let Some(refusal) = &self.refusal {
                column.gap(6.0);
                ui.paragraph(&refusal.message(lang), column, Style::sans(13.0).colour(CINNABAR));
            }
            let (yes, no) = (tr!(lang, "ui-ok"), tr!(lang, "ui-cancel"));
            ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&no))
        })?;
        Some(agreed.then(|| self.typed.text().to_owned()))
    }
}
