//! Small round pictures, described as a few flat marks on a square of 100.

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Transform};

use super::{Canvas, circle};
use crate::render::ui::palette::rgb;

/// Colours are `0xRRGGBB`.
pub enum Mark {
    /// A centre and two radii.
    Oval(u32, [i8; 4]),
    /// A start, and then a control point and an end for each bend.
    Patch(u32, &'static [i8]),
    /// The same, as a line of this width.
    Trace(u32, f32, &'static [i8]),
    /// These marks, and their mirror image.
    Pair(&'static [Mark]),
    /// These marks, so many times around a point.
    Around(u8, [i8; 2], &'static [Mark]),
}

pub struct Sketch(pub u32, pub &'static [Mark]);

impl Sketch {
    /// Paints the largest disc that fits.
    pub fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.bounds();
        canvas.fill(circle(bounds.center(), bounds.w), rgb(self.0));
        let unit = bounds.w / 100.0;
        paint(canvas, self.1, Transform::from_scale(unit, unit), unit);
        let mask = Mask::new(canvas.pixmap.width(), canvas.pixmap.height());
        if let (Some(mut mask), Some(disc)) = (mask, circle(bounds.center(), bounds.w / 2.0)) {
            mask.fill_path(&disc, FillRule::Winding, true, canvas.transform());
            canvas.pixmap.apply_mask(&mask);
        }
    }
}

fn paint(canvas: &mut Canvas, marks: &[Mark], place: Transform, unit: f32) {
    let placed = |path: Option<Path>| path?.transform(place);
    for mark in marks {
        match *mark {
            Mark::Oval(colour, numbers) => {
                let [x, y, w, h] = numbers.map(f32::from);
                let oval = Rect::from_xywh(x - w, y - h, 2.0 * w, 2.0 * h);
                canvas.fill(placed(oval.and_then(PathBuilder::from_oval)), rgb(colour));
            }
            Mark::Patch(colour, points) => canvas.fill(placed(bends(points)), rgb(colour)),
            Mark::Trace(colour, width, points) => {
                canvas.stroke(placed(bends(points)), width * unit, rgb(colour));
            }
            Mark::Pair(marks) => {
                paint(canvas, marks, place, unit);
                paint(canvas, marks, place.pre_translate(100.0, 0.0).pre_scale(-1.0, 1.0), unit);
            }
            Mark::Around(count, [x, y], marks) => {
                for turn in 0..count {
                    let angle = 360.0 * f32::from(turn) / f32::from(count);
                    let turned = Transform::from_rotate_at(angle, x.into(), y.into());
                    paint(canvas, marks, place.pre_concat(turned), unit);
                }
            }
        }
    }
}

fn bends(points: &[i8]) -> Option<Path> {
    let (&[x, y], rest) = points.split_first_chunk()?;
    let mut path = PathBuilder::new();
    path.move_to(x.into(), y.into());
    for [a, b, x, y] in rest.as_chunks().0.iter().map(|bend| bend.map(f32::from)) {
        path.quad_to(a, b, x, y);
    }
    path.finish()
}
