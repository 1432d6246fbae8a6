//! What goes on around a table's games: the queue, swapping seats, sitting behind a player and 托管.
//! Under a host who keeps no evening, none of it is offered.

use serde_json::{Map, Value, json};

use super::buttons::Button;
use crate::client::wording::SEPARATOR;
use crate::client::{Captions, Command};
use crate::games::table_rules::BEHIND;
use crate::games::{CATALOGUE, Seat};
use crate::i18n::tr;
use crate::table::{Person, PersonId};
use crate::web::sitting::Sitting;

pub fn of(sitting: &Sitting, captions: Captions) -> Option<Value> {
    let Captions { session, state, lang } = captions;
    session.evening().filter(|_| session.is_open())?;
    let starts = CATALOGUE.iter().map(|&it| (it.id().into(), json!(state.setup.rules_for(it))));
    let trustee = match session.is_entrusted() {
        true => Button::of(lang, "take-back", Command::Entrust(false)).primary(),
        false => Button::of(lang, "entrust", Command::Entrust(true)),
    };
    Some(json!({
        "switches": (session.hosts() && state.is_idle() && state.reservation.is_none()).then(|| Map::from_iter(starts)),
        "queue": queue(captions),
        "wish": wish(captions),
        "behind": behind(captions),
        "trustee": session.may_entrust().then_some(trustee),
        "entrusted": session.is_entrusted(),
        "whispers": session.seat().is_some_and(|seat| state.may_whisper(seat)),
        "confidant": session.ally_layout().filter(|_| sitting.is_arranging()).map(|(seat, _)| seat),
    }))
}

/// Our place, and who waits.
fn queue(captions: Captions) -> Option<String> {
    let place = place(captions, captions.session.me(), "table-own-place");
    Some(Vec::from_iter(place.into_iter().chain([captions.queue()?])).join(SEPARATOR))
}

/// Someone's place in the queue, in the words of this message.
pub fn place(Captions { session, lang, .. }: Captions, id: PersonId, key: &str) -> Option<String> {
    Some(tr!(lang, key, place = session.evening()?.place_in_queue(id)?))
}

pub fn queue_button(Captions { session, lang, .. }: Captions) -> Option<Button> {
    match session.place_in_queue().filter(|_| session.is_open()) {
        Some(_) => Some(Button::of(lang, "unqueue", Command::Queue(false))),
        None => {
            session.may_queue().then(|| Button::of(lang, "queue", Command::Queue(true)).primary())
        }
    }
}

/// What someone has asked of us, or else we of them, and the answers that we can give.
fn wish(captions: Captions) -> Option<(String, Vec<Button>)> {
    let Captions { session, lang, .. } = captions;
    let answers = |what: &str, no, yes| {
        vec![
            Button::worded(&format!("{what}-no"), tr!(lang, "phone-no"), no),
            Button::worded(&format!("{what}-yes"), tr!(lang, "phone-yes"), yes).primary(),
        ]
    };
    if let Some(asker) = session.asked_behind() {
        let [no, yes] = [false, true].map(|agreed| Command::LetBehind(asker.id, agreed));
        let text = tr!(lang, "request-behind", name = asker.name_in(lang));
        return Some((text, answers("behind", no, yes)));
    }
    if let Some(seat) = session.asked_to_swap() {
        let (name, side) = (captions.player_name(seat), captions.side_name(seat));
        let text = tr!(lang, "phone-swap-asked", name = name, side = side);
        return Some((text, answers("swap", Command::KeepSeat, Command::Swap(seat))));
    }
    let name = captions.player_name(session.wished_swap()?);
    let withdraw = Button::worded("swap-withdraw", tr!(lang, "table-withdraw"), Command::KeepSeat);
    Some((tr!(lang, "request-swap-sent", name = name), vec![withdraw]))
}

/// How our wish to sit behind a player stands, or that one can be made.
fn behind(captions: Captions) -> Option<String> {
    let Captions { session, state, lang } = captions;
    let named = |key, seat| tr!(lang, key, name = captions.player_name(seat));
    let may_ask = || (0..state.terms.seats).any(|seat| session.check_behind(seat).is_ok());
    (session.wished_behind().map(|seat| named("request-behind-sent", seat)))
        .or_else(|| session.sits_behind().map(|seat| named("phone-behind-sits", seat)))
        .or_else(|| may_ask().then(|| tr!(lang, "phone-behind-hint")))
}

/// What can be asked of this player.
pub fn asks_of(captions: Captions, player: &Person) -> Option<Button> {
    let Captions { session, state, lang } = captions;
    session.evening().filter(|_| session.is_open() && player.id != session.me())?;
    let seat = state.seat_of(player.id)?;
    if state.reservation.is_some() {
        return None;
    }
    if state.is_idle() {
        let asks = session.seat().is_some() && session.wished_swap() != Some(seat);
        return asks.then(|| Button::worded("swap", tr!(lang, "phone-swap"), Command::Swap(seat)));
    }
    let watches = state.running().is_some() && session.playing().is_none();
    let obstacle = session.check_behind(seat).err().map(|why| why.message(lang));
    let button = Button::worded("behind", tr!(lang, "phone-behind"), Command::SitBehind(seat));
    (watches && state.setup.rules.is_on(&BEHIND)).then(|| button.primary().barred_by(obstacle))
}

/// Who sits behind this seat.
pub fn onlookers(Captions { session, state, lang }: Captions, seat: Seat) -> Option<String> {
    let behind = session.evening()?.behind.iter();
    let people = behind.filter(|it| it.seat == seat && it.agreed == Some(true));
    let names =
        Vec::from_iter(people.filter_map(|it| Some(state.person(it.person)?.name_in(lang))));
    (!names.is_empty()).then(|| tr!(lang, "phone-onlookers", names = lang.list(&names)))
}
