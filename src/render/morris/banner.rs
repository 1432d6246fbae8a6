//! Whose turn it is, what to do now, and what has just happened.

use super::board::MorrisBoard;
use crate::games::morris::{Line, Position};
use crate::i18n::{Lang, tr};
use crate::render::table::Table;
use crate::render::ui::palette::{CARD, CINNABAR, INK, ON_FILL};
use crate::render::ui::{Button, Color, Cut, Rect, Shadow, Style, Ui, Vec2, vec2};

const HEIGHT: f32 = 34.0;

/// Draws the banner in the middle of `strip`. Says whether the move was called off.
pub fn draw(
    ui: &mut Ui,
    strip: Rect,
    table: &Table,
    position: &Position,
    board: &MorrisBoard,
) -> bool {
    let text = instruction(ui.lang, table, position, board);
    let label = tr!(ui.lang, "morris-call-off");
    let tip = tr!(ui.lang, "morris-call-off-tip");
    let button = Button::outline(&label).tip(&tip);
    let beside = if board.pending.is_some() { ui.button_width(button, HEIGHT) + 8.0 } else { 0.0 };
    let colours = match board.pending {
        Some(_) => [CINNABAR.solid(), ON_FILL],
        None if table.may_move() => [INK, CARD],
        None => [CARD, INK],
    };
    let centre = strip.center() - vec2(beside / 2.0, 0.0);
    let style = Style::sans(15.0).bold();
    let rect = pill(ui, &text, centre, vec2(strip.w - beside, HEIGHT), style, colours);
    let room = Rect { x: rect.right() + 8.0, w: beside - 8.0, ..rect };
    board.pending.is_some() && ui.button("morris.call-off", room, button)
}

/// Explains what the last move shown did, if that could puzzle a newcomer, in the middle of `strip`.
pub fn explain(ui: &mut Ui, strip: Rect, line: &Line, ply: usize) {
    let Some(last) = ply.checked_sub(1) else { return };
    let (before, m, after) = (line.positions()[last], line.moves()[last], line.positions()[ply]);
    let lang = ui.lang;
    let text = if m.taken.is_empty() && before.mills(m.step).next().is_some() {
        tr!(lang, "morris-nothing-taken")
    } else if before.is_placing() && !after.is_placing() && after.decision().is_none() {
        tr!(lang, if before.turn() == after.turn() { "morris-slide-again" } else { "morris-slide" })
    } else {
        return;
    };
    pill(ui, &text, strip.center(), strip.size(), Style::sans(13.0), [CARD, INK]);
}

fn instruction(lang: Lang, table: &Table, position: &Position, board: &MorrisBoard) -> String {
    if table.turn().is_none() {
        return tr!(lang, "morris-over");
    }
    let seat = position.turn();
    let (side, name) = (table.side_name(lang, seat), table.player_name(lang, seat));
    let stage = match board.hand.selected.flatten() {
        _ if position.is_placing() => "place",
        Some(from) if position.targets(Some(from)).is_empty() => "stuck",
        Some(_) => "target",
        None if position.is_flying() => "fly",
        None => "slide",
    };
    let task = match board.pending {
        Some(m) if position.due(m.step) - m.taken.size() > 1 => tr!(lang, "morris-take-two"),
        Some(m) if !m.taken.is_empty() => tr!(lang, "morris-take-second"),
        Some(_) => tr!(lang, "morris-take", seat = seat),
        None => tr!(lang, "morris-task", stage = stage),
    };
    match table.at_one_screen() {
        true => tr!(lang, "morris-side-turn", side = side, task = task),
        false if table.may_move() => tr!(lang, "morris-your-turn", task = task),
        false => tr!(lang, "morris-their-turn", name = name, side = side, stage = stage),
    }
}

/// `room` is the pill's height and its greatest width.
fn pill(
    ui: &mut Ui,
    text: &str,
    centre: Vec2,
    room: Vec2,
    style: Style,
    [fill, ink]: [Color; 2],
) -> Rect {
    let rect = Rect::around(centre, (ui.measure(text, style) + 40.0).min(room.x), room.y);
    ui.shadow(rect, rect.h / 2.0, Shadow::Resting);
    ui.fill(rect, rect.h / 2.0, fill);
    ui.text(text, rect.inset(12.0, 0.0), style.colour(ink).centre());
    rect
}
