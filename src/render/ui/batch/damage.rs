//! Where two frames differ.

use macroquad::texture::Texture2D;

use super::{Corner, Frame, Image, Light, Rect, Step, Vec2};

#[derive(PartialEq)]
enum Shape<'a> {
    Polygon(&'a [Corner]),
    Image(Image),
}

/// All that decides what one step paints.
type Stroke<'a> = (Shape<'a>, Light, Option<&'a Texture2D>);

fn strokes(frame: &Frame) -> Vec<Stroke<'_>> {
    let (mut light, mut texture, mut strokes) = (Light::Day, None, Vec::new());
    for step in &frame.steps {
        match step {
            Step::Bind(next) => texture = Some(next),
            Step::Light(next) => light = *next,
            Step::Polygon(range) => {
                strokes.push((Shape::Polygon(&frame.corners[range.clone()]), light, texture))
            }
            Step::Image(image) => strokes.push((Shape::Image(*image), light, texture)),
        }
    }
    strokes
}

pub fn outline(corners: &[Corner]) -> Option<Rect> {
    let first = corners.first()?.at;
    let grow = |(from, to): (Vec2, Vec2), it: &Corner| (from.min(it.at), to.max(it.at));
    let (from, to) = corners.iter().fold((first, first), grow);
    Some(Rect::new(from.x, from.y, to.x - from.x, to.y - from.y))
}

/// Whole pixels, outside which the two look the same. Empty if they are the same.
pub(super) fn between(before: &Frame, after: &Frame) -> Rect {
    let (before, after) = (strokes(before), strokes(after));
    let same = before.iter().rev().zip(after.iter().rev()).take_while(|(a, b)| a == b).count();
    let (before, after) = (&before[..before.len() - same], &after[..after.len() - same]);
    let paired = before.len().min(after.len());
    let unlike = before.iter().zip(after).filter(|(a, b)| a != b).flat_map(|(a, b)| [a, b]);
    let changed = unlike.chain(&before[paired..]).chain(&after[paired..]);
    let outlines = changed.filter_map(|(shape, ..)| match shape {
        Shape::Polygon(corners) => outline(corners),
        Shape::Image(image) => Some(image.rect),
    });
    outlines.reduce(Rect::combine_with).map_or(Rect::default(), |rect| {
        let (from, to) = (rect.point().floor(), (rect.point() + rect.size()).ceil());
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::batch::Batch;
    use crate::render::ui::palette::INK;

    /// Squares of 10 pixels at these places in a row.
    fn frame(light: Light, places: &[f32]) -> Frame {
        let mut batch = Batch::new(None);
        batch.begin(Vec2::splat(1000.0), 1.0);
        batch.frame.steps.push(Step::Light(light));
        for &x in places {
            batch.image(Rect::new(x, 20.0, 10.0, 10.0), Rect::new(0.0, 0.0, 1.0, 1.0), INK);
        }
        batch.frame
    }

    #[test]
    fn what_has_moved_come_gone_or_been_lit_anew_is_painted_again() {
        let before = frame(Light::Day, &[0.0, 100.0, 200.0]);
        for (light, places, (x, width)) in [
            (Light::Day, &[0.0, 120.5, 200.0][..], (100.0, 31.0)),
            (Light::Day, &[0.0, 200.0], (100.0, 10.0)),
            (Light::Day, &[0.0, 50.0, 100.0, 200.0], (50.0, 10.0)),
            (Light::Day, &[100.0, 0.0, 200.0], (0.0, 110.0)),
            (Light::Night, &[0.0, 100.0, 200.0], (0.0, 210.0)),
        ] {
            assert_eq!(between(&before, &frame(light, places)), Rect::new(x, 20.0, width, 10.0));
        }
        assert_eq!(between(&before, &before), Rect::default());
    }
}
