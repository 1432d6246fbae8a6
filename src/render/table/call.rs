//! What the table wants of a player whose board is hidden behind the help or another window.

use super::players::digits;
use crate::client::Session;
use crate::i18n::{Lang, tr};
use crate::render::rules_form::SEPARATOR;

/// In one line, for a table that is still open.
pub fn of(lang: Lang, session: &Session) -> Option<String> {
    if !session.is_linked() {
        return Some(tr!(lang, "table-link-down"));
    }
    let (seat, state) = (session.seat()?, session.state()?);
    let Some(game) = state.running() else {
        let over = state.latest.is_some() && !state.seated(seat)?.ready;
        return over.then(|| tr!(lang, "help-call-over"));
    };
    if session.round().is_some_and(|round| round.is_in(seat)) && state.terms.seats > 1 {
        return Some(tr!(lang, "help-call-round"));
    }
    let turn = session.is_my_turn().then(|| match session.time_left(seat) {
        Some(left) => tr!(lang, "help-call-turn", time = digits(left)),
        None => tr!(lang, "table-your-turn"),
    });
    let asked = session.view()?.is_in(seat);
    let offer = game.offer.as_ref().filter(|offer| asked && !offer.agreed.contains(&seat));
    let offer = offer.map(|offer| tr!(lang, "help-call-offer", kind = offer.kind.code()));
    turn.into_iter().chain(offer).reduce(|turn, offer| turn + SEPARATOR + &offer)
}
