//! What the window needs of the system, and miniquad does not give.
//!
//! Each system's file has `screen`, for the main screen's pixels and scale; a `Sleeper`, which waits
//! for an event or a [`Wake`], if the system can; `prefers_dark`, for the desktop's theme, if it
//! has one; a `Frame`, which is the open window as the system sees it; and `clipboard_get`,
//! `clipboard_set` and `set_fullscreen`, which are miniquad's where those work.

mod alert;
mod appearance;
mod first_size;
mod icon;
#[cfg(any(windows, test))]
mod messages;
#[cfg(target_os = "linux")]
mod portal;
mod screen_on;
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "linux", path = "x11.rs")]
mod system;
#[cfg(target_os = "linux")]
mod xlib;

use std::io::IsTerminal;

pub use alert::Alert;
pub use appearance::Appearance;
pub use first_size::first_size;
pub use icon::icon;
pub use screen_on::ScreenOn;
pub use system::{Sleeper, clipboard_get, clipboard_set, set_fullscreen};
#[cfg(windows)]
pub use system::{close_own_console, take_dropped_files, take_over_window};
#[cfg(target_os = "macos")]
pub use system::{keeps_keyboard, start_dialog};
#[cfg(target_os = "linux")]
pub use xlib::Backdrop;

/// Ends a [`Sleeper`]'s sleep, or else its next, from any thread.
pub type Wake = Box<dyn Fn() + Send + Sync>;

/// The first event that awaits miniquad.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 tells them apart"))]
pub enum Stir {
    /// A key or the pointer, which leave the window's pixels as they are.
    Input,
    Other,
}

/// Only Linux has software OpenGL that can open the window.
#[cfg(not(target_os = "linux"))]
pub struct Backdrop;

#[cfg(not(target_os = "linux"))]
impl Backdrop {
    pub fn find() -> Option<Self> {
        None
    }

    pub fn is_kept(&self) -> bool {
        false
    }

    pub fn confine(&self, _only: super::ui::Rect) {}

    pub fn keep(&self) {}
}

/// Whether a window that miniquad calls minimised has the keyboard all the same.
#[cfg(not(target_os = "macos"))]
pub fn keeps_keyboard() -> bool {
    false
}

/// Runs one of the system's dialogs while the window goes on drawing, or else drops it.
#[cfg(not(target_os = "macos"))]
pub fn start_dialog(dialog: impl FnOnce() + Send + 'static) {
    if let Err(error) = std::thread::Builder::new().name("dialog".into()).spawn(dialog) {
        log::warn!("cannot start a dialog: {error}");
    }
}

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
