//! The small table on a hall card: the scene's pieces as twigs and pebbles, on the real slab.

use super::geometry::Geometry;
use super::pieces::{Piece, capstone};
use super::slab;
use crate::games::morris::{Points, Variant};
use crate::render::miniature::{Preview, mark_last_move};
use crate::render::ui::{Cut, Rect, Ui};

pub fn draw(ui: &mut Ui, room: Rect, preview: Preview) {
    let side = room.size().min_element() + 4.0;
    let geometry = Geometry { rect: room.centred(side, side), bottom: 0 };
    slab::draw(ui, geometry, Variant::of(preview.rules).diagonals);
    let Some(start) = preview.start() else { return };
    let Some(thumbnail) = preview.thumbnail(&start) else { return };
    // Larger than life, to be told apart at this size.
    let unit = 1.3 * geometry.unit();
    for point in Points::ALL {
        let (index, centre) = (point.index(), geometry.point(point));
        if let Some(seat) = thumbnail.seat_at(index) {
            Piece { seat: seat % 2, number: index as u8 % 4 }.draw(ui, centre, unit);
        } else if thumbnail.is_blocked(index) {
            capstone(ui, centre, unit);
        }
        if thumbnail.moved_to() == Some(index) {
            mark_last_move(ui, centre, 30.0 * unit);
        }
    }
}
