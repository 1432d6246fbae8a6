//! Between rounds: the seats, what keeps the round from starting, and the chat.

use super::{practice, seat};
use crate::games::blocks::{Blocks, is_modern, uneven};
use crate::games::{Live, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::panel::{COLUMN, gap};
use crate::render::table::Table;
use crate::render::ui::palette::{BLUSH, CINNABAR, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Icon, Rect, Shadow, Style, Ui};
use crate::table::TableState;

pub fn draw(ui: &mut Ui, area: Rect, table: &mut Table) {
    let (compact, gap) = (ui.compact(), gap(ui));
    let mut room = area.inset(if compact { 12.0 } else { 24.0 }, gap + 2.0);
    let mut column = room.cut_right(if compact { 216.0 } else { COLUMN });
    room.cut_right(gap);
    status(ui, table, room.cut_bottom(if compact { 64.0 } else { 76.0 }));
    room.cut_bottom(gap);
    if practice::may_choose(table) {
        practice::lobby(ui, table, room);
    } else {
        seats(ui, table, room);
    }

    table.host_controls(ui, &mut column);
    if is_modern(&table.state.setup.rules) && table.session.seat().is_some() {
        let label = tr!(ui.lang, "blocks-controls-long");
        table.settings_button(
            ui,
            column.cut_bottom(36.0),
            Button::outline(&label).icon(Icon::Gear),
        );
        column.cut_bottom(gap);
    }
    table.invitation_panel(ui, &mut column);
    if table.state.watchers().next().is_some() {
        table.watchers_panel(ui, column.cut_top(Table::WATCHERS_HEIGHT));
        column.cut_top(gap);
    }
    table.chat_panel(ui, column);
}

fn seats(ui: &mut Ui, table: &mut Table, room: Rect) {
    let gap = gap(ui);
    let seats = usize::from(table.state.terms.seats);
    let (across, rows) = if seats <= 3 { (seats, 1) } else { (seats.div_ceil(2), 2) };
    let height = ((room.h + gap) / rows as f32 - gap).min(420.0).floor();
    let width = ((room.w + gap) / across as f32).min(400.0) * across as f32 - gap;
    let mut grid = room.centred(width, (height + gap) * rows as f32 - gap);
    for first in (0..seats).step_by(across) {
        let row = grid.cut_top(height);
        grid.cut_top(gap);
        for index in first..(first + across).min(seats) {
            seat::draw(ui, table, index as Seat, row.column(index - first, across, gap));
        }
    }
}

/// Why those seated cannot start a round.
pub fn refusal(state: &TableState) -> Option<Reason> {
    Blocks.opening(&state.setup.rules, &state.stances(), 0).err()
}

fn status(ui: &mut Ui, table: &mut Table, rect: Rect) {
    let (lang, state) = (ui.lang, table.state);
    ui.card(rect, Shadow::Resting);
    let refusal = refusal(state);
    let captions = table.captions(lang);
    let board = captions.board_waits();
    let (note, warns) = match &refusal {
        _ if table.is_reserved() => {
            let rule = board.clone().or(captions.sudden_death());
            (rule.unwrap_or_else(|| tr!(lang, "blocks-starts-itself")), false)
        }
        Some(reason) => (reason.message(lang), state.seats.iter().flatten().count() > 1),
        None if state.terms.seats == 1 => (tr!(lang, "blocks-practice-free"), false),
        None if state.seats.iter().flatten().any(|seated| seated.stance.handicap > 0) => {
            (tr!(lang, "blocks-handicap-no-points"), false)
        }
        None if uneven(&state.teams()) => (tr!(lang, "blocks-uneven"), true),
        None => (tr!(lang, "blocks-starts-itself"), false),
    };
    if warns {
        ui.fill(rect, 12.0, BLUSH);
    }
    let mut room = rect.inset(16.0, 0.0);
    if table.has_step() {
        table.step_button(ui, room.cut_right(168.0).centred(168.0, 44.0));
    }
    room.cut_right(12.0);
    let mut rows = Column { x: room.x, y: room.center().y - 23.0, width: room.w };
    let title =
        if refusal.is_some() { tr!(lang, "blocks-cannot-start") } else { awaited(lang, table) };
    let title = board.as_ref().and(table.captions(lang).board_title()).unwrap_or(title);
    ui.text(&title, rows.row(25.0), Style::sans(16.0).bold());
    ui.text(
        &note,
        rows.row(21.0),
        Style::sans(13.0).colour(if warns { CINNABAR } else { SOFT_INK }),
    );
}

fn awaited(lang: Lang, table: &Table) -> String {
    let unready = || table.state.seats.iter().flatten().filter(|seated| !seated.ready);
    if unready().any(|seated| seated.person.id == table.session.me()) {
        return tr!(lang, "blocks-are-you-ready");
    }
    let names: Vec<_> = unready().map(|seated| seated.person.name_in(lang)).collect();
    match names.is_empty() {
        true => tr!(lang, "blocks-starting"),
        false => tr!(lang, "blocks-waiting-for", names = lang.list(&names)),
    }
}
