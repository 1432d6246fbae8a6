//! One game in a list.

use std::f32::consts::TAU;

use crate::client::{Finale, ending_text, result_text, signing_text};
use crate::date;
use crate::games::{self, Opening, counting};
use crate::i18n::{Lang, tr};
use crate::order::Order;
use crate::reason::Reason;
use crate::render::art::{polygon, polyline};
use crate::render::page::two_lines;
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{
    BLUSH, CARD, CINNABAR, GOLD, INDIGO, INK, MINT, OCHRE, ON_FILL, OUTLINE, PINE, SOFT_INK, SUNK,
};
use crate::render::ui::{Color, Cut, Icon, Rect, Style, Tint, Tone, Ui, Vec2, vec2};
use crate::store::Card;
use crate::store::import::Imported;
use crate::store::ledger::{Brief, Outcome};
use crate::store::library::{Entry, Item};
use crate::table::{Person, PersonId};

pub const HEIGHT: f32 = 58.0;
pub const TITLE: Style = Style::sans(15.0).bold();

/// `named` says which collection an imported game is from.
pub fn entry(ui: &mut Ui, mut row: Rect, entry: &Entry, me: PersonId, named: bool) {
    let (lang, sign) = (ui.lang, row.cut_left(36.0));
    row.cut_left(12.0);
    let (game, mut origin) =
        (tr!(lang, &format!("game-{}", entry.game())), date::minute(entry.when));
    match &entry.item {
        Item::Played(brief) => badge(ui, sign, brief, me),
        Item::Study(_) => emblem(ui, sign, Icon::Pen, INDIGO),
        Item::Imported(_, collection, _) if named => {
            emblem(ui, sign, Icon::Download, OCHRE);
            origin.clone_from(&collection.name);
        }
        Item::Imported(..) => number(ui, sign.centred(44.0, 26.0), entry.number(), false),
    }
    if named {
        two_lines(ui, row.cut_left(112.0), (&game, Style::BODY), (&origin, Style::CAPTION));
        row.cut_left(10.0);
    }
    match &entry.item {
        Item::Played(brief) => played(ui, row, brief, me),
        Item::Study(card) | Item::Imported(card, ..) => {
            length(ui, &mut row, &card.game, card.plies);
            described(ui, row, card, entry.name(lang), Vec::new());
        }
    }
}

fn played(ui: &mut Ui, mut row: Rect, brief: &Brief, me: PersonId) {
    let lang = ui.lang;
    length(ui, &mut row, &brief.game, brief.plies);
    // The tag shares the upper line, so that the result has all of the lower.
    let mut lower = row.centred(row.w, 42.0);
    let mut upper = lower.cut_top(24.0);
    if let Some(cause) = brief.unrated.filter(|_| brief.feat.is_none()) {
        let awaited = brief.doubted().is_some_and(|it| it.objection.is_none());
        let text = match awaited {
            true => tr!(lang, "records-awaited"),
            false => tr!(lang, "records-unrated", why = cause.text(lang)),
        };
        let width = ui.tag(&text, vec2(upper.right(), upper.center().y), Tone::Plain);
        upper.cut_right(width + 12.0);
    }
    let (game, players) = (&brief.game, &brief.players);
    let result = match (brief.doubted(), brief.left) {
        // Why it does not count takes the place of how it ended: the line has no room for both.
        (Some(doubt), _) => {
            let why = signing_text(doubt, game, players, Some(me), lang);
            result_text(&brief.ending, game, players, lang) + SEPARATOR + &why
        }
        (None, Some(_)) => tr!(lang, "ending-left_early"),
        (None, None) => result(brief, lang),
    };
    let mut title = sides(brief, lang, Person::name_in);
    if ui.measure(&title, TITLE) > upper.w {
        title = sides(brief, lang, Person::short_name_in);
    }
    line(ui, upper, &title, TITLE);
    line(ui, lower, &joined([result, opening(brief.opening(), lang)].into()), Style::CAPTION);
}

