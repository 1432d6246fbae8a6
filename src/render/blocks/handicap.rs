//! A player's handicap: choosing it, what it does, and its tag beside a name.

use super::snapshot::Snapshot;
use crate::client::Command;
use crate::games::Seat;
use crate::games::blocks::{MODERN_NUMBERS, TICKS_PER_SECOND};
use crate::i18n::{Lang, tr};
use crate::render::table::Table;
use crate::render::ui::{Cut, Rect, Style, Tone, Ui, vec2};

/// What is left of one's attacks in percent, and the seconds between rows, if any come.
pub fn terms(handicap: u8) -> (u32, Option<String>) {
    let of = |table: &[u32]| table.get(usize::from(handicap)).copied().unwrap_or(0);
    let ticks = of(&MODERN_NUMBERS.handicap_rows);
    let seconds = (f64::from(ticks) * 10.0 / f64::from(TICKS_PER_SECOND)).round() / 10.0;
    (of(&MODERN_NUMBERS.handicap_percent), (ticks > 0).then(|| seconds.to_string()))
}

pub fn effect(lang: Lang, handicap: u8) -> String {
    match terms(handicap) {
        (percent, Some(seconds)) => {
            tr!(lang, "blocks-handicap-both", percent = percent, seconds = seconds)
        }
        (percent, None) => tr!(lang, "blocks-handicap-attack", percent = percent),
    }
}

pub fn name(lang: Lang, handicap: u8) -> String {
    tr!(lang, "blocks-handicap-level", level = handicap)
}

/// A row of a seat's card. Its choices have the ids `seat.N.handicap.LEVEL`.
pub fn choice(ui: &mut Ui, table: &mut Table, seat: Seat, mut row: Rect, chooses: bool) {
    let (lang, most) = (ui.lang, table.state.most_handicap());
    let chosen = table.state.seated(seat).map_or(0, |seated| seated.stance.handicap);
    if !chooses {
        let style = if chosen > 0 { Style::sans(13.0).bold() } else { Style::CAPTION };
        ui.text(&name(lang, chosen), row.inset(4.0, 0.0), style);
        return;
    }
    row.cut_left(4.0);
    let width = ui.text(&tr!(lang, "blocks-handicap"), row, Style::sans(13.0).bold());
    let label = row.cut_left(width + 8.0);
    if ui.area(&format!("seat.{seat}.handicap"), label).hovered {
        ui.tooltip(label, &tr!(lang, "blocks-handicap-about"));
    }
    for level in 0..=most {
        let id = format!("seat.{seat}.handicap.{level}");
        let rect = row.column(level.into(), usize::from(most) + 1, 3.0);
        if ui.chip(&id, rect, &level.to_string(), level == chosen) {
            table.act(Command::Handicap(seat, level));
        }
        if ui.is_hovered_within(&id) {
            let tip = if level == 0 { name(lang, 0) } else { effect(lang, level) };
            ui.tooltip(rect, &tip);
        }
    }
}

/// A player's name in `row`, and after it their handicap if they have one.
pub fn beside_name(ui: &mut Ui, snapshot: &Snapshot, seat: Seat, mut row: Rect, style: Style) {
    let (lang, handicap) = (ui.lang, snapshot.opening.handicap(seat));
    let label = tr!(lang, "blocks-handicap-tag", level = handicap);
    let tag =
        if handicap > 0 { ui.measure(&label, Style::CAPTION.bold()).ceil() + 24.0 } else { 0.0 };
    row.cut_right(tag);
    let width = ui.text(&snapshot.name(lang, seat), row, style);
    if handicap > 0 {
        let right = vec2(row.x + width + tag, row.center().y);
        ui.tag(&label, right, Tone::Inviting);
        let rect = Rect::new(right.x - tag, row.y, tag, row.h);
        if ui.area(&format!("blocks.handicap.{seat}"), rect).hovered {
            ui.tooltip(rect, &effect(lang, handicap));
        }
    }
}
