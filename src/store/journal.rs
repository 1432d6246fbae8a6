//! A table's log on the disk: checksummed frames, appended and synced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::document::{Format, cannot_read, cannot_write, folder_of, replace, sync_folder};
use super::{Record, Ticket, fault, held};
use crate::reason::Reason;
use crate::table::{Audit, Finished, JournalContents, JournalFrame, PersonId, Report, TableId};

const FORMAT: Format = Format { kind: "journal", version: 2 };

/// Every entry fits in a network frame, and nothing else written here is longer.
const FRAME_BYTES: usize = 16 * 1024;

/// A journal is compacted at this length, or at twice what the last compaction left.
const COMPACT_AT: u64 = 256 * 1024;

const RETIRED: &str = "done";
const KEPT: std::time::Duration = std::time::Duration::from_secs(7 * 24 * 3600);

pub struct Journal {
    path: PathBuf,
    file: File,
    length: u64,
    compact_at: u64,
}

impl Journal {
    /// Starts a table's journal under a profile's folder. An earlier one is set aside.
    pub fn create(profile: &Path, table: TableId) -> Result<Self, Reason> {
        let path = path(profile, table);
        let create = || {
            let folder = folder_of(&path)?;
            let _usually_none = held::rename(&path, &path.with_extension("old"));
            let mut file = held::change(|| File::create_new(&path))?;
            fault::write(&mut file, FORMAT.header().as_bytes())?;
            sync_folder(&folder);
            Ok(file)
        };
        let file = create().map_err(|error| cannot_write(&path, error))?;
        Ok(Self { path, file, length: 0, compact_at: COMPACT_AT })
    }

    pub fn exists(profile: &Path, table: TableId) -> bool {
        path(profile, table).exists()
    }

    /// Opens a journal, if there is one, and returns what it holds. A torn last frame is cut off.
    pub fn reopen(
        profile: &Path,
        table: TableId,
    ) -> Result<Option<(Self, Vec<JournalFrame>)>, Reason> {
        let path = path(profile, table);
        if !path.exists() || is_unbegun(&path) {
            return Ok(None);
        }
        let (frames, length) = read(&path)?;
        let open = || {
            let mut file = File::options().write(true).open(&path)?;
            file.set_len(length)?;
            // What is appended from now on is of this version, whose header is as long as the first's.
            file.write_all(FORMAT.header().as_bytes())?;
            File::options().append(true).open(&path)
        };
        let file = held::change(open).map_err(|error| cannot_write(&path, error))?;
        Ok(Some((Self { path, file, length, compact_at: COMPACT_AT }, frames)))
    }

    /// Returns once they are on the disk.
    pub fn append(&mut self, frames: &[JournalFrame]) -> Result<(), Reason> {
        let mut append = || {
            let bytes = encode(frames)?;
            self.length += bytes.len() as u64;
            fault::write(&mut self.file, &bytes)?;
            self.file.sync_data()
        };
        append().map_err(|error| cannot_write(&self.path, error))
    }

    /// Rewrites a journal that has grown long, once the games that it would lose are in the
    /// records. If that fails it stays as it was. An error means that it can take no more.
    pub fn compact_if_long(
        mut self,
        profile: &Path,
        table: TableId,
        me: PersonId,
    ) -> Result<Self, Reason> {
        if self.length < self.compact_at {
            return Ok(self);
        }
        // Windows cannot replace a file that is open.
        drop(self.file);
        let path = &self.path;
        let compact = || {
            let contents = JournalContents::read(read(path)?.0);
            save_games(profile, contents.finished(table, me, false))?;
            let frames =
                encode(&contents.compacted()).map_err(|error| cannot_write(path, error))?;
            replace(path, &[FORMAT.header().as_bytes(), &frames].concat())
        };
        if let Err(reason) = compact() {
            log::warn!("cannot compact {}: {reason:?}", path.display());
        }
        let open = || {
            let file = File::options().append(true).open(path)?;
            Ok((file.metadata()?.len(), file))
        };
        (self.length, self.file) = held::change(open).map_err(|error| {
            let _nothing_may_resume_from_it = held::remove(path);
            cannot_write(path, error)
        })?;
        self.compact_at = COMPACT_AT.max(2 * self.length);
        Ok(self)
    }

    /// Removes a journal that nothing will be resumed from.
    pub fn discard(self) {
        drop(self.file);
        if let Err(error) = held::remove(&self.path) {
            log::warn!("cannot remove {}: {error}", self.path.display());
        }
    }

    /// Like [`Self::discard`], at the end of a visit. While there is a ticket the last game may not
    /// be in the records yet, so the journal is only set aside for [`Self::recover_records`].
    pub fn retire(self, profile: &Path, table: TableId) {
        fault::step();
        if !Ticket::exists(profile, table) {
            return self.discard();
        }
        drop(self.file);
        if let Err(error) = held::rename(&self.path, &self.path.with_extension(RETIRED)) {
            log::warn!("cannot set {} aside: {error}", self.path.display());
        }
    }

    /// Saves the games that ended in a journal, but whose records a kill kept from being written.
    /// It is for a profile that is at no table. Returns what the journals say of games whose
    /// results are to be signed, and what could not be saved.
    pub fn recover_records(profile: &Path, me: PersonId) -> (Vec<Report>, Vec<Reason>) {
        let files = fs::read_dir(profile.join("journals")).into_iter().flatten().flatten();
        let mut reports = Vec::new();
        let each = |path: PathBuf| {
            let table = path.file_stem()?.to_str()?.parse().ok()?;
            let retired = path.extension().is_some_and(|it| it == RETIRED);
            // A damaged journal is reported to whoever resumes it.
            let contents = JournalContents::read(read(&path).ok()?.0);
            let finished = contents.finished(table, me, retired);
            reports.extend(contents.reports(me, &finished));
            let saved = save_games(profile, finished);
            if retired && saved.is_ok() {
                let _tried_again_next_time = held::remove(&path);
            }
            saved.err()
        };
        let failures = files.map(|file| file.path()).filter_map(each).collect();
        (reports, failures)
    }

