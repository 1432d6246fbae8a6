//! The colours: paper, ink and one cinnabar seal.

use super::Color;

/// A colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, r, g, b] = hex.to_be_bytes();
    Color::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0)
}

pub const WHITE: Color = rgb(0xFFFFFF);
pub const CARD: Color = rgb(0xFCF9F1);
pub const PAPER: Color = rgb(0xF2EBDC);
pub const SUNK: Color = rgb(0xE9E0CC);
pub const HAIRLINE: Color = rgb(0xD8CCB4);
pub const OUTLINE: Color = rgb(0xC4B597);
pub const INK: Color = rgb(0x2A2622);
pub const SOFT_INK: Color = rgb(0x655B4E);
pub const CINNABAR: Color = rgb(0xB03A2A);
pub const PINE: Color = rgb(0x2F6655);
pub const INDIGO: Color = rgb(0x38567F);
pub const OCHRE: Color = rgb(0x85590F);
pub const PLUM: Color = rgb(0x74506B);
pub const WALNUT: Color = rgb(0x6B4830);
/// Marks the active thing on a dark ground. Never for text.
pub const GOLD: Color = rgb(0xE6B450);
pub const BLUSH: Color = rgb(0xF8E6DC);
pub const MINT: Color = rgb(0xE1EBDF);
pub const SHADOW: Color = rgb(0x3A2410);

/// The colour of a nickname and its avatar, the same on every computer.
pub fn of_name(name: &str) -> Color {
    const COLOURS: [Color; 5] = [PINE, INDIGO, OCHRE, PLUM, WALNUT];
    COLOURS[crc32fast::hash(name.as_bytes()) as usize % COLOURS.len()]
}

/// Derives one colour from another.
pub trait Tint {
    /// Multiplies the opacity.
    fn alpha(self, alpha: f32) -> Color;
    /// Moves `share` (0 to 1) of the way to `other`.
    fn mix(self, other: Color, share: f32) -> Color;
}

impl Tint for Color {
    fn alpha(self, alpha: f32) -> Color {
        Color { a: self.a * alpha, ..self }
    }

    fn mix(self, other: Color, share: f32) -> Color {
        Color::from_vec(self.to_vec().lerp(other.to_vec(), share))
    }
}
