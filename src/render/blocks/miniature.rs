//! The small table on a hall card.

use super::tiles::{self, FIELD};
use super::well;
use crate::games::blocks::{Cell, Example, Item, Piece, SKETCH_ROWS, Shape, Size, is_modern};
use crate::render::miniature::Preview;
use crate::render::ui::palette::WALNUT;
use crate::render::ui::{Cut, Rect, Shadow, Ui};

pub fn draw(ui: &mut Ui, room: Rect, preview: Preview) {
    ui.shadow(room, 7.0, Shadow::Resting);
    ui.fill(room, 7.0, WALNUT);
    let mut field = room.inset(5.0, 5.0);
    if is_modern(preview.rules) {
        return modern(ui, field);
    }
    ui.fill(field, 3.0, FIELD);
    let heap = field.cut_bottom((field.h * 0.58).round());
    wall(ui, heap, (heap.w / 10.0) as usize, 3);
    tiles::piece(ui, Piece::new(Shape::T, 2, 0, Size::CLASSIC), field, 10.0);
}

/// A T about to be spun, between the held piece and the next ones.
fn modern(ui: &mut Ui, mut room: Rect) {
    let size = Size::MODERN;
    let side = (room.w / 16.0).min(room.h / (SKETCH_ROWS - 2) as f32).floor();
    let wing = ((room.w - side * size.columns as f32) / 2.0).floor();
    let (mut left, mut right) = (room.cut_left(wing), room.cut_right(wing));
    let field = Rect { w: side * size.columns as f32, ..room };
    let (held, next) = (left.cut_left(wing - 3.0).cut_top(wing), right.cut_right(wing - 3.0));
    [held, field, next].into_iter().for_each(|hollow| ui.fill(hollow, 3.0, FIELD));
    let [sketch, _] = Example::Spin.sketches();
    well::heap(ui, &sketch.grid, field, false);
    let piece = |shape: Shape| Piece::new(shape, 0, shape.glaze(), size);
    well::falling(ui, Piece { turns: 1, x: 2, y: 3, ..piece(Shape::T) }, field, size);
    let small = (next.w - 4.0) / 3.0;
    tiles::piece(ui, piece(Shape::O), held, small);
    for (index, shape) in [Shape::L, Shape::S, Shape::J].into_iter().enumerate() {
        let place = Rect { y: next.y + next.h / 3.0 * index as f32, h: next.h / 3.0, ..next };
        tiles::piece(ui, piece(shape), place, small);
    }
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
