//! macOS, through AppKit.

use objc2_app_kit::{NSApplication, NSRequestUserAttentionType};
use objc2_foundation::{MainThreadMarker, NSString};

use crate::render::ui::Vec2;

/// macOS keeps a new window on the screen by itself.
pub fn screen() -> Option<(Vec2, f32)> {
    None
}

pub fn has_events() -> Option<bool> {
    None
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
