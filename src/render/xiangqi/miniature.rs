//! The small table on a hall card, with red at the left.

use super::{pieces, surface};
use crate::games::Rules;
use crate::games::xiangqi::{self, Square};
use crate::render::art::{self, Canvas, circle, polyline, rounded};
use crate::render::ui::palette::{CARD, rgb};
use crate::render::ui::{Cut, Rect, Shadow, Tint, Ui, Vec2, vec2};

const SIZE: Vec2 = vec2(142.0, 128.0);

pub fn draw(ui: &mut Ui, room: Rect, _seats: usize) {
    let size = SIZE * (room.size() / SIZE).min_element();
    let rect = room.centred(size.x, size.y);
    ui.shadow(rect, 10.0, Shadow::Raised);
    ui.sprite("xiangqi miniature", rect, paint);
}

fn paint(canvas: &mut Canvas) {
    let bounds = canvas.bounds();
    let unit = bounds.w / SIZE.x;
    art::wood(canvas, rounded(bounds, 10.0), rgb(0x8E5C35));
    let board = bounds.inset(10.0 * unit, 10.0 * unit);
    art::wood(canvas, rounded(board, 3.0), surface::WOOD);
    let grid = board.inset(9.5 * unit, 8.0 * unit);
    let point = |at: Vec2| grid.point() + grid.size() * vec2(at.y / 9.0, at.x / 8.0);
    for ends in surface::lines() {
        canvas.stroke(polyline(ends.map(point)), 0.7, surface::LINE.alpha(0.8));
    }
    let Ok(start) = xiangqi::start(&Rules::default()) else { return };
    for (square, piece) in Square::all().filter_map(|at| Some((at, start.piece_at(at)?))) {
        let centre = point(vec2(square.file().into(), square.rank().into()));
        canvas.fill(circle(centre, 5.0 * unit), CARD);
        canvas.fill(circle(centre, 3.4 * unit), pieces::ink(piece.color));
    }
}
