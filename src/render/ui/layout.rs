//! Layout by cutting rectangles.

use super::{Rect, Vec2};

/// Each `cut_*` removes a strip from the rectangle and returns the strip.
pub trait Cut {
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    /// Smaller by `x` at the left and right and by `y` at the top and bottom. Negative grows it.
    fn inset(&self, x: f32, y: f32) -> Rect;
    /// A rectangle of this size with the same centre.
    fn centred(&self, width: f32, height: f32) -> Rect;
    /// The `index`th of `count` equal columns, `gap` apart.
    fn column(&self, index: usize, count: usize, gap: f32) -> Rect;
    /// A rectangle of this size around `centre`.
    fn around(centre: Vec2, width: f32, height: f32) -> Rect {
        Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32) -> Rect {
        let w = width.min(self.w);
        (self.x, self.w) = (self.x + w, self.w - w);
        Rect { x: self.x - w, w, ..*self }
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let w = width.min(self.w);
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        let h = height.min(self.h);
        (self.y, self.h) = (self.y + h, self.h - h);
        Rect { y: self.y - h, h, ..*self }
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let h = height.min(self.h);
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    fn inset(&self, x: f32, y: f32) -> Rect {
        self.centred((self.w - 2.0 * x).max(0.0), (self.h - 2.0 * y).max(0.0))
    }

    fn centred(&self, width: f32, height: f32) -> Rect {
        Rect::around(self.center(), width, height)
    }

    fn column(&self, index: usize, count: usize, gap: f32) -> Rect {
        let step = (self.w + gap) / count.max(1) as f32;
        Rect { x: self.x + step * index as f32, w: (step - gap).max(0.0), ..*self }
    }
}

/// Rows handed out downwards without end, for content whose height is not known beforehand.
pub struct Column {
    pub x: f32,
    /// Where the next row begins.
    pub y: f32,
    pub width: f32,
}

impl Column {
    pub fn row(&mut self, height: f32) -> Rect {
        self.y += height;
        Rect::new(self.x, self.y - height, self.width, height)
    }

    pub fn gap(&mut self, height: f32) {
        self.y += height;
    }
}
