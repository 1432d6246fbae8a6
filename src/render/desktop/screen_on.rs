//! Keeps the screen from going dark while nobody touches the computer. Linux is not asked, since
//! that would bring in a whole D-Bus client.

/// The request lasts until this is dropped.
pub struct ScreenOn {
    #[cfg(any(windows, target_os = "macos"))]
    _request: Option<keepawake::KeepAwake>,
}

impl ScreenOn {
    pub fn request() -> Self {
        Self {
            #[cfg(any(windows, target_os = "macos"))]
            _request: (keepawake::Builder::default().display(true).idle(true))
                .reason("Showing the projector")
                .create()
                .inspect_err(|error| log::warn!("cannot keep the screen on: {error}"))
                .ok(),
        }
    }
}
