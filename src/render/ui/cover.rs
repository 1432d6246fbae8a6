//! Finds what opaque things hide. Without a graphics card, a frame costs what it paints.

use super::Rect;

/// The parts of `rect` that none of `covers` hides.
pub fn uncovered(rect: Rect, covers: impl Iterator<Item = Rect>) -> Vec<Rect> {
    covers.fold(vec![rect], |parts, cover| {
        parts.into_iter().flat_map(|part| around(part, cover)).collect()
    })
}

fn around(rect: Rect, cover: Rect) -> impl Iterator<Item = Rect> {
    let parts = match rect.intersect(cover).filter(has_area) {
        None => [rect, Rect::default(), Rect::default(), Rect::default()],
        Some(hole) => [
            Rect { h: hole.y - rect.y, ..rect },
            Rect { x: rect.x, w: hole.x - rect.x, ..hole },
            Rect { x: hole.right(), w: rect.right() - hole.right(), ..hole },
            Rect { y: hole.bottom(), h: rect.bottom() - hole.bottom(), ..rect },
        ],
    };
    parts.into_iter().filter(has_area)
}

pub fn has_area(rect: &Rect) -> bool {
    rect.w > 0.0 && rect.h > 0.0
}

/// A large opaque rectangle about the middle of RGBA pixels. It is empty if the middle is not opaque.
pub fn opaque_core(bytes: &[u8], width: usize, height: usize) -> Rect {
    let opaque = |x: usize, y: usize| bytes[4 * (y * width + x) + 3] == 255;
    let (mut left, mut right) = (0, width);
    let mut best = Rect::default();
    for reach in 0..height / 2 {
        let (top, bottom) = (height / 2 - reach - 1, height / 2 + reach);
        for y in [top, bottom] {
            left = (left..width / 2).rfind(|&x| !opaque(x, y)).map_or(left, |x| x + 1);
            right = (width / 2..right).find(|&x| !opaque(x, y)).unwrap_or(right);
        }
        let [x, y, w, h] = [left, top, right - left, bottom + 1 - top].map(|length| length as f32);
        if w * h > best.w * best.h {
            best = Rect::new(x, y, w, h);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::super::vec2;
    use super::*;

    #[test]
    fn each_pixel_that_no_cover_hides_is_painted_once() {
        let mut dice = fastrand::Rng::with_seed(9);
        for _ in 0..200 {
            let [rect, covers @ ..] = [(); 5].map(|()| {
                let [x, y, w, h] = [(); 4].map(|()| f32::from(dice.u8(..12)));
                Rect::new(x, y, w, h)
            });
            let parts = uncovered(rect, covers.into_iter());
            for at in (0..24 * 24).map(|n| vec2((n % 24) as f32, (n / 24) as f32) + 0.5) {
                let shows = rect.contains(at) && !covers.iter().any(|cover| cover.contains(at));
                assert_eq!(
                    parts.iter().filter(|part| part.contains(at)).count(),
                    usize::from(shows)
                );
            }
        }
    }

    #[test]
    fn a_core_leaves_out_every_pixel_that_can_be_seen_through() {
        let core = |clear: &[usize]| {
            let alpha = |n| if clear.contains(&n) { 254 } else { 255 };
            let bytes: Vec<u8> = (0..100).flat_map(|n| [0, 0, 0, alpha(n)]).collect();
            opaque_core(&bytes, 10, 10)
        };
        assert_eq!(core(&[]), Rect::new(0.0, 0.0, 10.0, 10.0));
        assert_eq!(core(&[0, 1, 9, 90, 99]), Rect::new(0.0, 1.0, 10.0, 8.0));
        assert_eq!(core(&[41]), Rect::new(2.0, 0.0, 8.0, 10.0));
        assert!(!has_area(&core(&[44, 45])));
    }
}
