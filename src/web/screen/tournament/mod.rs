//! Tournaments: their cards in the hall, a tournament's page, and what it says to a phone elsewhere.

mod now;
mod sheets;

use std::cmp::Reverse;

use serde_json::{Value, json};

pub use self::now::Outlook;
pub use self::sheets::floor;
use super::buttons::Button;
use super::{NOTHING, Part, part};
use crate::client::wording::{self, SEPARATOR};
use crate::client::{Session, game_name};
use crate::i18n::{Lang, tr};
use crate::net::{HallView, Listing};
use crate::order::Order;
use crate::table::{ChatLine, PersonId, TableId};
use crate::tournament::{Poster, Row, Tournament};
use crate::web::ask::{Ask, TournamentAsk};

/// They change apart, so that a result does not send the entrants again.
pub const PAGE_PARTS: [&str; 4] = ["tournament", "pairings", "standings", "entrants"];
const MOST_LISTED: usize = 20;
const MOST_ANNOUNCEMENTS: usize = 10;

/// The [`PAGE_PARTS`].
pub fn page(id: TableId, outlook: Outlook) -> [Part; 4] {
    let lang = outlook.lang;
    let Some(tournament) = outlook.tournament else {
        let mut parts = PAGE_PARTS.map(|name| (name, NOTHING.into()));
        parts[0] = part("tournament", json!({"id": id, "about": null}));
        return parts;
    };
    let (rows, poster) = (tournament.standings(), tournament.poster());
    let own = outlook.me.and_then(|me| tournament.entrant_of(me));
    let rules = wording::summary(lang, tournament.game, &tournament.plan.setup.rules);
    let facts = [game_name(lang, tournament.game.id()), system(poster, lang), rules];
    let laureate = |row: Row| json!([row.place, tournament.name(row.entrant, lang)]);
    let announced = tournament.announcements.iter().rev().take(MOST_ANNOUNCEMENTS);
    let about = json!({
        "title": tournament.title(lang),
        "game": tournament.game.id(),
        "facts": facts.join(SEPARATOR),
        "organiser": tr!(lang, "sheet-organiser", name = &*tournament.charter.organiser_name),
        "progress": progress(poster, lang),
        "round": poster.round,
        "over": poster.over,
        "paused": tournament.paused && !poster.over,
        "seated": outlook.seated,
        "now": outlook.now(&rows),
        "entry": outlook.entry(),
        "announcements": Vec::from_iter(announced),
        "podium": Vec::from_iter(tournament.podium().into_iter().map(laureate)),
    });
    [
        part("tournament", json!({"id": id, "about": about})),
        part("pairings", sheets::pairings(tournament, own, lang)),
        part("standings", sheets::standings(tournament, &rows, own, lang)),
        part("entrants", sheets::entrants(tournament, outlook.me, lang)),
    ]
}

fn system(poster: Poster, lang: Lang) -> String {
    tr!(lang, &format!("system-{}", poster.system.code()))
}

fn progress(Poster { round, rounds, over, .. }: Poster, lang: Lang) -> String {
    match round {
        _ if over => tr!(lang, "phone-event-over"),
        0 => tr!(lang, "phone-event-entries"),
        _ => tr!(lang, "phone-event-round", round = round, rounds = rounds.unwrap_or(round)),
    }
}

pub fn posters(hall: &HallView, lang: Lang) -> Part {
    let card = |listing: &Listing| {
        let (poster, table) = (listing.poster?, &listing.summary);
        let players = tr!(lang, "phone-event-players", count = poster.players);
        let stage = if listing.silent { tr!(lang, "card-silent") } else { progress(poster, lang) };
        let facts = [stage, players, game_name(lang, &table.setup.game), system(poster, lang)];
        Some(json!({
            "id": listing.id,
            "title": Tournament::title_of(&table.setup, &table.host.name, lang),
            "facts": facts.join(SEPARATOR),
            "open": poster.takes_entries,
            "over": poster.over,
        }))
    };
    let cards = hall.tournaments.iter().rev().take(MOST_LISTED).filter_map(card);
    part("tournaments", Vec::from_iter(cards))
}

/// Those that this phone has entered, the newest first. Of two copies the first counts.
pub fn history(mut own: Vec<&Tournament>, me: PersonId, lang: Lang) -> Part {
    own.order_by(|it| (Reverse(it.charter.opened), it.charter.id));
    own.dedup_by_key(|it| it.charter.id);
    let line = |tournament: &Tournament| {
        let entrant = tournament.player_of(me).and_then(|me| tournament.entrant_of(me));
        let rows = if tournament.is_over() { tournament.standings() } else { Vec::new() };
        let standing = match rows.iter().find(|row| Some(row.entrant) == entrant) {
            Some(row) => tr!(lang, "phone-event-place", place = row.place, count = rows.len()),
            None => progress(tournament.poster(), lang),
        };
        let facts = [standing, game_name(lang, tournament.game.id())].join(SEPARATOR);
        json!({"id": tournament.charter.id, "title": tournament.title(lang), "facts": facts})
    };
    part("history", Vec::from_iter(own.into_iter().map(line)))
}

/// A board waits, and the phone is in another game at this table.
pub fn call(call: Option<(Outlook, &Session)>) -> Part {
    let describe = |(outlook, here): (Outlook, &Session)| -> Option<Value> {
        let (lang, tournament) = (outlook.lang, outlook.tournament?);
        let (round, board) = (tournament.rounds.len(), tournament.board_of(outlook.me?)? + 1);
        let ask = Ask::Tournament(TournamentAsk::Go);
        let go = Button::labelled("go-to-board", tr!(lang, "phone-event-go"), ask).primary();
        let go = match here.cost_of_going().filter(|_| !here.can_be_put_aside()) {
            Some(cost) => go.asking(tr!(lang, "table-leave-title"), tr!(lang, cost)),
            None => go,
        };
        Some(json!({"text": tr!(lang, "phone-event-call", round = round, board = board), "go": go}))
    };
    part("call", call.and_then(describe))
}

pub fn announcement(latest: Option<(&Tournament, &ChatLine)>, lang: Lang) -> Part {
    let describe = |(tournament, text): (&Tournament, _)| {
        let from = tr!(lang, "phone-event-announces", name = &*tournament.charter.organiser_name);
        json!({"number": tournament.announcements.len(), "from": from, "text": text})
    };
    part("announcement", latest.map(describe))
}
