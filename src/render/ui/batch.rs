//! Gathers a frame's triangles into few draw calls, leaving out what is clipped or hidden.

mod damage;

use std::ops::Range;

use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

use super::cover::{has_area, uncovered};
use super::{Color, Light, Rect, Tint, Vec2, vec2};
use crate::render::desktop::Backdrop;

/// The vertices, and the indices, that one draw call has room for. macroquad sets that much memory
/// aside for every call, however small.
pub const DRAW_CALL: [usize; 2] = [1000, 1500];
/// The pixels from which hiding, or being hidden, saves more than the added triangles cost.
const LARGE: f32 = 12_000.0;

/// A polygon's corner, in physical pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Corner {
    pub at: Vec2,
    pub uv: Vec2,
    pub colour: Color,
}

#[derive(PartialEq)]
enum Step {
    Bind(Texture2D),
    Light(Light),
    /// A range of the batch's corners.
    Polygon(Range<usize>),
    /// So large that its hidden parts are worth leaving out.
    Image(Image),
}

#[derive(Clone, Copy, PartialEq)]
struct Image {
    rect: Rect,
    uv: Rect,
    colour: Color,
}

impl Image {
    fn corners(self, part: Rect) -> [Corner; 4] {
        let Self { rect, uv, colour } = self;
        [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)].map(|k| {
            let at = part.point() + part.size() * k;
            Corner { at, uv: uv.point() + uv.size() * (at - rect.point()) / rect.size(), colour }
        })
    }
}

#[derive(Default, PartialEq)]
struct Frame {
    steps: Vec<Step>,
    bound: Option<Texture2D>,
    light: Option<Light>,
    corners: Vec<Corner>,
    /// Opaque rectangles, each with the number of steps that lie under it.
    covers: Vec<(usize, Rect)>,
}

impl Frame {
    fn clear(&mut self) {
        self.steps.clear();
        (self.bound, self.light) = (None, None);
        self.corners.clear();
        self.covers.clear();
    }
}

pub struct Batch {
    /// In physical pixels.
    pub clip: Rect,
    pub opacity: f32,
    pub light: Light,
    /// macroquad's own unit, in physical pixels.
    unit: f32,
    frame: Frame,
    shown: Frame,
    mesh: Mesh,
    pub backdrop: Option<Backdrop>,
    /// The window's pixels and unit in this frame, and in the one that is shown.
    sizes: [(Vec2, f32); 2],
}

impl Batch {
    pub fn new(backdrop: Option<Backdrop>) -> Self {
        Self {
            clip: Rect::default(),
            opacity: 1.0,
            light: Light::Day,
            unit: 1.0,
            frame: Frame::default(),
            shown: Frame::default(),
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            backdrop,
            sizes: Default::default(),
        }
    }

    pub fn begin(&mut self, pixels: Vec2, unit: f32) {
        (self.clip, self.unit) = (Rect::new(0.0, 0.0, pixels.x, pixels.y), unit);
        self.sizes[0] = (pixels, unit);
    }

    /// Chooses the texture of the polygons that follow, and fixes their light.
    pub fn bind(&mut self, texture: &Texture2D) {
        if self.frame.light.replace(self.light) != Some(self.light) {
            self.frame.steps.push(Step::Light(self.light));
        }
        if self.frame.bound.as_ref() != Some(texture) {
            self.frame.bound = Some(texture.clone());
            self.frame.steps.push(Step::Bind(texture.clone()));
        }
    }

    /// Promises that what is painted next fills `rect` with opaque pixels, unless it is faded.
    pub fn cover(&mut self, rect: Rect) {
        let Some(rect) = rect.intersect(self.clip).filter(|_| self.opacity >= 1.0) else { return };
        let from = rect.point().ceil();
        let size = ((rect.point() + rect.size()).floor() - from).max(Vec2::ZERO);
        if size.x * size.y >= LARGE {
            self.frame
                .covers
                .push((self.frame.steps.len(), Rect::new(from.x, from.y, size.x, size.y)));
        }
    }

    /// Shows the part `uv` of the bound texture in `rect`.
    pub fn image(&mut self, rect: Rect, uv: Rect, colour: Color) {
        let Some(part) = rect.intersect(self.clip).filter(has_area) else { return };
        let corners = Image { rect, uv, colour }.corners(part);
        if part.w * part.h < LARGE {
            return self.add(&corners);
        }
        let (from, size) = (corners[0].uv, corners[2].uv - corners[0].uv);
        let uv = Rect::new(from.x, from.y, size.x, size.y);
        self.frame.steps.push(Step::Image(Image {
            rect: part,
            uv,
            colour: colour.alpha(self.opacity),
        }));
    }

