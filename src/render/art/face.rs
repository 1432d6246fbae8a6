//! The two built-in typefaces, and their outlines for painting into pictures.

use std::sync::LazyLock;

use macroquad::math::Vec2;
use swash::FontRef;
use swash::scale::ScaleContext;
use swash::zeno::{Command, PathData};
use tiny_skia::{Path, PathBuilder, Transform};

use crate::packed::{packed, unpack};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Sans,
    Brush,
}

static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    let sans: &[u8] = unpack(packed!("fonts/sans.otf")).leak();
    let brush: &[u8] = unpack(packed!("fonts/brush.ttf")).leak();
    [sans, brush].map(|data| FontRef::from_index(data, 0).expect("a built-in font is a font"))
});

impl Face {
    /// How far the middle of an ideograph is above the baseline, as a share of the size.
    pub const MIDDLE: f32 = 0.37;

    pub fn font(self) -> FontRef<'static> {
        FONTS[self as usize]
    }

    /// The built-in font that has `character`: this face's, or else the sans face's.
    pub fn font_for(self, character: char) -> Option<FontRef<'static>> {
        let has = |font: &FontRef| font.charmap().map(character) != 0;
        let everyday = [self.font(), Self::Sans.font()].into_iter().find(has);
        everyday.or_else(|| super::rare::font(character).filter(has))
    }

    /// The outline of `character` at `size`, with the middle of its cell at `centre`.
    pub fn outline(self, character: char, centre: Vec2, size: f32) -> Option<Path> {
        let font = self.font_for(character)?;
        let id = font.charmap().map(character);
        let outline = ScaleContext::new().builder(font).build().scale_outline(id)?;
        let mut path = PathBuilder::new();
        for command in outline.path().commands() {
            match command {
                Command::MoveTo(to) => path.move_to(to.x, to.y),
                Command::LineTo(to) => path.line_to(to.x, to.y),
                Command::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
                Command::CurveTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                Command::Close => path.close(),
            }
        }
        let unit = size / f32::from(font.metrics(&[]).units_per_em);
        let left = centre.x - font.glyph_metrics(&[]).advance_width(id) * unit / 2.0;
        let baseline = centre.y + size * Self::MIDDLE;
        path.finish()?.transform(Transform::from_row(unit, 0.0, 0.0, -unit, left, baseline))
    }
}
