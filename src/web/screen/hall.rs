//! The hall: its tables, its people and their talk.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Part, face, face_of, part};
use crate::client::{
    Approach, activity_text, game_name, guest_text, invitation_rules, standing_text, wording,
};
use crate::games::scene::{Art, Scene, Thumbnail, Xy};
use crate::i18n::{Lang, tr};
use crate::net::{Attendee, Doing, HallView, Happening, Invitation, Listing, Mention, PeopleView};
use crate::store::Ticket;
use crate::table::{PersonId, Portrait, Wish};

/// More would be of no use on a phone, and a crowded hall must not multiply the lender's work.
pub const MOST_TABLES: usize = 100;
const MOST_PEOPLE: usize = 200;
const MOST_LINES: usize = 60;

/// A game's empty board for a card, and its pieces before the first move.
#[derive(Serialize)]
struct Look {
    art: Art,
    points: Vec<Xy>,
    #[serde(skip)]
    start: Thumbnail,
}

pub fn of_hall(hall: &HallView, me: PersonId, lang: Lang) -> [Part; 2] {
    let mut looks = BTreeMap::new();
    let tables =
        hall.tables.iter().take(MOST_TABLES).map(|listing| card(listing, &mut looks, me, lang));
    [part("tables", tables.collect::<Vec<_>>()), part("looks", looks)]
}

fn card(
    listing: &Listing,
    looks: &mut BTreeMap<String, Option<Look>>,
    me: PersonId,
    lang: Lang,
) -> Value {
    let (table, (status, inviting)) = (&listing.summary, wording::table_status(lang, listing));
    let mut card = json!({
        "id": listing.id,
        "game": game_name(lang, &table.setup.game),
        "title": wording::table_title(lang, table),
        "status": status,
        "inviting": inviting,
        "locked": table.locked,
        "seats": [],
    });
    let (game, terms) = match table.setup.resolve() {
        Ok(playable) => playable,
        Err(reason) => {
            card["rules"] = reason.message(lang).into();
            return card;
        }
    };
    let seat = |(seat, person): (usize, &Option<_>)| {
        let open = person.as_ref().map_or(!table.playing, |it: &crate::table::Person| it.id == me);
        json!({"side": tr!(lang, &format!("seat-{}-{seat}", game.id())), "person": person.as_ref().map(|it| face_of(it, lang)), "open": open})
    };
    card["seats"] = table.seats.iter().take(terms.seats.into()).enumerate().map(seat).collect();
    let rules = wording::summary(lang, game, &table.setup.rules);
    let activity = wording::table_activity(lang, table, false, game.live().is_none());
    let lines = [rules, activity].into_iter().filter(|line| !line.is_empty());
    card["rules"] = lines.collect::<Vec<_>>().join(wording::SEPARATOR).into();
    card["watchers"] = table.setup.options.watchers.into();

    // A clock makes no other board.
    let shaping = table.setup.rules.iter().filter(|(key, _)| !wording::is_clock(key));
    let key =
        shaping.fold(game.id().to_owned(), |all, (key, value)| format!("{all} {key}={value}"));
    let look = looks.entry(key.clone()).or_insert_with(|| {
        let scene = game.first_view(&table.setup.rules).ok()?.scene(lang);
        let (start, Scene { art, points, .. }) = (Thumbnail::of(&scene), scene);
        let points = points.into_iter().map(|spot| spot.at).collect();
        Some(Look { art: Art { details: Vec::new(), ..art }, points, start })
    });
    if let Some(Look { points, start, .. }) = look {
        let shown = if table.moves == 0 { Some(&*start) } else { table.thumbnail.as_ref() };
        let owner = |point| {
            shown
                .and_then(|it| it.seat_at(point))
                .and_then(|seat| char::from_digit(seat.into(), 10))
        };
        card["pieces"] =
            String::from_iter((0..points.len()).map(|point| owner(point).unwrap_or('.'))).into();
        card["look"] = key.into();
    }
    card
}

/// At a table only the people matter, to invite them.
pub fn of_people(people: &PeopleView, hall: &HallView, in_hall: bool, lang: Lang) -> Vec<Part> {
    let person = |person: &Attendee| {
        let portrait = person.presence.portrait;
        let guest = portrait.is_phone().then(|| guest_text(lang, person.lender.as_deref()));
        let best = person
            .presence
            .standings
            .first()
            .and_then(|(game, _)| standing_text(lang, person, game));
        let doing = match portrait == Portrait::PHONE_AWAY {
            true => tr!(lang, "phones-away"),
            false => activity_text(lang, &person.activity),
        };
        let Approach { obstacle, table } = Approach::to(lang, person, hall);
        let standings = person.presence.standings.iter();
        let standings = standings.filter_map(|(game, _)| standing_text(lang, person, game));
        json!({
            "id": person.id,
            "standings": Vec::from_iter(standings),
            "obstacle": obstacle,
            "table": table.map(|(id, wish)| json!({"id": id, "watch": wish == Wish::Watch})),
            "face": face(&person.label, portrait),
            "note": Vec::from_iter([Some(doing), guest, best].into_iter().flatten()).join(wording::SEPARATOR),
            "busy": person.activity.doing == Doing::Playing,
            "invited": person.invited,
            "muted": person.muted,
        })
    };
    let invitation = |it: &Invitation| {
        let text = tr!(lang, "invite-text", game = game_name(lang, &it.venue.game));
        json!({"from": it.from, "name": it.label, "text": text, "rules": invitation_rules(lang, it, hall)})
    };
    let line = |Mention { label, what, .. }: &Mention| match what {
        Happening::Said(text) => json!({"from": label, "text": text}),
        Happening::Came => json!({"text": tr!(lang, "online-came", name = label)}),
        Happening::Declined => json!({"text": tr!(lang, "invite-declined", name = label)}),
    };
    let mut parts = vec![
        part("people", Vec::from_iter(people.online.iter().take(MOST_PEOPLE).map(person))),
        part("invitations", Vec::from_iter(people.invitations.iter().map(invitation))),
    ];
    if in_hall {
        let lines = &people.log[people.log.len().saturating_sub(MOST_LINES)..];
        let said = lines.iter().rfind(|it| matches!(it.what, Happening::Said(_)));
        let heard = said.map_or(0, |it| it.serial + 1);
        parts.push(part(
            "talk",
            json!({"lines": Vec::from_iter(lines.iter().map(line)), "heard": heard}),
        ));
    }
    parts
}

pub fn unfinished(ticket: Option<&Ticket>, lang: Lang) -> Part {
    let offer = |it: &Ticket| {
        let key = if it.solo { "aside-text" } else { "resume-text" };
        let (game, players) = (game_name(lang, &it.game), lang.list(&it.players));
        json!({"text": tr!(lang, key, game = game, players = players), "urgent": !it.solo})
    };
    part("unfinished", ticket.map(offer))
}
