//! Keeps painted pixels on the graphics card: small pictures share a page, large ones do not.

use std::collections::HashMap;
use std::f32::consts::SQRT_2;
use std::ops::RangeInclusive;

use macroquad::texture::{FilterMode, Image, Texture2D};

use super::cover::opaque_core;
use super::{Rect, Vec2, vec2};

/// A page's side. Its area doubles when what is on the screen does not fit.
const PAGES: RangeInclusive<u16> = 768..=3072;
/// A page that is full within so many frames is too small.
const SHORT_LIFE: u64 = 120;
const LARGEST_SHARED: u16 = 300;
/// The page begins with a white square, so that plain shapes need no other texture.
const WHITE_SIDE: u16 = 4;
pub const WHITE_UV: Vec2 = Vec2::splat(0.5 / *PAGES.start() as f32);

/// What a picture shows, hashed, and its size in pixels (nothing for a glyph).
pub type Key = (u64, [u16; 2]);

#[derive(Clone)]
pub struct Picture {
    pub texture: Texture2D,
    pub uv: Rect,
    /// Where the pixels lie, from the picture's origin.
    pub bounds: Rect,
    /// A part that hides what lies under it, from the same origin.
    pub opaque: Rect,
}

pub struct Atlas {
    pub page: Texture2D,
    side: u16,
    /// The frame in which the page was begun.
    begun: u64,
    /// The next free place on the current shelf, and where the next shelf begins.
    x: u16,
    y: u16,
    next_shelf: u16,
    shared: HashMap<Key, Picture>,
    /// With the frame in which each was last shown.
    large: HashMap<Key, (Picture, u64)>,
    frame: u64,
}

impl Atlas {
    pub fn new() -> Self {
        Self::blank(*PAGES.start(), 0)
    }

    fn blank(side: u16, frame: u64) -> Self {
        let mut bytes = vec![0; usize::from(side).pow(2) * 4];
        for row in bytes.chunks_mut(usize::from(side) * 4).take(WHITE_SIDE.into()) {
            row[..usize::from(WHITE_SIDE) * 4].fill(255);
        }
        Self {
            page: upload(&Image { bytes, width: side, height: side }),
            side,
            begun: frame,
            x: WHITE_SIDE + 1,
            y: 0,
            next_shelf: WHITE_SIDE + 1,
            shared: HashMap::new(),
            large: HashMap::new(),
            frame,
        }
    }

    pub fn get(&mut self, key: Key) -> Option<Picture> {
        self.shared.get(&key).cloned().or_else(|| {
            let (picture, shown) = self.large.get_mut(&key)?;
            *shown = self.frame;
            Some(picture.clone())
        })
    }

    /// A large picture of the same thing at some other size.
    pub fn other_size(&self, key: Key) -> Option<Picture> {
        self.large.iter().find(|(other, _)| other.0 == key.0).map(|(_, entry)| entry.0.clone())
    }

    pub fn insert(&mut self, key: Key, image: &Image, offset: Vec2) -> Picture {
        let (width, height) = (image.width, image.height);
        let size = vec2(width.into(), height.into());
        let bounds = Rect::new(offset.x, offset.y, size.x, size.y);
        if width.max(height) > LARGEST_SHARED {
            self.large.retain(|other, (_, shown)| other.0 != key.0 || *shown == self.frame);
            let texture = upload(image);
            let opaque = opaque_core(&image.bytes, width.into(), height.into()).offset(offset);
            let picture = Picture { texture, uv: Rect::new(0.0, 0.0, 1.0, 1.0), bounds, opaque };
            self.large.insert(key, (picture.clone(), self.frame));
            return picture;
        }
        if self.x + width > self.side {
            (self.x, self.y) = (0, self.next_shelf);
        }
        if self.y + height > self.side {
            // A fresh page: what is still wanted gets painted again, and old sizes do not.
            let cramped = self.frame - self.begun < SHORT_LIFE;
            let larger = ((f32::from(self.side) * SQRT_2).ceil() as u16).min(*PAGES.end());
            let side = if cramped { larger } else { self.side };
            *self =
                Self { large: std::mem::take(&mut self.large), ..Self::blank(side, self.frame) };
        }
        if !image.bytes.is_empty() {
            self.page.update_part(image, self.x.into(), self.y.into(), width.into(), height.into());
        }
        let page = f32::from(self.side);
        let at = vec2(self.x.into(), self.y.into()) / page;
        let uv = Rect::new(at.x, at.y, size.x / page, size.y / page);
        self.x += width + 1;
        self.next_shelf = self.next_shelf.max(self.y + height + 1);
        let picture = Picture { texture: self.page.clone(), uv, bounds, opaque: Rect::default() };
        self.shared.insert(key, picture.clone());
        picture
    }

    /// Of the large pictures that were not shown, keeps the latest, up to `room` pixels.
    pub fn end_frame(&mut self, room: f32) {
        let mut spare: Vec<_> = self
            .large
            .iter()
            .filter(|it| it.1.1 < self.frame)
            .map(|(key, (_, shown))| (*shown, *key))
            .collect();
        spare.sort_unstable();
        let mut pixels = 0.0;
        for (_, key @ (_, [width, height])) in spare.into_iter().rev() {
            pixels += f32::from(width) * f32::from(height);
            if pixels > room {
                self.large.remove(&key);
            }
        }
        self.frame += 1;
    }
}

/// Pictures are shown pixel for pixel, and smoothing them would only slow software OpenGL.
fn upload(image: &Image) -> Texture2D {
    let texture = Texture2D::from_image(image);
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// Names a picture by anything that tells it from the others.
pub fn name(what: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one(what)
}
