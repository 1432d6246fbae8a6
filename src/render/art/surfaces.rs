//! Paper, wood and cloth.

use macroquad::prelude::{Rect, Vec2, vec2};
use tiny_skia::{Path, PathBuilder};

use super::{Canvas, noise, rounded};
use crate::render::ui::palette::{CARD, PAPER, WALNUT, WHITE};
use crate::render::ui::{Color, Cut, Tint};

/// The side of a square of paper.
pub const PAPER_TILE: f32 = 480.0;
const PALE_FIBRE: Color = WHITE.at_night(CARD);

/// Covers the canvas with fibred paper that repeats without a seam.
pub fn paper(canvas: &mut Canvas) {
    let bounds = canvas.bounds();
    canvas.fill(rounded(bounds.inset(-1.0, -1.0), 0.0), PAPER);
    let mut random = fastrand::Rng::with_seed(353);
    for fibre in 0..250 {
        let start = vec2(random.f32(), random.f32()) * bounds.size();
        let reach = Vec2::from_angle(random.f32() * 3.1) * (8.0 + random.f32() * 19.0);
        let bend = reach / 2.0 + reach.perp() * (random.f32() - 0.5) * 0.8;
        let mut path = PathBuilder::new();
        for copy in 0..9 {
            let at = start + vec2((copy % 3 - 1) as f32, (copy / 3 - 1) as f32) * bounds.size();
            if bounds.inset(-30.0, -30.0).contains(at) {
                path.move_to(at.x, at.y);
                path.quad_to(at.x + bend.x, at.y + bend.y, at.x + reach.x, at.y + reach.y);
            }
        }
        let colour = if fibre % 2 == 0 { PALE_FIBRE.alpha(0.3) } else { WALNUT.alpha(0.05) };
        canvas.stroke(path.finish(), 0.8, colour);
    }
}

/// Fills `shape` with wood of the colour `base`, its grain upright.
pub fn wood(canvas: &mut Canvas, shape: Option<Path>, base: Color) {
    canvas.shade(shape, |at| {
        let x = at.x + 13.0 * noise(at.x / 110.0, at.y / 240.0, 1);
        let grain = noise(x / 2.0, at.y / 90.0, 2);
        let band = noise(x / 60.0, at.y / 500.0, 3);
        let ring = ((x / 26.0 + band * 1.6).rem_euclid(1.0) * 2.0 - 1.0).abs().powi(5);
        let level = (3.0 * grain + 3.0 * band - 6.0 * ring + 1.0) / 255.0;
        base.lighter([level * 0.8, level * 1.1, level * 1.5])
    });
}

/// Fills the canvas with a board of wood, whose front `edge` shows by so much.
pub fn block(canvas: &mut Canvas, radius: f32, edge: f32, [top, side]: [Color; 2]) {
    let bounds = canvas.bounds();
    let face = Rect { h: bounds.h - edge, ..bounds };
    canvas.fill(rounded(bounds, radius), side);
    wood(canvas, rounded(face, radius), top);
    canvas.stroke(rounded(face.inset(1.0, 1.0), radius - 1.0), 1.0, WHITE.alpha(0.3));
}

/// Fills `shape` with woven cloth of the colour `base`.
pub fn cloth(canvas: &mut Canvas, shape: Option<Path>, base: Color) {
    canvas.shade(shape, |at| {
        let level = 1.6 * (noise(at.x, at.y / 5.0, 4) + noise(at.x / 5.0, at.y, 5)) / 255.0;
        base.lighter([level; 3])
    });
}
