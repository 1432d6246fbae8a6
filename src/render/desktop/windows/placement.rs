//! Where the window lies on its screen.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, GetWindowRect, SWP_FRAMECHANGED, SWP_NOACTIVATE,
    SWP_NOMOVE, SWP_NOSIZE, SWP_NOZORDER, SetWindowLongW, SetWindowPlacement, SetWindowPos,
    WINDOWPLACEMENT, WS_CAPTION, WS_THICKFRAME,
};

use crate::render::desktop::first_size::within;
use crate::render::ui::Rect;

const BORDER: i32 = (WS_CAPTION | WS_THICKFRAME) as i32;
const REFRAME: u32 = SWP_FRAMECHANGED | SWP_NOACTIVATE | SWP_NOZORDER;

thread_local! {
    /// Where the window was, while it fills the screen.
    static BEFORE: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

/// Windows opens each window a step lower than the last, whatever its size.
pub fn keep_on_screen(window: HWND) {
    let mut outline = RECT::default();
    // SAFETY: `outline` outlives the call.
    let known = unsafe { GetWindowRect(window, &mut outline) } != 0;
    if let Some(monitor) = monitor(window).filter(|_| known) {
        place(window, within(rect(outline), rect(monitor.rcWork)));
    }
}

pub fn fill_screen(window: HWND) {
    let length = size_of::<WINDOWPLACEMENT>() as u32;
    let mut before = WINDOWPLACEMENT { length, ..Default::default() };
    // SAFETY: the structure states its size.
    let known = unsafe { GetWindowPlacement(window, &mut before) } != 0;
    if let Some(monitor) = monitor(window).filter(|_| known && BEFORE.get().is_none()) {
        BEFORE.set(Some(before));
        restyle(window, |style| style & !BORDER);
        place(window, rect(monitor.rcMonitor));
    }
}

pub fn restore(window: HWND) {
    let Some(before) = BEFORE.take() else { return };
    restyle(window, |style| style | BORDER);
    // SAFETY: Windows filled the structure in.
    unsafe {
        SetWindowPlacement(window, &before);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, REFRAME | SWP_NOMOVE | SWP_NOSIZE);
    }
}

fn monitor(window: HWND) -> Option<MONITORINFO> {
    let mut about = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the structure states its size.
    let known =
        unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut about) };
    (known != 0).then_some(about)
}

fn restyle(window: HWND, change: impl FnOnce(i32) -> i32) {
    // SAFETY: neither call takes a pointer.
    unsafe { SetWindowLongW(window, GWL_STYLE, change(GetWindowLongW(window, GWL_STYLE))) };
}

fn place(window: HWND, Rect { x, y, w, h }: Rect) {
    // SAFETY: it takes no pointer.
    unsafe { SetWindowPos(window, null_mut(), x as i32, y as i32, w as i32, h as i32, REFRAME) };
}

fn rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left as f32, top as f32, (right - left) as f32, (bottom - top) as f32)
}
