//! macOS, through AppKit.

use arboard::Clipboard;
use dispatch2::DispatchQueue;
pub use macroquad::miniquad::window::set_fullscreen;
use objc2::rc::autoreleasepool;
use objc2_app_kit::{NSApplication, NSRequestUserAttentionType};
use objc2_foundation::{MainThreadMarker, NSString, NSUserDefaults};

use super::{Stir, Wake};
use crate::render::ui::Vec2;

/// macOS keeps a new window on the screen by itself.
pub fn screen() -> Option<(Vec2, f32)> {
    None
}

/// There is none: waiting for an event runs the main loop, which could begin a frame or a dialog
/// inside this frame.
pub enum Sleeper {}

impl Sleeper {
    pub fn new() -> Option<(Self, Wake)> {
        None
    }

    pub fn sleep(&self, _millis: u32) -> Option<Stir> {
        match *self {}
    }
}

/// The key is there only while the appearance is dark, whether by choice or by the hour.
pub fn prefers_dark() -> Option<bool> {
    // This thread has no pool of its own.
    autoreleasepool(|_| {
        let key = NSString::from_str("AppleInterfaceStyle");
        let style = NSUserDefaults::standardUserDefaults().stringForKey(&key);
        Some(style.is_some_and(|style| style.to_string() == "Dark"))
    })
}

/// miniquad also calls a window minimised when it is moved, and then never restored.
pub fn keeps_keyboard() -> bool {
    let main = MainThreadMarker::new();
    main.is_some_and(|main| NSApplication::sharedApplication(main).keyWindow().is_some())
}

/// Runs a dialog on the main thread, between two frames.
///
/// On any other thread rfd panics, because miniquad never calls `NSApplication.run`. Inside a
/// frame, the dialog's own loop could begin another.
pub fn start_dialog(dialog: impl FnOnce() + Send + 'static) {
    DispatchQueue::main().exec_async(dialog);
}

/// miniquad's clipboard does nothing here.
pub fn clipboard_get() -> Option<String> {
    Clipboard::new().ok()?.get_text().ok()
}

pub fn clipboard_set(text: &str) {
    if let Err(error) = Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text)) {
        log::warn!("cannot copy: {error}");
    }
}

pub struct Frame(MainThreadMarker);

impl Frame {
    pub fn find() -> Option<Self> {
        MainThreadMarker::new().map(Self)
    }

    pub fn set_title(&self, title: &str) {
        if let Some(window) = NSApplication::sharedApplication(self.0).windows().iter().next() {
            window.setTitle(&NSString::from_str(title));
        }
    }

    /// The icon bounces once in the Dock, which leaves nothing to take back.
    pub fn set_urgent(&self, urgent: bool) {
        if urgent {
            NSApplication::sharedApplication(self.0)
                .requestUserAttention(NSRequestUserAttentionType::InformationalRequest);
        }
    }
}
