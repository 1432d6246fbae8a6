//! The small table on a hall card.

use super::tiles::{self, FIELD};
use crate::games::blocks::{Cell, Item, Piece, Shape, Size};
use crate::render::miniature::Preview;
use crate::render::ui::palette::WALNUT;
use crate::render::ui::{Cut, Rect, Shadow, Ui};

pub fn draw(ui: &mut Ui, room: Rect, _: Preview) {
    ui.shadow(room, 7.0, Shadow::Resting);
    ui.fill(room, 7.0, WALNUT);
    let mut field = room.inset(5.0, 5.0);
    ui.fill(field, 3.0, FIELD);
    let heap = field.cut_bottom((field.h * 0.58).round());
    wall(ui, heap, (heap.w / 10.0) as usize, 3);
    tiles::piece(ui, Piece::new(Shape::T, 2, 0, Size::CLASSIC), field, 10.0);
}

/// A ragged heap of tiles on the floor of `room`, the same for the same seed.
pub fn wall(ui: &mut Ui, room: Rect, columns: usize, seed: u64) {
    let side = (room.w / columns.max(1) as f32).floor().max(1.0);
    let left = (room.center().x - side * columns as f32 / 2.0).round();
    let (mut lots, rows) = (fastrand::Rng::with_seed(seed), (room.h / side) as u8);
    let mut glaze = 0;
    for column in 0..columns {
        glaze = if column % 2 == 0 { lots.u8(..7) } else { glaze };
        for row in 1..=lots.u8(1..=rows.max(1)) {
            let cell = match lots.u8(..24) {
                0 => Cell::Item(Item::ALL[lots.usize(..Item::ALL.len())]),
                _ => Cell::Glazed(glaze + row / 2 * 3),
            };
            let (x, y) = (left + column as f32 * side, room.bottom() - f32::from(row) * side);
            tiles::cell(ui, cell, Rect::new(x, y, side, side));
        }
    }
}
