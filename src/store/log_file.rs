//! The window's log file. It is bounded, and several copies may write to it at once.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::Store;
use super::document::folder_of;

/// A file of this size replaces the old one, and a new one is begun.
const FULL: u64 = 256 << 10;
const LINE_CHARS: usize = 1000;

pub struct LogFile {
    pub path: PathBuf,
    file: Option<File>,
}

impl Store {
    pub fn log_file(&self) -> LogFile {
        LogFile { path: self.root.join("lanting.log"), file: None }
    }
}

impl LogFile {
    /// Whatever `text` holds, it makes one line.
    pub fn append(&mut self, text: &str) -> io::Result<()> {
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let line: String = text.chars().take(LINE_CHARS).map(printable).chain(['\n']).collect();
        let has_room = |file: &File| file.metadata().is_ok_and(|it| it.len() < FULL);
        let file = self.file.take().filter(has_room).map_or_else(|| self.open(), Ok)?;
        self.file.insert(file).write_all(line.as_bytes())
    }

    fn open(&self) -> io::Result<File> {
        folder_of(&self.path)?;
        // By its path, since another copy may have begun the new file already.
        let length = fs::metadata(&self.path).map_or(0, |it| it.len());
        // Any thread may log, so none waits for a file that another program holds. The next line
        // tries again, and meanwhile the file may grow to twice its size.
        if length >= FULL
            && let Err(error) = fs::rename(&self.path, self.path.with_extension("old.log"))
            && length >= 2 * FULL
        {
            return Err(error);
        }
        File::options().create(true).append(true).open(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_copies_keep_the_latest_lines_in_two_bounded_files() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("兰亭");
        let store = Store::locate(Some(root.clone())).unwrap();
        let mut copies = [store.log_file(), store.log_file()];
        for n in 0..900 {
            copies[n % 2].append(&format!("{n} \n{}", "x".repeat(5000))).unwrap();
        }
        let texts =
            ["lanting.old.log", "lanting.log"].map(|it| fs::read_to_string(root.join(it)).unwrap());
        assert_eq!(fs::read_dir(&root).unwrap().count(), 2);
        assert!(texts.iter().all(|text| text.len() <= FULL as usize + LINE_CHARS + 1));
        let number = |line: &str| line.split(' ').next().unwrap().parse().unwrap();
        let kept: Vec<usize> = texts.concat().lines().map(number).collect();
        assert!(kept.len() > 260 && kept.iter().copied().eq(900 - kept.len()..900));
    }

    #[test]
    fn a_file_that_cannot_be_set_aside_takes_more_lines_up_to_a_bound() {
        let folder = tempfile::tempdir().unwrap();
        let mut log = Store::locate(Some(folder.path().into())).unwrap().log_file();
        let obstacle = folder.path().join("lanting.old.log");
        fs::create_dir(&obstacle).unwrap();
        // Each line is 512 bytes.
        let taken = (0..2000).filter(|_| log.append(&"x".repeat(511)).is_ok()).count();
        assert_eq!(taken as u64, 2 * FULL / 512);
        fs::remove_dir(obstacle).unwrap();
        log.append("again").unwrap();
        assert_eq!(fs::read_to_string(&log.path).unwrap(), "again\n");
    }
}
