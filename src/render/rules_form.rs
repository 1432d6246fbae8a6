//! A game's rules as a form and as one line of text, for any game in the catalogue.

use super::ui::palette::{CINNABAR, SOFT_INK};
use super::ui::{Column, Cut, Rect, Style, TextBox, Ui};
pub use crate::client::wording::SEPARATOR;
use crate::client::wording::{
    clock_words, key_label, or_default, translation, value_about, value_label,
};
use crate::games::clock::CLOCK;
use crate::games::{Clock, Game, RuleKey, Rules};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::table::Options;

/// Longer than any rule allows, so that the game's own refusal is the one shown.
const TYPED_MOST: usize = 200;

struct Field {
    key: &'static RuleKey,
    /// An index into the key's choices, or none for the typed value.
    choice: Option<usize>,
    typed: TextBox,
}

/// A row of chips for each of a game's rules.
pub struct RulesForm {
    game: &'static dyn Game,
    fields: Vec<Field>,
}

impl RulesForm {
    pub fn new(game: &'static dyn Game, rules: &Rules) -> Self {
        let field = |key: &'static RuleKey| {
            let choice = key.choices.iter().position(|choice| *choice == rules.get(key));
            let mut typed = TextBox::code(TYPED_MOST);
            typed.set(if choice.is_none() { rules.get(key) } else { "" });
            Field { key, choice, typed }
        };
        Self {
            game,
            fields: game
                .rule_keys()
                .iter()
                .filter(|key| {
                    !["move-limit", "countdown", "odds", "time-odds", "giver"].contains(&key.key)
                })
                .map(field)
                .collect(),
        }
    }

    /// The rules as now chosen, or why the game refuses them.
    pub fn rules(&self) -> Result<Rules, Reason> {
        let mut rules = Rules::default();
        for field in self.fields.iter().filter(|field| field.choice != Some(0)) {
            let value = field.choice.map_or(field.typed.text().trim(), |at| field.key.choices[at]);
            rules.set(field.key.key, value);
        }
        self.game.terms(&rules).map(|_| rules)
    }

    /// Draws the form as the next rows of `column`, which should be about 500 wide, with any
    /// refusal under it. The chips' ids are `rule.KEY.VALUE` and `rule.KEY.other`.
    pub fn draw(&mut self, ui: &mut Ui, column: &mut Column) {
        for field in &mut self.fields {
            field.draw(ui, column, self.game.id());
        }
        let unfinished = |field: &Field| field.choice.is_none() && field.typed.text().is_empty();
        if let Some(reason) = self.rules().err().filter(|_| !self.fields.iter().any(unfinished)) {
            ui.paragraph(&reason.message(ui.lang), column, Style::sans(13.0).colour(CINNABAR));
        }
    }

    /// Switches for a table's options, as the next rows of `column`: `option.undo` in a game that
    /// has undo, and `option.watchers` and `option.watchers-heard` at a table that can have `spectators`.
    pub fn options(
        &self,
        ui: &mut Ui,
        column: &mut Column,
        options: &mut Options,
        spectators: bool,
    ) {
        if self.game.terms(&self.rules().unwrap_or_default()).is_ok_and(|terms| terms.undo) {
            ui.switch(
                "option.undo",
                column.row(34.0),
                &tr!(ui.lang, "rules-undo"),
                &mut options.undo,
            );
        }
        if spectators {
            let (row, lang) = (column.row(34.0), ui.lang);
            let (open, heard) = (tr!(lang, "rules-watchers"), tr!(lang, "rules-watchers-heard"));
            let first = Rect { w: row.w * 0.36, ..row };
            ui.switch("option.watchers", first, &open, &mut options.watchers);
            if options.watchers {
                let rest = Rect { x: first.right() + 28.0, w: row.w - first.w - 28.0, ..row };
                ui.switch("option.watchers-heard", rest, &heard, &mut options.watchers_heard);
            }
        }
    }
}

impl Field {
    fn draw(&mut self, ui: &mut Ui, column: &mut Column, game: &str) {
        let (lang, key) = (ui.lang, self.key.key);
        let mut heading = column.row(if ui.compact() { 22.0 } else { 26.0 });
        let width = ui.text(&key_label(lang, game, key), heading, Style::BODY.bold());
        heading.cut_left(width + 12.0);
        if key == CLOCK {
            let value = self.choice.map_or(self.typed.text(), |at| self.key.choices[at]);
            if let Ok(clock @ Clock::Total { .. }) = Clock::of(
                &Rules::parse([format!("clock={value}")]).unwrap_or_default(),
                self.key,
                0,
            ) {
                ui.text(&clock_words(lang, clock), heading, Style::sans(13.0).colour(SOFT_INK));
            }
        }

        let mut chips: Vec<_> = (self.key.choices.iter())
            .map(|value| (or_default(value), value_label(lang, game, key, value)))
            .map(|(value, label)| (format!("rule.{key}.{value}"), label))
            .collect();
        if self.key.free {
            chips.push((format!("rule.{key}.other"), tr!(lang, "rules-other")));
        }
        let id = format!("rule.{key}.text");
        let chosen = self.choice.unwrap_or(self.key.choices.len());
        if let Some(clicked) = ui.chips(column, &chips, chosen) {
            self.choice = (clicked < self.key.choices.len()).then_some(clicked);
            if self.choice.is_none() {
                ui.focus(&id);
            }
        }
        if self.choice.is_none() {
            let hint = match key {
                CLOCK => Some(tr!(lang, "rules-clock-hint")),
                _ => translation(lang, &format!("rule-{game}-{key}-hint")),
            };
            column.gap(8.0);
            ui.text_box(&id, column.row(36.0), &mut self.typed, &hint.unwrap_or_default());
        }
        let value = self.choice.map(|at| self.key.choices[at]);
        if let Some(about) = value.and_then(|value| value_about(lang, game, key, value)) {
            column.gap(4.0);
            ui.paragraph(&about, column, Style::CAPTION);
        }
        column.gap(if ui.compact() { 3.0 } else { 10.0 });
    }
}

/// Draws as many whole parts of a summary as fit, and says whether that was all.
pub fn draw_summary(ui: &mut Ui, summary: &str, rect: Rect, style: Style) -> bool {
    let mut shown = summary;
    while ui.measure(shown, style) > rect.w
        && let Some((front, _)) = shown.rsplit_once(SEPARATOR)
    {
        shown = front;
    }
    ui.text(shown, rect, style);
    ui.measure(summary, style) <= rect.w
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::find;

    #[test]
    fn a_form_gives_back_its_rules_or_their_refusal() {
        let through = |pair| {
            let rules = Rules::parse([pair]).unwrap();
            RulesForm::new(find("xiangqi").unwrap(), &rules).rules().map(|back| back == rules)
        };
        assert_eq!(through("clock=3+2"), Ok(true));
        assert_eq!(through("clock=7+1"), Ok(true));
        assert_eq!(through("clock=soon").unwrap_err().code, "bad_clock");
    }
}
