//! The games, and the choices that each offers for a new table.

use serde_json::{Value, json};

use super::{Part, part};
use crate::client::draft::Draft;
use crate::client::game_name;
use crate::client::wording::level_name;
use crate::games::{CATALOGUE, Game, Level, Rules};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

pub fn catalogue(lang: Lang) -> Part {
    part("games", CATALOGUE.iter().map(|&game| describe(game, lang)).collect::<Vec<_>>())
}

fn describe(game: &dyn Game, lang: Lang) -> Value {
    let id = game.id();
    let level = |level: Level| json!({"level": level, "label": level_name(lang, level)});
    let starters = game.layouts().into_iter().flat_map(|layouts| layouts.starters());
    json!({
        "id": id,
        "name": game_name(lang, id),
        "undo": game.terms(&Rules::default()).is_ok_and(|terms| terms.undo),
        "levels": Vec::from_iter(Level::offered(game).into_iter().map(level)),
        "starters": Vec::from_iter(starters.map(|(key, _)| tr!(lang, &key))),
        "formats": crate::web::review::formats(game, lang),
    })
}

/// The form of a game's rules, as they now stand on the phone.
pub fn form(game: &'static dyn Game, rules: &Rules, lang: Lang) -> Result<Value, Reason> {
    game.terms(rules)?;
    let draft = Draft::new(game, rules);
    let also = Some(draft.rare_summary(lang)).filter(|terms| !terms.is_empty());
    Ok(json!({
        "rows": draft.rows(lang),
        "also": also.map(|terms| tr!(lang, "rules-also", terms = terms)),
        "update": draft.needs_update(),
    }))
}
