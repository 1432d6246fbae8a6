//! The earth on which the slab lies.

use crate::render::art::{Canvas, circle, noise, polygon, polyline, rounded};
use crate::render::ui::palette::{SHADOW, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Tint, Ui, Vec2, vec2};

const EARTH: Color = rgb(0xAE9572);

pub fn draw(ui: &mut Ui, rect: Rect) {
    ui.on_board(|ui| {
        ui.sprite("morris ground", rect, paint);
    });
}

/// A dip scooped out for one side's pieces.
pub fn hollow(ui: &mut Ui, rect: Rect) {
    ui.on_board(|ui| {
        ui.sprite("morris hollow", rect, |canvas| {
            let dip = canvas.bounds().inset(1.0, 1.0);
            let (shaded, lit) = (SHADOW.alpha(0.26), SHADOW.alpha(0.08));
            canvas.gradient(rounded(dip, dip.w), (dip.point(), shaded), (vec2(dip.w, dip.y), lit));
            canvas.stroke(rounded(dip, dip.w), 1.2, WHITE.alpha(0.2));
        });
    });
}

/// Noise of several sizes together, the largest being `size`.
pub fn mottle(at: Vec2, size: f32, seed: u32) -> f32 {
    let octave = |times: f32, index| noise(at.x * times / size, at.y * times / size, seed + index);
    octave(1.0, 0) + 0.6 * octave(2.7, 1) + 0.4 * octave(7.9, 2) + 0.3 * octave(23.0, 3)
}

/// `base`, lighter by so many levels of 255.
pub fn lighter(base: Color, levels: f32) -> Color {
    let step = levels / 255.0;
    base.lighter([step; 3])
}

fn paint(canvas: &mut Canvas) {
    let bounds = canvas.bounds();
    canvas.shade(rounded(bounds, 14.0), |at| {
        lighter(EARTH, 4.0 * mottle(at, 90.0, 20) + 3.5 * noise(at.x / 1.3, at.y / 1.3, 25))
    });
    let (mut random, room) = (fastrand::Rng::with_seed(33), bounds.inset(7.0, 7.0));
    for _ in 0..(bounds.w * bounds.h / 1800.0) as u32 {
        let at = room.point() + room.size() * vec2(random.f32(), random.f32());
        let radius = 0.6 + 1.9 * random.f32().powi(3);
        canvas.fill(circle(at + vec2(0.4, 0.9), radius), SHADOW.alpha(0.18));
        canvas.fill(circle(at, radius), rgb(0xE2D2B4).alpha(0.4 + 0.5 * random.f32()));
    }
    let unit = bounds.h / 718.0;
    let corner = vec2(bounds.right() - 7.0, 7.0);
    for (reach, colour) in [
        (vec2(-92.0, 30.0), 0x6C8A55),
        (vec2(-20.0, 120.0), 0x587B4B),
        (vec2(-70.0, 82.0), 0x4C6F45),
    ] {
        leaf(canvas, corner, reach * unit, rgb(colour));
    }
    let fallen = vec2(84.0 * unit, bounds.h - 44.0 * unit);
    leaf(canvas, fallen, vec2(-50.0, -42.0) * unit, rgb(0x8F9450));
    leaf(canvas, fallen, vec2(-62.0, 10.0) * unit, rgb(0xCDB26C));
}

/// A bamboo leaf.
fn leaf(canvas: &mut Canvas, stalk: Vec2, reach: Vec2, colour: Color) {
    let edge = |step: i8| {
        let along = f32::from(step.abs()) / 16.0;
        let width = (along.powf(0.8) * std::f32::consts::PI).sin() * 0.1;
        stalk + reach * along + reach.perp() * width * f32::from(step.signum())
    };
    canvas.fill(polygon((-16..16).map(|step| edge(step) + vec2(1.0, 3.0))), SHADOW.alpha(0.16));
    canvas.fill(polygon((-16..16).map(edge)), colour);
    canvas.stroke(polyline([stalk, stalk + reach * 0.92]), 0.7, WHITE.alpha(0.28));
}
