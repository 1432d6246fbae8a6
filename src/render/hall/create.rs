//! The dialog that sets up a new table.

use crate::games::{CATALOGUE, Reason, Rules};
use crate::i18n::tr;
use crate::render::rules_form::{self, RulesForm};
use crate::render::ui::{Button, Style, TextBox, Ui};
use crate::table::{Options, Setup, Title};

pub struct CreateDialog {
    /// The table is for people who share this screen, and is not announced.
    pub one_screen: bool,
    game: usize,
    title: TextBox,
    form: RulesForm,
    options: Options,
}

impl CreateDialog {
    /// Starts from the choices made for the `last` table.
    pub fn new(one_screen: bool, last: Option<&Setup>) -> Self {
        let game = last.and_then(|last| CATALOGUE.iter().position(|game| game.id() == last.game));
        let game = game.unwrap_or(0);
        let rules = last.map(|last| last.rules.clone()).unwrap_or_default();
        let mut title = TextBox::new(Title::MOST);
        title.set(last.map_or("", |last| &last.title));
        let options = last.map(|last| last.options).unwrap_or_default();
        Self { one_screen, game, title, form: RulesForm::new(CATALOGUE[game], &rules), options }
    }

    /// Ends with the table to open, or with none if cancelled.
    pub fn frame(&mut self, ui: &mut Ui, host: &str) -> Option<Option<Setup>> {
        let lang = ui.lang;
        let game = tr!(lang, &format!("game-{}", CATALOGUE[self.game].id()));
        let (title, yes) = match self.one_screen {
            true => (tr!(lang, "create-one-screen-title", game = game), tr!(lang, "create-start")),
            false => (tr!(lang, "create-title", game = game), tr!(lang, "create-open")),
        };
        let agreed = ui.dialog("create", &title, 600.0, |ui, column| {
            if CATALOGUE.len() > 1
                && let Some(game) = ui.chips(column, &super::game_chips(lang, "create"), self.game)
            {
                (self.game, self.form) = (game, RulesForm::new(CATALOGUE[game], &Rules::default()));
            }
            let mut entered = false;
            if !self.one_screen {
                ui.text(&tr!(lang, "create-name"), column.row(26.0), Style::BODY.bold());
                let hint = tr!(lang, "card-untitled", host = host);
                entered = ui.text_box("create.title", column.row(36.0), &mut self.title, &hint);
                column.gap(10.0);
            }
            self.form.draw(ui, column);
            rules_form::options(ui, column, &mut self.options, !self.one_screen);
            let refusal = self.setup().err().map(|reason| reason.message(lang));
            let yes = Button::primary(&yes).disabled(refusal.as_deref());
            let answer = ui.dialog_buttons(column, Some(yes), Some(&tr!(lang, "ui-cancel")));
            answer.or((entered && refusal.is_none()).then_some(true))
        })?;
        Some(self.setup().ok().filter(|_| agreed))
    }

    fn setup(&self) -> Result<Setup, Reason> {
        let title = Title::new(if self.one_screen { "" } else { self.title.text() })?;
        Ok(Setup::new(CATALOGUE[self.game], title, self.form.rules()?, self.options))
    }
}