    /// Adds a convex polygon.
    pub fn polygon(&mut self, corners: &[Corner]) {
        let clip = self.clip;
        if !has_area(&clip) {
            return;
        }
        if corners.iter().all(|corner| clip.contains(corner.at)) {
            return self.add(corners);
        }
        let corners = keep(corners, |at| at.x - clip.x);
        let corners = keep(&corners, |at| clip.right() - at.x);
        let corners = keep(&corners, |at| at.y - clip.y);
        self.add(&keep(&corners, |at| clip.bottom() - at.y));
    }

    fn add(&mut self, corners: &[Corner]) {
        let (first, opacity) = (self.frame.corners.len(), self.opacity);
        let faded = |corner: &Corner| Corner { colour: corner.colour.alpha(opacity), ..*corner };
        self.frame.corners.extend(corners.iter().map(faded));
        self.frame.steps.push(Step::Polygon(first..self.frame.corners.len()));
    }

    pub fn has_changed(&self) -> bool {
        self.sizes[0] != self.sizes[1] || self.frame != self.shown
    }

    /// Hands the frame to the window if it is `shown`: the `whole` of it, or at least what differs.
    pub fn end(&mut self, shown: bool, whole: bool) {
        if !shown {
            return self.frame.clear();
        }
        let partial = !whole && self.sizes[0] == self.sizes[1];
        let kept = self.backdrop.as_ref().filter(|it| partial && it.is_kept());
        let only = kept.map(|backdrop| {
            let damage = damage::between(&self.shown, &self.frame);
            backdrop.confine(damage);
            damage
        });
        self.paint(only);
        self.sizes[1] = self.sizes[0];
    }

    /// Hands what has been gathered to the window.
    pub fn flush(&mut self) {
        self.paint(None);
        // The rest of this frame is not all that is shown.
        self.sizes[1] = Default::default();
    }

    fn paint(&mut self, only: Option<Rect>) {
        let (mesh, mut light) = (&mut self.mesh, Light::Day);
        let misses = |rect: Rect| only.is_some_and(|only| !only.overlaps(&rect));
        let outline = |range: &Range<usize>| {
            only.and_then(|_| damage::outline(&self.frame.corners[range.clone()]))
        };
        for (index, step) in self.frame.steps.iter().enumerate() {
            match step {
                Step::Bind(texture) => {
                    draw(mesh);
                    mesh.texture = Some(texture.clone());
                }
                Step::Light(next) => light = *next,
                Step::Polygon(range) if outline(range).is_some_and(misses) => {}
                Step::Image(image) if misses(image.rect) => {}
                Step::Polygon(range) => {
                    fan(mesh, &self.frame.corners[range.clone()], self.unit, light)
                }
                Step::Image(image) => {
                    let above = self.frame.covers.iter().filter(|(under, _)| index < *under);
                    for part in uncovered(image.rect, above.map(|cover| cover.1)) {
                        fan(mesh, &image.corners(part), self.unit, light);
                    }
                }
            }
        }
        draw(mesh);
        std::mem::swap(&mut self.frame, &mut self.shown);
        self.frame.clear();
    }
}

fn fan(mesh: &mut Mesh, corners: &[Corner], unit: f32, light: Light) {
    if corners.len() < 3 {
        return;
    }
    let [vertices, indices] = DRAW_CALL;
    if mesh.vertices.len() + corners.len() >= vertices
        || mesh.indices.len() + corners.len() * 3 >= indices
    {
        draw(mesh);
    }
    let first = mesh.vertices.len() as u16;
    let vertex =
        |it: &Corner| Vertex::new2((it.at / unit).extend(0.0), it.uv, it.colour.under(light));
    mesh.vertices.extend(corners.iter().map(vertex));
    for next in 2..corners.len() as u16 {
        mesh.indices.extend([first, first + next - 1, first + next]);
    }
}

fn draw(mesh: &mut Mesh) {
    if !mesh.indices.is_empty() {
        draw_mesh(mesh);
        mesh.vertices.clear();
        mesh.indices.clear();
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
