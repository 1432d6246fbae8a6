//! A picture being painted: measured in logical pixels, stored in physical ones.

use macroquad::prelude::{Rect, Vec2, vec2};
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Paint, Path, PathBuilder,
    Pixmap, Point, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::Face;
use crate::render::ui::palette::WHITE;
use crate::render::ui::{Color, Light};

/// Shapes are `Option<Path>`, as tiny-skia builds them; `None` paints nothing.
pub struct Canvas {
    pub pixmap: Pixmap,
    /// Physical pixels to a logical one.
    pub scale: f32,
    pub light: Light,
}

impl Canvas {
    /// A transparent picture of this many physical pixels.
    pub fn new(width: u16, height: u16, scale: f32) -> Self {
        let pixmap = Pixmap::new(width.max(1).into(), height.max(1).into());
        Self { pixmap: pixmap.expect("neither side is zero or huge"), scale, light: Light::Day }
    }

    /// The whole picture.
    pub fn bounds(&self) -> Rect {
        let size = vec2(self.pixmap.width() as f32, self.pixmap.height() as f32) / self.scale;
        Rect::new(0.0, 0.0, size.x, size.y)
    }

    /// From logical to physical pixels, for calling tiny-skia directly.
    pub fn transform(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale)
    }

    pub fn fill(&mut self, shape: Option<Path>, colour: Color) {
        self.fill_with(shape, &solid(colour, self.light));
    }

    /// Fills with a gradient from one point and colour to another.
    pub fn gradient(&mut self, shape: Option<Path>, from: (Vec2, Color), to: (Vec2, Color)) {
        let stops = [(0.0, from.1), (1.0, to.1)]
            .map(|(at, colour)| GradientStop::new(at, skia(colour, self.light)))
            .to_vec();
        let [from, to] = [from.0, to.0].map(|at| Point::from_xy(at.x, at.y));
        let shader = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity());
        if let Some(shader) = shader {
            self.fill_with(shape, &Paint { shader, ..Paint::default() });
        }
    }

    /// Strokes with round ends and corners.
    pub fn stroke(&mut self, shape: Option<Path>, width: f32, colour: Color) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        self.stroke_with(
            shape,
            &Stroke { width, line_cap, line_join, ..Stroke::default() },
            colour,
        );
    }

    /// Strokes with dashes and gaps that are both `dash` long.
    pub fn dashed(&mut self, shape: Option<Path>, width: f32, dash: f32, colour: Color) {
        let dash = StrokeDash::new(vec![dash, dash], 0.0);
        self.stroke_with(shape, &Stroke { width, dash, ..Stroke::default() }, colour);
    }

    /// A white ring of `dashes` dashes.
    pub fn dashed_ring(&mut self, centre: Vec2, radius: f32, width: f32, dashes: u8) {
        let period = std::f32::consts::TAU * radius / f32::from(dashes);
        let dash = StrokeDash::new(vec![period * 0.64, period * 0.36], period * 0.32);
        let stroke = Stroke { width, dash, ..Stroke::default() };
        self.stroke_with(circle(centre, radius), &stroke, WHITE);
    }

    /// One character in the calligraphic face, slightly thickened, centred on `centre`.
    pub fn character(&mut self, character: char, centre: Vec2, size: f32, colour: Color) {
        let outline = Face::Brush.outline(character, centre, size);
        self.fill(outline.clone(), colour);
        self.stroke(outline, size * 0.02, colour);
    }

    /// Fills a shape with the colour that `shader` gives for each logical position.
    pub fn shade(&mut self, shape: Option<Path>, shader: impl Fn(Vec2) -> Color) {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let (Some(shape), Some(mut mask)) = (shape, Mask::new(width, height)) else { return };
        mask.fill_path(&shape, FillRule::Winding, true, self.transform());
        let pixels = self.pixmap.data_mut().chunks_exact_mut(4).zip(mask.data());
        for (index, (pixel, cover)) in (0..).zip(pixels).filter(|(_, (_, cover))| **cover > 0) {
            let at = (vec2((index % width) as f32, (index / width) as f32) + 0.5) / self.scale;
            let macroquad::color::Color { r, g, b, a } = shader(at).under(self.light);
            let alpha = a.clamp(0.0, 1.0) * f32::from(*cover) / 255.0;
            let over = |new: f32, old: u8| {
                (new.clamp(0.0, 1.0) * alpha * 255.0 + f32::from(old) * (1.0 - alpha) + 0.5) as u8
            };
            let blended =
                [over(r, pixel[0]), over(g, pixel[1]), over(b, pixel[2]), over(1.0, pixel[3])];
            pixel.copy_from_slice(&blended);
        }
    }

    /// The pixels with straight alpha, as the graphics card and window icons want them.
    pub fn rgba(self) -> Vec<u8> {
        self.pixmap.take_demultiplied()
    }

    fn fill_with(&mut self, shape: Option<Path>, paint: &Paint) {
        if let Some(shape) = shape {
            self.pixmap.fill_path(&shape, paint, FillRule::Winding, self.transform(), None);
        }
    }

    fn stroke_with(&mut self, shape: Option<Path>, stroke: &Stroke, colour: Color) {
        if let Some(shape) = shape {
            self.pixmap.stroke_path(
                &shape,
                &solid(colour, self.light),
                stroke,
                self.transform(),
                None,
            );
        }
    }
}

pub fn circle(centre: Vec2, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(centre.x, centre.y, radius)
}

/// A rectangle with corners of `radius`.
pub fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let r = radius.min(rect.w / 2.0).min(rect.h / 2.0);
    // How far from the corner a cubic's handles lie when it follows a circle.
    let k = r * 0.4477;
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    let mut path = PathBuilder::new();
    path.move_to(right - r, top);
    path.cubic_to(right - k, top, right, top + k, right, top + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - k, right - k, bottom, right - r, bottom);
    path.line_to(left + r, bottom);
    path.cubic_to(left + k, bottom, left, bottom - k, left, bottom - r);
    path.line_to(left, top + r);
    path.cubic_to(left, top + k, left + k, top, left + r, top);
    path.close();
    path.finish()
}

/// Straight lines through `points`.
pub fn polyline(points: impl IntoIterator<Item = Vec2>) -> Option<Path> {
    trace(points).finish()
}

/// Straight lines through `points` and back to the first.
pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Option<Path> {
    let mut path = trace(points);
    path.close();
    path.finish()
}

fn trace(points: impl IntoIterator<Item = Vec2>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for at in points {
        if path.is_empty() { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
    }
    path
}

fn skia(colour: Color, light: Light) -> tiny_skia::Color {
    let [r, g, b, a] = colour.under(light).into();
    tiny_skia::Color::from_rgba8(r, g, b, a)
}

fn solid(colour: Color, light: Light) -> Paint<'static> {
    Paint { shader: tiny_skia::Shader::SolidColor(skia(colour, light)), ..Paint::default() }
}
