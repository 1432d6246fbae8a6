//! A table around its board: the seats, the clocks, the result and the chat.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Part, buttons, evening, face_of, lesson, part, reserved, result};
use crate::client::draft::Draft;
use crate::client::{Captions, Update, game_name, wording};
use crate::games::{Clock, Seat};
use crate::i18n::tr;
use crate::table::Person;
use crate::web::sitting::{ChatEntry, Sitting};

/// Of those at the table; the first to come are listed.
const MOST_PEOPLE: usize = 64;

pub fn of(sitting: &Sitting, captions: Captions) -> Value {
    let Captions { session, state, lang } = captions;
    let stage = match () {
        _ if sitting.review.is_some() => "review",
        _ if sitting.shows_result => "result",
        _ if state.running().is_some() || !session.is_open() => "play",
        _ if sitting.is_arranging() => "arrange",
        _ => "wait",
    };
    let person = |person: &Person| {
        let role = (state.seat_of(person.id).map(|seat| captions.side_name(seat)))
            .or_else(|| evening::place(captions, person.id, "phone-place"))
            .unwrap_or_else(|| tr!(lang, "people-watching"));
        json!({
            "id": person.id,
            "face": face_of(person, lang),
            "note": Vec::from_iter([role].into_iter().chain(captions.guest_of(person))).join(wording::SEPARATOR),
            "muted": session.is_muted(person.id),
        })
    };
    let people = state.present.iter().filter(|it| !it.is_bot()).take(MOST_PEOPLE);
    let warning = session.view().filter(|_| sitting.may_move()).and_then(|view| view.warning());
    let holdup = captions.holdup().map(|(text, _)| (text, buttons::after_grace(captions)));
    let free = session.is_open() && state.reservation.is_none();
    json!({
        "game": state.game.id(),
        "name": game_name(lang, state.game.id()),
        "title": state.setup.title,
        "rules": wording::rules_line(lang, state),
        "setup": {"rules": Draft::at(state).rules, "options": state.setup.options},
        "live": state.game.live().is_some(),
        "rounds": state.game.counts_rounds(),
        "goal": captions.goal(),
        "stage": stage,
        "me": session.seat(),
        "facing": sitting.facing(),
        "evening": evening::of(sitting, captions),
        "reserved": reserved::of(captions),
        "hosts": session.hosts() && free,
        "idle": state.is_idle() && free,
        "invites": session.address().is_some() && free,
        "seats": Vec::from_iter((0..state.terms.seats).map(|it| seat(sitting, captions, it))),
        "people": Vec::from_iter(people.map(person)),
        "waiting": state.running().is_none().then(|| waiting(captions)),
        "step": buttons::step(sitting, captions),
        "buttons": buttons::in_game(sitting, captions),
        "menu": buttons::of_host(captions),
        "leave": buttons::leave(captions),
        "offer": buttons::offer(captions),
        "holdup": holdup,
        "warning": warning.map(|it| it.message(lang)),
        "result": sitting.shows_result.then(|| result::of(captions)),
        "together": lesson::together(sitting),
        "review": sitting.review.as_ref().map(|review| review.place()),
        "closed": sitting.closed.as_ref().map(|why| why.message(lang)),
    })
}

/// A real-time game starts with seats empty, except in a tournament.
fn waiting(captions: Captions) -> String {
    let Captions { state, lang, .. } = captions;
    let live = state.game.live().filter(|_| state.reservation.is_none());
    match live.map(|live| live.opening(&state.setup.rules, &state.stances(), 0)) {
        Some(Ok(_)) => tr!(lang, "blocks-starts-itself"),
        Some(Err(why)) => why.message(lang),
        None => captions.waiting_for().1,
    }
}

