//! The avatars: animals, the four gentlemen of painting, a lotus and the moon.

use super::sketch::Mark::{self, Around, Oval, Pair, Patch, Trace};
use super::sketch::Sketch;
use super::{Canvas, circle};
use crate::render::ui::Color;
use crate::render::ui::palette::{CARD, ON_FILL};
use crate::table::{Gender, Portrait};

const INK: u32 = 0x2A2622;
const WHITE: u32 = 0xFFFBF2;
const PINK: u32 = 0xEFA9A0;
const GOLD: u32 = 0xE6B450;
const LEAF: u32 = 0x2F6655;

const EYES: Mark = Pair(&[Oval(INK, [37, 54, 4, 5]), Oval(WHITE, [36, 52, 1, 1])]);
const CHEEKS: Mark = Pair(&[Oval(PINK, [27, 66, 6, 4])]);
const MUZZLE: Mark = Pair(&[Oval(INK, [50, 63, 4, 3]), Trace(INK, 2.2, &[50, 64, 49, 74, 41, 70])]);

/// None for a number that has no picture.
pub fn avatar(number: u8) -> Option<&'static Sketch> {
    SKETCHES.get(usize::from(number).checked_sub(1)?)
}

/// The sign of Venus or Mars on a disc.
pub fn gender(canvas: &mut Canvas, gender: Gender, colour: Color) {
    let (centre, unit) = (canvas.bounds().center(), canvas.bounds().w / 16.0);
    let at = |[x, y]: [f32; 2]| centre + crate::render::ui::vec2(x, y) * unit;
    canvas.fill(circle(centre, 8.0 * unit), CARD);
    canvas.fill(circle(centre, 7.0 * unit), colour.solid());
    let (ring, lines): (_, [&[[f32; 2]]; 2]) = match gender {
        Gender::Male => {
            ([-1., 1.], [&[[1., -1.], [3.2, -3.2]], &[[0.6, -3.3], [3.3, -3.3], [3.3, -0.6]]])
        }
        _ => ([0., -1.8], [&[[0., 1.], [0., 4.8]], &[[-1.9, 2.9], [1.9, 2.9]]]),
    };
    canvas.stroke(circle(at(ring), 2.6 * unit), 1.25 * unit, ON_FILL);
    for line in lines {
        canvas.stroke(super::polyline(line.iter().copied().map(at)), 1.25 * unit, ON_FILL);
    }
}

