//! The cinnabar seal.

use macroquad::prelude::vec2;

use super::{Canvas, noise, polygon};
use crate::render::ui::Cut;
use crate::render::ui::palette::{CINNABAR, ON_FILL};

/// Fills the canvas with a seal that reads `text` from top to bottom. The program's own is
/// `"兰亭"`, 32 by 45.
pub fn seal(canvas: &mut Canvas, text: &str) {
    const STEPS: usize = 64;
    let bounds = canvas.bounds();
    let wobble = bounds.w.max(bounds.h) * 0.012;
    let half = bounds.inset(wobble, wobble).size() / 2.0;
    let edge = (0..STEPS).map(|step| {
        let (sine, cosine) = (step as f32 / STEPS as f32 * std::f32::consts::TAU).sin_cos();
        // A superellipse: a rectangle whose corners have worn.
        let square = vec2(cosine, sine) / (cosine.powi(20) + sine.powi(20)).powf(0.05);
        bounds.center() + square * (half + wobble * noise(step as f32 * 0.7, 0.0, 7))
    });
    canvas.fill(polygon(edge), CINNABAR.solid());

    let count = text.chars().count() as f32;
    let size = (bounds.h * 0.84 / count).min(bounds.w * 0.8);
    for (row, character) in text.chars().enumerate() {
        let down = (row as f32 - (count - 1.0) / 2.0) * size;
        canvas.character(character, bounds.center() + vec2(0.0, down), size, ON_FILL);
    }
}
