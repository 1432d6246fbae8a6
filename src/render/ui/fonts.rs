//! Finds and rasterises glyphs: in the built-in fonts, and failing those in the system's.

use std::collections::HashMap;

use macroquad::texture::Image;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::zeno::Vector;
use swash::{FontRef, GlyphId};

use super::{Vec2, vec2};
use crate::order::Order;
use crate::render::art::Face;

#[derive(Clone, Copy, Hash)]
enum Origin {
    /// The font that this face has for this character.
    BuiltIn(Face, char),
    System(fontdb::ID),
}

#[derive(Clone, Copy)]
pub struct Glyph {
    origin: Origin,
    id: GlyphId,
    /// As a share of the text's size.
    pub advance: f32,
    /// An emoji that its font holds only as a picture, which takes no ink.
    pub coloured: bool,
}

impl Glyph {
    pub fn identity(self) -> impl std::hash::Hash {
        (self.origin, self.id)
    }
}

#[derive(Default)]
pub struct Fonts {
    glyphs: HashMap<(Face, char), Glyph>,
    /// Listing the system's fonts takes time, so it waits for the first missing character.
    system: Option<fontdb::Database>,
    scaler: ScaleContext,
}

impl Fonts {
    /// The glyph for `character`, or a box if no font has one.
    pub fn glyph(&mut self, face: Face, character: char) -> Glyph {
        if let Some(glyph) = self.glyphs.get(&(face, character)) {
            return *glyph;
        }
        let built_in = |face: Face, character| {
            find(face.font_for(character)?, Origin::BuiltIn(face, character), character)
        };
        let origin = Origin::BuiltIn(Face::Sans, ' ');
        let blank = Glyph { origin, id: 0, advance: 1.0, coloured: false };
        let glyph = if is_invisible(character) {
            built_in(Face::Sans, ' ').map(|space| Glyph { advance: 0.0, ..space })
        } else {
            built_in(face, character).or_else(|| self.find_in_system(character))
        };
        *self.glyphs.entry((face, character)).or_insert(glyph.unwrap_or(blank))
    }

    fn find_in_system(&mut self, character: char) -> Option<Glyph> {
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> = system.faces().collect();
        faces.order_by(|face| {
            let named = |word| face.post_script_name.contains(word);
            // macOS's LastResort has a placeholder for every character.
            let preference = (named("LastResort"), !named("Emoji"));
            (preference, face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400))
        });
        faces.into_iter().find_map(|face| {
            system.with_face_data(face.id, |data, index| {
                let font = FontRef::from_index(data, index as usize)?;
                let glyph = find(font, Origin::System(face.id), character)?;
                let mut scaler = self.scaler.builder(font).size(16.0).build();
                // Apple's emoji have empty outlines beside their pictures, and Google's have none.
                match scaler.scale_color_bitmap(glyph.id, StrikeWith::BestFit) {
                    Some(_) => Some(Glyph { coloured: true, ..glyph }),
                    None => scaler.scale_outline(glyph.id).map(|_| glyph),
                }
            })?
        })
    }

    /// White pixels for a glyph `size` pixels high, thickened by `weight` pixels and moved right
    /// by `shift`, with their offset from the pen. A coloured glyph has its own pixels.
    pub fn rasterise(&mut self, glyph: Glyph, size: f32, weight: f32, shift: f32) -> (Image, Vec2) {
        let source =
            if glyph.coloured { Source::ColorBitmap(StrikeWith::BestFit) } else { Source::Outline };
        let mut render = |font: FontRef| {
            Render::new(&[source])
                .embolden(weight)
                .offset(Vector::new(shift - weight, -weight))
                .render(&mut self.scaler.builder(font).size(size).build(), glyph.id)
        };
        let mask = match glyph.origin {
            Origin::BuiltIn(face, character) => face.font_for(character).and_then(render),
            Origin::System(id) => self.system.as_ref().and_then(|system| {
                let draw = |data: &[u8], index| render(FontRef::from_index(data, index as usize)?);
                system.with_face_data(id, draw)?
            }),
        };
        let Some(mask) = mask else { return (Image::empty(), Vec2::ZERO) };
        // Thin strokes that straddle two pixels look washed out without this curve.
        let ink = |cover: u8| ((f32::from(cover) / 255.0).powf(0.82) * 255.0) as u8;
        let bytes = match glyph.coloured {
            true => mask.data,
            false => mask.data.iter().flat_map(|cover| [255, 255, 255, ink(*cover)]).collect(),
        };
        let place = mask.placement;
        let image = Image { bytes, width: place.width as u16, height: place.height as u16 };
        (image, vec2(place.left as f32, -place.top as f32))
    }
}

fn find(font: FontRef, origin: Origin, character: char) -> Option<Glyph> {
    let id = font.charmap().map(character);
    let advance = font.glyph_metrics(&[]).scale(1.0).advance_width(id);
    (id != 0).then_some(Glyph { origin, id, advance, coloured: false })
}

/// Controls, and what only varies the character before it: joiners, variation selectors, skin
/// tones and the tags of flags.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            u32::from(character),
            0x200B..=0x200F | 0xFE00..=0xFE0F | 0x1F3FB..=0x1F3FF | 0xE0000..=0xE01EF
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_pieces_need_no_system_font() {
        let mut fonts = Fonts::default();
        for character in "喆堃玥Aé，帥砲".chars() {
            let glyph = fonts.glyph(Face::Brush, character);
            let (image, _) = fonts.rasterise(glyph, 16.0, 0.0, 0.0);
            assert!(
                glyph.id != 0 && image.bytes.chunks(4).any(|pixel| pixel[3] > 0),
                "{character}"
            );
        }
        assert!(fonts.system.is_none());
    }

    #[test]
    fn every_basic_ideograph_is_built_in() {
        let missing = |&it: &char| Face::Sans.font_for(it).is_none();
        assert_eq!(('\u{4E00}'..='\u{9FEF}').filter(missing).collect::<String>(), "");
    }

    #[test]
    fn a_modifier_takes_no_room_and_an_unknown_character_does() {
        let mut fonts = Fonts::default();
        let widths = ['\u{1F3FD}', '\u{E0100}', '\u{FE0F}', '\u{10FFFF}']
            .map(|character| fonts.glyph(Face::Sans, character).advance > 0.0);
        assert_eq!(widths, [false, false, false, true]);
    }

    #[test]
    #[ignore = "needs fonts-noto-color-emoji"]
    fn an_emoji_that_is_only_a_picture_is_drawn_in_its_colours() {
        let mut fonts = Fonts::default();
        let glyph = fonts.glyph(Face::Sans, '🧧');
        let (image, offset) = fonts.rasterise(glyph, 20.0, 0.4, 0.0);
        assert_eq!(image.bytes.len(), 4 * usize::from(image.width * image.height));
        assert!((18..=28).contains(&image.height) && (-24.0..=-14.0).contains(&offset.y));
        let is_red = |pixel: &&[u8]| pixel[0] > 180 && pixel[1] < 100 && pixel[3] > 200;
        assert!(image.bytes.chunks(4).filter(is_red).count() > 100);
    }

    #[test]
    fn digits_are_equally_wide_so_clocks_stand_still() {
        let mut fonts = Fonts::default();
        let zero = fonts.glyph(Face::Sans, '0').advance;
        assert!(('1'..='9').all(|digit| fonts.glyph(Face::Sans, digit).advance == zero));
    }
}
