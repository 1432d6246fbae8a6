//! Measuring and drawing text.

use super::fonts::Glyph;
use super::palette::{INK, SOFT_INK, WHITE};
use super::{Color, Column, Rect, Tint, Ui, Vec2, atlas, vec2, wrap};
use crate::i18n::Lang;
use crate::render::art::Face;

/// Latin letters are placed to a third of a pixel, which keeps their spacing even.
const PHASES: f32 = 3.0;

/// How text looks: `Style::sans(16.0).bold().colour(PINE).centre()`.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub colour: Color,
    face: Face,
    bold: bool,
    /// The share of the spare width that goes before the text.
    align: f32,
}

impl Style {
    pub const BODY: Self = Self::sans(14.0);
    pub const CAPTION: Self = Self::sans(12.0).colour(SOFT_INK);

    /// Plain ink. Its digits are equally wide.
    pub const fn sans(size: f32) -> Self {
        Self { size, colour: INK, face: Face::Sans, bold: false, align: 0.0 }
    }

    /// The calligraphic face, for fixed headings. It lacks most characters that people type.
    pub const fn brush(size: f32) -> Self {
        Self { face: Face::Brush, ..Self::sans(size) }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub const fn centre(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// The distance between wrapped lines.
    pub fn line_height(self) -> f32 {
        (self.size * 1.55).round()
    }

    /// How far outlines are pushed out, as a share of the size.
    fn weight(self) -> f32 {
        match self.face {
            Face::Brush => 0.008,
            Face::Sans if self.bold => 0.02,
            Face::Sans => 0.0,
        }
    }
}

impl Ui {
    pub fn measure(&mut self, text: &str, style: Style) -> f32 {
        text.chars().map(|character| self.advance(character, style)).sum()
    }

    /// Draws one line, centred in the height of `rect` and ending in "…" if it is too wide.
    /// Returns the width drawn.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) -> f32 {
        let mut shown = text.to_owned();
        let mut width = self.measure(text, style);
        if width > rect.w + 0.5 {
            // The font's ellipsis floats at half height, as Chinese has it.
            let dots = if self.lang == Lang::En { "..." } else { "…" };
            width += self.measure(dots, style);
            while width > rect.w {
                let Some(last) = shown.pop() else { return 0.0 };
                width -= self.advance(last, style);
            }
            shown.push_str(dots);
        }
        let left = rect.x + (rect.w - width) * style.align;
        self.glyphs(&shown, vec2(left, rect.center().y), style);
        width
    }

    /// Draws one line whose middle height is at `at`, and whose left end, centre or right end
    /// is there too, as the style is aligned. Returns its width.
    pub fn text_at(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let width = self.measure(text, style);
        self.glyphs(text, vec2(at.x - width * style.align, at.y), style);
        width
    }

    /// Splits `text` into lines of at most `width`, of which the first starts `indent` in.
    pub fn wrap<'a>(
        &mut self,
        text: &'a str,
        width: f32,
        indent: f32,
        style: Style,
    ) -> Vec<&'a str> {
        wrap::lines(text, width, indent, |character| self.advance(character, style))
    }

    /// Draws wrapped text as the next rows of `column`.
    pub fn paragraph(&mut self, text: &str, column: &mut Column, style: Style) {
        for line in self.wrap(text, column.width, 0.0, style) {
            self.text(line, column.row(style.line_height()), style);
        }
    }

    pub(super) fn advance(&mut self, character: char, style: Style) -> f32 {
        let advance = self.glyph(character, style).advance;
        (advance + if advance > 0.0 { style.weight() } else { 0.0 }) * style.size
    }

    /// The fonts' curly quotation marks are a whole ideograph wide, which gapes in English.
    fn glyph(&mut self, character: char, style: Style) -> Glyph {
        let character = match (self.lang, character) {
            (Lang::En, '“' | '”') => '"',
            (Lang::En, '‘' | '’') => '\'',
            _ => character,
        };
        self.fonts.glyph(style.face, character)
    }

    fn glyphs(&mut self, text: &str, start: Vec2, style: Style) {
        let size = (style.size * self.scale * 4.0).round() / 4.0;
        let weight = style.weight() * size;
        let baseline = (start.y * self.scale + size * Face::MIDDLE).round();
        let mut pen = (start.x * self.scale).round();
        for character in text.chars() {
            let glyph = self.glyph(character, style);
            let x =
                if character.is_ascii() { (pen * PHASES).round() / PHASES } else { pen.round() };
            let phase = ((x - x.floor()) * PHASES).round();
            let what = (glyph.identity(), [size, weight, phase].map(f32::to_bits));
            let key = (atlas::name(what), [0, 0]);
            let picture = self.atlas.get(key).unwrap_or_else(|| {
                let (image, offset) = self.fonts.rasterise(glyph, size, weight, phase / PHASES);
                self.atlas.insert(key, &image, offset)
            });
            self.batch.bind(&picture.texture);
            let bounds = picture.bounds.offset(vec2(x.floor(), baseline));
            let untinted = WHITE.alpha(style.colour.a);
            let ink = if glyph.coloured { untinted } else { style.colour };
            self.batch.image(bounds, picture.uv, ink);
            pen += self.advance(character, style) * self.scale;
        }
    }
}
