//! A table's log on the disk: checksummed frames, appended and synced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::document::{Format, cannot_write, folder_of, sync_folder};
use crate::games::Reason;
use crate::table::{TableId, Writing};

const FORMAT: Format = Format { kind: "journal", version: 1 };

pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Starts a table's journal under a profile's folder.
    pub fn create(profile: &Path, table: TableId) -> Result<Self, Reason> {
        let path = profile.join("journals").join(table.to_string());
        let create = || {
            let folder = folder_of(&path)?;
            let mut file = File::create_new(&path)?;
            file.write_all(FORMAT.header().as_bytes())?;
            sync_folder(&folder);
            Ok(file)
        };
        let file = create().map_err(|error| cannot_write(&path, error))?;
        Ok(Self { path, file })
    }

    /// Returns once they are on the disk.
    pub fn append(&mut self, writings: &[Writing]) -> Result<(), Reason> {
        let mut append = || {
            let mut frames = Vec::new();
            for writing in writings {
                let body = postcard::to_stdvec(writing).map_err(io::Error::other)?;
                frames.extend((body.len() as u32).to_le_bytes());
                frames.extend(crc32fast::hash(&body).to_le_bytes());
                frames.extend(body);
            }
            self.file.write_all(&frames)?;
            self.file.sync_data()
        };
        append().map_err(|error| cannot_write(&self.path, error))
    }

    /// Removes the journal of a table that closed in good order: its games are in the records.
    pub fn discard(self) {
        drop(self.file);
        if let Err(error) = fs::remove_file(&self.path) {
            log::warn!("cannot remove {}: {error}", self.path.display());
        }
    }

    /// Everything up to the first torn frame.
    #[cfg(test)]
    pub fn read(path: &Path) -> Vec<Writing> {
        let bytes = fs::read(path).unwrap();
        let mut rest = FORMAT.content(path, &bytes).unwrap();
        std::iter::from_fn(|| {
            let mut word = || Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?));
            let (length, sum) = (word()?, word()?);
            let body = rest.split_off(..length as usize).filter(|b| crc32fast::hash(b) == sum)?;
            postcard::from_bytes(body).ok()
        })
        .collect()
    }
}
