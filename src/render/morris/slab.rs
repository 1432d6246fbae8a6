//! The empty board: a slab of stone with lines scratched into it.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::geometry::Geometry;
use super::ground::{lighter, mottle};
use crate::games::morris::{Points, scene};
use crate::render::art::{Canvas, circle, noise, polygon, polyline};
use crate::render::ui::palette::{INK, ON_FILL, SHADOW, WHITE, rgb};
use crate::render::ui::{Color, Style, Tint, Ui, Vec2, vec2};

const STONE: Color = rgb(scene::STONE);
/// No ink is dark enough for the stone at night.
const LETTERS: Color = INK.at_night(ON_FILL);
const GROOVE: Color = rgb(scene::GROOVE);
/// The corners of the slab's face, clockwise from the top left.
const CORNERS: [[f32; 2]; 14] = [
    [-318.0, -314.0],
    [-300.0, -323.0],
    [-40.0, -327.0],
    [268.0, -326.0],
    [314.0, -300.0],
    [326.0, -140.0],
    [322.0, 90.0],
    [327.0, 284.0],
    [292.0, 322.0],
    [20.0, 325.0],
    [-284.0, 323.0],
    [-323.0, 288.0],
    [-321.0, 30.0],
    [-327.0, -130.0],
];

pub fn draw(ui: &mut Ui, geometry: Geometry, diagonals: bool) {
    ui.sprite(("morris slab", diagonals), geometry.rect, |canvas| paint(canvas, diagonals));
}

/// The letters and numbers by which moves are written.
pub fn coordinates(ui: &mut Ui, geometry: Geometry) {
    let margin = geometry.place(vec2(-304.0, 304.0));
    let style = Style::sans((14.0 * geometry.unit()).round().max(12.0)).centre();
    for (index, letter) in (0..).zip('a'..='g') {
        let at = geometry.crossing(index, index);
        let rank = (index + 1).to_string();
        for (text, at) in [(letter.to_string(), vec2(at.x, margin.y)), (rank, vec2(margin.x, at.y))]
        {
            ui.text_at(&text, at + vec2(0.0, 1.0), style.colour(WHITE.at_night(SHADOW).alpha(0.4)));
            ui.text_at(&text, at, style.colour(LETTERS));
        }
    }
}

fn paint(canvas: &mut Canvas, diagonals: bool) {
    let geometry = Geometry { rect: canvas.bounds(), bottom: 0 };
    let unit = geometry.unit();
    let corners = CORNERS.map(|corner| geometry.place(corner.into()));
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let edge: Vec<_> = sides.flat_map(|(&from, &to)| wobbly(from, to, 2.6, unit)).collect();
    let lowered = |by: f32| polygon(edge.iter().map(|&at| at + vec2(0.0, by * unit)));
    for width in [4.0, 8.0, 12.0] {
        canvas.stroke(lowered(10.0), width * unit, SHADOW.alpha(0.08));
    }
    canvas.fill(lowered(9.0), rgb(0x62665E));
    canvas.shade(lowered(0.0), |at| {
        // Stone flakes in layers, whose edges catch the light from above.
        let layer = |at: Vec2| (mottle(at / unit, 150.0, 30) * 2.2 + 9.0) as u8;
        let relief = f32::from(layer(at + vec2(0.0, 1.2))) - f32::from(layer(at));
        let grain = noise(at.x / 1.2, at.y / 1.2, 36);
        lighter(STONE, 5.5 * mottle(at / unit, 120.0, 40) + 4.5 * relief + 2.5 * grain)
    });
    canvas.stroke(lowered(0.5), 3.0 * unit, rgb(0xC6C7BA).alpha(0.7));
    weather(canvas, geometry);
    scratch(canvas, geometry, diagonals);
}

/// Cracks and moss.
fn weather(canvas: &mut Canvas, geometry: Geometry) {
    let (unit, mut random) = (geometry.unit(), Rng::with_seed(8));
    for crack in [
        [[-150.0, -324.0], [-144.0, -303.0], [-127.0, -294.0]],
        [[-321.0, 132.0], [-298.0, 139.0], [-292.0, 152.0]],
        [[130.0, 323.0], [135.0, 300.0], [150.0, 288.0]],
    ] {
        let path = polyline(crack.map(|at| geometry.place(at.into())));
        canvas.stroke(path, unit, GROOVE.alpha(0.6));
    }
    for patch in [vec2(302.0, 110.0), vec2(-296.0, 274.0)] {
        for _ in 0..90 {
            let spread = Vec2::from_angle(random.f32() * TAU) * random.f32() * vec2(20.0, 34.0);
            let speck = circle(geometry.place(patch + spread), (0.7 + 1.7 * random.f32()) * unit);
            canvas.fill(speck, rgb(0x5F7A48).alpha(0.2 + 0.3 * random.f32()));
        }
    }
}

/// The lines, and a pit at each point.
fn scratch(canvas: &mut Canvas, geometry: Geometry, diagonals: bool) {
    let (unit, mut random) = (geometry.unit(), Rng::with_seed(3));
    let mut grooves = Vec::new();
    for row in scene::rows(diagonals) {
        let [from, to] = geometry.ends(row);
        let mut beyond = || (to - from).normalize() * (4.0 + 10.0 * random.f32()) * unit;
        let (from, to) = (from - beyond(), to + beyond());
        grooves.push(wobbly(from, to, 1.5, unit).chain([to]).collect::<Vec<_>>());
    }
    let (width, lit) = ((3.4 * unit).max(1.0), vec2(1.0, 1.6) * unit);
    for (offset, colour) in [(lit, rgb(0xDADBCF)), (Vec2::ZERO, GROOVE)] {
        for groove in &grooves {
            canvas.stroke(polyline(groove.iter().map(|&at| at + offset)), width, colour);
        }
        for point in Points::ALL {
            canvas.fill(circle(geometry.point(point) + offset, 8.5 * unit), colour);
        }
    }
}

/// A line as a hand would draw it, without its last point.
fn wobbly(from: Vec2, to: Vec2, amount: f32, unit: f32) -> impl Iterator<Item = Vec2> {
    let steps = (from.distance(to) / unit / 9.0).ceil();
    (0..steps as u16).map(move |step| {
        let at = from.lerp(to, f32::from(step) / steps);
        let jitter = |seed| mottle(at / unit, 46.0, seed) * 0.7;
        at + vec2(jitter(50), jitter(60)) * amount * unit
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;
    use crate::render::ui::palette::assert_readable;

    #[test]
    fn the_coordinates_are_readable_by_day_and_by_night() {
        assert_readable(&[LETTERS], &[STONE.dimmed()], Light::Night);
    }
}
