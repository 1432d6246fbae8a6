//! Choosing a computer player: its level or grade, or an outside engine.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use super::ui::palette::CINNABAR;
use super::ui::{Button, Column, Cut, Style, TextBox, Ui};
use crate::bell;
use crate::client::wording::level_name;
use crate::client::{Computer, Outside, game_name};
use crate::games::{CATALOGUE, Clock, Game, Level, Rules};
use crate::i18n::{Lang, tr};
use crate::store::{Opponent, Run};
use crate::table::{Options, Setup, Title};

const PATH_CHARS: usize = 1000;

/// The player that `choice` means in this game.
pub fn chosen(choice: &Opponent, game: &dyn Game) -> Computer {
    let (level, strongest) = (choice.level_in(game), Computer::strongest(game));
    match choice.use_engine && Outside::is_made_for(game) {
        true => Computer { level: strongest, engine: Some(choice.engine.clone().into()) },
        false => if Level::offered(game).contains(&level) { level } else { strongest }.into(),
    }
}

pub struct ComputerForm {
    choice: Opponent,
    /// None for a choice in every game.
    game: Option<&'static dyn Game>,
    path: TextBox,
    browsing: Option<Receiver<PathBuf>>,
}

impl ComputerForm {
    pub fn new(last: &Opponent, game: Option<&'static dyn Game>) -> Self {
        let mut path = TextBox::new(PATH_CHARS);
        path.set(&last.engine);
        // From here on the grade no longer follows the level.
        let choice = Opponent { grade: Some(last.grade()), ..last.clone() };
        Self { choice, game, path, browsing: None }
    }

    pub fn choice(&self) -> Opponent {
        // Windows copies a path with quotation marks around it.
        let engine = self.path.text().trim().trim_matches('"').to_owned();
        Opponent { engine, ..self.choice.clone() }
    }

    /// The form's rows, with `more` before its buttons.
    pub fn dialog(
        &mut self,
        ui: &mut Ui,
        title: &str,
        more: impl FnOnce(&mut Ui, &mut Column),
    ) -> Option<bool> {
        let lang = ui.lang;
        ui.dialog("computer", title, 640.0, |ui, column| {
            let heading = |ui: &mut Ui, column: &mut Column, text: String| {
                ui.text(&text, column.row(22.0), Style::BODY.bold());
                column.gap(6.0);
            };
            match self.game {
                Some(game) if game.has_grades() => self.grade_rows(ui, column),
                Some(_) => self.level_rows(ui, column),
                None => {
                    let graded = CATALOGUE.iter().filter(|game| game.has_grades());
                    let names: Vec<_> = graded.map(|game| game_name(lang, game.id())).collect();
                    heading(ui, column, lang.list(&names));
                    self.grade_rows(ui, column);
                    heading(ui, column, tr!(lang, "grade-other-games"));
                    self.level_rows(ui, column);
                }
            }
            let engines = self.game.is_none_or(Outside::is_made_for);
            let refusal = if engines { self.engine_rows(ui, column) } else { None };
            more(ui, column);
            let (yes, no) = (tr!(lang, "ui-ok"), tr!(lang, "ui-cancel"));
            ui.dialog_buttons(
                column,
                Some(Button::primary(&yes).disabled(refusal.as_deref())),
                Some(&no),
            )
        })
    }

    fn level_rows(&mut self, ui: &mut Ui, column: &mut Column) {
        let lang = ui.lang;
        let chip = |n| (format!("computer.level.{n}"), level_name(lang, Level::Skill(n)));
        let chips = [1, 2, 3, 4, 5].map(chip);
        if let Some(index) = ui.chips(column, &chips, usize::from(self.choice.skill() - 1)) {
            self.choice.level = index as u8 + 1;
        }
        column.gap(8.0);
        let about = tr!(lang, &format!("computer-about-{}", self.choice.skill()));
        ui.paragraph(&about, column, Style::CAPTION);
        column.gap(8.0);
    }

