//! Pictures that are painted once, at the size of the physical pixels, and then reused.

use std::hash::Hash;

use macroquad::texture::Image;

use super::atlas::{self, Picture};
use super::palette::WHITE;
use super::{Color, Rect, Ui, Vec2};
use crate::render::art::{self, Canvas};

/// Seconds after a change of the window's size before large pictures are painted again.
const SETTLING: f64 = 0.2;
const LARGEST_SIDE: f32 = 8192.0;

impl Ui {
    /// Shows a picture in `rect`, which may move freely.
    ///
    /// `paint` runs only when `key` has not been painted at this size, so the key must hold all
    /// that the picture depends on, such as `("piece", kind, side)`. The canvas measures in
    /// logical pixels from the picture's own top left corner. Fade one with [`Ui::faded`].
    pub fn sprite(&mut self, key: impl Hash, rect: Rect, paint: impl FnOnce(&mut Canvas)) {
        let pixels = self.pixels(rect);
        let light = self.batch.light;
        let picture = self.picture((key, light), pixels, |mut canvas| {
            canvas.light = light;
            paint(&mut canvas);
            canvas.rgba()
        });
        if picture.bounds.size() == pixels.size() {
            self.batch.cover(picture.opaque.offset(pixels.point()));
        }
        // The picture holds its light already.
        self.off_board(|ui| {
            ui.batch.bind(&picture.texture);
            ui.batch.image(pixels, picture.uv, WHITE);
        });
    }

    /// A sprite of which only the shape counts, so that one painting serves every colour.
    pub(super) fn mask(
        &mut self,
        key: impl Hash,
        rect: Rect,
        colour: Color,
        paint: impl FnOnce(&mut Canvas),
    ) {
        let pixels = self.pixels(rect);
        let picture = self.picture(key, pixels, |mut canvas| {
            paint(&mut canvas);
            canvas.pixmap.pixels().iter().flat_map(|pixel| [255, 255, 255, pixel.alpha()]).collect()
        });
        self.batch.bind(&picture.texture);
        self.batch.image(pixels, picture.uv, colour);
    }

    /// Tiles the window with paper.
    pub(super) fn paper(&mut self) {
        let side = (art::PAPER_TILE * self.scale).round() / self.scale;
        let count = (self.size / side).ceil();
        for row in 0..count.y as u32 {
            for column in 0..count.x as u32 {
                let tile = Rect::new(column as f32 * side, row as f32 * side, side, side);
                self.sprite("paper", tile, art::paper);
            }
        }
    }

    /// Unlike `snap`, gives the same size wherever the rectangle lies.
    fn pixels(&self, rect: Rect) -> Rect {
        let at = (rect.point() * self.scale).round();
        let size = (rect.size() * self.scale).round().max(Vec2::ONE).min(Vec2::splat(LARGEST_SIDE));
        Rect::new(at.x, at.y, size.x, size.y)
    }

    fn picture(
        &mut self,
        key: impl Hash,
        pixels: Rect,
        paint: impl FnOnce(Canvas) -> Vec<u8>,
    ) -> Picture {
        let (width, height) = (pixels.w as u16, pixels.h as u16);
        let key = (atlas::name(key), [width, height]);
        let resizing = self.is_before(self.resized_at + SETTLING);
        let stretched = |atlas: &atlas::Atlas| resizing.then(|| atlas.other_size(key)).flatten();
        self.atlas.get(key).or_else(|| stretched(&self.atlas)).unwrap_or_else(|| {
            let bytes = paint(Canvas::new(width, height, self.scale));
            self.atlas.insert(key, &Image { bytes, width, height }, Vec2::ZERO)
        })
    }
}
