//! Makes glibc give large blocks back to the system, as the other systems' allocators do.

#![allow(unsafe_code)]

const LARGE: libc::c_int = 256 << 10;
/// Free heap that is kept. With less, each frame gives pages back and faults them in again.
const SPARE: libc::c_int = 4 << 20;

/// Left alone, glibc raises `LARGE` to the largest block yet freed, and from then on keeps every
/// board picture and search table that the program has finished with.
pub fn return_large_blocks() {
    for (setting, bytes) in [(libc::M_MMAP_THRESHOLD, LARGE), (libc::M_TRIM_THRESHOLD, SPARE)] {
        // SAFETY: it takes no pointer, and locks the allocator while it changes the setting.
        unsafe { libc::mallopt(setting, bytes) };
    }
}
