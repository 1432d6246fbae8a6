//! Gathers a frame's triangles into few draw calls, clipping them on the way.

use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

use super::{Color, Rect, Tint, Vec2, vec2};

/// Below macroquad's limit for one draw call.
const MOST_INDICES: usize = 4500;

/// A polygon's corner, in physical pixels.
#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Vec2,
    pub uv: Vec2,
    pub colour: Color,
}

pub struct Batch {
    /// In physical pixels.
    pub clip: Rect,
    pub opacity: f32,
    /// macroquad's own unit, in physical pixels.
    unit: f32,
    mesh: Mesh,
}

impl Batch {
    pub fn new() -> Self {
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self { clip: Rect::default(), opacity: 1.0, unit: 1.0, mesh }
    }

    pub fn begin(&mut self, pixels: Vec2, unit: f32) {
        (self.clip, self.unit) = (Rect::new(0.0, 0.0, pixels.x, pixels.y), unit);
    }

    /// Chooses the texture of the polygons that follow.
    pub fn bind(&mut self, texture: &Texture2D) {
        if self.mesh.texture.as_ref() != Some(texture) {
            self.flush();
            self.mesh.texture = Some(texture.clone());
        }
    }

    /// Shows the part `uv` of the bound texture in `rect`.
    pub fn image(&mut self, rect: Rect, uv: Rect, colour: Color) {
        self.polygon(&[vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)].map(|k| {
            Corner { at: rect.point() + rect.size() * k, uv: uv.point() + uv.size() * k, colour }
        }));
    }

    /// Adds a convex polygon.
    pub fn polygon(&mut self, corners: &[Corner]) {
        let clip = self.clip;
        if clip.w <= 0.0 || clip.h <= 0.0 {
            return;
        }
        if corners.iter().all(|corner| clip.contains(corner.at)) {
            return self.fan(corners);
        }
        let corners = keep(corners, |at| at.x - clip.x);
        let corners = keep(&corners, |at| clip.right() - at.x);
        let corners = keep(&corners, |at| at.y - clip.y);
        self.fan(&keep(&corners, |at| clip.bottom() - at.y));
    }

    fn fan(&mut self, corners: &[Corner]) {
        if corners.len() < 3 {
            return;
        }
        if self.mesh.indices.len() + corners.len() * 3 > MOST_INDICES {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        self.mesh.vertices.extend(corners.iter().map(|corner| {
            let at = (corner.at / self.unit).extend(0.0);
            Vertex::new2(at, corner.uv, corner.colour.alpha(self.opacity))
        }));
        for next in 2..corners.len() as u16 {
            self.mesh.indices.extend([first, first + next - 1, first + next]);
        }
    }

    pub fn flush(&mut self) {
        if !self.mesh.indices.is_empty() {
            draw_mesh(&self.mesh);
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
        }
    }
}

/// The part of a polygon where `depth`, the distance inside an edge, is not negative.
fn keep(corners: &[Corner], depth: impl Fn(Vec2) -> f32) -> Vec<Corner> {
    let mut kept = Vec::new();
    for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (from, to) = (depth(a.at), depth(b.at));
        if from >= 0.0 {
            kept.push(*a);
        }
        if (from >= 0.0) != (to >= 0.0) {
            let t = from / (from - to);
            let colour = a.colour.mix(b.colour, t);
            kept.push(Corner { at: a.at.lerp(b.at, t), uv: a.uv.lerp(b.uv, t), colour });
        }
    }
    kept
}
