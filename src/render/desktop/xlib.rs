//! A look into miniquad's own X connection, which it keeps to itself but OpenGL knows.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::sync::LazyLock;

use libloading::Library;

struct Xlib {
    current_display: unsafe extern "C" fn() -> *mut c_void,
    pending: unsafe extern "C" fn(*mut c_void) -> c_int,
    _libraries: [Library; 2],
}

// SAFETY: miniquad has loaded both libraries already, each field has the type that its header
// declares, and they are never unloaded.
static XLIB: LazyLock<Result<Xlib, libloading::Error>> = LazyLock::new(|| unsafe {
    let (gl, x11) = (Library::new("libGL.so.1")?, Library::new("libX11.so.6")?);
    Ok(Xlib {
        current_display: *gl.get(c"glXGetCurrentDisplay")?,
        pending: *x11.get(c"XPending")?,
        _libraries: [gl, x11],
    })
});

pub fn has_events() -> Option<bool> {
    let xlib = XLIB.as_ref().ok()?;
    // SAFETY: the display is that of this thread's context, so it is open and this thread's to use.
    unsafe {
        let display = (xlib.current_display)();
        (!display.is_null()).then(|| (xlib.pending)(display) > 0)
    }
}
