//! The games, and the choices that each offers for a new table.

use serde_json::{Value, json};

use super::{Part, part};
use crate::client::game_name;
use crate::client::wording::{key_label, level_name, value_about, value_label};
use crate::games::{CATALOGUE, Game, Level, RuleKey, Rules};
use crate::i18n::{Lang, tr};

pub fn catalogue(lang: Lang) -> Part {
    part("games", CATALOGUE.iter().map(|&game| describe(game, lang)).collect::<Vec<_>>())
}

fn describe(game: &dyn Game, lang: Lang) -> Value {
    let id = game.id();
    let about = |key, value| value_about(lang, id, key, value);
    let rule = |&RuleKey { key, choices, .. }| {
        let choice = |&value: &&'static str| json!({"value": value, "label": value_label(lang, id, key, value), "about": about(key, value)});
        json!({"key": key, "label": key_label(lang, id, key), "choices": Vec::from_iter(choices.iter().map(choice))})
    };
    let level = |&level: &Level| match level {
        Level::Skill(skill) => Some(json!({"level": level, "label": level_name(lang, skill)})),
        Level::Random => None,
    };
    let starters = game.layouts().into_iter().flat_map(|layouts| layouts.starters());
    json!({
        "id": id,
        "name": game_name(lang, id),
        "rules": Vec::from_iter(game.rule_keys().iter().filter(|key| !["move-limit", "countdown", "odds", "time-odds", "giver"].contains(&key.key)).map(rule)),
        "undo": game.terms(&Rules::default()).is_ok_and(|terms| terms.undo),
        "levels": Vec::from_iter(game.levels().iter().filter_map(level)),
        "starters": Vec::from_iter(starters.map(|(key, _)| tr!(lang, &key))),
        "formats": crate::web::review::formats(game, lang),
    })
}
