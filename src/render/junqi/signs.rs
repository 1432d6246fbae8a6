//! What is drawn on the board besides pieces. Each sign has its own shape as well as its colour.

use super::geometry::{Geometry, along, length};
use super::pieces::{self, Face};
use crate::games::Seat;
use crate::games::junqi::Point;
use crate::render::ui::palette::{CARD, INK, ON_FILL, PINE};
use crate::render::ui::{Color, Cut, Rect, Shadow, Style, Tint, Ui, Vec2, vec2};

/// A seat's last move, under the pieces. The latest of all is drawn more boldly.
pub fn path(ui: &mut Ui, geometry: Geometry, points: &[Point], seat: Seat, latest: bool) {
    ui.on_board(|ui| {
        let (line, unit) = (geometry.trace(points), geometry.unit);
        let (Some(&from), Some(&to)) = (line.first(), line.last()) else { return };
        let colour = pieces::colour(seat);
        let (pale, dark) =
            (CARD.mix(colour, 0.17), if seat == 2 { colour.mix(INK, 0.35) } else { colour });
        let thread = if latest { 2.4 } else { 1.8 } * unit;
        let mut stroke = |width, colour| {
            line.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width, colour))
        };
        if latest {
            stroke(12.0 * unit, pale);
            line.iter().for_each(|&at| ui.disc(at, 6.0 * unit, pale));
            line.windows(2).for_each(|pair| ui.line(pair[0], pair[1], thread, dark));
        } else {
            // The railway still shows through an older move.
            stroke(13.0 * unit, colour.alpha(0.3));
        }
        let whole = length(&line);
        let arrows = (whole / (44.0 * unit)).round().max(1.0);
        for arrow in 0..arrows as u8 {
            let (at, way) = along(&line, whole * (f32::from(arrow) + 0.5) / arrows);
            let size = 4.6 * unit;
            for (width, colour) in [(thread + 3.0 * unit, pale), (thread * 1.15, dark)] {
                for wing in [way.perp(), -way.perp()] {
                    ui.line(at + way * size, at + (wing - way * 0.7) * size, width, colour);
                }
            }
        }
        let left = geometry.piece(from).inset(2.0 * unit, 2.0 * unit);
        ui.fill(left, 5.0 * unit, pale);
        ui.outline(left, 5.0 * unit, 1.0, dark);
        let frame = geometry.piece(to).inset(-5.0 * unit, -5.0 * unit);
        for sign in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let (corner, width) = (to + frame.size() / 2.0 * sign, if latest { 2.0 } else { 1.0 });
            for way in [Vec2::X, Vec2::Y] {
                ui.line(corner, corner - way * sign * 8.0 * unit, width, dark);
            }
        }
    });
}

/// A point that the selected piece can go to, over the pieces.
pub fn target(ui: &mut Ui, geometry: Geometry, point: Point, occupied: bool, hovered: bool) {
    ui.on_board(|ui| {
        let (centre, unit) = (geometry.point(point), geometry.unit);
        let rect = geometry.piece(centre).inset(-3.0 * unit, -3.0 * unit);
        if hovered {
            ui.fill(rect, 8.0 * unit, PINE.alpha(0.25));
        }
        if occupied {
            ui.outline(rect.inset(2.0, 2.0), 6.0 * unit, 1.5, CARD);
            ui.dashed_ring(centre, (24.0 + geometry.widening() / 2.0) * unit, 3.0 * unit, 10, PINE);
        } else {
            ui.disc(centre, 8.5 * unit, CARD);
            ui.disc(centre, 6.8 * unit, PINE);
        }
    });
}

/// The selected piece, lifted inside a ring, or under the pointer if it is `dragged`.
pub fn held(
    ui: &mut Ui,
    geometry: Geometry,
    point: Point,
    (seat, face): (Seat, Face),
    dragged: bool,
) {
    ui.on_board(|ui| {
        let (home, unit) = (geometry.point(point), geometry.unit);
        let centre = if dragged {
            ui.faded(0.35, |ui| pieces::draw(ui, geometry.piece(home), seat, face));
            ui.pointer()
        } else {
            home - vec2(0.0, 3.0 * ui.appear(("junqi lift", point), 90))
        };
        let rect = geometry.piece(centre);
        ui.fill(rect.inset(-8.0 * unit, -8.0 * unit), 12.0 * unit, PINE.alpha(0.2));
        ui.fill(rect.inset(-5.0 * unit, -5.0 * unit), 9.0 * unit, PINE);
        ui.fill(rect.inset(-2.0 * unit, -2.0 * unit), 6.5 * unit, CARD);
        pieces::draw(ui, rect, seat, face);
    });
}

/// Calls a fight's outcome above `at`, for a moment after `since`.
pub fn call(ui: &mut Ui, at: Vec2, unit: f32, text: &str, colour: Color, since: f64) {
    const STAY: f64 = 1.6;
    if ui.is_before(since) {
        return;
    }
    let gone = if ui.is_before(since + STAY) { 0.0 } else { ui.progress(since + STAY, 200) };
    let (burst, style) = (ui.progress(since, 400), Style::BODY.bold().colour(ON_FILL).centre());
    ui.ring(at, (14.0 + 26.0 * burst) * unit, 4.0 * unit, colour.alpha(1.0 - burst));
    let above = at - vec2(0.0, 16.0 + 18.0 * unit);
    let mut rect = Rect::around(above, ui.measure(text, style) + 22.0, 26.0);
    rect.x = rect.x.max(4.0);
    let opacity = ui.progress(since, 160) - gone;
    ui.faded(opacity, |ui| {
        ui.shadow(rect, 6.0, Shadow::Resting);
        ui.fill(rect, 6.0, colour.solid());
        ui.outline(rect, 6.0, 1.0, ON_FILL);
        ui.text(text, rect, style);
    });
}
