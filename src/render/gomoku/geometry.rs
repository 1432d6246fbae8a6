//! Where the points lie on screen.

use crate::games::gomoku::{Point, scene};
use crate::render::ui::{Rect, Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Geometry {
    /// The wood. A diagram's has room for only the middle of the lines.
    pub rect: Rect,
    /// The step between two points.
    pub pitch: f32,
}

impl Geometry {
    /// The whole board. Its step is whole pixels, so that the lines are evenly spaced.
    pub fn filling(rect: Rect) -> Self {
        Self { rect, pitch: ((rect.w - 12.0) / scene::WIDTH).floor().max(1.0) }
    }

    /// A place in the scene's measure.
    pub fn place(self, at: impl Into<Vec2>) -> Vec2 {
        // The middle of a pixel, like a line's.
        let middle = self.rect.point().round() + (self.rect.size() / 2.0).floor() + vec2(0.5, -1.5);
        middle + at.into() * self.pitch
    }

    pub fn point(self, point: Point) -> Vec2 {
        self.place(scene::place(point))
    }

    /// The point within half a step of `at`.
    pub fn point_at(self, at: Vec2) -> Option<Point> {
        let steps = ((at - self.place([-scene::EDGE; 2])) / self.pitch).round();
        Point::at(steps.x as i8, steps.y as i8)
    }

    /// A stone's.
    pub fn radius(self) -> f32 {
        self.pitch * 0.475
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_finds_the_point_drawn_there() {
        let geometry = Geometry::filling(Rect::new(100.0, 50.0, 532.0, 532.0));
        for point in Point::all() {
            assert_eq!(geometry.point_at(geometry.point(point) + vec2(15.0, -15.0)), Some(point));
        }
        for outside in [vec2(101.0, 51.0), vec2(300.0, -1e6), vec2(1e6, 300.0)] {
            assert_eq!(geometry.point_at(outside), None);
        }
    }
}
