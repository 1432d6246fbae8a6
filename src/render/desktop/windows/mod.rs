//! Windows, through its own calls.

#![allow(unsafe_code)]

mod placement;
mod procedure;

use std::io::{IsTerminal, stderr, stdin, stdout};
use std::ptr::null_mut;

pub use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use windows_registry::CURRENT_USER;
use windows_sys::Win32::Foundation::{HANDLE, HWND, WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::System::Threading::{CreateEventW, SetEvent};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    FLASHW_STOP, FLASHW_TIMERNOFG, FLASHW_TRAY, FLASHWINFO, FindWindowExW, FlashWindowEx,
    GetSystemMetrics, GetWindowThreadProcessId, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx,
    QS_ALLINPUT, SM_CXSCREEN, SM_CYSCREEN, SetProcessDPIAware, SetWindowTextW,
};
use windows_sys::core::w;

pub use self::procedure::{set_fullscreen, take_dropped_files, take_over_window};
use super::{Stir, Wake};
use crate::render::ui::Vec2;

pub fn screen() -> Option<(Vec2, f32)> {
    // SAFETY: neither call takes a pointer.
    let side = |metric| unsafe { GetSystemMetrics(metric) } as f32;
    // Windows reports scaled sizes until the program says that it scales by itself.
    let scaled = side(SM_CXSCREEN);
    let aware = unsafe { SetProcessDPIAware() } != 0;
    let pixels = Vec2::new(side(SM_CXSCREEN), side(SM_CYSCREEN));
    (aware && scaled > 0.0).then_some((pixels, pixels.x / scaled))
}

/// Holds an event that resets itself, and lasts as long as the program.
pub struct Sleeper(HANDLE);

impl Sleeper {
    pub fn new() -> Option<(Self, Wake)> {
        // SAFETY: both pointers may be null.
        let event = unsafe { CreateEventW(null_mut(), 0, 0, null_mut()) };
        let number = event as usize;
        // SAFETY: the event is never closed, and any thread may set it.
        let wake: Wake = Box::new(move || _ = unsafe { SetEvent(number as HANDLE) });
        (!event.is_null()).then_some((Self(event), wake))
    }

    pub fn sleep(&self, millis: u32) -> Option<Stir> {
        // SAFETY: the list has the one handle that is stated.
        let woken = unsafe {
            MsgWaitForMultipleObjectsEx(1, &self.0, millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        // After a failure too, miniquad gets its turn.
        (!matches!(woken, WAIT_OBJECT_0 | WAIT_TIMEOUT)).then_some(Stir::Other)
    }
}

pub fn prefers_dark() -> Option<bool> {
    let key = CURRENT_USER.open(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize");
    Some(key.ok()?.get_u32("AppsUseLightTheme").ok()? == 0)
}

/// Closes the console that Windows made for a double click. A shell's console is kept.
pub fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the list has room for as many as are asked for.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, stdout().is_terminal()),
        (STD_ERROR_HANDLE, stderr().is_terminal()),
    ];
    // SAFETY: the standard library takes a null stream for one that discards. A stale handle could
    // come to mean one of our files.
    unsafe {
        FreeConsole();
        for (stream, _) in streams.into_iter().filter(|&(_, was_console)| was_console) {
            SetStdHandle(stream, null_mut());
        }
    }
}

pub struct Frame(HWND);

impl Frame {
    pub fn find() -> Option<Self> {
        let (mut window, mut process) = (null_mut(), 0);
        while process != std::process::id() {
            // SAFETY: the class's name ends in a zero, and Windows checks window handles.
            window = unsafe { FindWindowExW(null_mut(), window, w!("MINIQUADAPP"), null_mut()) };
            if window.is_null() {
                return None;
            }
            // SAFETY: `process` outlives the call.
            unsafe { GetWindowThreadProcessId(window, &mut process) };
        }
        Some(Self(window))
    }

    pub fn set_title(&self, title: &str) {
        let title: Vec<u16> = title.encode_utf16().chain([0]).collect();
        // SAFETY: the title ends in a zero, and is copied.
        unsafe { SetWindowTextW(self.0, title.as_ptr()) };
    }

    pub fn set_urgent(&self, urgent: bool) {
        let flash = FLASHWINFO {
            cbSize: size_of::<FLASHWINFO>() as u32,
            hwnd: self.0,
            dwFlags: if urgent { FLASHW_TRAY | FLASHW_TIMERNOFG } else { FLASHW_STOP },
            uCount: 0,
            dwTimeout: 0,
        };
        // SAFETY: the structure is whole, and states its size.
        unsafe { FlashWindowEx(&flash) };
    }
}
