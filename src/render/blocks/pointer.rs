//! The pointer's badge between rounds: a little piece that turns in a medallion.

use super::tiles::{self, FIELD};
use crate::games::blocks::{Piece, Shape, Size};
use crate::render::ui::palette::GOLD;
use crate::render::ui::{Cut, Rect, Ui, vec2};

/// Seconds for each quarter turn.
const BEAT: f64 = 0.35;
const RADIUS: f32 = 14.0;

/// It keeps off dialogs and all that can be clicked, where it would hide a label.
pub fn draw(ui: &mut Ui, area: Rect) {
    let pointer = ui.pointer();
    if !ui.animate || !ui.is_uncovered() || ui.is_anything_hovered() || !area.contains(pointer) {
        return;
    }
    let beats = (ui.time() / BEAT) as usize;
    ui.wake_at((beats + 1) as f64 * BEAT);
    let (shape, glaze) = (Shape::ALL[beats / 4 % Shape::ALL.len()], (beats / 4 % 7) as u8);
    let (centre, opacity) = (pointer + vec2(22.0, 24.0), ui.appear("blocks pointer", 180));
    ui.faded(opacity, |ui| {
        ui.disc(centre, RADIUS, FIELD);
        ui.ring(centre, RADIUS, 1.5, GOLD);
        let piece = Piece::new(shape, (beats % 4) as u8, glaze, Size::CLASSIC);
        tiles::piece(ui, piece, Rect::around(centre, 20.0, 20.0), 5.0);
    });
}