/// The two lines of a game from a file. `unnamed` serves if it has no title and no players.
fn described(ui: &mut Ui, row: Rect, card: &Card, unnamed: String, mut about: Vec<String>) {
    let (lang, players) = (ui.lang, card.players(ui.lang));
    let players = match players.len() {
        2 => versus(&players, lang),
        _ => players.join(&tr!(lang, "list-comma")),
    };
    let title = [&card.title, &players].into_iter().find(|it| !it.is_empty()).unwrap_or(&unnamed);
    let result = card.ending.as_ref().map(|it| result_text(it, &card.game, &[], lang));
    about.extend([players.clone(), result.unwrap_or_default(), opening(card.opening(), lang)]);
    about.extend([card.event.clone(), card.date.clone()]);
    about.retain(|part| part != title);
    let about = joined(about);
    let mut lower = row.centred(row.w, if about.is_empty() { 24.0 } else { 42.0 });
    line(ui, lower.cut_top(24.0), title, TITLE);
    line(ui, lower, &about, Style::CAPTION);
}

fn opening(opening: Option<Opening>, lang: Lang) -> String {
    opening.map(|it| format!("{} {}", it.code, it.name(lang))).unwrap_or_default()
}

fn joined(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join(SEPARATOR)
}

pub fn emblem(ui: &mut Ui, rect: Rect, icon: Icon, colour: Color) {
    ui.disc(rect.center(), 17.0, CARD.mix(colour, 0.14));
    ui.icon(icon, rect.center(), 16.0, colour);
}

fn number(ui: &mut Ui, rect: Rect, n: usize, is_bad: bool) {
    let (fill, ink) = if is_bad { (BLUSH, CINNABAR) } else { (SUNK, INK) };
    ui.fill(rect, 13.0, fill);
    let text = if n == 0 { "!".into() } else { n.to_string() };
    ui.text(&text, rect, Style::sans(if n < 10_000 { 13.0 } else { 11.0 }).colour(ink).centre());
}

/// One that is not `on` is faint, unless it is `firm`.
pub fn star(ui: &mut Ui, centre: Vec2, on: bool, firm: bool) {
    ui.sprite(("star", on, firm), Rect::around(centre, 22.0, 22.0), |canvas| {
        let corner = |n: u8| {
            let radius = if n.is_multiple_of(2) { 8.5 } else { 4.0 };
            vec2(11.0, 11.5) + Vec2::from_angle((f32::from(n) - 2.5) * TAU / 10.0) * radius
        };
        let shape = || polygon((0..10).map(corner));
        canvas.fill(shape().filter(|_| on), GOLD);
        canvas.stroke(
            shape(),
            1.3,
            if on {
                OCHRE
            } else if firm {
                SOFT_INK
            } else {
                OUTLINE
            },
        );
    });
}

/// A box at the left of `rect`: empty, or ticked for all or for only some. Says if it was clicked.
pub fn tick(ui: &mut Ui, id: &str, mut rect: Rect, all: Option<bool>) -> bool {
    let response = ui.control(id, rect.inset(0.0, 6.0), 6.0);
    let square = rect.cut_left(22.0).centred(18.0, 18.0);
    let Some(all) = all else {
        ui.outline(square, 4.0, 1.5, if response.hovered { SOFT_INK } else { OUTLINE });
        return response.clicked;
    };
    ui.fill(square, 4.0, PINE.solid());
    ui.sprite(("tick", all), square, |canvas| {
        let rise = if all { 1.0 } else { 0.0 };
        let points = [(4.5, 0.5), (7.8, 3.5), (13.5, -3.5)].map(|(x, y)| vec2(x, 9.0 + y * rise));
        canvas.stroke(polyline(points), 2.0, ON_FILL);
    });
    response.clicked
}

/// Long names can outgrow any row. What is cut short is shown whole under the pointer.
fn line(ui: &mut Ui, rect: Rect, text: &str, style: Style) {
    ui.text(text, rect, style);
    if ui.measure(text, style) > rect.w
        && ui.visible(rect).is_some_and(|it| it.contains(ui.pointer()))
    {
        ui.tooltip(rect, text);
    }
}

