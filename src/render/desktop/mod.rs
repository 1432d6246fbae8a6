//! What the window needs of the system, and miniquad does not give.
//!
//! Each system's file has `screen`, for the main screen's pixels and scale; `has_events`, for
//! whether any await miniquad, if that can be known; and a `Frame`, which is the open window as the
//! system sees it.

mod alert;
mod first_size;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc;
mod icon;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "linux", path = "x11.rs")]
mod system;
#[cfg(target_os = "linux")]
mod xlib;

use std::io::IsTerminal;

pub use alert::Alert;
pub use first_size::first_size;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use glibc::return_large_blocks;
pub use icon::icon;
pub use system::has_events;
#[cfg(windows)]
pub use system::{close_own_console, take_dropped_files, take_over_drops};

/// Shows a failure in the system's own message box, unless a terminal will show it.
pub fn complain(title: &str, text: &str) {
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    if has_display && !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        let dialog = dialog.set_title(title).set_description(text);
        // On this thread a Windows box would hand messages to the window that has just died.
        match cfg!(windows) {
            true => drop(std::thread::spawn(|| dialog.show()).join()),
            false => drop(dialog.show()),
        }
    }
}
