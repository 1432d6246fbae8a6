//! Keeps a study's file up with its edits, on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::bell;
use crate::reason::Reason;
use crate::store::study_file;
use crate::study::{Bookmark, Edit, Head, Study};

/// After appending about so much, the file is written afresh without what was overwritten.
const MOST_APPENDED: usize = 1 << 20;
const LINE_BYTES: usize = 50;
const TRY_AGAIN: Duration = Duration::from_secs(3);

/// With a head it replaces the file.
type Write = (Option<Head>, Vec<Edit>);

/// Dropping it waits until the disk has all that it was given.
pub struct Keeper {
    path: PathBuf,
    bookmark: Bookmark,
    /// None until the file is written whole.
    appended: Option<usize>,
    /// When a write last failed, unless one has succeeded since.
    failed: Option<Instant>,
    waiting: usize,
    writes: Option<Sender<Write>>,
    outcomes: Receiver<Result<(), Reason>>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    /// For a study that has no file yet, under this profile's folder. It gets one at the first
    /// [`Self::keep`].
    pub fn of_new(profile: &Path) -> Result<Self, Reason> {
        Self::start(study_file::new_path(profile)?, Bookmark::default())
    }

    /// For a study that was just read from this file, which stays as it is until an edit.
    pub fn of_file(path: PathBuf, study: &Study) -> Result<Self, Reason> {
        Self::start(path, study.bookmark())
    }

    fn start(path: PathBuf, bookmark: Bookmark) -> Result<Self, Reason> {
        let ((writes, queue), (tell, outcomes), file) =
            (channel::<Write>(), bell::channel(), path.clone());
        let work = move || {
            // Nothing may be appended after a gap.
            let mut sound = Ok(());
            for write in queue {
                sound = match write {
                    (Some(head), edits) => study_file::write(&file, &head, &edits),
                    (None, edits) => sound.and_then(|()| study_file::append(&file, &edits)),
                };
                let _nobody_asks = tell.send(sound.clone());
            }
        };
        let thread = std::thread::Builder::new().name("study".into()).spawn(work);
        let thread = Some(thread.map_err(|error| Reason::new("no_thread").with("cause", error))?);
        let (writes, appended, failed) = (Some(writes), None, None);
        Ok(Self { path, bookmark, appended, failed, waiting: 0, writes, outcomes, thread })
    }

    /// Call it after each edit, and now and then. It never waits. It says once why saving has
    /// begun to fail, and goes on trying.
    pub fn keep(&mut self, study: &Study) -> Option<Reason> {
        let mut trouble = None;
        for outcome in self.outcomes.try_iter() {
            self.waiting -= 1;
            trouble = trouble.or(outcome.clone().err().filter(|_| self.failed.is_none()));
            self.failed = outcome.err().map(|_| Instant::now());
        }
        let is_due = self.waiting == 0
            && self.failed.is_some_and(|it| bell::is_due(Instant::now(), it + TRY_AGAIN));
        let room = self.appended.filter(|&it| it < MOST_APPENDED && self.failed.is_none());
        let write = match (study.since(&mut self.bookmark), room) {
            (Some([]), _) if !is_due => return trouble,
            (Some(edits), Some(appended)) => {
                let bytes: usize = edits.iter().map(|edit| edit.weight() + LINE_BYTES).sum();
                self.appended = Some(appended + bytes);
                (None, edits.to_vec())
            }
            _ => {
                self.appended = Some(0);
                (Some(study.head()), study.as_edits())
            }
        };
        self.waiting += usize::from(self.writes.as_ref().is_some_and(|it| it.send(write).is_ok()));
        trouble
    }

    /// Whether the disk had everything at the last [`Self::keep`].
    pub fn is_saved(&self) -> bool {
        self.waiting == 0 && self.failed.is_none()
    }

    pub fn is_failing(&self) -> bool {
        self.failed.is_some()
    }

    /// Removes the file, as for a study in which everything was undone.
    pub fn discard(self) {
        let path = self.path.clone();
        drop(self);
        let _may_never_have_been_written = study_file::remove(&path);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.writes = None;
        let _ended = self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::tests::{any_edit, fresh, told};

    fn stored(path: &Path) -> String {
        told(&Study::of(study_file::read(path).unwrap()))
    }

    #[test]
    fn the_file_follows_every_edit_through_two_visits() {
        let (folder, mut lots) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(2));
        let (mut study, mut keeper) = (fresh("xiangqi"), Keeper::of_new(folder.path()).unwrap());
        let path = keeper.path.clone();
        for _ in 0..2 {
            for _ in 0..30 {
                study.apply(any_edit(&study, &mut lots)).unwrap();
                assert_eq!(keeper.keep(&study), None);
            }
            drop(keeper);
            assert_eq!(stored(&path), told(&study));
            study = Study::of(study_file::read(&path).unwrap());
            keeper = Keeper::of_file(path.clone(), &study).unwrap();
        }
    }

    #[test]
    fn a_failure_is_told_and_the_next_edit_saves_everything() {
        let folder = tempfile::tempdir().unwrap();
        let obstacle = folder.path().join(study_file::FOLDER);
        std::fs::write(&obstacle, "").unwrap();
        let (mut study, mut keeper) = (fresh("morris"), Keeper::of_new(folder.path()).unwrap());
        study.apply(Edit::Comment(0, "first".into())).unwrap();
        let why = std::iter::repeat_with(|| keeper.keep(&study)).flatten().next().unwrap();
        assert_eq!((&*why.code, keeper.is_saved()), ("cannot_write", false));
        std::fs::remove_file(obstacle).unwrap();
        study.apply(Edit::Tag("Title".into(), "second".into())).unwrap();
        keeper.keep(&study);
        let path = keeper.path.clone();
        drop(keeper);
        assert_eq!(stored(&path), told(&study));
    }
}