    fn grade_rows(&mut self, ui: &mut Ui, column: &mut Column) {
        let (lang, across, run) = (ui.lang, Level::GRADES / 2, self.choice.run);
        for first in [1, 1 + across] {
            let row = column.row(32.0);
            for (index, grade) in (first..first + across).enumerate() {
                let (id, rect) =
                    (format!("computer.grade.{grade}"), row.column(index, across.into(), 6.0));
                let label = level_name(lang, Level::Grade(grade));
                if ui.chip(&id, rect, &label, grade == self.choice.grade()) {
                    self.choice.grade = Some(grade);
                }
                if run.next() == Some(grade) {
                    ui.outline(rect, rect.h / 2.0, 1.5, CINNABAR);
                }
            }
            column.gap(8.0);
        }
        let about = tr!(lang, &format!("grade-about-{}", self.choice.grade()));
        ui.paragraph(&about, column, Style::CAPTION);
        if let Some(next) = run.next() {
            let advice = tr!(lang, "grade-advice", why = run_text(lang, run), grade = next);
            ui.paragraph(&advice, column, Style::CAPTION.colour(CINNABAR));
        }
        column.gap(8.0);
    }

    /// Only the choice between our engine and an outside one.
    pub fn engine_dialog(&mut self, ui: &mut Ui, title: &str) -> Option<bool> {
        let (yes, no) = (tr!(ui.lang, "ui-ok"), tr!(ui.lang, "ui-cancel"));
        ui.dialog("computer", title, 640.0, |ui, column| {
            let refusal = self.engine_rows(ui, column);
            let yes = Button::primary(&yes).disabled(refusal.as_deref());
            ui.dialog_buttons(column, Some(yes), Some(&no))
        })
    }

    /// Returns why the path will not do.
    fn engine_rows(&mut self, ui: &mut Ui, column: &mut Column) -> Option<String> {
        let (lang, on) = (ui.lang, &mut self.choice.use_engine);
        ui.switch("computer.engine", column.row(34.0), &tr!(lang, "computer-engine"), on);
        if !*on {
            return None;
        }
        if let Some(path) = self.browsing.as_ref().and_then(|answer| answer.try_recv().ok()) {
            self.path.set(&path.to_string_lossy());
        }
        column.gap(4.0);
        let (mut row, label) = (column.row(36.0), tr!(lang, "computer-browse"));
        if ui.button("computer.browse", row.cut_right(96.0), Button::outline(&label)) {
            let (answer, browsing) = bell::channel();
            // The window must go on drawing while the system's dialog is open.
            let ask = move || rfd::FileDialog::new().pick_file().map(|path| answer.send(path));
            let asking = std::thread::Builder::new().name("file dialog".into()).spawn(ask);
            self.browsing = asking.ok().map(|_| browsing);
        }
        row.cut_right(8.0);
        ui.text_box("computer.path", row, &mut self.path, &tr!(lang, "computer-path"));
        column.gap(8.0);
        let path = PathBuf::from(self.choice().engine);
        let refusal = (!path.is_file()).then(|| tr!(lang, "computer-no-file"));
        match refusal.as_ref().filter(|_| !path.as_os_str().is_empty()) {
            Some(refusal) => ui.paragraph(refusal, column, Style::CAPTION.colour(CINNABAR)),
            None => ui.paragraph(&tr!(lang, "computer-engine-about"), column, Style::CAPTION),
        };
        refusal
    }
}

/// Why another grade is suggested.
pub fn run_text(lang: Lang, Run { grade, streak }: Run) -> String {
    match streak > 0 {
        true => tr!(lang, "grade-beaten", grade = grade),
        false => tr!(lang, "grade-lost", grade = grade, count = streak.unsigned_abs()),
    }
}

/// The usual rules, with no clock.
pub fn untimed(game: &dyn Game) -> Setup {
    let is_untimed = |rules: &Rules| game.terms(rules).is_ok_and(|terms| terms.clock == Clock::Off);
    let off =
        game.rule_keys().iter().filter_map(|key| Rules::parse([format!("{}=off", key.key)]).ok());
    let rules = [Rules::default()].into_iter().chain(off).find(is_untimed).unwrap_or_default();
    Setup::new(game, Title::default(), rules, Options::QUIET)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_game_against_the_computer_has_a_clock() {
        for &game in crate::games::CATALOGUE {
            assert_eq!(untimed(game).resolve().unwrap().1.clock, Clock::Off, "{}", game.id());
        }
    }
}
