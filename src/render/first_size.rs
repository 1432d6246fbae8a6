//! The size at which the window opens. miniquad cannot tell the screen's, so the system is asked.

use super::ui::{FULL_SIZE, Vec2};

/// What a title bar and a task bar take of a screen, at 100% scale.
const BARS: Vec2 = Vec2::new(16.0, 88.0);

const LEAST: Vec2 = Vec2::new(960.0, 600.0);

/// In physical pixels.
pub fn first_size() -> Vec2 {
    screen().map_or(FULL_SIZE, |(pixels, scale)| fit(pixels, scale))
}

fn fit(screen: Vec2, scale: f32) -> Vec2 {
    // The screens were drawn for this very display, so it is filled.
    if screen == FULL_SIZE {
        return screen;
    }
    (FULL_SIZE * scale).min(screen - BARS * scale).max(screen.min(LEAST)).round()
}

/// The main screen's pixels, and the system's scale.
#[cfg(windows)]
fn screen() -> Option<(Vec2, f32)> {
    use winsafe::co::SM;
    let side = |metric| winsafe::GetSystemMetrics(metric) as f32;
    // Windows reports scaled sizes until the program says that it scales by itself.
    let scaled = side(SM::CXSCREEN);
    winsafe::SetProcessDPIAware().ok()?;
    let pixels = Vec2::new(side(SM::CXSCREEN), side(SM::CYSCREEN));
    (scaled > 0.0).then_some((pixels, pixels.x / scaled))
}

#[cfg(target_os = "linux")]
fn screen() -> Option<(Vec2, f32)> {
    use x11rb::connection::Connection;
    let (connection, index) = x11rb::connect(None).ok()?;
    let root = connection.setup().roots.get(index)?;
    let pixels = Vec2::new(root.width_in_pixels.into(), root.height_in_pixels.into());
    // A bare X server resets when its last client goes, and would then refuse the window.
    std::mem::forget(connection);
    Some((pixels, 1.0))
}

/// macOS keeps a new window on the screen by itself.
#[cfg(not(any(windows, target_os = "linux")))]
fn screen() -> Option<(Vec2, f32)> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_laptop_and_is_no_larger_than_designed() {
        for (screen, scale, size) in [
            ([1366.0, 768.0], 1.0, [1280.0, 680.0]),
            ([960.0, 600.0], 1.0, [960.0, 600.0]),
            ([1280.0, 800.0], 1.0, [1280.0, 800.0]),
            ([1920.0, 1080.0], 1.0, [1280.0, 800.0]),
            ([1920.0, 1080.0], 1.5, [1896.0, 948.0]),
            ([2880.0, 1800.0], 2.0, [2560.0, 1600.0]),
        ] {
            assert_eq!(fit(screen.into(), scale), size.into());
        }
    }
}