    /// Removes the journals to which no ticket has led for a week.
    pub fn sweep(profile: &Path) {
        for file in fs::read_dir(profile.join("journals")).into_iter().flatten().flatten() {
            let age = file.metadata().ok().and_then(|about| about.modified().ok()?.elapsed().ok());
            let wanted = profile.join("tickets").join(file.file_name()).exists();
            if !wanted && age.is_some_and(|age| age > KEPT) {
                let _tried_again_next_time = held::remove(&file.path());
            }
        }
    }

    #[cfg(test)]
    pub fn peek(profile: &Path, table: TableId) -> Vec<JournalFrame> {
        read(&path(profile, table)).unwrap().0
    }
}

fn save_games(profile: &Path, games: Vec<Finished>) -> Result<(), Reason> {
    for game in games {
        let ending = game.state.latest.as_ref().and_then(|game| game.ending.clone());
        let record = ending.and_then(|it| Record::of(&game.state, game.table, game.index, it));
        // What a session has saved is what it was shown, which outranks a journal.
        if let Some(record) = record.filter(|record| !record.is_name_taken(profile)) {
            Record { audit: Audit::of(&game.state, &[]), ..record }.save(profile)?;
        }
    }
    Ok(())
}

fn encode(frames: &[JournalFrame]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for frame in frames {
        let body = postcard::to_stdvec(frame).map_err(io::Error::other)?;
        bytes.extend((body.len() as u32).to_le_bytes());
        bytes.extend(crc32fast::hash(&body).to_le_bytes());
        bytes.extend(body);
    }
    Ok(bytes)
}

fn path(profile: &Path, table: TableId) -> PathBuf {
    profile.join("journals").join(table.to_string())
}

/// Whether the program died before the header was whole.
fn is_unbegun(path: &Path) -> bool {
    let header = FORMAT.header();
    fs::metadata(path).is_ok_and(|about| about.len() < header.len() as u64)
        && held::read(path).is_ok_and(|bytes| header.as_bytes().starts_with(&bytes))
}

fn read(path: &Path) -> Result<(Vec<JournalFrame>, u64), Reason> {
    let bytes = held::read(path).map_err(|error| cannot_read(path, error))?;
    parse(path, &bytes)
}

/// The whole frames, and the length of the file up to their end.
pub fn parse(path: &Path, bytes: &[u8]) -> Result<(Vec<JournalFrame>, u64), Reason> {
    let (mut rest, mut frames) = (FORMAT.content(path, bytes)?, Vec::new());
    while let Some((&[a, b, c, d, e, f, g, h], after)) = rest.split_first_chunk() {
        let (length, sum) =
            (u32::from_le_bytes([a, b, c, d]) as usize, u32::from_le_bytes([e, f, g, h]));
        let damaged = || {
            let reason = Reason::new("file_damaged").with("path", path.display());
            reason.with("cause", format!("@{}", bytes.len() - rest.len()))
        };
        let Some((body, after)) = after.split_at_checked(length) else {
            // A torn frame's body is cut short. If it is whole, the length is what is wrong.
            let mut lengths = 1..=after.len().min(FRAME_BYTES);
            if lengths.any(|whole| crc32fast::hash(&after[..whole]) == sum) || length > FRAME_BYTES
            {
                return Err(damaged());
            }
            break;
        };
        match postcard::from_bytes(body).ok().filter(|_| crc32fast::hash(body) == sum) {
            Some(frame) => frames.push(frame),
            // A power cut can leave zeros where the last frames should be.
            None if after.iter().all(|&byte| byte == 0) => break,
            None => return Err(damaged()),
        }
        rest = after;
    }
    Ok((frames, (bytes.len() - rest.len()) as u64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Id;

    #[test]
    fn a_torn_end_is_dropped_and_damage_elsewhere_is_reported_and_kept() {
        let (folder, table) = (tempfile::tempdir().unwrap(), Id([1; 12]));
        let frames = [1, 2, 3].map(|n| JournalFrame::HostConfig(vec![n; 33]));
        Journal::create(folder.path(), table).unwrap().append(&frames).unwrap();
        let path = path(folder.path(), table);
        let whole = fs::read(&path).unwrap();
        for (cut, zeros) in (1..=43).flat_map(|cut| [(cut, 0), (cut, 100)]) {
            fs::write(&path, [&whole[..whole.len() - cut], &vec![0; zeros]].concat()).unwrap();
            let (mut journal, found) = Journal::reopen(folder.path(), table).unwrap().unwrap();
            assert_eq!(found, frames[..2]);
            journal.append(&frames[2..]).unwrap();
            assert_eq!(fs::read(&path).unwrap(), whole);
        }
        // In a body, and in two bytes of a length.
        for at in [40, 19, 21] {
            let mut damaged = whole.clone();
            damaged[at] ^= 1;
            fs::write(&path, &damaged).unwrap();
            assert_eq!(Journal::reopen(folder.path(), table).err().unwrap().code, "file_damaged");
            assert_eq!(fs::read(&path).unwrap(), damaged);
        }
    }
}
