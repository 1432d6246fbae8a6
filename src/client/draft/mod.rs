//! A game's rules as a form: the same rows in the window and on a phone.
//!
//! Each control says which changes it makes, so a screen needs to know no rule.

mod clocks;
#[cfg(test)]
mod tests;

use serde::Serialize;

use super::wording::{
    MOVE_SECONDS, SEPARATOR, key_label, or_default, rule_text, value_about, value_label,
};
use crate::games::clock::{CLOCK, COUNTDOWN, MOVE_LIMIT, TIME_ODDS};
use crate::games::table_rules::{FRIENDLY, GIVER, SWITCHES};
use crate::games::{Game, RuleKey, Rules};
use crate::i18n::{Lang, tr};
use crate::table::{Options, Setup, TableState, Title, Unrated};

/// A game's set position. It shares a row with the game's `odds`, since only one can be chosen.
const START: &str = "start";
const ODDS: &str = "odds";

/// Keys and their new values; none for the default.
pub type Changes = Vec<(String, Option<String>)>;

#[derive(Clone)]
pub struct Draft {
    pub game: &'static dyn Game,
    pub rules: Rules,
}

#[derive(Default, Serialize)]
pub struct Row {
    pub key: &'static str,
    pub label: String,
    /// It belongs with the further settings.
    pub rare: bool,
    /// Its two choices are off and on.
    pub switch: bool,
    pub choices: Vec<Choice>,
    /// What makes a value that is none of the choices: these, or else text with this hint.
    pub steppers: Vec<Stepper>,
    pub typed: Option<String>,
    pub about: Option<String>,
}

#[derive(Serialize)]
pub struct Choice {
    pub id: String,
    pub label: String,
    pub chosen: bool,
    pub changes: Changes,
}

#[derive(Serialize)]
pub struct Stepper {
    pub id: &'static str,
    pub label: String,
    pub text: String,
    pub less: Option<Changes>,
    pub more: Option<Changes>,
}

impl Draft {
    /// For a new table.
    pub fn new(game: &'static dyn Game, rules: &Rules) -> Self {
        let mut draft = Self { game, rules: rules.clone() };
        if draft.applies(&GIVER) && rules.get(&GIVER).is_empty() {
            draft.rules.set(GIVER.key, "host");
        }
        draft
    }

    /// For the host of this table, who goes on giving or receiving any odds.
    pub fn at(state: &TableState) -> Self {
        let mut rules = state.setup.rules.clone();
        if let Some((giver, seat)) = state.game.giver(&rules).zip(state.seat_of(state.host.id)) {
            rules.set(GIVER.key, if giver == seat { "host" } else { "guest" });
        }
        Self::new(state.game, &rules)
    }

    pub fn apply(&mut self, changes: &Changes) {
        for (key, value) in changes {
            match value {
                Some(value) => self.rules.set(key, value),
                None => self.rules.retain(|name, _| name != key),
            }
        }
    }

    /// What setting these values comes to. A rule that no longer applies goes, and one that comes
    /// to apply gets the game's suggestion.
    pub fn changes(&self, values: &[(&str, &str)]) -> Changes {
        let (keys, mut after) = (self.game.rule_keys(), self.clone());
        values.iter().for_each(|(key, value)| after.rules.set(key, value));
        after.drop_idle_times();
        for key in keys {
            let suggested = if *key == GIVER { Some("host") } else { self.game.suggests(key) };
            let offered = self.game.offers(key, after.value(key), &after.rules);
            match (self.applies(key), after.applies(key) && offered, suggested) {
                (_, false, _) => after.rules.retain(|name, _| name != key.key),
                (false, true, Some(value)) => after.rules.set(key.key, value),
                _ => {}
            }
        }
        // A choice names its own keys even if they stay, in case the screen has run ahead.
        let named = |key: &RuleKey| values.iter().any(|(name, _)| *name == key.key);
        let changed = keys.iter().filter(|it| named(it) || after.unusual(it) != self.unusual(it));
        changed.map(|key| (key.key.to_owned(), after.unusual(key).map(str::to_owned))).collect()
    }

    fn value(&self, key: &RuleKey) -> &str {
        self.game.rule(key, &self.rules)
    }

    fn unusual(&self, key: &RuleKey) -> Option<&str> {
        self.rules.chosen(key).filter(|value| *value != self.game.usual(key, &self.rules))
    }

    fn applies(&self, key: &RuleKey) -> bool {
        match *key {
            GIVER => self.game.giver(&self.rules).is_some(),
            _ => self.game.applies(key, &self.rules),
        }
    }

