//! The small table on a hall card, with the first seat's army at the left.

use super::geometry::turned;
use super::pieces;
use super::surface::{CLOTH, MAP, RAIL};
use crate::render::art::{self, Canvas, polyline, rounded};
use crate::render::ui::{Cut, Rect, Shadow, Ui, vec2};

pub fn draw(ui: &mut Ui, room: Rect, seats: usize) {
    let side = room.w.min(room.h);
    let rect = room.centred(side, side);
    ui.shadow(rect, 10.0, Shadow::Raised);
    ui.sprite(("junqi miniature", seats), rect, |canvas| paint(canvas, seats));
}

fn paint(canvas: &mut Canvas, seats: usize) {
    let bounds = canvas.bounds();
    let (centre, unit) = (bounds.center(), bounds.w / 19.0);
    art::cloth(canvas, rounded(bounds, 10.0), CLOTH);
    for size in [vec2(6.6, 17.6), vec2(17.6, 6.6)] {
        canvas.fill(rounded(Rect::around(centre, size.x * unit, size.y * unit), unit / 2.0), MAP);
    }
    for (side, across) in [0, 1].into_iter().flat_map(|side| [-2.0, 0.0, 2.0].map(|x| (side, x))) {
        let ends = [-6.0, 6.0].map(|y| centre + turned(vec2(across * 1.1, y), side) * unit);
        canvas.stroke(polyline(ends), unit * 0.2, RAIL);
    }
    for (seat, arm) in (0..).zip((0..4).step_by(4 / seats.clamp(1, 4))) {
        for (column, row) in (-2..=2i8).flat_map(|column| (0..4i8).map(move |row| (column, row))) {
            let place = vec2(f32::from(column) * 1.15, 4.0 + f32::from(row) * 1.25);
            let at = centre + turned(place, arm + 3) * unit;
            if row != 1 || column.abs() != 1 {
                canvas.fill(
                    rounded(Rect::around(at, unit * 0.95, unit * 0.95), unit * 0.2),
                    pieces::colour(seat),
                );
            }
        }
    }
}
