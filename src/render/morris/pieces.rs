//! Twigs and pebbles, no two alike, and the flat stone that blocks a point.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;

use super::ground::{lighter, mottle};
use crate::games::Seat;
use crate::games::morris::scene;
use crate::render::art::{Canvas, circle, polygon, polyline};
use crate::render::ui::palette::{CARD, PINE, SHADOW, WALNUT, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Tint, Ui, Vec2, vec2};

/// Each side's colour for its name and its moves.
pub const INKS: [Color; 2] = [WALNUT, PINE];
const BARK: Color = rgb(scene::BARK);
const PEBBLE: Color = rgb(scene::PEBBLE);
/// The side of a piece's picture, with its shadow.
const ROOM: f32 = 88.0;

/// Its number, counted in the order of placing, gives a piece its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub seat: Seat,
    pub number: u8,
}

impl Piece {
    pub fn draw(self, ui: &mut Ui, centre: Vec2, unit: f32) {
        ui.on_board(|ui| {
            ui.sprite(
                ("morris piece", self),
                Rect::around(centre, ROOM * unit, ROOM * unit),
                |canvas| {
                    let random = &mut Rng::with_seed(u64::from(self.number) * 977 + 5);
                    if self.seat == 0 { twig(canvas, random) } else { pebble(canvas, random) }
                },
            );
        });
    }

    /// Where to draw the piece on its way to `home`, which takes `millis`.
    pub fn glide(self, ui: &mut Ui, home: Vec2, millis: u32) -> Vec2 {
        let mut axis = |index: usize| ui.ease(("morris glide", self, index), home[index], millis);
        vec2(axis(0), axis(1))
    }
}

pub fn capstone(ui: &mut Ui, centre: Vec2, unit: f32) {
    ui.sprite("morris capstone", Rect::around(centre, ROOM * unit, ROOM * unit), |canvas| {
        let (centre, unit) = measure(canvas);
        let corners = [[4.0, -27.0], [28.0, -10.0], [21.0, 21.0], [-16.0, 23.0], [-26.0, -8.0]];
        let outline = corners.map(|corner| centre + Vec2::from(corner) * unit);
        shadow(canvas, &outline);
        let (lit, dark) = ((outline[4], rgb(0x5B625D)), (outline[2], rgb(0x303533)));
        canvas.gradient(polygon(outline), lit, dark);
        canvas.stroke(polygon(outline), unit, rgb(0x6F7771));
        canvas.character('压', centre + vec2(1.0, -1.0) * unit, 25.0 * unit, CARD);
    });
}

/// The middle of a piece's picture, and its unit.
fn measure(canvas: &Canvas) -> (Vec2, f32) {
    (canvas.bounds().center(), canvas.bounds().w / ROOM)
}

/// Between -1 and 1.
fn sway(random: &mut Rng) -> f32 {
    random.f32() * 2.0 - 1.0
}

fn shadow(canvas: &mut Canvas, outline: &[Vec2]) {
    let (_, unit) = measure(canvas);
    let shape = polygon(outline.iter().map(|&at| at + vec2(1.0, 3.5) * unit));
    for width in [1.5, 3.5, 5.5, 7.5] {
        canvas.stroke(shape.clone(), width * unit, SHADOW.alpha(0.05));
    }
    canvas.fill(shape, SHADOW.alpha(0.24));
}

