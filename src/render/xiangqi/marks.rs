//! What is drawn on the board besides pieces. Each mark has its own shape as well as its colour.

use super::geometry::{Geometry, PIECE_RADIUS};
use super::surface::CORNERS;
use crate::games::xiangqi::{Move, Square};
use crate::i18n::tr;
use crate::render::ui::palette::{CARD, CINNABAR, INDIGO, PINE, rgb};
use crate::render::ui::{Cut, Rect, Shadow, Style, Tint, Ui, Vec2, vec2};

pub fn last_move(ui: &mut Ui, geometry: Geometry, m: Move) {
    let unit = geometry.unit();
    for (square, half, arm) in [(m.from, 19.0, 8.0), (m.to, 32.0, 11.0)] {
        let (centre, half, arm) = (geometry.point(square), half * unit, arm * unit);
        ui.fill(Rect::around(centre, 2.0 * half, 2.0 * half), 2.0, rgb(0xDCE3F2).alpha(0.6));
        for sign in CORNERS {
            let corner = centre + sign * half;
            ui.line(corner + vec2(sign.x, 0.0), corner - vec2(sign.x * arm, 0.0), 2.0, INDIGO);
            ui.line(corner + vec2(0.0, sign.y), corner - vec2(0.0, sign.y * arm), 2.0, INDIGO);
        }
    }
}

/// A point that the selected piece can go to.
pub fn target(ui: &mut Ui, geometry: Geometry, square: Square, captures: bool, hovered: bool) {
    let (centre, unit) = (geometry.point(square), geometry.unit());
    if hovered {
        ui.disc(centre, PIECE_RADIUS * unit, PINE.alpha(0.22));
    }
    if captures {
        ui.dashed_ring(centre, (PIECE_RADIUS + 4.5) * unit, 3.2 * unit, 10, PINE);
    } else {
        ui.disc(centre, 9.5 * unit, CARD.alpha(0.75));
        ui.disc(centre, 8.0 * unit, PINE);
    }
}

/// The ring around the selected piece, drawn under it.
pub fn selection(ui: &mut Ui, centre: Vec2, unit: f32) {
    ui.disc(centre, (PIECE_RADIUS + 10.0) * unit, PINE.alpha(0.16));
    ui.ring(centre, (PIECE_RADIUS + 2.5) * unit, 4.0 * unit, PINE);
}

/// The glow around a general in check, drawn under it.
pub fn check(ui: &mut Ui, centre: Vec2, unit: f32) {
    for reach in [15.0, 12.0, 9.0, 6.0] {
        ui.disc(centre, (PIECE_RADIUS + reach) * unit, CINNABAR.alpha(0.14));
    }
    ui.ring(centre, (PIECE_RADIUS + 2.5) * unit, 4.0 * unit, CINNABAR);
}

/// Calls "check" over the river for a moment after `since`.
pub fn call_check(ui: &mut Ui, geometry: Geometry, since: f64) {
    const STAY: f64 = 1.0;
    let gone = if ui.is_before(since + STAY) { 0.0 } else { ui.progress(since + STAY, 200) };
    let opacity = ui.progress(since, 260) - gone;
    let (text, style) = (tr!(ui.lang, "xiangqi-check"), Style::brush(26.0).colour(CARD).centre());
    let rect = Rect::around(geometry.grid(4.0, 4.5), ui.measure(&text, style) + 32.0, 42.0);
    ui.faded(opacity, |ui| {
        ui.shadow(rect, 6.0, Shadow::Resting);
        ui.fill(rect, 6.0, CINNABAR);
        ui.text(&text, rect, style);
    });
}
