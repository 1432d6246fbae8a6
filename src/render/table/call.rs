//! What the table wants of a player whose board is hidden behind the help or another window.

use super::players::digits;
use crate::client::{Captions, Session};
use crate::i18n::{Lang, tr};
use crate::render::rules_form::SEPARATOR;

/// In one line, for a table that is still open.
pub fn of(lang: Lang, session: &Session) -> Option<String> {
    if session.state().is_some_and(|state| state.is_spent()) {
        return None;
    }
    if !session.is_linked() {
        return Some(tr!(lang, "table-link-down"));
    }
    let (seat, state) = (session.seat()?, session.state()?);
    let Some(game) = state.running() else {
        state.seated(seat).filter(|it| !it.ready)?;
        return match (Captions { session, state, lang }).board_title() {
            Some(board) => Some(tr!(lang, "at-board-call", board = board)),
            None => state.latest.as_ref().map(|_| tr!(lang, "help-call-over")),
        };
    };
    if session.is_paused() {
        return None;
    }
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
