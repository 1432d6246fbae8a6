//! The card that tells how the round stands: the clock, the sides, and who did what.

use super::news::Line;
use super::snapshot::{Snapshot, clock};
use super::teams;
use crate::games::Seat;
use crate::i18n::{Lang, tr};
use crate::render::panel::panel;
use crate::render::table::Table;
use crate::render::ui::palette::{CINNABAR, HAIRLINE, INK, MINT};
use crate::render::ui::{Cut, Rect, Style, Ui, vec2};

const LINE: f32 = 19.0;

pub fn draw(ui: &mut Ui, snapshot: &Snapshot, table: Option<&mut Table>, rect: Rect) {
    let (lang, tick) = (ui.lang, snapshot.player.tick());
    let played = clock(tick.saturating_sub(snapshot.opening.numbers.countdown));
    let mut room = panel(ui, rect, &tr!(lang, "blocks-battle"), &played)
        .inset(if ui.compact() { 8.0 } else { 12.0 }, 0.0);
    room.cut_bottom(10.0);
    if let Some(table) = table.filter(|table| !table.at_one_screen()) {
        table.chat_line(ui, room.cut_bottom(32.0));
        room.cut_bottom(5.0);
        said(ui, snapshot, &mut room);
    }
    let mut room = room.inset(3.0, 0.0);
    if let Some(overtime) = snapshot.player.round().overtime(snapshot.opening) {
        let (text, style) = match overtime.checked_sub(tick.max(snapshot.opening.numbers.countdown))
        {
            Some(left) => (tr!(lang, "blocks-overtime-in", time = clock(left)), Style::CAPTION),
            None => (tr!(lang, "blocks-overtime"), Style::CAPTION.bold().colour(CINNABAR)),
        };
        ui.text(&text, room.cut_top(LINE), style);
        sides(ui, snapshot, &mut room);
        ui.fill(room.cut_top(9.0).centred(room.w, 1.0), 0.0, HAIRLINE);
    }
    log(ui, snapshot, room);
}

/// Cuts the latest line of chat from the bottom of `room`. All of it is in the tooltip.
fn said(ui: &mut Ui, snapshot: &Snapshot, room: &mut Rect) {
    let Some((name, text)) = &snapshot.news.said else { return };
    let line = tr!(ui.lang, "blocks-said", name = name, text = text);
    let rows = ui.wrap(&line, room.w - 12.0, 0.0, Style::CAPTION);
    let shown = rows.len().min(if ui.compact() { 2 } else { 3 });
    let bubble = room.cut_bottom(shown as f32 * LINE + 4.0);
    room.cut_bottom(4.0);
    ui.fill(bubble, 6.0, MINT);
    let mut inner = bubble.inset(6.0, 2.0);
    for (index, row) in rows.iter().take(shown).enumerate() {
        let cut_short = index + 1 == shown && rows.len() > shown;
        let row = if cut_short { format!("{row}…") } else { row.to_string() };
        ui.text(&row, inner.cut_top(LINE), Style::CAPTION.colour(INK));
    }
    if rows.len() > shown && ui.area("blocks.said", bubble).hovered {
        ui.tooltip(bubble, &line);
    }
}

/// How many are still in on each team.
fn sides(ui: &mut Ui, snapshot: &Snapshot, room: &mut Rect) {
    let fields = snapshot.fields();
    let playing: Vec<_> = teams::all()
        .filter(|&team| fields.iter().any(|it| snapshot.team(it.seat) == team))
        .collect();
    let mut brief = (ui.compact() && playing.len() > 1).then(|| room.cut_top(22.0));
    for team in playing {
        let left = fields.iter().filter(|it| snapshot.team(it.seat) == team && !it.out).count();
        if let Some(row) = &mut brief {
            teams::mark(ui, team, row.cut_left(12.0).center(), 12.0);
            ui.text(&left.to_string(), row.cut_left(18.0), Style::CAPTION.centre());
        } else {
            let row = room.cut_top(22.0);
            teams::label(ui, team, row);
            ui.text(&tr!(ui.lang, "blocks-left", count = left), row, Style::CAPTION.right());
        }
    }
}

/// The newest lines that fit, the oldest on top.
fn log(ui: &mut Ui, snapshot: &Snapshot, mut room: Rect) {
    let (mut shown, mut height) = (Vec::new(), 0.0);
    for line in snapshot.news.log.iter().rev() {
        let (seat, name, text) = words(ui.lang, snapshot, line);
        let indent = match name.is_empty() {
            true => 0.0,
            false => (ui.measure(&name, Style::CAPTION.bold()) + 5.0).min(room.w * 0.7),
        };
        let width = room.w - 13.0;
        let mut wrapped = ui.wrap(&text, width, indent, Style::CAPTION);
        // Rather under the name than broken beside it.
        if wrapped.len() > 1 && !name.is_empty() {
            wrapped = [vec![""], ui.wrap(&text, width, 0.0, Style::CAPTION)].concat();
        }
        let rows: Vec<_> =
            wrapped.into_iter().take((room.h / LINE) as usize).map(str::to_owned).collect();
        height += rows.len() as f32 * LINE;
        if height > room.h {
            break;
        }
        let at_me = match *line {
            Line::Used { from, to, item } => from != to && Some(to) == snapshot.me && !item.helps(),
            Line::Attacked { to, .. } => snapshot.opening.is_modern() && Some(to) == snapshot.me,
            _ => false,
        };
        shown.push((seat, name, indent, rows, if at_me { CINNABAR } else { INK }));
    }
    for (seat, name, indent, rows, ink) in shown.into_iter().rev() {
        let colour = seat.map_or(INK, |seat| teams::colour(snapshot.team(seat)));
        for (index, text) in rows.iter().enumerate() {
            let mut row = room.cut_top(LINE);
            let mark = row.cut_left(13.0).center() - vec2(2.0, 0.0);
            if index == 0 {
                seat.into_iter().for_each(|seat| teams::mark(ui, snapshot.team(seat), mark, 9.0));
                ui.text(&name, row.cut_left(indent), Style::CAPTION.bold().colour(colour));
            }
            ui.text(text, row, Style::CAPTION.colour(ink));
        }
    }
}

/// The seat that a line is about, the name that it begins with, and the rest.
fn words(lang: Lang, snapshot: &Snapshot, line: &Line) -> (Option<Seat>, String, String) {
    let (seat, text) = match *line {
        Line::Overtime => return (None, String::new(), tr!(lang, "blocks-overtime-begins")),
        Line::Out(seat) => (seat, tr!(lang, "blocks-log-out")),
        Line::Struck(seat, ref clear) => (seat, clear.name(lang)),
        Line::Attacked { from, to, rows } if snapshot.opening.is_modern() => {
            let name = snapshot.short_name(lang, to);
            let key =
                if Some(to) == snapshot.me { "blocks-log-sent-you" } else { "blocks-log-sent" };
            (from, tr!(lang, key, rows = rows, name = name))
        }
        Line::Attacked { from, rows, .. } => (from, tr!(lang, "blocks-log-attack", rows = rows)),
        Line::Used { from, to, item } => {
            let item = tr!(lang, &format!("blocks-item-{}", item.code()));
            let text = match to {
                _ if to == from => tr!(lang, "blocks-log-self", item = item),
                _ if Some(to) == snapshot.me => tr!(lang, "blocks-log-you", item = item),
                _ => tr!(lang, "blocks-log-other", item = item, name = snapshot.name(lang, to)),
            };
            (from, text)
        }
    };
    (Some(seat), snapshot.name(lang, seat), text)
}
