//! The latest moves beside a large board.

use super::look::{self, fit, sans};
use crate::client::projector::Position;
use crate::games::{Game, counting};
use crate::render::ui::palette::{INDIGO, INK, ON_FILL, PAPER, SOFT_INK};
use crate::render::ui::{Cut, Rect, Ui};

pub fn draw(ui: &mut Ui, room: Rect, game: &dyn Game, position: &Position) {
    let line = (room.w * 0.11).min(42.0 * look::scale(ui)).round();
    let (rows, columns) = ((room.h / line) as usize, if game.counts_rounds() { 2 } else { 1 });
    let cells: Vec<_> = match columns {
        2 => counting::cells(position.plies.iter().map(|ply| ply.seat)).collect(),
        _ => (0..position.plies.len()).collect(),
    };
    let Some(&last) = cells.last() else { return };
    let first = (last / columns + 1).saturating_sub(rows);
    let row_at = |row: usize| Rect { y: room.y + (row - first) as f32 * line, h: line, ..room };
    for row in first..=last / columns {
        let mut rect = row_at(row);
        if row % 2 == 0 {
            ui.fill(rect, 0.0, PAPER);
        }
        let style = sans(line * 0.46).colour(SOFT_INK).centre();
        ui.text(&(row + 1).to_string(), rect.cut_left(line * 1.3), style);
    }
    for (&cell, text) in cells.iter().zip(position.notation()).filter(|it| it.0 / columns >= first)
    {
        let mut rect = row_at(cell / columns);
        rect.cut_left(line * 1.3);
        let rect = rect.column(cell % columns, columns, 0.0);
        if cell == last {
            ui.fill(rect.inset(0.0, 1.0), line * 0.2, INDIGO.solid());
        }
        let style = sans(line * 0.6).colour(if cell == last { ON_FILL } else { INK });
        fit(ui, text, rect.inset(line * 0.3, 0.0), style);
    }
}
