//! The size at which the window opens. miniquad cannot tell the screen's, so the system is asked.

use super::system::screen;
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
}
