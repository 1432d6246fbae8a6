//! The card of a game that has ended.

use serde_json::{Value, json};

use crate::client::{Captions, audit_text};
use crate::games::Seat;
use crate::i18n::tr;
use crate::table::{Audit, Unrated};

pub fn of(captions: Captions) -> Option<Value> {
    let Captions { session, state, lang } = captions;
    let (game, (ending, headline, why)) = state.latest.as_ref().zip(captions.result())?;
    let named = |(mate, _): (String, _)| tr!(lang, "ending-with-mate", why = &*why, mate = mate);
    let why = captions.mate().map(named).unwrap_or(why);
    let [headline, why] = captions.feat().unwrap_or([headline, why]);
    let audit = session.audit().map(|it| (audit_text(it, lang), *it == Audit::Consistent));
    let score = |seat: Seat| {
        let (name, figures) = (game.player(seat)?.name_in(lang), session.round()?.figures(seat));
        let figure = |wanted| figures.iter().find(|(name, _)| *name == wanted).map(|it| &it.1);
        let points = game.points.get(usize::from(seat));
        let place = points.and(figure("place"));
        // Points that are added to nobody's are not shown.
        let points = points.filter(|_| session.unrated().is_none());
        let rates = figure("pieces_per_second").zip(figure("attack_per_minute"));
        let rows = figure("rows");
        Some(json!({"name": name, "place": place, "rows": rows, "points": points, "rates": rates}))
    };
    let tone = |gain| if gain { "good" } else { "warning" };
    // The checks say whose signature is missing.
    let unrated = session.unrated().filter(|why| *why != Unrated::Unconfirmed);
    let unrated = unrated.filter(|_| state.terms.seats > 1);
    let sentence = |why: Unrated| match state.reservation {
        Some(_) if why != Unrated::Void => tr!(lang, "phone-board-unrated"),
        _ => why.sentence(lang),
    };
    let rating = (unrated.map(|why| (sentence(why), "plain")))
        .or_else(|| captions.rating_change().map(|(text, gain)| (text, tone(gain))));
    Some(json!({
        "headline": headline,
        "why": why,
        "won": game.seat_of(session.me()).map(|seat| ending.winners.contains(&seat)),
        "rating": rating,
        "score": captions.score(),
        "champion": captions.champion(),
        "checks": Vec::from_iter(audit.into_iter().chain(captions.signing())),
        "scores": Vec::from_iter((0..state.terms.seats).filter_map(score)),
    }))
}
