//! File operations that wait a little for a file that another program holds. On Windows an
//! antivirus, an indexer or a sync client opens each file that has just been written.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use backon::{BlockingRetryable, ConstantBuilder};

const PAUSE: Duration = Duration::from_millis(25);
const RETRIES: usize = 60;

/// Windows' sharing and lock violations. Opening a folder is "access denied", and stays so.
const TO_READ: &[i32] = if cfg!(windows) { &[32, 33] } else { &[] };
/// Also "access denied", as for replacing an open file, and cutting one that is mapped.
const TO_CHANGE: &[i32] = if cfg!(windows) { &[5, 32, 33, 1224] } else { &[] };

pub fn open(path: &Path) -> io::Result<File> {
    retry(TO_READ, || File::open(path))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    retry(TO_READ, || fs::read(path))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    change(|| fs::rename(from, to))
}

pub fn remove(path: &Path) -> io::Result<()> {
    change(|| fs::remove_file(path))
}

/// Any other change, which must be safe to repeat.
pub fn change<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(TO_CHANGE, attempt)
}

fn retry<T>(passing: &[i32], attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    attempt
        .retry(ConstantBuilder::new().with_delay(PAUSE).with_max_times(RETRIES))
        .when(|error| error.raw_os_error().is_some_and(|code| passing.contains(&code)))
        .call()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error that is left, and how many attempts were made.
    fn outcome(errors: &[i32]) -> (Option<i32>, usize) {
        let mut attempts = 0;
        let result = retry(&[5, 32], || {
            attempts += 1;
            errors.get(attempts - 1).map_or(Ok(()), |&code| Err(io::Error::from_raw_os_error(code)))
        });
        (result.err().and_then(|error| error.raw_os_error()), attempts)
    }

    #[test]
    fn only_a_held_file_is_tried_again_and_not_for_ever() {
        assert_eq!(outcome(&[32, 5, 32]), (None, 4));
        assert_eq!(outcome(&[32, 2, 32]), (Some(2), 2));
        assert_eq!(outcome(&[5; 2 * RETRIES]), (Some(5), RETRIES + 1));
    }
}
