//! A piece: a pale disc with a character or a picture.

use super::silhouettes;
use crate::games::xiangqi::scene::{CHARACTERS, INKS};
use crate::games::xiangqi::{Color as Side, Piece};
use crate::render::art::{Canvas, circle};
use crate::render::ui::palette::{CINNABAR, INK, SHADOW, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Tint, Ui, Vec2, vec2};

const FACE_TOP: Color = rgb(0xFFF8E6);
const FACE_BOTTOM: Color = rgb(0xF0DBB0);
const RIM: Color = rgb(0xC49A62);

pub fn ink(side: Side) -> Color {
    rgb(INKS[side as usize]).at_night([CINNABAR, INK][side as usize])
}

/// How every piece of a set looks.
#[derive(Clone, Copy)]
pub struct PieceSet {
    pub radius: f32,
    pub pictures: bool,
}

impl PieceSet {
    pub fn draw(self, ui: &mut Ui, piece: Piece, centre: Vec2) {
        ui.on_board(|ui| {
            // Room for the shadow.
            let side = (self.radius * 1.35).ceil() * 2.0;
            let key = ("xiangqi piece", piece.letter(), self.pictures, self.radius.to_bits());
            ui.sprite(key, Rect::around(centre, side, side), |canvas| self.paint(canvas, piece));
        });
    }

    fn paint(self, canvas: &mut Canvas, piece: Piece) {
        let (centre, radius) = (canvas.bounds().center(), self.radius);
        let down = |share: f32| centre + vec2(0.0, radius * share);
        for layer in 0..6 {
            let spread = layer as f32 / 5.0;
            let shadow = circle(down(0.15), radius * (0.97 + 0.13 * spread));
            canvas.fill(shadow, SHADOW.alpha(0.11 - 0.085 * spread));
        }
        canvas.fill(circle(down(0.085), radius), RIM);
        canvas.gradient(circle(centre, radius), (down(-1.0), FACE_TOP), (down(1.0), FACE_BOTTOM));
        canvas.stroke(circle(centre, radius - 0.5), 1.0, WHITE.alpha(0.45));
        let ink = ink(piece.color);
        if self.pictures {
            canvas.stroke(circle(centre, radius * 0.89), radius * 0.035, ink.alpha(0.6));
            let room = Rect::around(centre, radius * 1.36, radius * 1.36);
            silhouettes::paint(canvas, piece.role, room, [ink, FACE_TOP.mix(FACE_BOTTOM, 0.5)]);
        } else {
            canvas.stroke(circle(centre, radius * 0.82), radius * 0.04, ink.alpha(0.8));
            let character = CHARACTERS[piece.color as usize][piece.role as usize];
            canvas.character(character, centre, radius * 1.18, ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;
    use crate::render::ui::palette::assert_readable;

    #[test]
    fn the_characters_are_readable_by_day_and_by_night() {
        assert_readable(&Side::ALL.map(ink), &[FACE_TOP, FACE_BOTTOM], Light::Lamp);
    }
}
