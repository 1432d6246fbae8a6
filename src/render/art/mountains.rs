//! The ink landscape at the head of the hall: three ridges, a pavilion, the sun and geese.

use macroquad::prelude::{Rect, Vec2, vec2};
use tiny_skia::{PathBuilder, Transform};

use super::{Canvas, circle, noise, polygon, polyline, rounded};
use crate::render::ui::Tint;
use crate::render::ui::palette::{CINNABAR, PAPER, SOFT_INK, rgb};
use crate::render::ui::{Color, Light};

pub const MOUNTAINS_SIZE: Vec2 = vec2(440.0, 156.0);

const PAVILION_INK: Color = rgb(0x20322C).at_night(rgb(0xA9BBB0));
const SUN: Vec2 = vec2(122.0, 28.0);
const MOON: Color = rgb(0xEADFBE);
const PAVILION_X: f32 = 322.0;

struct Ridge {
    /// Each peak's position, height and half width.
    peaks: &'static [(f32, f32, f32)],
    ink: Color,
    /// The ink's opacity at the crest, and how far down it takes to fade.
    strength: f32,
    fade: f32,
}

const RIDGES: [Ridge; 3] = [
    Ridge {
        peaks: &[
            (92., 46., 32.),
            (132., 72., 28.),
            (186., 132., 32.),
            (236., 102., 30.),
            (348., 138., 28.),
            (390., 100., 25.),
        ],
        ink: rgb(0x5F8274).at_night(rgb(0x4F6468)),
        strength: 0.42,
        fade: 52.0,
    },
    Ridge {
        peaks: &[(150., 52., 30.), (230., 90., 29.), (278., 58., 25.), (398., 76., 24.)],
        ink: rgb(0x3F6B5C).at_night(rgb(0x46625C)),
        strength: 0.62,
        fade: 30.0,
    },
    Ridge {
        peaks: &[(262., 34., 32.), (PAVILION_X, 66., 42.), (374., 26., 30.)],
        ink: rgb(0x223A32).at_night(rgb(0x4A665A)),
        strength: 0.92,
        fade: 27.0,
    },
];

/// Paints the landscape on a canvas of [`MOUNTAINS_SIZE`].
pub fn mountains(canvas: &mut Canvas) {
    match canvas.light {
        Light::Day => canvas.fill(circle(SUN, 15.0), CINNABAR.alpha(0.82)),
        Light::Night | Light::Lamp => moon(canvas),
    }
    for (seed, ridge) in (10..).zip(&RIDGES) {
        ridge.paint(canvas, seed);
    }
    pavilion(canvas, vec2(PAVILION_X, RIDGES[2].crest(PAVILION_X, 12) + 5.0));
    for (at, span) in [(vec2(236.0, 22.0), 6.0), (vec2(253.0, 13.0), 5.0), (vec2(267.0, 25.0), 4.5)]
    {
        let mut wings = PathBuilder::new();
        for side in [-span, span] {
            wings.move_to(at.x, at.y);
            wings.quad_to(at.x + side * 0.4, at.y - span * 0.7, at.x + side, at.y - span * 0.5);
        }
        canvas.stroke(wings.finish(), 1.1, SOFT_INK);
    }
}

/// A crescent in its halo, and a few stars.
fn moon(canvas: &mut Canvas) {
    for reach in [17.0, 20.0, 23.0, 26.0] {
        canvas.fill(circle(SUN, reach), MOON.alpha(0.018));
    }
    let (tilt, radius) = (Vec2::from_angle(0.55), 15.0);
    let edge = |step: u8, bulge: f32| {
        let (across, down) = (f32::from(step) / 24.0 * std::f32::consts::PI).sin_cos();
        SUN + tilt.rotate(vec2(across * bulge, down) * radius)
    };
    let (outer, inner) = ((0..=24).map(|it| edge(it, 1.0)), (0..24).rev().map(|it| edge(it, 0.3)));
    canvas.fill(polygon(outer.chain(inner)), MOON);
    for (x, y, size) in [
        (62.0, 40.0, 0.9),
        (88.0, 12.0, 1.2),
        (166.0, 9.0, 0.9),
        (292.0, 10.0, 1.2),
        (412.0, 20.0, 1.0),
    ] {
        canvas.fill(circle(vec2(x, y), size), MOON.alpha(0.7));
    }
}

