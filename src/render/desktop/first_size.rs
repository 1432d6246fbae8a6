//! The size at which the window opens. miniquad cannot tell the screen's, so the system is asked.

use super::system::screen;
#[cfg(any(windows, test))]
use crate::render::ui::Rect;
use crate::render::ui::{FULL_SIZE, Vec2};

/// What a title bar and a task bar take of a screen, at 100% scale.
const BARS: Vec2 = Vec2::new(16.0, 88.0);

const LEAST: Vec2 = Vec2::new(960.0, 600.0);

/// In physical pixels.
pub fn first_size() -> Vec2 {
    // A display of the designed size is filled, where a window manager makes room for its own bars.
    let screen = screen().filter(|&(pixels, _)| cfg!(windows) || pixels != FULL_SIZE);
    screen.map_or(FULL_SIZE, |(pixels, scale)| fit(pixels, scale))
}

fn fit(screen: Vec2, scale: f32) -> Vec2 {
    (FULL_SIZE * scale).min(screen - BARS * scale).max(screen.min(LEAST)).round()
}

/// `window`, moved and if need be shrunk to lie in `area`, which is what the task bar leaves.
#[cfg(any(windows, test))]
pub fn within(window: Rect, area: Rect) -> Rect {
    let size = window.size().min(area.size());
    let corner = window.point().min(area.point() + area.size() - size).max(area.point());
    Rect::new(corner.x, corner.y, size.x, size.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_laptop_and_is_no_larger_than_designed() {
        for (screen, scale, size) in [
            ([1366.0, 768.0], 1.0, [1280.0, 680.0]),
            ([960.0, 600.0], 1.0, [960.0, 600.0]),
            ([1280.0, 800.0], 1.0, [1264.0, 712.0]),
            ([1920.0, 1080.0], 1.0, [1280.0, 800.0]),
            ([1920.0, 1080.0], 1.5, [1896.0, 948.0]),
            ([2880.0, 1800.0], 2.0, [2560.0, 1600.0]),
        ] {
            assert_eq!(fit(screen.into(), scale), size.into());
        }
    }

    #[test]
    fn the_window_is_moved_or_shrunk_out_from_under_the_task_bar() {
        let rect = |[x, y, w, h]: [i16; 4]| Rect::new(x.into(), y.into(), w.into(), h.into());
        for (window, area, placed) in [
            ([52, 52, 1296, 839], [0, 0, 1920, 1040], [52, 52, 1296, 839]),
            ([104, 104, 1296, 719], [0, 0, 1366, 728], [70, 9, 1296, 719]),
            ([26, 26, 1296, 719], [0, 0, 1366, 688], [26, 0, 1296, 688]),
            ([-1920, 0, 1296, 839], [-1858, 0, 1858, 1080], [-1858, 0, 1296, 839]),
        ] {
            assert_eq!(within(rect(window), rect(area)), rect(placed));
        }
    }
}
