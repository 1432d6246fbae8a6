//! The stones: matt black slate, and white shell with its faint grain.

use crate::games::Seat;
use crate::games::gomoku::{BLACK, scene};
use crate::render::art::{Canvas, circle, noise};
use crate::render::ui::palette::{INK, OCHRE, SHADOW, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Tint, Ui, Vec2, vec2};

/// By seat, for words on a card, where white would not show.
pub const INKS: [Color; 2] = [INK, OCHRE];
/// By seat.
pub const COLOURS: [Color; 2] = [rgb(scene::STONES[0]), rgb(scene::STONES[1])];
/// How many shells there are that differ.
const GRAINS: usize = 5;

/// Any `variety` will do, and chooses the grain.
pub fn draw(ui: &mut Ui, seat: Seat, variety: usize, centre: Vec2, radius: f32) {
    let grain = if seat == BLACK { 0 } else { (variety * 3 + variety / 15) % GRAINS };
    // With room for the shadow, and odd, to have a middle pixel.
    let side = (radius * 1.35).ceil() * 2.0 + 1.0;
    let key = ("gomoku stone", seat, grain, radius.to_bits());
    ui.on_board(|ui| {
        ui.sprite(key, Rect::around(centre, side, side), |canvas| {
            paint(canvas, seat, grain, radius)
        })
    });
}

fn paint(canvas: &mut Canvas, seat: Seat, grain: usize, radius: f32) {
    let centre = canvas.bounds().center();
    for layer in 0..6 {
        let spread = layer as f32 / 5.0;
        let shadow = circle(centre + vec2(0.06, 0.13) * radius, radius * (0.92 + 0.2 * spread));
        canvas.fill(shadow, SHADOW.alpha(0.12 - 0.09 * spread));
    }
    let turn = Vec2::from_angle(0.5 + grain as f32 * 1.25);
    canvas.shade(circle(centre, radius), |at| {
        let at = (at - centre) / radius;
        // The light comes from the upper left.
        let glint = (-at.distance_squared(vec2(-0.34, -0.42)) * 4.5).exp();
        let shade = (at.distance(vec2(-0.22, -0.28)) / 1.36).powi(3);
        if seat == BLACK {
            let bounce = (-at.distance_squared(vec2(0.5, 0.72)) * 7.0).exp();
            let slate = COLOURS[0].mix(rgb(0x0E0D0D), shade).mix(rgb(0x4A3B28), 0.4 * bounce);
            return slate.mix(rgb(0x9A9EA3), 0.56 * glint);
        }
        let along = turn.rotate(at);
        let line = noise((along.x + 0.22 * along.y * along.y) * 8.0, 0.5, grain as u32).max(0.0);
        let shell = COLOURS[1].mix(rgb(0xD8CCB2), 0.26 * line).mix(rgb(0xA99F8B), 0.8 * shade);
        shell.mix(WHITE, 0.8 * glint)
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;
    use crate::render::ui::palette::assert_readable;

    #[test]
    fn a_moves_number_is_readable_by_day_and_by_night() {
        assert_readable(&COLOURS[..1], &COLOURS[1..], Light::Lamp);
    }
}
