//! Lets a test end a debug build at any step of any write, as a kill would, or stall the disk.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

/// Which step is the last, counted from 1.
static FATAL: LazyLock<Option<u64>> = LazyLock::new(|| {
    std::env::var("LANTING_DIE_AT").ok().filter(|_| cfg!(debug_assertions))?.parse().ok()
});

/// Marks a moment at which the disk differs from the moment before.
pub fn step() {
    static STEPS: AtomicU64 = AtomicU64::new(1);
    if FATAL.is_some_and(|fatal| STEPS.fetch_add(1, Ordering::SeqCst) >= fatal) {
        std::process::exit(137);
    }
}

/// Writes all the bytes, with a step before, in the middle and after.
pub fn write(file: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    let (first, second) = bytes.split_at(if FATAL.is_some() { bytes.len() / 2 } else { 0 });
    for half in [first, second] {
        step();
        file.write_all(half)?;
    }
    step();
    Ok(())
}

/// While this is kept, every sync of a folder under the given one hangs, as on a stuck disk.
#[cfg(test)]
pub struct Stall(std::path::PathBuf);

#[cfg(test)]
static STALLED: std::sync::Mutex<Vec<std::path::PathBuf>> = std::sync::Mutex::new(Vec::new());

#[cfg(test)]
impl Stall {
    pub fn under(folder: std::path::PathBuf) -> Self {
        STALLED.lock().unwrap().push(folder.clone());
        Self(folder)
    }

    pub(super) fn wait_at(folder: &std::path::Path) {
        while STALLED.lock().unwrap().iter().any(|stalled| folder.starts_with(stalled)) {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }
}

#[cfg(test)]
impl Drop for Stall {
    fn drop(&mut self) {
        STALLED.lock().unwrap().retain(|stalled| *stalled != self.0);
    }
}
