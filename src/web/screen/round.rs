//! A round of Block Battle. It runs here, and the page only draws it.

use serde_json::{Value, json};

use crate::client::Captions;
use crate::games::blocks::{
    Cell, Deed, Field, Happening, Item, Piece, Player, ROWS, TICKS_PER_SECOND,
};
use crate::games::{Follower, Seat};
use crate::i18n::{Lang, tr};
use crate::web::review::Review;
use crate::web::sitting::Sitting;

/// An item is a small letter, a glaze a digit, and rubble `#`.
fn letter(cell: Cell) -> char {
    match cell {
        Cell::Empty => '.',
        Cell::Glazed(glaze) => char::from(b'0' + glaze % 10),
        Cell::Rubble => '#',
        Cell::Item(item) => char::from(b'a' + item as u8),
    }
}

fn piece(piece: Piece) -> Value {
    json!({"cells": Vec::from_iter(piece.cells()), "glaze": piece.glaze})
}

fn item_name(item: Item, lang: Lang) -> String {
    tr!(lang, &format!("blocks-item-{}", item.code()))
}

pub fn of(sitting: &Sitting, Captions { session, state, lang }: Captions) -> Option<Value> {
    let game = state.latest.as_ref().filter(|it| it.ending.is_none() || sitting.shows_result)?;
    let player = match &sitting.review {
        Some(Review::Round(rerun, _)) => rerun.player(),
        _ => Player::of(session.round()?)?,
    };
    let (opening, me) = (player.opening(), game.seat_of(session.me()));
    let field = |field: &Field| {
        let rows = field.grid.rows().iter().take(ROWS);
        let (falls, seat) = (field.is_playing(opening), field.seat);
        let pace = field.pace.map(|(item, ends)| {
            (letter(Cell::Item(item)), ends.saturating_sub(field.tick).div_ceil(TICKS_PER_SECOND))
        });
        json!({
            "seat": seat,
            "name": game.player(seat).map(|it| it.short_name_in(lang)),
            "ally": me.is_some_and(|me| opening.allied(me, seat)),
            "out": field.out,
            "rows": Vec::from_iter(rows.map(|row| String::from_iter(row.map(letter)))),
            "piece": falls.then(|| piece(field.piece)),
            "shadow": (falls && Some(seat) == me).then(|| piece(field.piece.dropped(&field.grid))),
            "next": Vec::from_iter(field.previews(opening).map(piece)),
            "held": field.held.map(piece),
            "strip": String::from_iter(field.strip.iter().map(|&item| letter(Cell::Item(item)))),
            "rising": field.rising(opening),
            "pace": pace,
            "cleared": field.counts.rows,
        })
    };
    let item = |item: Item| {
        let glyph = tr!(lang, &format!("blocks-glyph-{}", item.code()));
        json!({"glyph": glyph, "name": item_name(item, lang), "helps": item.helps()})
    };
    let countdown = opening.numbers.countdown.saturating_sub(player.tick());
    Some(json!({
        "fields": Vec::from_iter(opening.seats().filter_map(|seat| player.field(seat)).map(field)),
        "me": me,
        "plays": session.playing().is_some(),
        "countdown": if game.ending.is_none() { countdown.div_ceil(TICKS_PER_SECOND) } else { 0 },
        "overtime": player.round().overtime(opening).is_some_and(|tick| player.tick() >= tick),
        "practice": opening.is_practice(),
        "paused": player.is_paused(),
        "frozen": player.is_frozen(),
        "hold": opening.hold,
        "items": opening.items.then(|| Item::ALL.map(item)),
    }))
}

/// The latest item or attack that has come our way, and when.
pub fn take_news(sitting: &mut Sitting) -> Option<(u32, String)> {
    let (session, lang) = (&sitting.session, sitting.session.lang);
    let me = session.seat();
    let player = Player::inside(sitting.session.round_mut()? as &mut dyn Follower)?;
    let (tick, news) = (player.tick(), player.take_news());
    let game = sitting.session.state()?.latest.as_ref()?;
    let name = |seat: Seat| game.player(seat).map(|it| it.name_in(lang)).unwrap_or_default();
    let words = |happening| match happening {
        Happening::Did(from, Deed::Used { item, target })
            if Some(target) == me && from != target =>
        {
            Some((name(from), tr!(lang, "blocks-log-you", item = item_name(item, lang))))
        }
        Happening::Attacked { from, to, rows } if Some(to) == me => {
            Some((name(from), tr!(lang, "blocks-log-attack", rows = rows)))
        }
        _ => None,
    };
    news.filter_map(words).last().map(|(name, deed)| (tick, format!("{name} {deed}")))
}