/// How it went for us.
fn badge(ui: &mut Ui, rect: Rect, brief: &Brief, me: PersonId) {
    let (key, fill, ink) = match brief.seat_of(me).and_then(|seat| brief.outcome(seat)) {
        Some(Outcome::Won) => ("records-badge-won", CINNABAR.solid(), ON_FILL),
        Some(Outcome::Lost) => ("records-badge-lost", SUNK, SOFT_INK),
        Some(Outcome::Drew) => ("records-badge-drew", MINT, PINE),
        None => {
            ui.ring(rect.center(), 16.5, 1.0, OUTLINE);
            let own = if brief.feat.is_some() { Icon::Cup } else { Icon::Book };
            let icon = if brief.has(me) { own } else { Icon::Eye };
            return ui.icon(icon, rect.center(), 16.0, SOFT_INK);
        }
    };
    ui.disc(rect.center(), 17.0, fill);
    ui.text_at(&tr!(ui.lang, key), rect.center(), Style::brush(18.0).colour(ink).centre());
}

/// The players, with partners together.
fn sides(brief: &Brief, lang: Lang, name: fn(&Person, Lang) -> String) -> String {
    let game = games::find(&brief.game).ok().filter(|game| game.live().is_none());
    let mut seated: Vec<_> = brief
        .seated()
        .map(|(seat, it)| (game.map_or(0, |game| game.side(seat)), name(it, lang)))
        .collect();
    seated.order_by(|(side, _)| *side);
    let side = |side: &[(_, String)]| {
        let names: Vec<_> = side.iter().map(|(_, name)| &**name).collect();
        names.join(&tr!(lang, "list-comma"))
    };
    versus(&seated.chunk_by(|a, b| a.0 == b.0).map(side).collect::<Vec<_>>(), lang)
}

fn versus(sides: &[String], lang: Lang) -> String {
    sides.join(&format!("  {}  ", tr!(lang, "records-versus")))
}

fn result(brief: &Brief, lang: Lang) -> String {
    let Brief { ending, game, players, .. } = brief;
    if let Some(feat) = &brief.feat {
        return feat.words(game, lang) + SEPARATOR + &tr!(lang, "ending-goal_reached");
    }
    // A brief does not say whose absence was claimed, but with one loser it is plain.
    let losers = brief.seated().map(|(seat, _)| seat).filter(|it| !ending.winners.contains(it));
    let finale =
        Finale { claimed: losers.filter(|_| brief.claimed).collect(), ..Finale::default() };
    result_text(ending, game, players, lang)
        + SEPARATOR
        + &ending_text(ending, game, players, &finale, lang)
}

fn length(ui: &mut Ui, row: &mut Rect, game: &str, plies: usize) {
    let place = row.cut_right(76.0).inset(4.0, 0.0);
    if let Some(game) = games::find(game).ok().filter(|_| plies > 0) {
        ui.text(&counting::length_text(ui.lang, game, plies), place, Style::CAPTION.right());
    }
}

/// With a `fault`, the row is about that. `named` says which file the game is from.
pub fn imported(ui: &mut Ui, mut row: Rect, item: &Imported, fault: Option<&Reason>, named: bool) {
    let (lang, card) = (ui.lang, item.game.as_ref().map(|it| &it.card));
    number(ui, row.cut_left(60.0).centred(60.0, 26.0), item.n, fault.is_some());
    row.cut_left(14.0);
    let mut title = match item.n {
        0 => item.file.to_string(),
        1 if named => item.file.to_string(),
        n => tr!(lang, "import-game", n = n),
    };
    let mut about: Vec<_> = named.then(|| item.file.to_string()).into_iter().collect();
    if let Some(card) = card {
        ui.icon(Icon::Right, row.cut_right(24.0).center(), 12.0, OUTLINE);
        length(ui, &mut row, &card.game, card.plies);
        if fault.is_none() {
            about.push(tr!(lang, &format!("game-{}", card.game)));
            return described(ui, row, card, title, about);
        }
        title = Some(card.name(lang)).filter(|it| !it.is_empty()).unwrap_or(title);
    }
    about.retain(|part| *part != title);
    about.extend(fault.map(|fault| fault.message(lang)));
    two_lines(ui, row, (&title, TITLE), (&joined(about), Style::CAPTION.colour(CINNABAR)));
}