    fn key(&self, name: &str) -> Option<&'static RuleKey> {
        self.game.rule_keys().iter().find(|key| key.key == name)
    }

    pub fn rows(&self, lang: Lang) -> Vec<Row> {
        let mut rows = Vec::new();
        for key in self.game.rule_keys().iter().filter(|key| self.applies(key)) {
            match (key.key, key) {
                (CLOCK, _) => rows.push(self.clock_row(lang, key)),
                (MOVE_SECONDS, _) => rows.push(self.move_seconds_row(lang, key)),
                (START, _) => rows.push(self.odds_row(lang, key)),
                (ODDS, _) | (_, &MOVE_LIMIT | &COUNTDOWN) => {}
                (_, &TIME_ODDS) => rows.extend(self.time_odds_row(lang)),
                (_, &GIVER) => {
                    // It follows each kind of odds that is given.
                    let given = rows.iter().filter(|row: &&Row| {
                        [START, TIME_ODDS.key].contains(&row.key) && row.about.is_some()
                    });
                    let places: Vec<_> = given.map(|row| row.rare).collect();
                    rows.extend(places.into_iter().map(|rare| self.giver_row(lang, rare)));
                }
                (_, &FRIENDLY) => rows.push(self.rating_row(lang)),
                _ => rows.push(self.plain_row(lang, key)),
            }
        }
        rows
    }

    fn choice(&self, lang: Lang, key: &RuleKey, value: &str) -> Choice {
        Choice {
            id: format!("{}.{}", key.key, or_default(value)),
            label: value_label(lang, self.game.id(), key.key, value),
            chosen: self.value(key) == value,
            changes: self.changes(&[(key.key, value)]),
        }
    }

    fn plain_row(&self, lang: Lang, key: &'static RuleKey) -> Row {
        let (game, switch) = (self.game.id(), SWITCHES.contains(key));
        let explained = if switch { "on" } else { self.value(key) };
        let offered = key.choices.iter().filter(|&&value| {
            value == self.value(key) || self.game.offers(key, value, &self.rules)
        });
        Row {
            key: key.key,
            label: key_label(lang, game, key.key),
            // A key without a value of its own only overrides what another rule says.
            rare: switch || key.choices[0].is_empty(),
            switch,
            choices: offered.map(|value| self.choice(lang, key, value)).collect(),
            steppers: Vec::new(),
            typed: key
                .free
                .then(|| rule_text(lang, game, &format!("{}-hint", key.key)).unwrap_or_default()),
            about: value_about(lang, game, key.key, explained),
        }
    }

    /// From the least odds to the greatest.
    fn odds_row(&self, lang: Lang, start: &'static RuleKey) -> Row {
        let plain = self.plain_row(lang, start);
        let Some(odds) = self.key(ODDS) else { return plain };
        let (moves, pieces): (Vec<&str>, _) =
            odds.choices.iter().partition(|it| it.is_empty() || it.contains("move"));
        let all = (moves.into_iter().map(|value| (odds, start, value)))
            .chain(start.choices[1..].iter().map(|&value| (start, odds, value)))
            .chain(pieces.into_iter().map(|value| (odds, start, value)));
        let choice = |(key, other, value): (&RuleKey, &RuleKey, &str)| Choice {
            chosen: self.rules.get(key) == value && self.rules.get(other).is_empty(),
            changes: self.changes(&[(key.key, value), (other.key, "")]),
            ..self.choice(lang, key, value)
        };
        let of_odds = self.plain_row(lang, odds);
        Row {
            label: of_odds.label,
            rare: false,
            choices: all.map(choice).collect(),
            about: of_odds.about.or(plain.about),
            ..plain
        }
    }

    fn giver_row(&self, lang: Lang, rare: bool) -> Row {
        let mut row = Row { rare, ..self.plain_row(lang, &GIVER) };
        row.choices.remove(0);
        row
    }

    fn rating_row(&self, lang: Lang) -> Row {
        let row = self.plain_row(lang, &FRIENDLY);
        let mut rated = self.rules.clone();
        rated.set(FRIENDLY.key, "off");
        match Unrated::by_terms(self.game, &rated) {
            // There is nothing left to choose.
            Some(_) => {
                Row { choices: Vec::new(), about: Some(tr!(lang, "rules-odds-unrated")), ..row }
            }
            None => row,
        }
    }

    /// The further settings that are not the usual ones, for the view that hides them.
    pub fn rare_summary(&self, lang: Lang) -> String {
        let rows = self.rows(lang).into_iter().filter(|row| row.rare && row.key != GIVER.key);
        let named = rows.filter_map(|row| {
            let choice = row.choices.into_iter().skip(1).find(|choice| choice.chosen)?;
            Some(if row.key == TIME_ODDS.key { row.label } else { choice.label })
        });
        named.collect::<Vec<_>>().join(SEPARATOR)
    }

    /// Whether the first release could not sit at such a table.
    pub fn needs_update(&self) -> bool {
        Setup::new(self.game, Title::default(), self.rules.clone(), Options::default())
            .needs_update()
    }
}
