//! The settings dialog. Every change takes effect at once.

use super::sound::Sound;
use super::ui::{Button, Column, Cut, Style, Ui};
use crate::games::Rules;
use crate::i18n::{Lang, tr};
use crate::store::{Settings, Theme, Volumes};

const LANGUAGES: [(&str, Lang); 2] = [("settings.zh", Lang::Zh), ("settings.en", Lang::En)];
const THEMES: [(&str, Theme); 3] =
    [("system", Theme::System), ("day", Theme::Day), ("night", Theme::Night)];

/// It gets the rules of the table in sight.
pub type OpenSettings = fn(&Rules) -> Box<dyn SettingsPage>;

/// A dialog that takes the place of the settings while it is open.
pub trait SettingsPage {
    /// Says whether it was closed.
    fn frame(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool;
}

/// A game's own page, while it is open.
type OpenPage = Option<Box<dyn SettingsPage>>;

pub struct SettingsDialog {
    /// The games that have a page, by id.
    games: Vec<(&'static str, OpenSettings)>,
    page: OpenPage,
    rules: Rules,
}

impl SettingsDialog {
    pub fn new(games: impl Iterator<Item = (&'static str, OpenSettings)>, rules: Rules) -> Self {
        Self { games: games.collect(), page: None, rules }
    }

    /// Only one game's page, with which it closes.
    pub fn of_game(open: OpenSettings, rules: Rules) -> Self {
        Self { games: Vec::new(), page: Some(open(&rules)), rules }
    }

    /// Says whether the dialog was closed.
    pub fn frame(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool {
        let closed = self.page.is_none() && general(ui, settings, self);
        if self.page.take_if(|page| page.frame(ui, settings)).is_some() {
            ui.keep_moving();
            return self.games.is_empty();
        }
        closed
    }
}

fn general(ui: &mut Ui, settings: &mut Settings, dialog: &mut SettingsDialog) -> bool {
    let (lang, SettingsDialog { games, page, rules }) = (ui.lang, dialog);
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
        themes(ui, column, &mut settings.theme);
        for (id, label, on) in [
            ("settings.pictures", tr!(lang, "settings-pictures"), &mut settings.pictures),
            ("settings.animate", tr!(lang, "settings-animate"), &mut settings.animate),
            ("settings.full-screen", tr!(lang, "settings-full-screen"), &mut settings.full_screen),
            ("settings.ladder", tr!(lang, "ladder-setting"), &mut settings.ladder),
        ] {
            ui.switch(id, column.row(40.0), &label, on);
        }
        volumes(ui, column, settings);
        for (game, open) in games {
            let (label, mut row) = (tr!(lang, "settings-open"), column.row(44.0).inset(0.0, 6.0));
            let rect = row.cut_right(88.0);
            if ui.button(&format!("settings.{game}"), rect, Button::outline(&label)) {
                *page = Some(open(rules));
            }
            ui.text(&tr!(lang, &format!("{game}-settings")), row, Style::BODY);
        }
        ui.dialog_buttons(column, Some(Button::primary(&tr!(lang, "settings-done"))), None)
    };
    ui.dialog("settings", &tr!(lang, "settings-title"), 420.0, body).is_some()
}

fn themes(ui: &mut Ui, column: &mut Column, chosen: &mut Theme) {
    let mut row = column.row(44.0).inset(0.0, 6.0);
    for (name, theme) in THEMES.into_iter().rev() {
        let label = tr!(ui.lang, &format!("settings-theme-{name}"));
        let rect = row.cut_right(ui.chip_width(&label));
        row.cut_right(8.0);
        if ui.chip(&format!("settings.{name}"), rect, &label, theme == *chosen) {
            *chosen = theme;
        }
    }
    ui.text(&tr!(ui.lang, "settings-theme"), row, Style::BODY);
}

/// Touching either slider ends a muting, and the effects' one plays a sample.
fn volumes(ui: &mut Ui, column: &mut Column, settings: &mut Settings) {
    let (lang, muted) = (ui.lang, settings.muted);
    let mut slider = |id, label: String, volume: &mut u8| {
        let mut row = column.row(40.0);
        let figure = row.cut_right(48.0);
        let touched = ui.slider(id, row.cut_right(190.0).inset(0.0, 6.0), volume, Volumes::MOST);
        let shown = match *volume {
            0 => tr!(lang, "settings-off"),
            _ if muted => tr!(lang, "table-muted"),
            volume => format!("{}%", 100 / Volumes::MOST * volume.min(Volumes::MOST)),
        };
        ui.text(&shown, figure, Style::CAPTION.right());
        ui.text(&label, row, Style::BODY);
        touched
    };
    let Volumes { effects, music } = &mut settings.volumes;
    let effects = slider("settings.effects", tr!(lang, "settings-effects"), effects);
    let music = slider("settings.music", tr!(lang, "settings-music"), music);
    settings.muted &= !(effects || music);
    if effects {
        ui.speaker.set_volumes(settings.heard());
        ui.speaker.play(Sound::Wood);
    }
}
