//! Finds and rasterises glyphs: in the built-in fonts, and failing those in the system's.

use std::collections::HashMap;

use macroquad::texture::Image;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::Vector;
use swash::{FontRef, GlyphId};

use super::{Vec2, vec2};
use crate::render::art::Face;

#[derive(Clone, Copy, Hash)]
enum Origin {
    BuiltIn(Face),
    System(fontdb::ID),
}

#[derive(Clone, Copy)]
pub struct Glyph {
    origin: Origin,
    id: GlyphId,
    /// As a share of the text's size.
    pub advance: f32,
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
        let built_in = |face: Face, character| find(face.font(), Origin::BuiltIn(face), character);
        let blank = Glyph { origin: Origin::BuiltIn(Face::Sans), id: 0, advance: 1.0 };
        let glyph = if is_invisible(character) {
            built_in(Face::Sans, ' ').map(|space| Glyph { advance: 0.0, ..space })
        } else {
            built_in(face, character)
                .or_else(|| built_in(Face::Sans, character))
                .or_else(|| self.find_in_system(character))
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
        faces
            .sort_by_key(|face| (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400)));
        faces.into_iter().find_map(|face| {
            system.with_face_data(face.id, |data, index| {
                let font = FontRef::from_index(data, index as usize)?;
                let glyph = find(font, Origin::System(face.id), character)?;
                // Some emoji fonts hold only bitmaps.
                self.scaler.builder(font).build().scale_outline(glyph.id).map(|_| glyph)
            })?
        })
    }

    /// White pixels for a glyph `size` pixels high, thickened by `weight` pixels and moved right
    /// by `shift`, with their offset from the pen.
    pub fn rasterise(&mut self, glyph: Glyph, size: f32, weight: f32, shift: f32) -> (Image, Vec2) {
        let mut render = |font: FontRef| {
            Render::new(&[Source::Outline])
                .embolden(weight)
                .offset(Vector::new(shift - weight, -weight))
                .render(&mut self.scaler.builder(font).size(size).build(), glyph.id)
        };
        let mask = match glyph.origin {
            Origin::BuiltIn(face) => render(face.font()),
            Origin::System(id) => self.system.as_ref().and_then(|system| {
                let draw = |data: &[u8], index| render(FontRef::from_index(data, index as usize)?);
                system.with_face_data(id, draw)?
            }),
        };
        let Some(mask) = mask else { return (Image::empty(), Vec2::ZERO) };
        // Thin strokes that straddle two pixels look washed out without this curve.
        let ink = |cover: u8| ((f32::from(cover) / 255.0).powf(0.82) * 255.0) as u8;
        let bytes = mask.data.iter().flat_map(|cover| [255, 255, 255, ink(*cover)]).collect();
        let place = mask.placement;
        let image = Image { bytes, width: place.width as u16, height: place.height as u16 };
        (image, vec2(place.left as f32, -place.top as f32))
    }
}

fn find(font: FontRef, origin: Origin, character: char) -> Option<Glyph> {
    let id = font.charmap().map(character);
    let advance = font.glyph_metrics(&[]).scale(1.0).advance_width(id);
    (id != 0).then_some(Glyph { origin, id, advance })
}

/// Controls, joiners and variation selectors.
fn is_invisible(character: char) -> bool {
    character.is_control() || matches!(character, '\u{200B}'..='\u{200F}' | '\u{FE00}'..='\u{FE0F}')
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
    fn digits_are_equally_wide_so_clocks_stand_still() {
        let mut fonts = Fonts::default();
        let zero = fonts.glyph(Face::Sans, '0').advance;
        assert!(('1'..='9').all(|digit| fonts.glyph(Face::Sans, digit).advance == zero));
    }
}
