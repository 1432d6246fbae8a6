//! The dialog that takes a list of names from the clipboard, and shows what it has made of it.

use super::button_right;
use super::view::View;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::page::{self, Rows};
use crate::render::ui::palette::{CINNABAR, PAPER, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Style, TextBox, Ui};
use crate::tournament::{Player, read_names};

/// A name, a team and a rating.
const TYPED_MOST: usize = 48;

pub struct NamesDialog {
    /// None while there is nothing to read.
    read: Option<Result<Vec<Player>, Reason>>,
    /// For one latecomer.
    typed: TextBox,
    rows: Rows,
}

impl NamesDialog {
    /// Starts with what the clipboard has, if that is a list of several.
    pub fn new(ui: &Ui) -> Self {
        let list = ui.clipboard().filter(|text| text.trim().lines().nth(1).is_some());
        let read = list.map(|text| read_names(&text));
        Self { read, typed: TextBox::words(TYPED_MOST), rows: Rows::default() }
    }

    /// Ends with those to enter, or with none if cancelled.
    pub fn frame(&mut self, ui: &mut Ui, view: &View) -> Option<Option<Vec<Player>>> {
        let lang = ui.lang;
        let agreed = ui.dialog("names", &tr!(lang, "desk-names"), 600.0, |ui, column| {
            ui.paragraph(&tr!(lang, "desk-names-text"), column, Style::sans(13.0).colour(SOFT_INK));
            column.gap(10.0);
            let (mut row, label) = (column.row(36.0), tr!(lang, "desk-names-paste"));
            let paste = Button::soft(&label).icon(Icon::Copy);
            // Before the box, which would make one line of a pasted list.
            if button_right(ui, &mut row, "names.paste", paste, 36.0) | ui.paste_key() {
                self.typed.set("");
                self.read = Some(read_names(&ui.clipboard().unwrap_or_default()));
            }
            let before = self.typed.text().to_owned();
            ui.text_box("names.text", row, &mut self.typed, &tr!(lang, "desk-names-hint"));
            if self.typed.text() != before {
                self.read = Some(self.typed.text()).filter(|it| !it.is_empty()).map(read_names);
            }
            column.gap(10.0);
            self.preview(ui, column.row(250.0), view);

            let players = self.read.iter().flatten().flatten();
            let new = players.clone().filter(|it| view.tournament.player_named(&it.name).is_none());
            let obstacle = match &self.read {
                None => Some(Reason::new("names_none")),
                Some(Err(why)) => Some(why.clone()),
                Some(Ok(_)) => new.take(1).find_map(|_| view.tournament.check_entries().err()),
            };
            let obstacle = obstacle.map(|why| why.message(lang));
            let label = tr!(lang, "desk-names-add", count = players.count());
            let yes = Button::primary(&label).disabled(obstacle.as_deref());
            ui.dialog_buttons(column, Some(yes), Some(&tr!(lang, "ui-cancel")))
        })?;
        Some(self.read.take().and_then(Result::ok).filter(|_| agreed))
    }

    fn preview(&mut self, ui: &mut Ui, mut rect: Rect, view: &View) {
        let lang = ui.lang;
        ui.fill(rect, 8.0, PAPER);
        let mut middle = page::column(rect.centred(rect.w - 64.0, 60.0));
        let players = match &self.read {
            Some(Ok(players)) => players,
            Some(Err(why)) => {
                ui.landmark("names.refusal", rect);
                let style = Style::BODY.colour(CINNABAR).centre();
                return ui.paragraph(&why.message(lang), &mut middle, style);
            }
            None => {
                let style = Style::BODY.colour(SOFT_INK).centre();
                return ui.paragraph(&tr!(lang, "desk-names-empty"), &mut middle, style);
            }
        };
        let cells = |ui: &mut Ui, mut row: Rect, texts: [&str; 5], style| {
            for (text, width) in texts.into_iter().zip([36.0, 160.0, 130.0, 60.0, 130.0]) {
                ui.text(text, row.cut_left(width), style);
            }
        };
        let [name, team, rating] =
            ["sheet-name", "sheet-team", "desk-names-rating"].map(|it| tr!(lang, it));
        cells(
            ui,
            rect.cut_top(30.0).inset(18.0, 0.0),
            ["", &name, &team, &rating, ""],
            Style::CAPTION,
        );
        self.rows.draw(ui, "names.row", rect, (players.len(), 30.0), |ui, at, row| {
            let player = &players[at];
            let rating = player.rating.map(|it| it.to_string()).unwrap_or_default();
            let known = view.tournament.player_named(&player.name);
            let note = known.map(|_| tr!(lang, "desk-names-known")).unwrap_or_default();
            let number = (at + 1).to_string();
            cells(ui, row, [&number, &player.name, &player.team, &rating, &note], Style::BODY);
        });
    }
}
