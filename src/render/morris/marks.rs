//! What is drawn on the slab besides pieces. Each mark has its own shape as well as its colour.

use std::f32::consts::PI;

use super::geometry::Geometry;
use crate::games::morris::{Move, Points, Step};
use crate::render::art::{self, polygon, polyline};
use crate::render::table::draw_hint;
use crate::render::ui::palette::{CARD, CINNABAR, GOLD, INDIGO, MINT, PINE, rgb};
use crate::render::ui::{Cut, Rect, Tint, Ui, Vec2, vec2};

/// The radius of a ring that holds any piece.
pub const RING: f32 = 39.0;

pub fn last_step(ui: &mut Ui, geometry: Geometry, step: Step) {
    let unit = geometry.unit();
    let to = geometry.point(step.to);
    ui.disc(to, (RING - 3.0) * unit, rgb(0xDCE3F2).alpha(0.45));
    ui.ring(to, (RING - 3.0) * unit, 2.2 * unit, INDIGO);
    let Some(from) = step.from.map(|from| geometry.point(from)) else { return };
    let way = (to - from).normalize() * unit;
    ui.line(from, to - way * (RING - 3.0), 5.0 * unit, INDIGO.alpha(0.85));
    ui.disc(from, 12.0 * unit, INDIGO);
    ui.disc(from, 7.0 * unit, rgb(0xDCE3F2));
}

/// A glow around three in a row.
pub fn mill(ui: &mut Ui, geometry: Geometry, row: Points) {
    let ([from, to], unit) = (geometry.ends(row), geometry.unit());
    let (half, way) = ((to - from) / 2.0, (to - from).normalize());
    let size = 2.0 * (half.abs() + (RING + 12.0) * unit);
    let key = ("morris mill", (half / unit).round().as_ivec2());
    ui.sprite(key, Rect::around(from + half, size.x, size.y), |canvas| {
        let centre = canvas.bounds().center();
        let cap = |sign: f32| {
            let turns =
                (0..=24u8).map(|step| Vec2::from_angle((f32::from(step) / 24.0 - 0.5) * PI));
            turns.map(move |turn| centre + (half + turn.rotate(way) * RING * unit) * sign)
        };
        let capsule = polygon(cap(1.0).chain(cap(-1.0)));
        for width in [8.0, 14.0, 20.0] {
            canvas.stroke(capsule.clone(), width * unit, GOLD.alpha(0.2));
        }
        canvas.fill(capsule.clone(), rgb(0xF5DC9C).alpha(0.75));
        canvas.stroke(capsule, (2.4 * unit).max(1.0), CINNABAR);
        canvas.stroke(polyline([centre - half, centre + half]), 5.0 * unit, CINNABAR);
    });
}

/// The seal that calls a mill, in the middle of the slab.
pub fn seal(ui: &mut Ui, geometry: Geometry) {
    let size = vec2(56.0, 76.0) * geometry.unit();
    let rect = Rect::around(geometry.place(Vec2::ZERO), size.x, size.y);
    ui.sprite("morris seal", rect, |canvas| art::seal(canvas, "成三"));
}

/// A piece that may be taken.
pub fn takeable(ui: &mut Ui, centre: Vec2, unit: f32, hovered: bool) {
    ui.disc(centre, RING * unit, MINT.alpha(if hovered { 0.8 } else { 0.4 }));
    ui.dashed_ring(centre, RING * unit, (3.4 * unit).max(1.2), 9, PINE);
}

/// A cross over a piece that has been taken.
pub fn taken(ui: &mut Ui, centre: Vec2, unit: f32) {
    for arm in [vec2(13.0, 13.0), vec2(13.0, -13.0)] {
        ui.line(centre - arm * unit, centre + arm * unit, 5.0 * unit, CINNABAR);
    }
}

/// A move that the computer would make.
pub fn hint(ui: &mut Ui, geometry: Geometry, m: Move) {
    let way: Vec<_> =
        m.step.from.into_iter().chain([m.step.to]).map(|p| geometry.point(p)).collect();
    draw_hint(ui, &way, RING * geometry.unit());
    ui.on_board(|ui| m.taken.for_each(|point| taken(ui, geometry.point(point), geometry.unit())));
}

/// A point that the selected piece can go to.
pub fn target(ui: &mut Ui, centre: Vec2, unit: f32, hovered: bool) {
    ui.disc(centre, if hovered { 32.0 } else { 22.0 } * unit, MINT.alpha(0.5));
    ui.disc(centre, 14.0 * unit, CARD);
    ui.disc(centre, 11.5 * unit, PINE);
}

/// The ring around the selected piece, drawn under it.
pub fn selection(ui: &mut Ui, centre: Vec2, unit: f32) {
    ui.disc(centre, RING * unit, MINT.alpha(0.55));
    ui.ring(centre, RING * unit, 4.0 * unit, PINE);
}
