//! Makes glibc give large blocks back to the system, as the other systems' allocators do.

#![allow(unsafe_code)]

const LARGE: libc::c_int = 256 << 10;

/// Left alone, glibc raises this limit to the largest block yet freed, and from then on keeps every
/// board picture and search table that the window has finished with.
pub fn return_large_blocks() {
    // SAFETY: it takes no pointer, and locks the allocator while it changes the setting.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE) };
}