fn pebble(canvas: &mut Canvas, random: &mut Rng) {
    let (centre, unit) = measure(canvas);
    let turn = Vec2::from_angle(random.f32() * TAU);
    let corner = |index: u8| {
        let direction = Vec2::from_angle((f32::from(index) + 0.25 * sway(random)) / 7.0 * TAU);
        centre + turn.rotate(direction * vec2(30.5, 27.0)) * (1.0 + 0.13 * sway(random)) * unit
    };
    let mut outline: Vec<_> = (0..7).map(corner).collect();
    // Cutting every corner again and again wears it round.
    for _ in 0..3 {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        outline = sides.flat_map(|(a, &b)| [a.lerp(b, 0.25), a.lerp(b, 0.75)]).collect();
    }
    shadow(canvas, &outline);
    let (seed, tint) = (random.u32(..9999), PEBBLE.mix(rgb(0xE9E9E4), random.f32()));
    canvas.shade(polygon(outline.iter().copied()), |at| {
        let at = (at - centre) / unit;
        let away = at.distance(vec2(-6.0, -9.0)) / 36.0;
        lighter(tint.mix(rgb(0xB3AA96), away.powi(3).min(1.0)), 5.0 + 5.0 * mottle(at, 13.0, seed))
    });
    for _ in 0..12 {
        let speck = centre + vec2(sway(random), sway(random)) * 15.0 * unit;
        canvas.fill(circle(speck, (0.4 + 0.5 * random.f32()) * unit), WALNUT.alpha(0.25));
    }
    if random.bool() {
        let bend = centre + vec2(sway(random), sway(random)) * 7.0 * unit;
        let vein = [outline[3], outline[5].lerp(bend, 0.6), bend, outline[29]];
        canvas.stroke(polyline(vein), 1.1 * unit, rgb(0xB99F6E).alpha(0.45));
    }
    canvas.stroke(polygon(outline), 0.9 * unit, rgb(0x857C69).alpha(0.6));
}

fn twig(canvas: &mut Canvas, random: &mut Rng) {
    let (centre, unit) = measure(canvas);
    let turn = Vec2::from_angle(0.85 * sway(random) - 0.3 + if random.bool() { PI } else { 0.0 });
    let (length, girth) = (30.0 + 2.5 * sway(random), 8.2 + 0.9 * sway(random));
    let (bend, kink) = (5.0 * sway(random), 1.4 * sway(random));
    // Along the twig and across it, both from -1 to 1.
    let on = |along: f32, across: f32| {
        let middle = bend * (along * along - 0.4) + kink * (along * 4.0).sin();
        centre + turn.rotate(vec2(along * length, middle + across * girth)) * unit
    };
    let strip = |from: f32, to: f32, across: f32| {
        (0..=12u8).map(move |step| on(from + (to - from) * f32::from(step) / 12.0, across))
    };
    let (fork, side) = (0.3 * sway(random) - 0.1, if random.bool() { 1.0 } else { -1.0 });
    let stub = [(-0.22, 0.3), (0.14, 2.25), (0.42, 1.85), (0.2, 0.3)]
        .map(|(along, across)| on(fork + along, across * side));
    let body: Vec<_> =
        strip(-1.0, 1.0, -0.9).chain(strip(1.0, -1.0, 1.0)).chain([on(-1.08, 0.1)]).collect();
    shadow(canvas, &stub);
    shadow(canvas, &body);

    let (bark, wood, dark) = (lighter(BARK, 9.0 * sway(random)), rgb(0xE8CB96), rgb(0x2E1A0D));
    canvas.fill(polygon(stub), bark);
    canvas.stroke(polygon(stub), 0.8 * unit, dark.alpha(0.7));
    canvas.stroke(polyline([stub[1], stub[2]]), 2.4 * unit, wood);
    canvas.fill(polygon(body.iter().copied()), bark);
    let up = -turn.x.signum();
    canvas.stroke(polyline(strip(-0.92, 0.95, 0.4 * up)), 4.5 * unit, rgb(0x9A6A40).alpha(0.5));
    canvas.stroke(polyline(strip(-0.95, 0.95, -0.65 * up)), 3.5 * unit, dark.alpha(0.4));
    for index in 0..16 {
        let from = 0.75 * sway(random) - 0.2;
        let furrow = polyline(strip(from, from + 0.2 + 0.25 * random.f32(), 0.78 * sway(random)));
        canvas.stroke(
            furrow,
            0.8 * unit,
            if index < 11 { dark.alpha(0.6) } else { WHITE.alpha(0.2) },
        );
    }
    canvas.stroke(polygon(body), 0.8 * unit, dark.alpha(0.7));
    for (size, colour) in [(1.0, dark), (0.85, wood), (0.3, rgb(0xAE8148))] {
        let rim = (0..16u8).map(|step| Vec2::from_angle(f32::from(step) / 16.0 * TAU) * size);
        canvas.fill(polygon(rim.map(|at| on(1.0 + 0.15 * at.x, 0.05 + at.y))), colour);
    }
}
