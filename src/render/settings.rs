//! The settings dialog. Every change takes effect at once.

use super::ui::{Button, Column, Cut, Style, Ui};
use crate::i18n::{Lang, tr};
use crate::store::Settings;

const LANGUAGES: [(&str, Lang); 2] = [("settings.zh", Lang::Zh), ("settings.en", Lang::En)];

/// Says whether the dialog was closed.
pub fn dialog(ui: &mut Ui, settings: &mut Settings) -> bool {
    let lang = ui.lang;
    let body = |ui: &mut Ui, column: &mut Column| {
        let mut row = column.row(44.0).inset(0.0, 6.0);
        for (id, choice) in LANGUAGES.into_iter().rev() {
            let label = tr!(choice, "settings-own-language");
            let rect = row.cut_right(ui.chip_width(&label));
            row.cut_right(8.0);
            if ui.chip(id, rect, &label, choice == lang) {
                (settings.lang, ui.lang) = (Some(choice), choice);
            }
        }
        ui.text(&tr!(lang, "settings-language"), row, Style::BODY);
        for (id, label, on) in [
            ("settings.pictures", tr!(lang, "settings-pictures"), &mut settings.pictures),
            ("settings.animate", tr!(lang, "settings-animate"), &mut settings.animate),
            ("settings.full-screen", tr!(lang, "settings-full-screen"), &mut settings.full_screen),
        ] {
            ui.switch(id, column.row(40.0), &label, on);
        }
        ui.dialog_buttons(column, Some(Button::primary(&tr!(lang, "settings-done"))), None)
    };
    ui.dialog("settings", &tr!(lang, "settings-title"), 420.0, body).is_some()
}
