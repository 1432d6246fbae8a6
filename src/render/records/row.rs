//! One game in a list.

use crate::client::{Finale, ending_text, result_text, signing_text};
use crate::date;
use crate::games::{self, Game, counting};
use crate::i18n::{Lang, tr};
use crate::order::Order;
use crate::reason::Reason;
use crate::render::page::two_lines;
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{
    BLUSH, CINNABAR, INK, MINT, ON_FILL, OUTLINE, PINE, SOFT_INK, SUNK,
};
use crate::render::ui::{Cut, Icon, Rect, Style, Tone, Ui, vec2};
use crate::store::import::Imported;
use crate::store::ledger::{Brief, Outcome};
use crate::table::{Person, PersonId};

pub const HEIGHT: f32 = 58.0;

pub fn stored(ui: &mut Ui, mut row: Rect, brief: &Brief, me: PersonId) {
    let lang = ui.lang;
    badge(ui, row.cut_left(36.0), brief, me);
    row.cut_left(14.0);
    let (game, when) = (tr!(lang, &format!("game-{}", brief.game)), date::minute(brief.ended));
    two_lines(ui, row.cut_left(170.0), (&game, Style::BODY), (&when, Style::CAPTION));
    tail(ui, &mut row, games::find(&brief.game).ok(), brief.plies);
    // The tag shares the upper line, so that the result has all of the lower.
    let mut lower = row.centred(row.w, 42.0);
    let mut upper = lower.cut_top(24.0);
    if let Some(cause) = brief.unrated {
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
    let (mut title, style) = (sides(brief, lang, Person::name_in), Style::sans(15.0).bold());
    if ui.measure(&title, style) > upper.w {
        title = sides(brief, lang, Person::short_name_in);
    }
    line(ui, upper, &title, style);
    line(ui, lower, &result, Style::CAPTION);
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
            let icon = if brief.has(me) { Icon::Book } else { Icon::Eye };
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
    // A brief does not say whose absence was claimed, but with one loser it is plain.
    let losers = brief.seated().map(|(seat, _)| seat).filter(|it| !ending.winners.contains(it));
    let finale =
        Finale { claimed: losers.filter(|_| brief.claimed).collect(), ..Finale::default() };
    result_text(ending, game, players, lang)
        + SEPARATOR
        + &ending_text(ending, game, players, &finale, lang)
}

/// The game's length, and the sign that a row opens.
fn tail(ui: &mut Ui, row: &mut Rect, game: Option<&dyn Game>, plies: usize) {
    ui.icon(Icon::Right, row.cut_right(24.0).center(), 12.0, OUTLINE);
    let length = row.cut_right(84.0).inset(6.0, 0.0);
    if let Some(game) = game.filter(|_| plies > 0) {
        ui.text(&counting::length_text(ui.lang, game, plies), length, Style::CAPTION.right());
    }
}

/// With a `fault`, the row is about that. `named` says which file the game is from.
pub fn imported(ui: &mut Ui, mut row: Rect, item: &Imported, fault: Option<&Reason>, named: bool) {
    let lang = ui.lang;
    let number = row.cut_left(60.0).centred(60.0, 26.0);
    let (fill, ink) = if fault.is_some() { (BLUSH, CINNABAR) } else { (SUNK, INK) };
    ui.fill(number, 13.0, fill);
    let n = if item.n == 0 { "!".into() } else { item.n.to_string() };
    ui.text(&n, number, Style::sans(13.0).colour(ink).centre());
    row.cut_left(14.0);
    let mut title = match item.n {
        0 => item.file.to_string(),
        1 if named => item.file.to_string(),
        n => tr!(lang, "import-game", n = n),
    };
    let mut about: Vec<_> = named.then(|| item.file.to_string()).into_iter().collect();
    if let Some(packed) = &item.game {
        tail(ui, &mut row, Some(packed.game), packed.plies);
        if let Some(ending) = &packed.ending {
            let text = result_text(ending, packed.game.id(), &[], lang);
            ui.text(&text, row.cut_right(170.0), Style::BODY.right());
        }
        let players = packed.players(lang);
        match players.len() {
            0 => {}
            2 => title = versus(&players, lang),
            _ => title = players.join(&tr!(lang, "list-comma")),
        }
        if fault.is_none() {
            about.push(tr!(lang, &format!("game-{}", packed.game.id())));
            about.extend(packed.about.iter().cloned());
        }
    }
    about.retain(|part| *part != title);
    about.extend(fault.map(|fault| fault.message(lang)));
    let lower = Style::CAPTION.colour(if fault.is_some() { CINNABAR } else { SOFT_INK });
    two_lines(ui, row, (&title, Style::sans(15.0).bold()), (&about.join(SEPARATOR), lower));
}
