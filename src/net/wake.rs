//! Keeps an idle laptop from sleeping, and on macOS the program from napping. The screen may still
//! go dark. Linux is not asked, since that would bring in a whole D-Bus client.

#[cfg(any(windows, target_os = "macos"))]
pub fn request() -> Option<keepawake::KeepAwake> {
    let request = keepawake::Builder::default().idle(true).reason("At a shared table").create();
    request.inspect_err(|error| log::warn!("cannot stay awake: {error}")).ok()
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn request() -> Option<()> {
    None
}
