//! A round of Block Battle. It runs here, and the page only draws it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::client::Captions;
use crate::games::blocks::{
    Cell, Deed, Field, Goal, Happening, Item, Opening, Piece, Player, TICKS_PER_SECOND,
};
use crate::games::{Follower, Seat};
use crate::i18n::{Lang, tr};
use crate::web::review::Review;
use crate::web::sitting::Sitting;

/// By seat: the words for its latest notable clear, and the tick at which they go.
pub type Callouts = BTreeMap<Seat, (Vec<String>, u32)>;
const CALLOUT_TICKS: u32 = 90;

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

/// How far a practice is from its goal. The clock shows whole seconds, so that it seldom travels.
fn progress(field: &Field, opening: &Opening, lang: Lang) -> Option<[String; 2]> {
    let clock = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
    let left = field.left_to_goal(opening)?;
    Some(match opening.goal()? {
        Goal::Score => {
            let time = clock(left.div_ceil(TICKS_PER_SECOND));
            [time, tr!(lang, "phone-goal-score", count = field.duel.score.to_string())]
        }
        Goal::Rows | Goal::Dig => {
            let time = clock(field.played(opening) / TICKS_PER_SECOND);
            [time, tr!(lang, "phone-goal-rows", count = left)]
        }
    })
}

pub fn of(sitting: &Sitting, Captions { session, state, lang }: Captions) -> Option<Value> {
    let game = state.latest.as_ref().filter(|it| it.ending.is_none() || sitting.shows_result)?;
    let player = match &sitting.review {
        Some(Review::Round(rerun, _)) => rerun.player(),
        _ => Player::of(session.round()?)?,
    };
    let (opening, me) = (player.opening(), game.seat_of(session.me()));
    let size = opening.size();
    let own = me.and_then(|seat| player.field(seat)).filter(|it| opening.is_modern() && !it.out);
    let field = |field: &Field| {
        let row = |row: &[Cell]| String::from_iter(row[..size.columns].iter().copied().map(letter));
        let rows = field.grid.rows().iter().take(size.rows);
        let callout = sitting.callouts.get(&field.seat).filter(|it| player.tick() < it.1);
        let (falls, seat) = (field.is_playing(opening), field.seat);
        let pace = field.pace.map(|(item, ends)| {
            (letter(Cell::Item(item)), ends.saturating_sub(field.tick).div_ceil(TICKS_PER_SECOND))
        });
        json!({
            "seat": seat,
            "name": game.player(seat).map(|it| it.short_name_in(lang)),
            "ally": me.is_some_and(|me| opening.allied(me, seat)),
            "out": field.out && !field.duel.finished,
            "size": [size.columns, size.rows],
            "rows": Vec::from_iter(rows.map(|cells| row(cells))),
            "piece": falls.then(|| piece(field.piece)),
            "shadow": (falls && Some(seat) == me).then(|| piece(field.piece.dropped(&field.grid))),
            "next": Vec::from_iter(field.previews(opening).map(piece)),
            "held": field.held.map(piece),
            "strip": String::from_iter(field.strip.iter().map(|&item| letter(Cell::Item(item)))),
            "rising": field.rising(opening),
            "pace": pace,
            "cleared": field.counts.rows,
            "callout": callout.filter(|_| game.ending.is_none()).map_or(&[][..], |it| &it.0),
            "combo": field.duel.streak.combo,
            "spins": field.duel.spins,
            "progress": progress(field, opening, lang),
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
        "flat": opening.bags,
        "modern": opening.is_modern(),
        "target": own.and_then(|field| field.target(opening)),
        "aimed": own.is_some_and(|field| field.duel.aim.is_some()),
        "items": opening.items.then(|| Item::ALL.map(item)),
    }))
}

/// The latest item or attack that has come our way, and when.
pub fn take_news(sitting: &mut Sitting) -> Option<(u32, String)> {
    let (session, lang) = (&sitting.session, sitting.session.lang);
    let me = session.seat();
    let player = Player::inside(sitting.session.round_mut()? as &mut dyn Follower)?;
    let (tick, news) = (player.tick(), Vec::from_iter(player.take_news()));
    for happening in &news {
        let Happening::Did(seat, Deed::Struck { clear, cancelled, .. }) = *happening else {
            continue;
        };
        let hard = player.field(seat).map_or(0, |field| field.duel.streak.hard.saturating_sub(1));
        let words = [
            (clear.is_notable() || clear.spin.is_some()).then(|| clear.name(lang)),
            clear.back_to_back.then(|| tr!(lang, "blocks-call-again", count = hard)),
            (clear.combo > 1).then(|| tr!(lang, "blocks-call-combo", count = clear.combo)),
            (cancelled > 0).then(|| tr!(lang, "blocks-call-cancelled", count = cancelled)),
        ];
        if words.iter().any(Option::is_some) {
            let words = words.into_iter().flatten().collect();
            sitting.callouts.insert(seat, (words, tick + CALLOUT_TICKS));
        }
    }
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
    news.into_iter().rev().find_map(words).map(|(name, deed)| (tick, format!("{name} {deed}")))
}
