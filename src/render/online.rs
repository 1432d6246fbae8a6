//! A row for someone who is online, in the hall's list and in the one to invite from.

use super::ui::palette::{PINE, SOFT_INK};
use super::ui::{Cut, Icon, Rect, Style, Ui, vec2};
use crate::client::{activity_text, game_name, guest_text, standing_text};
use crate::i18n::tr;
use crate::net::{Attendee, Doing};
use crate::table::Portrait;

pub const ROW: f32 = 40.0;
/// In less room than this beside the portrait, the game always goes under the name.
const NARROW: f32 = 170.0;

/// The standing shown is at `game` if there is one, or else at the game that they are at, or else
/// the first that they report.
pub fn row(ui: &mut Ui, mut row: Rect, person: &Attendee, me: bool, game: Option<&str>) {
    let (lang, activity) = (ui.lang, &person.activity);
    ui.portrait(&person.label, person.presence.portrait, row.cut_left(28.0).center(), 14.0);
    row.cut_left(10.0);
    let idle = activity.doing == Doing::Idle;
    let first = person.presence.standings.first().map(|(game, _)| &**game);
    let game = game.or((!idle).then_some(&*activity.game)).or(first);
    let portrait = person.presence.portrait;
    let guest = portrait.is_phone().then(|| guest_text(lang, person.lender.as_deref()));
    let mut below = guest.or_else(|| game.and_then(|game| standing_text(lang, person, game)));

    let name = if me { tr!(lang, "online-me", name = &person.label) } else { person.label.clone() };
    let (mut status, style) = (activity_text(lang, activity), Style::CAPTION.right());
    let named = ui.measure(&name, Style::BODY) + if person.muted { 30.0 } else { 10.0 };
    if !idle && (row.w < NARROW || named + ui.measure(&status, style) > row.w) {
        status = tr!(lang, &format!("online-{}", activity.doing.code()));
        below = below.or_else(|| Some(game_name(lang, &activity.game)));
    }
    let away = portrait == Portrait::PHONE_AWAY;
    let (status, idle) = if away { (tr!(lang, "phones-away"), false) } else { (status, idle) };
    // A long name keeps its whole line, since its end may be what tells two people apart.
    let crowded = named + ui.measure(&status, style) + if idle { 8.0 } else { 0.0 } > row.w;
    let (mut top, mut bottom) = (row, row.offset(vec2(0.0, 9.0)));
    top.y -= if below.is_some() || crowded { 8.0 } else { 0.0 };
    let line = if crowded { &mut bottom } else { &mut top };
    let width = ui.text(&status, *line, style.colour(if idle { PINE } else { SOFT_INK }));
    line.cut_right(width + 6.0);
    if idle {
        ui.disc(line.cut_right(8.0).center(), 3.0, PINE);
    }
    let width = ui.text(&name, top, Style::BODY);
    if person.muted {
        ui.icon(Icon::Muted, vec2(top.x + width + 13.0, top.center().y), 14.0, SOFT_INK);
    }
    ui.text(&below.unwrap_or_default(), bottom, Style::CAPTION);
}
