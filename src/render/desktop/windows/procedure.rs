//! A window procedure in front of miniquad's.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::Ime::{
    GCS_RESULTSTR, ImmGetCompositionStringW, ImmGetContext, ImmReleaseContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DefWindowProcW, PostMessageW, WM_APP, WM_CHAR, WM_DROPFILES, WM_LBUTTONUP, WM_MOUSEMOVE,
};

use super::{Frame, placement};
use crate::render::desktop::messages::{Route, Router};

const KEEP_ON_SCREEN: u32 = WM_APP;
const FULL_SCREEN: u32 = WM_APP + 1;
/// The point (-32768, -32768).
const NOWHERE: LPARAM = 0x8000_8000_u32 as LPARAM;

thread_local! {
    static DROPPED: Cell<Vec<PathBuf>> = const { Cell::new(Vec::new()) };
    static ROUTER: Cell<Router> = Cell::default();
}

/// Call it once, when the window has opened.
pub fn take_over_window() {
    if let Some(Frame(window)) = Frame::find() {
        // SAFETY: this is the window's own thread, and `intercept` needs no data.
        unsafe { SetWindowSubclass(window, Some(intercept), 0, 0) };
    }
    post(KEEP_ON_SCREEN, 0);
}

/// miniquad's own forgets where the window was, and leaves it as large as the screen.
pub fn set_fullscreen(on: bool) {
    post(FULL_SCREEN, on.into());
}

/// Moving the window calls miniquad, so it must wait until the frame is over.
fn post(message: u32, wparam: WPARAM) {
    if let Some(Frame(window)) = Frame::find() {
        // SAFETY: the message holds no pointer.
        unsafe { PostMessageW(window, message, wparam, 0) };
    }
}

/// What was dropped since the last call.
pub fn take_dropped_files() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    match message {
        // miniquad reads each dropped file whole, and panics at a folder or a locked file.
        // SAFETY: this message's `wparam` is a drop that is ours to free.
        WM_DROPFILES => DROPPED.set(unsafe { take_drop(wparam as HDROP) }),
        KEEP_ON_SCREEN => placement::keep_on_screen(window),
        FULL_SCREEN if wparam != 0 => placement::fill_screen(window),
        FULL_SCREEN => placement::restore(window),
        // SAFETY: the message is as it came.
        _ => return unsafe { deliver(window, message, wparam, lparam) },
    }
    0
}

unsafe fn deliver(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    let mut router = ROUTER.get();
    let route = router.route(message, wparam, lparam);
    ROUTER.set(router);
    // SAFETY: the message is passed on as it came, and those made here hold no pointer.
    unsafe {
        let tell = |message, wparam, lparam| DefSubclassProc(window, message, wparam, lparam);
        match route {
            Route::Miniquad => return tell(message, wparam, lparam),
            Route::System => return DefWindowProcW(window, message, wparam, lparam),
            Route::Nobody => {}
            // miniquad takes any code point here, though Windows sends none over 16 bits.
            Route::Character(character) => _ = tell(WM_CHAR, character as WPARAM, lparam),
            Route::Composed => {
                for character in composed(window).chars() {
                    tell(WM_CHAR, character as WPARAM, 0);
                }
            }
            Route::Capture => {
                SetCapture(window);
                // miniquad puts a press where the pointer last moved, which may be `NOWHERE`.
                tell(WM_MOUSEMOVE, wparam, lparam);
                tell(message, wparam, lparam);
            }
            Route::Release => {
                ReleaseCapture();
                tell(message, wparam, lparam);
            }
            Route::CallOff => {
                tell(WM_MOUSEMOVE, 0, NOWHERE);
                tell(WM_LBUTTONUP, 0, NOWHERE);
            }
        }
    }
    0
}

/// The text that the input method has just finished. None comes while it is turned off.
fn composed(window: HWND) -> String {
    // SAFETY: Windows checks the handles, and the buffer has the size that is stated, in bytes.
    unsafe {
        let context = ImmGetContext(window);
        let read = |buffer, bytes| ImmGetCompositionStringW(context, GCS_RESULTSTR, buffer, bytes);
        let mut units = vec![0u16; read(null_mut(), 0).max(0) as usize / 2];
        read(units.as_mut_ptr().cast(), 2 * units.len() as u32);
        ImmReleaseContext(window, context);
        char::decode_utf16(units).flatten().collect()
    }
}

unsafe fn take_drop(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: the caller gives the drop up. Each buffer has room for its path and a zero.
    unsafe {
        let path = |index| {
            let mut path = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, path.as_mut_ptr(), path.len() as u32);
            PathBuf::from(OsString::from_wide(&path[..length as usize]))
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
