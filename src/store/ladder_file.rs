//! The ladder on the disk: items are only appended, by every program that uses the data folder.

use std::collections::HashSet;
use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::document::{Format, cannot_read, cannot_write};
use super::profile::lock_file;
use super::{Store, held};
use crate::ladder::{Book, Item, MOST_ITEM_BYTES, Mark};
use crate::reason::Reason;

const FORMAT: Format = Format { kind: "ladder", version: 1 };
/// More than a full book of the largest items takes, with its slack.
const MOST_BYTES: u64 = 160 << 20;
/// The file is written afresh once it has a quarter more than the book, and so many items besides.
const SLACK: usize = 1000;

pub struct LadderFile {
    path: PathBuf,
    /// Random, and new each time that the file is written afresh.
    generation: Option<[u8; 8]>,
    /// How much of that generation has been read: bytes, and items.
    read: (u64, usize),
}

impl Store {
    pub fn ladder_file(&self) -> LadderFile {
        LadderFile { path: self.root.join("ladder"), generation: None, read: (0, 0) }
    }
}

impl LadderFile {
    /// Reads into the book what others have written, and writes what the book has accepted. A file
    /// that is not a ladder of this version is left alone.
    pub fn sync(&mut self, book: &mut Book) -> Result<(), Reason> {
        let turn = lock_file(&self.path.with_extension("lock"));
        let _not_on_every_drive = turn.as_ref().map(File::lock);
        let mut unsaved = std::mem::take(&mut book.unsaved);
        unsaved.sort_unstable();
        unsaved.dedup();
        let bytes = self.read_on()?;
        let mut written = HashSet::new();
        for item in frames(&bytes) {
            self.read.1 += 1;
            let found = book.restore(item).filter(|(mark, _)| unsaved.binary_search(mark).is_ok());
            written.extend(found);
        }
        book.sweep();
        let is_new = |mark: Mark, item: &Item| !written.contains(&(mark, item.signers()));
        let fresh = unsaved.iter().filter_map(|&it| book.item(it).filter(|item| is_new(it, item)));
        let (fresh, held): (Vec<_>, _) = (fresh.collect(), book.all().len());
        let outcome = match self.generation {
            _ if fresh.is_empty() => Ok(()),
            Some(_) if self.read.1 < held + held / 4 + SLACK && self.read.0 < MOST_BYTES => {
                self.append(&fresh)
            }
            _ => self.rewrite(book),
        };
        if outcome.is_err() {
            book.unsaved = unsaved;
            book.unsaved.truncate(held);
        }
        outcome.map_err(|error| cannot_write(&self.path, error))
    }

    /// The frames that have not been read yet.
    fn read_on(&mut self) -> Result<Vec<u8>, Reason> {
        let failed = |error| cannot_read(&self.path, error);
        let (mut head, mut bytes) = (Vec::new(), Vec::new());
        let mut file = match held::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            file => Some(file.map_err(failed)?),
        };
        file.iter()
            .try_for_each(|it| it.take(64).read_to_end(&mut head).map(drop))
            .map_err(failed)?;
        // A power cut can leave it empty.
        let Some(file) = file.as_mut().filter(|_| !head.is_empty()) else {
            self.generation = None;
            return Ok(bytes);
        };
        let content = FORMAT.content(&self.path, &head)?;
        let generation = content.first_chunk().copied();
        if std::mem::replace(&mut self.generation, generation) != generation {
            self.read = ((head.len() - content.len() + 8) as u64, 0);
        }
        let left = file.metadata().map_err(failed)?.len().saturating_sub(self.read.0);
        bytes.reserve_exact(left.min(MOST_BYTES) as usize);
        file.seek(SeekFrom::Start(self.read.0)).map_err(failed)?;
        self.read.0 += file.take(MOST_BYTES).read_to_end(&mut bytes).map_err(failed)? as u64;
        Ok(bytes)
    }

    /// Not synced: the hall gives back whatever a power cut takes.
    fn append(&mut self, items: &[&Item]) -> io::Result<()> {
        let bytes: Vec<_> = items.iter().flat_map(|item| frame(item)).collect();
        held::change(|| OpenOptions::new().append(true).open(&self.path))?.write_all(&bytes)?;
        self.read = (self.read.0 + bytes.len() as u64, self.read.1 + items.len());
        Ok(())
    }

    fn rewrite(&mut self, book: &Book) -> io::Result<()> {
        let (draft, generation) =
            (self.path.with_extension("new"), fastrand::u64(..).to_le_bytes());
        let mut file = BufWriter::new(held::change(|| File::create(&draft))?);
        file.write_all(&[FORMAT.header().as_bytes(), &generation].concat())?;
        book.all().try_for_each(|item| file.write_all(&frame(item)))?;
        let mut file = file.into_inner()?;
        file.sync_all()?;
        let length = file.stream_position()?;
        drop(file);
        held::rename(&draft, &self.path)?;
        (self.generation, self.read) = (Some(generation), (length, book.all().len()));
        Ok(())
    }
}

fn frame(item: &Item) -> Vec<u8> {
    let bytes = item.bytes();
    [&(bytes.len() as u16).to_le_bytes()[..], &crc32fast::hash(bytes).to_le_bytes(), bytes].concat()
}

/// After damage, or a torn write, it goes on at the next frame that is whole.
fn frames(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        loop {
            let (&[low, high, ref sum @ ..], rest) = bytes.split_first_chunk::<6>()?;
            let length = usize::from(u16::from_le_bytes([low, high]));
            let found = rest.split_at_checked(length).filter(|(item, _)| {
                (1..=MOST_ITEM_BYTES).contains(&length)
                    && crc32fast::hash(item) == u32::from_le_bytes(*sum)
            });
            bytes = found.map_or(&bytes[1..], |(_, rest)| rest);
            if let Some((item, _)) = found {
                return Some(item);
            }
        }
    })
}