fn seat(sitting: &Sitting, captions: Captions, seat: Seat) -> Value {
    let Captions { session, state, lang } = captions;
    let (seated, turn) = (state.seated(seat), session.turn().filter(|_| session.is_open()));
    let game = state.latest.as_ref().filter(|_| sitting.shows_result);
    // After a game its players are shown where they played, until a newcomer has their seat.
    let sitter = seated.map(|seated| &seated.person);
    let newcomer = sitter.filter(|it| game.is_some_and(|game| game.seat_of(it.id).is_none()));
    let played = game.and_then(|game| game.player(seat)).filter(|_| newcomer.is_none());
    let person = played.or(sitter);
    let seated = match played.filter(|it| !state.holds(it.id, seat)) {
        Some(moved) => state.seat_of(moved.id).and_then(|seat| state.seated(seat)),
        None => seated,
    };
    let ending = played.and(game).and_then(|it| it.ending.as_ref());
    let won = ending.is_some_and(|end| end.winners.contains(&seat));
    let entrusted =
        |it: &Person| session.evening().is_some_and(|all| all.entrusted.contains(&it.id));
    let status = match (person, seated) {
        (None, _) => None,
        (Some(_), _) if won && seated.is_none_or(|it| !it.ready || it.person.is_bot()) => {
            Some(("table-winner", "urgent"))
        }
        (Some(person), None) if state.is_present(person.id) => Some(("people-watching", "plain")),
        (Some(_), None) => Some(("online-gone", "plain")),
        (Some(_), _)
            if state.running().is_some() && session.view().is_some_and(|it| !it.is_in(seat)) =>
        {
            Some(("phone-out", "plain"))
        }
        (Some(_), _) if state.is_away(seat) => Some(("table-away", "warning")),
        (Some(person), _) if entrusted(person) => Some(("table-entrusted", "good")),
        (Some(person), _) if person.id != session.me() && session.is_dozing(person) => {
            Some(("phones-away", "warning"))
        }
        _ if turn == Some(seat) && session.is_my_turn() => Some(("table-your-turn", "urgent")),
        _ if state.running().is_some() || !session.is_open() => None,
        (_, Some(seated)) if seated.ready => Some(("table-is-ready", "good")),
        _ => (!sitting.shows_result).then_some(("table-is-unready", "plain")),
    };
    let teams = state.game.live().map(|live| live.teams());
    let team = teams
        .zip(seated)
        .filter(|(_, it)| it.stance.team > 0)
        .and_then(|(all, it)| all.get(usize::from(it.stance.team)));
    let facts = [
        team.map(|code| tr!(lang, &format!("team-{}-{code}", state.game.id()))),
        wording::gives_odds(lang, state, seat),
        wording::handicap(lang, state, seat),
        state.relieved(seat).map(|it| tr!(lang, "table-stands-in", name = it.label())),
        seated.and_then(|it| captions.rating_of(it)),
        person.filter(|it| it.id == state.host.id).map(|_| tr!(lang, "table-host")),
        person.and_then(|it| captions.guest_of(it)),
        evening::onlookers(captions, seat),
    ];
    let asks = person.and_then(|it| evening::asks_of(captions, it));
    json!({
        "side": captions.side_name(seat),
        "ally": state.game.side(seat) == state.game.side(sitting.facing().unwrap_or(0)),
        "person": person.map(|it| face_of(it, lang)),
        "awaited": captions.kept_for(seat),
        "free": state.seated(seat).is_none(),
        "facts": Vec::from_iter(facts.into_iter().flatten()),
        "status": status.map(|(key, tone)| (tr!(lang, key), tone)),
        "moves": turn == Some(seat),
        "handicaps": buttons::handicaps(captions, seat),
        "buttons": Vec::from_iter(asks.into_iter().chain(buttons::for_seat(captions, seat))),
    })
}

/// Milliseconds by seat, of the total and of the move; the seat whose clock runs; and what kind of
/// clock it is.
pub fn clocks(Captions { session, state, .. }: Captions) -> Option<Value> {
    let clock = state.terms.clock;
    let dial = |seat| {
        let known = state.running().is_some() || state.played_last_game(seat);
        let fresh = clock.dial(clock.start_ms(seat)?, Duration::ZERO);
        Some(session.dial(seat).filter(|_| known).unwrap_or(fresh))
    };
    let dials: Vec<_> = (0..state.terms.seats).map(dial).collect::<Option<_>>()?;
    let total = if let Clock::Total(total) = clock { Some(total) } else { None };
    let runs = |&seat: &Seat| match session.is_my_turn() {
        true => !session.has_moved(),
        false => session.is_linked() && !state.is_away(seat) && !session.is_gathering(),
    };
    let running = session.turn().filter(|_| session.is_open() && !session.is_paused()).filter(runs);
    Some(json!({
        "left": Vec::from_iter(dials.iter().map(|it| it.total.unwrap_or(it.turn).as_millis() as u32)),
        "turn": Vec::from_iter(dials.iter().map(|it| it.turn.as_millis() as u32)),
        "running": running,
        "perMove": total.is_none(),
        "limit": total.is_some_and(|it| it.limit_ms.is_some()),
        "countdown": total.is_some_and(|it| it.countdown_ms.is_some()) && state.running().is_some(),
    }))
}

pub fn chat(sitting: &Sitting, captions: Captions) -> Part {
    let lang = captions.lang;
    let line = |entry: &ChatEntry| match entry {
        ChatEntry::Update(Update::Chat { from, text, aside }) => {
            let text =
                if *aside { tr!(lang, "table-aside", text = &**text) } else { text.to_string() };
            let announced = captions.state.is_referee(from.id);
            json!({"from": from.label(), "text": text, "announced": announced})
        }
        ChatEntry::Update(Update::Whisper { from, text }) => {
            let text = tr!(lang, "whisper-line", text = &**text);
            json!({"from": from.label(), "text": text, "whispered": true})
        }
        ChatEntry::Update(update) => json!({"text": update.sentence(lang)}),
        ChatEntry::Remark(key, name) => {
            json!({"text": tr!(lang, key, name = name), "remark": true})
        }
    };
    part(
        "chat",
        json!({"lines": Vec::from_iter(sitting.chat.iter().map(line)), "heard": sitting.heard}),
    )
}