impl Ridge {
    fn crest(&self, x: f32, seed: u32) -> f32 {
        let peak = |&(at, height, half): &(f32, f32, f32)| {
            (height * (-((x - at) / half).abs().powf(1.5) * 0.5).exp()).powi(6)
        };
        let height = self.peaks.iter().map(peak).sum::<f32>().powf(1.0 / 6.0);
        let rough = 0.04 * noise(x / 13.0, 0.0, seed) + 0.014 * noise(x / 4.0, 5.0, seed);
        MOUNTAINS_SIZE.y - height * (1.0 + rough)
    }

    fn paint(&self, canvas: &mut Canvas, seed: u32) {
        let Vec2 { x: width, y: foot } = MOUNTAINS_SIZE;
        let crests: Vec<_> = (0..=width as u16).map(|x| self.crest(x.into(), seed)).collect();
        let skyline = (0u16..).zip(&crests).map(|(x, y)| vec2(x.into(), *y));
        let shape = polygon(skyline.chain([vec2(width, foot), vec2(0.0, foot)]));
        canvas.shade(shape, |at| {
            let depth = at.y - crests[(at.x as usize).min(crests.len() - 1)];
            let strokes = 0.16
                * noise(at.x / 5.0 + 1.5 * noise(at.x / 30.0, at.y / 16.0, 3), at.y / 34.0, seed)
                + 0.14 * noise(at.x / 19.0, at.y / 26.0, seed + 9);
            let ink = self.strength * (-depth.max(0.0) / self.fade).exp() * (1.0 + strokes);
            let mist = ((foot - at.y - 3.0) / 34.0).min(at.x.min(width - at.x) / 50.0);
            // Paper under the ink hides part of the ridge behind.
            let cover = (ink + 0.45).min(1.0);
            PAPER.mix(self.ink, (ink / cover).min(1.0)).alpha(cover * mist.clamp(0.0, 1.0))
        });
    }
}

/// The Orchid Pavilion, standing on `ground`.
fn pavilion(canvas: &mut Canvas, ground: Vec2) {
    let place = Transform::from_translate(ground.x, ground.y);
    let mut roof = PathBuilder::new();
    for side in [-1.0, 1.0] {
        roof.move_to(0.0, -44.0);
        roof.cubic_to(6.0 * side, -36.0, 18.0 * side, -29.0, 28.0 * side, -34.0);
        roof.quad_to(26.0 * side, -27.0, 19.0 * side, -26.0);
        roof.line_to(-0.5 * side, -26.0);
        roof.close();
    }
    canvas.fill(roof.finish().and_then(|roof| roof.transform(place)), PAVILION_INK);
    canvas.fill(circle(ground + vec2(0.0, -46.0), 2.0), PAVILION_INK);
    canvas.fill(rounded(Rect::new(-20.0, -3.0, 40.0, 4.0).offset(ground), 1.0), PAVILION_INK);
    let mut beam = |from: Vec2, to: Vec2, width| {
        canvas.stroke(polyline([ground + from, ground + to]), width, PAVILION_INK);
    };
    for x in [-15.0, -6.0, 6.0, 15.0] {
        beam(vec2(x, -26.0), vec2(x, -2.0), 1.8);
    }
    beam(vec2(-15.0, -22.5), vec2(15.0, -22.5), 1.0);
    for side in [-1.0, 1.0] {
        beam(vec2(6.0 * side, -9.0), vec2(17.0 * side, -9.0), 1.1);
        beam(vec2(10.5 * side, -9.0), vec2(10.5 * side, -3.0), 0.8);
    }
}
