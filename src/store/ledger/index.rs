//! A cache of the records' briefs, checked against the folder at each use.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::{Brief, Ledger};
use crate::reason::{Cause, Reason};
use crate::store::document::{Format, cannot_read};
use crate::store::held;
use crate::store::record::{EXTENSION, FOLDER};

const FORMAT: Format = Format { kind: "index", version: 1 };
/// Another version of the program may sum a record up differently, and starts afresh. The number
/// after it rises with each change to [`Brief`].
const WRITER: &str = concat!(env!("CARGO_PKG_VERSION"), "/7");
/// The fewest files that are worth a thread.
const BATCH: usize = 256;

/// How far the reading of new files has come.
#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    /// How many are read, of how many.
    pub fn files(&self) -> (usize, usize) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }
}

/// A file's length and the time of its last change.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(u64, pub Duration);

pub struct Index {
    profile: PathBuf,
    known: HashMap<String, (Stamp, Arc<Brief>)>,
    /// The file is a newer program's, and is left to it.
    foreign: bool,
}

impl Index {
    /// A missing or damaged index is as good as an empty one.
    pub fn open(profile: &Path) -> Self {
        let path = profile.join("index");
        let bytes = held::read(&path).unwrap_or_default();
        let content = FORMAT.content(&path, &bytes);
        let foreign = content.as_ref().is_err_and(|why| why.is(Cause::FileNewer));
        let entries = content.ok().and_then(decode).unwrap_or_default().into_iter();
        let known = entries.map(|(stamp, brief)| (brief.file.clone(), (stamp, Arc::new(brief))));
        Self { profile: profile.to_owned(), known: known.collect(), foreign }
    }

    /// Catches up with the folder, whoever changed it.
    pub fn refresh(&mut self, progress: &Progress) -> Ledger {
        let (folder, mut faults) = (self.profile.join(FOLDER), Vec::new());
        let mut former = std::mem::take(&mut self.known);
        let mut fresh = Vec::new();
        for (file, stamp) in list(&folder, EXTENSION, &mut faults) {
            match former.get(&file).is_some_and(|(known, _)| *known == stamp) {
                true => self.known.extend(former.remove_entry(&file)),
                false => fresh.push((file, stamp)),
            }
        }
        fresh.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let (briefs, kept) = (read_all(&folder, &fresh, progress), self.known.len());
        for ((file, stamp), brief) in fresh.into_iter().zip(briefs) {
            match brief {
                Ok(brief) => self.known.extend(brief.map(|it| (file, (stamp, Arc::new(it))))),
                Err(fault) => faults.push(fault),
            }
        }
        let changed = self.known.len() > kept || !former.is_empty();
        if let Some(Err(error)) = (changed && !self.foreign).then(|| self.save()) {
            log::warn!("cannot keep the index in {}: {error}", self.profile.display());
        }
        Ledger::of(folder, self.known.values().map(|(_, brief)| brief.clone()).collect(), faults)
    }

    /// Nothing rests on it, so a checksum stands in for a sync.
    fn save(&self) -> io::Result<()> {
        let entries: Vec<_> = self.known.values().map(|(stamp, brief)| (stamp, &**brief)).collect();
        let body = postcard::to_stdvec(&(WRITER, entries)).map_err(io::Error::other)?;
        let (sum, draft) = (crc32fast::hash(&body).to_le_bytes(), self.profile.join("index.new"));
        let bytes = [FORMAT.header().as_bytes(), &sum, &body].concat();
        held::change(|| fs::write(&draft, &bytes))?;
        held::rename(&draft, &self.profile.join("index"))
    }
}

fn decode(content: &[u8]) -> Option<Vec<(Stamp, Brief)>> {
    let (sum, body) = content.split_first_chunk()?;
    let (writer, rest) = postcard::take_from_bytes::<&str>(body).ok()?;
    let sound = writer == WRITER && crc32fast::hash(body) == u32::from_le_bytes(*sum);
    sound.then(|| postcard::from_bytes(rest).ok())?
}

/// The files of one kind. Half-written ones have another extension, and macOS's shadows a leading dot.
pub fn list(folder: &Path, extension: &str, faults: &mut Vec<Reason>) -> Vec<(String, Stamp)> {
    let entries = fs::read_dir(folder).map_err(|error| {
        faults.extend((error.kind() != ErrorKind::NotFound).then(|| cannot_read(folder, error)))
    });
    let stamped = |entry: fs::DirEntry| {
        let name = entry.file_name();
        Path::new(&name).extension().filter(|it| it.eq_ignore_ascii_case(extension))?;
        let Ok(name) = name.into_string() else {
            faults.push(Reason::new("record_name").with("path", entry.path().display()));
            return None;
        };
        let about = entry.metadata().and_then(|about| match about.is_symlink() {
            true => fs::metadata(entry.path()),
            false => Ok(about),
        });
        let about = about.map_err(|error| faults.push(cannot_read(&entry.path(), error))).ok()?;
        let changed =
            about.modified().ok().and_then(|at| at.duration_since(SystemTime::UNIX_EPOCH).ok());
        (about.is_file() && !name.starts_with('.'))
            .then(|| (name, Stamp(about.len(), changed.unwrap_or_default())))
    };
    entries.into_iter().flatten().flatten().filter_map(stamped).collect()
}

/// In the order given, on every core.
fn read_all(
    folder: &Path,
    files: &[(String, Stamp)],
    progress: &Progress,
) -> Vec<Result<Option<Brief>, Reason>> {
    progress.done.store(0, Relaxed);
    progress.total.store(files.len(), Relaxed);
    let read = |files: &[(String, Stamp)]| -> Vec<_> {
        let briefs = files.iter().map(|(file, _)| Brief::read(folder, file));
        briefs.inspect(|_| _ = progress.done.fetch_add(1, Relaxed)).collect()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut shares = files.chunks(files.len().div_ceil(cores).max(BATCH));
    let own = shares.next().unwrap_or_default();
    std::thread::scope(|scope| {
        let others: Vec<_> = shares.map(|share| scope.spawn(move || read(share))).collect();
        let others = others.into_iter().map(|thread| thread.join());
        let others =
            others.flat_map(|done| done.unwrap_or_else(|it| std::panic::resume_unwind(it)));
        read(own).into_iter().chain(others).collect()
    })
}
