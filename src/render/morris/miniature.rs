//! The small table on a hall card.

use super::geometry::Geometry;
use super::pieces::Piece;
use super::slab;
use crate::games::morris::Point;
use crate::render::ui::{Cut, Rect, Ui};

const PIECES: [[&str; 4]; 2] = [["a7", "b4", "d3", "a1"], ["g7", "f6", "e5", "f2"]];

pub fn draw(ui: &mut Ui, room: Rect, _seats: usize) {
    let side = room.size().min_element() + 4.0;
    let geometry = Geometry { rect: room.centred(side, side), bottom: 0 };
    slab::draw(ui, geometry, true);
    for (seat, names) in (0..).zip(PIECES) {
        for (number, point) in (0..).zip(names.into_iter().filter_map(Point::named)) {
            // Larger than life, to be told apart at this size.
            Piece { seat, number }.draw(ui, geometry.point(point), 1.5 * geometry.unit());
        }
    }
}
