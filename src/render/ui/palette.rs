//! The colours: paper, ink and one cinnabar seal, each with its value by day and by night.
//!
//! - Grounds are [`CARD`], [`PAPER`], [`SUNK`], [`BLUSH`] and [`MINT`]; at night they are dark.
//! - Text, icons and lines on them are [`INK`], [`SOFT_INK`], [`CINNABAR`], [`PINE`] and the other
//!   accents; at night they are pale.
//! - A filled button, badge or banner is `CINNABAR.solid()` (any accent, or `INK`) with [`ON_FILL`]
//!   text. These keep their day colours. `CARD` is never text, except on a chosen chip of `INK`.
//! - A board, its pieces and its marks are drawn inside [`Ui::on_board`](super::Ui::on_board),
//!   where every colour is the day's, dimmed at night.

pub use super::colour::rgb;
use super::colour::{Color, themed};

pub const WHITE: Color = rgb(0xFFFFFF);
pub const CARD: Color = themed(0xFCF9F1, 0x26221E);
pub const PAPER: Color = themed(0xF2EBDC, 0x1B1815);
pub const SUNK: Color = themed(0xE9E0CC, 0x312C26);
pub const HAIRLINE: Color = themed(0xD8CCB4, 0x453E35);
pub const OUTLINE: Color = themed(0xC4B597, 0x5E5547);
pub const INK: Color = themed(0x2A2622, 0xE6DCC8);
pub const SOFT_INK: Color = themed(0x655B4E, 0xB0A48F);
pub const CINNABAR: Color = themed(0xB03A2A, 0xE58A76);
pub const PINE: Color = themed(0x2F6655, 0x7FB8A2);
pub const INDIGO: Color = themed(0x38567F, 0x93B1DA);
pub const OCHRE: Color = themed(0x85590F, 0xD3A85C);
pub const PLUM: Color = themed(0x74506B, 0xC7A0BD);
pub const WALNUT: Color = themed(0x6B4830, 0xC9A488);
/// Text and icons on a solid fill, or on anything else that is dark by day too.
pub const ON_FILL: Color = CARD.solid();
/// Marks the active thing on a dark ground. Never for text.
pub const GOLD: Color = rgb(0xE6B450);
pub const BLUSH: Color = themed(0xF8E6DC, 0x3D2822);
pub const MINT: Color = themed(0xE1EBDF, 0x24332C);
/// Under a tooltip or a toast, whose text is [`ON_FILL`].
pub const BUBBLE: Color = themed(0x2A2622, 0x51483D);
pub const SHADOW: Color = themed(0x3A2410, 0x050302);

/// The colour of a nickname and its avatar, the same on every computer.
pub fn of_name(name: &str) -> Color {
    const COLOURS: [Color; 5] = [PINE, INDIGO, OCHRE, PLUM, WALNUT];
    COLOURS[crc32fast::hash(name.as_bytes()) as usize % COLOURS.len()]
}

/// Demands a contrast of 4.5 of each text on each ground, by day and in the light `night`.
#[cfg(test)]
#[track_caller]
pub fn assert_readable(texts: &[Color], grounds: &[Color], night: super::Light) {
    for light in [super::Light::Day, night] {
        for (text, ground) in texts.iter().flat_map(|text| grounds.iter().map(move |it| (text, it)))
        {
            let (contrast, [text, ground]) =
                (text.contrast(*ground, light), [text, ground].map(|it| it.key()[0]));
            assert!(contrast >= 4.5, "{text:02X?} on {ground:02X?} has {contrast} in {light:?}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;

    const INKS: [Color; 8] = [INK, SOFT_INK, CINNABAR, PINE, INDIGO, OCHRE, PLUM, WALNUT];

    #[test]
    fn every_text_is_readable_on_its_grounds_by_day_and_by_night() {
        assert_readable(&INKS, &[CARD, PAPER, SUNK, BLUSH, MINT], Light::Night);
        assert_readable(&[ON_FILL], &INKS.map(Color::solid), Light::Night);
        assert_readable(&[ON_FILL], &[BUBBLE], Light::Night);
        assert_readable(&[CARD, HAIRLINE], &[INK], Light::Night);
        assert_readable(&[CARD], &[SOFT_INK], Light::Night);
        assert_readable(&[INK.solid()], &[GOLD], Light::Night);
    }

    #[test]
    fn contrast_agrees_with_the_standards_figures() {
        for (grey, contrast) in [(0x000000, 21.0), (0x767676, 4.54), (0xFFFFFF, 1.0)] {
            assert!((rgb(grey).contrast(WHITE, Light::Day) - contrast).abs() < 0.01);
        }
    }
}
