//! The ornament that follows the pointer between rounds: a little piece that turns and bobs.

use super::tiles;
use crate::games::blocks::{Piece, Shape};
use crate::render::ui::{Cut, Rect, Ui, vec2};

/// Seconds for each quarter turn.
const BEAT: f64 = 0.35;

pub fn draw(ui: &mut Ui, area: Rect) {
    let pointer = ui.pointer();
    if !ui.animate || !ui.is_uncovered() || !area.contains(pointer) {
        return;
    }
    let (beats, time) = ((ui.time() / BEAT) as usize, ui.time() as f32);
    let (shape, glaze) = (Shape::ALL[beats / 4 % Shape::ALL.len()], (beats / 4 % 7) as u8);
    // It trails the pointer, which keeps the system's own arrow and its speed.
    let ease = |ui: &mut Ui, axis: u8, to: f32| ui.ease(("blocks pointer", axis), to, 140);
    let at = vec2(ease(ui, 0, pointer.x), ease(ui, 1, pointer.y));
    let centre = at + vec2(28.0, 30.0 + 2.5 * (time * 4.5).sin());
    tiles::piece(
        ui,
        Piece::new(shape, (beats % 4) as u8, glaze),
        Rect::around(centre, 32.0, 32.0),
        8.0,
    );
}
