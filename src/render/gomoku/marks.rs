//! What is drawn on the board besides stones. Each mark has its own shape as well as its colour.

use super::geometry::Geometry;
use super::stones::COLOURS;
use crate::games::Seat;
use crate::games::gomoku::{BLACK, Point, scene};
use crate::render::table::draw_hint;
use crate::render::ui::palette::{CARD, CINNABAR, GOLD, PINE, rgb};
use crate::render::ui::{Color, Style, Tint, Ui, vec2};

/// Shows on slate and on shell.
const VERMILION: Color = rgb(0xDC4A32);

pub fn last_move(ui: &mut Ui, geometry: Geometry, point: Point) {
    ui.disc(geometry.point(point), geometry.pitch * 0.13, VERMILION);
}

pub fn number(ui: &mut Ui, geometry: Geometry, point: Point, seat: Seat, n: usize, is_last: bool) {
    let size = (geometry.pitch * if n < 100 { 0.42 } else { 0.36 }).round();
    let style = match (is_last, seat) {
        (true, BLACK) => Style::sans(size).bold().colour(rgb(0xFF9C80)),
        (true, _) => Style::sans(size).bold().colour(CINNABAR),
        (false, _) => Style::sans(size).colour(COLOURS[usize::from(seat ^ 1)]),
    };
    ui.text_at(&n.to_string(), geometry.point(point), style.centre());
}

pub fn forbidden(ui: &mut Ui, geometry: Geometry, point: Point) {
    let (centre, pitch) = (geometry.point(point), geometry.pitch);
    ui.disc(centre, pitch * 0.3, rgb(scene::WOOD).mix(CARD, 0.45));
    for arm in [vec2(0.17, 0.17) * pitch, vec2(0.17, -0.17) * pitch] {
        ui.line(centre - arm, centre + arm, pitch * 0.09, CINNABAR);
    }
}

/// The glow under a stone of a winning row.
pub fn glow(ui: &mut Ui, geometry: Geometry, point: Point) {
    for reach in [0.74, 0.67, 0.6] {
        ui.disc(geometry.point(point), geometry.pitch * reach, GOLD.mix(CARD, 0.7).alpha(0.35));
    }
}

/// Rings a winning row's stones and joins them, as far as `share` of its length.
pub fn winning_row(ui: &mut Ui, geometry: Geometry, row: &[Point], share: f32) {
    let (radius, width) = (geometry.radius(), geometry.pitch * 0.075);
    let shown = &row[..(share * row.len() as f32).ceil() as usize];
    for pair in shown.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|point| geometry.point(point));
        let inside = (to - from).normalize() * radius;
        ui.line(from + inside, to - inside, 1.6 * width, VERMILION);
    }
    shown.iter().for_each(|&point| ui.ring(geometry.point(point), radius, width, VERMILION));
}

/// A point that a diagram's text speaks of.
pub fn target(ui: &mut Ui, geometry: Geometry, point: Point) {
    ui.disc(geometry.point(point), geometry.pitch * 0.27, CARD.alpha(0.75));
    ui.disc(geometry.point(point), geometry.pitch * 0.22, PINE);
}

/// A move that the computer would make.
pub fn hint(ui: &mut Ui, geometry: Geometry, point: Point) {
    draw_hint(ui, &[geometry.point(point)], geometry.radius() - 3.0);
}