/// In the order of [`Portrait::AVATARS`].
#[rustfmt::skip]
static SKETCHES: [Sketch; Portrait::AVATARS.len() - 1] = [
    // Panda
    Sketch(0x8DB39A, &[
        Oval(INK, [50, 103, 34, 22]), Pair(&[Oval(INK, [26, 30, 11, 11])]), Oval(WHITE, [50, 56, 35, 30]),
        Pair(&[Patch(INK, &[42, 48, 36, 41, 29, 50, 23, 60, 31, 63, 45, 62, 42, 48]), Oval(WHITE, [36, 53, 3, 3])]),
        MUZZLE,
    ]),
    // Cat
    Sketch(0xE9C987, &[
        Oval(0x77808A, [50, 103, 28, 24]),
        Pair(&[Patch(0x8D969E, &[18, 52, 15, 30, 22, 16, 36, 20, 46, 34]), Patch(PINK, &[24, 42, 22, 32, 25, 24, 33, 28, 37, 35])]),
        Oval(0x8D969E, [50, 57, 35, 28]), Patch(WHITE, &[50, 46, 44, 64, 28, 72, 34, 85, 50, 85, 66, 85, 72, 72, 56, 64, 50, 46]),
        EYES, MUZZLE, Pair(&[Trace(WHITE, 1.8, &[26, 63, 18, 60, 9, 61]), Trace(WHITE, 1.8, &[26, 67, 18, 68, 11, 72])]),
    ]),
    // Fox
    Sketch(0x4F7F78, &[
        Oval(0xC8622F, [50, 104, 26, 24]),
        Pair(&[Patch(0xDD7A3C, &[19, 52, 14, 28, 24, 12, 40, 20, 47, 36]), Patch(0x5A3020, &[25, 40, 22, 30, 26, 21, 34, 27, 38, 35])]),
        Patch(0xDD7A3C, &[10, 60, 22, 30, 50, 30, 78, 30, 90, 60, 76, 78, 50, 84, 24, 78, 10, 60]),
        Pair(&[Patch(WHITE, &[10, 60, 42, 50, 51, 84, 24, 80, 10, 60]), Trace(INK, 3.2, &[31, 53, 37, 46, 42, 54])]),
        Oval(INK, [50, 79, 6, 5]),
    ]),
    // Rabbit
    Sketch(0xC98F9B, &[
        Oval(0xEFE5D6, [50, 105, 26, 24]), Pair(&[Oval(WHITE, [37, 26, 9, 22]), Oval(PINK, [37, 27, 4, 15])]),
        Oval(WHITE, [50, 61, 32, 26]), EYES, CHEEKS, MUZZLE,
    ]),
    // Tiger, with the character for king on its brow
    Sketch(0xA8483A, &[
        Oval(0xD99530, [50, 104, 30, 24]), Pair(&[Oval(0xEDAE45, [26, 29, 11, 11]), Oval(WHITE, [27, 30, 5, 5])]),
        Oval(0xEDAE45, [50, 56, 36, 31]), Oval(WHITE, [50, 71, 17, 13]), EYES, MUZZLE,
        Pair(&[
            Trace(INK, 2.6, &[42, 32, 46, 32, 50, 32, 50, 38, 50, 44, 46, 44, 41, 44]), Trace(INK, 2.6, &[44, 38, 47, 38, 50, 38]),
            Patch(INK, &[14, 52, 22, 53, 27, 57, 20, 59, 14, 58]), Patch(INK, &[15, 64, 22, 63, 28, 65, 22, 69, 18, 70]),
        ]),
    ]),
    // Pig
    Sketch(0x7FA3B8, &[
        Oval(0xE8A39B, [50, 104, 30, 24]), Oval(0xF6C4B8, [50, 57, 35, 30]),
        Pair(&[Patch(0xE38F88, &[40, 30, 28, 18, 16, 25, 14, 38, 23, 45, 34, 41, 40, 30])]), EYES, CHEEKS,
        Oval(0xE38F88, [50, 67, 13, 10]), Pair(&[Oval(0x8E4440, [45, 67, 2, 4])]),
    ]),
    // Chick
    Sketch(0x6E9C8C, &[
        Pair(&[Oval(0xC8452F, [42, 25, 6, 8])]), Oval(0xC8452F, [50, 21, 6, 10]), Oval(0xF7D765, [50, 68, 37, 41]),
        EYES, CHEEKS, Patch(0xDD7A3C, &[41, 63, 50, 53, 59, 63, 54, 70, 50, 72, 46, 70, 41, 63]),
    ]),
    // Frog
    Sketch(0xEBD9A8, &[
        Oval(0x5F9454, [50, 104, 30, 24]), Oval(0x7DB06A, [50, 61, 38, 26]),
        Pair(&[Oval(0x7DB06A, [31, 37, 14, 14]), Oval(WHITE, [31, 37, 9, 9]), Oval(INK, [32, 38, 5, 5])]),
        CHEEKS, Trace(INK, 2.6, &[35, 62, 50, 78, 65, 62]),
    ]),
    // Owl
    Sketch(0x38567F, &[
        Pair(&[Patch(0x8A6242, &[18, 48, 16, 30, 20, 18, 32, 26, 48, 28])]), Oval(0x8A6242, [50, 68, 36, 43]),
        Oval(0xD9BC8E, [50, 98, 22, 22]),
        Pair(&[Oval(WHITE, [36, 51, 15, 15]), Oval(GOLD, [37, 51, 9, 9]), Oval(INK, [37, 51, 6, 6]), Oval(WHITE, [35, 49, 2, 2])]),
        Patch(0xDD7A3C, &[44, 62, 50, 55, 56, 62, 53, 70, 50, 74, 47, 70, 44, 62]),
    ]),
    // Monkey
    Sketch(0xE3B55B, &[
        Oval(0x6B4830, [50, 104, 28, 24]), Pair(&[Oval(0x7D5438, [17, 55, 10, 11]), Oval(0xF3D2B0, [17, 55, 5, 6])]),
        Oval(0x7D5438, [50, 54, 32, 32]), Pair(&[Oval(0xF3D2B0, [39, 52, 13, 14])]), Oval(0xF3D2B0, [50, 68, 22, 15]),
        EYES, Pair(&[Oval(INK, [47, 63, 1, 1])]), Trace(INK, 2.4, &[40, 70, 50, 79, 60, 70]),
    ]),
    // Dog
    Sketch(0x94809B, &[
        Oval(0xE2CBA2, [50, 104, 28, 24]), Oval(0xF5E6C8, [50, 56, 31, 30]), Oval(0xD9AE73, [64, 51, 10, 11]),
        Pair(&[Patch(0x7D5438, &[36, 28, 16, 24, 11, 52, 10, 70, 20, 66, 28, 56, 28, 44, 30, 34, 36, 28])]),
        Oval(0xD9695F, [50, 75, 5, 7]), Pair(&[Oval(0xF5E6C8, [45, 67, 6, 5])]), EYES, MUZZLE,
    ]),
    // Plum blossom
    Sketch(0xF0DFCB, &[
        Trace(0x4A3426, 6.0, &[4, 84, 30, 76, 46, 56, 66, 44, 76, 20]), Trace(0x4A3426, 3.5, &[52, 54, 70, 70, 88, 64]),
        Oval(0xB03A2A, [76, 21, 6, 6]), Oval(0xB03A2A, [85, 65, 5, 5]),
        Around(5, [45, 50], &[Oval(0xC4483A, [45, 34, 12, 12])]), Oval(0xC4483A, [45, 50, 9, 9]),
        Around(8, [45, 50], &[Trace(0xF7D765, 1.4, &[45, 48, 45, 44, 45, 40]), Oval(0xF7D765, [45, 38, 2, 2])]),
    ]),
    // Orchid
    Sketch(0xDDE6D5, &[
        Patch(LEAF, &[44, 96, 40, 36, 8, 40, 34, 44, 39, 96]), Patch(LEAF, &[48, 96, 58, 48, 96, 58, 64, 56, 53, 96]),
        Patch(0x5C8A6E, &[44, 96, 30, 36, 42, 6, 38, 44, 49, 96]), Patch(0x5C8A6E, &[42, 96, 28, 64, 8, 68, 26, 70, 37, 96]),
        Trace(0x5C8A6E, 2.2, &[48, 94, 50, 58, 63, 38]),
        Around(5, [64, 36], &[Patch(0x86578A, &[64, 36, 54, 26, 64, 15, 74, 26, 64, 36])]), Oval(GOLD, [64, 36, 4, 4]),
    ]),
    // Bamboo
    Sketch(LEAF, &[
        Trace(0x5C8A6E, 6.0, &[20, 0, 21, 22, 20, 44]), Trace(0x5C8A6E, 6.0, &[20, 52, 19, 76, 20, 100]),
        Trace(0xC5DBB0, 10.0, &[42, 0, 40, 12, 40, 24]), Trace(0xC5DBB0, 10.0, &[40, 36, 38, 48, 38, 62]),
        Trace(0xC5DBB0, 10.0, &[38, 74, 37, 88, 38, 100]), Trace(0xC5DBB0, 2.0, &[44, 31, 52, 30, 58, 36]),
        Patch(0xE6F0D8, &[56, 35, 72, 20, 90, 30, 72, 38, 56, 35]), Patch(0xE6F0D8, &[56, 36, 80, 38, 88, 62, 66, 54, 56, 36]),
        Patch(0xE6F0D8, &[56, 36, 70, 54, 62, 78, 51, 56, 56, 36]),
    ]),
    // Chrysanthemum
    Sketch(0x74506B, &[
        Around(14, [50, 50], &[Oval(0xE0A23C, [50, 27, 5, 15])]), Around(11, [50, 50], &[Oval(0xF7D765, [50, 36, 4, 11])]),
        Oval(0xB8702A, [50, 50, 8, 8]),
    ]),
    // Lotus
    Sketch(0xB5D0CC, &[
        Oval(LEAF, [50, 78, 38, 10]),
        Pair(&[Patch(0xD9788A, &[50, 74, 22, 80, 10, 54, 36, 50, 50, 74]), Patch(0xE99CA6, &[50, 74, 22, 64, 25, 31, 52, 40, 50, 74])]),
        Patch(0xFBDDD8, &[50, 75, 24, 50, 50, 19, 76, 50, 50, 75]),
    ]),
    // The moon over mountains
    Sketch(0x2C4468, &[
        Oval(0xF7E7B0, [60, 35, 17, 17]), Oval(0xF7E7B0, [26, 28, 1, 1]), Oval(0xF7E7B0, [36, 16, 1, 1]),
        Patch(0x6F8DAA, &[0, 70, 14, 62, 24, 46, 30, 40, 36, 48, 48, 68, 60, 64, 78, 46, 100, 70, 100, 100, 100, 100, 0, 100, 0, 100]),
        Patch(0xB4C7D3, &[0, 90, 24, 84, 44, 70, 52, 64, 60, 72, 78, 86, 100, 84, 100, 100, 100, 100, 0, 100, 0, 100]),
    ]),
];
