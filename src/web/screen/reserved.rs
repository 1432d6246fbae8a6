//! What is different at a tournament's board.

use serde_json::{Value, json};

use super::buttons::Button;
use crate::client::Captions;
use crate::games::Verdict;
use crate::i18n::{Lang, tr};
use crate::table::Fault;
use crate::web::ask::Ask;

pub fn of(captions: Captions) -> Option<Value> {
    let Captions { session, state, lang } = captions;
    let board = state.reservation.as_ref()?;
    let sudden_death = || tr!(lang, "phone-board-sudden-death", side = captions.side_name(1));
    Some(json!({
        "table": session.table(),
        "heading": tr!(lang, "phone-board-heading", round = board.round, board = board.board),
        "paused": session.is_paused(),
        "suddenDeath": board.sudden_death.then(sudden_death),
    }))
}

/// Who has yet to come, or what follows the game.
pub fn waiting(Captions { state, lang, .. }: Captions) -> Option<String> {
    let board = state.reservation.as_ref()?;
    if let Some(ending) = state.latest.as_ref().and_then(|game| game.ending.as_ref()) {
        return Some(match ending.verdict {
            Verdict::Void => tr!(lang, "phone-board-void"),
            _ => tr!(lang, "phone-board-over"),
        });
    }
    let absent = board.seats.iter().filter(|it| state.seat_of(it.id).is_none());
    let names = Vec::from_iter(absent.map(|it| it.name_in(lang)));
    (!names.is_empty()).then(|| tr!(lang, "phone-board-awaits", names = lang.list(&names)))
}

/// What the game waits for, at any table. Nobody can claim against a referee, so nothing counts down.
pub fn holdup(captions: Captions) -> Option<String> {
    let Captions { session, state, lang } = captions;
    let adrift = !session.is_linked() && session.fault() != Some(Fault::OwnNetwork);
    match state.reservation {
        Some(_) if state.is_spent() => None,
        Some(_) if adrift => Some(tr!(lang, "phone-board-adrift")),
        _ => captions.holdup().map(|(text, _)| text),
    }
}

pub fn way_back(lang: Lang) -> Button {
    Button::labelled("to-tournament", tr!(lang, "phone-board-back"), Ask::Leave)
}
