//! The small board on a hall card. It has no sides, so it is not turned as a scene's would be.

use super::geometry::Geometry;
use super::{stones, surface};
use crate::games::gomoku::{Point, SIDE};
use crate::render::miniature::{Preview, mark_last_move};
use crate::render::ui::{Cut, Rect, Ui};

pub fn draw(ui: &mut Ui, room: Rect, preview: Preview) {
    let side = room.size().min_element().floor();
    let pitch = (side / (SIDE as f32 + 0.4)).floor().max(1.0);
    let side = side.min(pitch * (SIDE as f32 + 1.5));
    let geometry = Geometry { rect: room.centred(side, side), pitch };
    surface::draw(ui, geometry);
    let Some(start) = preview.start() else { return };
    let Some(thumbnail) = preview.thumbnail(&start) else { return };
    for point in Point::all() {
        if let Some(seat) = thumbnail.seat_at(point.index()) {
            stones::draw(ui, seat % 2, 0, geometry.point(point), geometry.radius());
        }
    }
    if let Some(point) = thumbnail.moved_to().and_then(|index| Point::all().nth(index)) {
        mark_last_move(ui, geometry.point(point), geometry.radius());
    }
}
