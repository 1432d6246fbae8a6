//! The ladder in words that are the same on every screen.

use crate::client::Identity;
use crate::games::Game;
use crate::i18n::{Lang, tr};
use crate::store::ledger::{GAMES_A_DAY, Ladder, OPPONENTS};
use crate::table::Standing;

/// For a seat: the rating on the ladder, which says so, or else what its player reports.
pub fn rating_text(lang: Lang, game: &dyn Game, ladder: Option<i32>, own: Standing) -> String {
    ladder.map_or_else(|| own.text(game, lang), |it| tr!(lang, "ladder-rating", rating = it))
}

/// This profile's place, or what it lacks for one.
pub fn ladder_progress(lang: Lang, me: &Identity, ladder: &Ladder, game: &dyn Game) -> String {
    match ladder.place(game, me.id()) {
        _ if !me.is_on_ladder() => tr!(lang, "ladder-off"),
        Ok(place) => tr!(lang, "ladder-own-place", place = place + 1),
        Err(met) => tr!(lang, "ladder-needs", more = OPPONENTS - met),
    }
}

pub fn ladder_rules(lang: Lang) -> String {
    tr!(lang, "ladder-rules", people = OPPONENTS, games = GAMES_A_DAY)
}
