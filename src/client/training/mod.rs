//! Puzzles, collections, one's own mistakes, endings and the beginner's course.
//!
//! A [`Drill`] is a run through [`Task`]s of one kind. A front end shows its [`Card`] and its
//! position, passes on what the solver does, and polls it. [`Training`] keeps what came of it.

mod adviser;
mod attempt;
mod card;
mod choice;
mod drill;
mod gathering;
mod judge;
mod mistakes;
mod score;
mod task;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

pub use self::card::{Card, Mood};
pub use self::choice::{Difficulty, Filter, themes};
pub use self::drill::Drill;
pub use self::gathering::Gathering;
pub use self::mistakes::MistakeSearch;
pub use self::task::Task;
use super::Identity;
use crate::bell;
use crate::reason::Reason;
use crate::store::training::Progress;

/// A profile's progress. Its copies share it, and dropping the last waits for the disk.
#[derive(Clone)]
pub struct Training(Arc<Writer>);

#[derive(Default)]
struct Desk {
    progress: Progress,
    /// Why the file cannot be read or written, until someone is told.
    trouble: Option<Reason>,
}

struct Writer {
    desk: Arc<Mutex<Desk>>,
    /// None if the file could not be read, and so must not be replaced.
    thread: Option<(SyncSender<()>, JoinHandle<()>)>,
}

impl Identity {
    /// The first call reads a small file.
    pub fn training(&self) -> &Training {
        self.training.get_or_init(|| Training::open(self.profile.folder()))
    }

    /// After an archive's import, or the next write would undo what that added to the file.
    pub fn reload_training(&self) {
        if let Some((training, Ok(stored))) =
            self.training.get().map(|it| (it, Progress::load(self.profile.folder())))
        {
            training.change(|progress| progress.merge(stored));
        }
    }
}

impl Training {
    fn open(profile: &Path) -> Self {
        let desk = Arc::<Mutex<Desk>>::default();
        let ((bell, rings), shared, folder) = (sync_channel(1), desk.clone(), profile.to_owned());
        let write = move || {
            let mut failing = false;
            for () in rings {
                let progress = lock(&shared).progress.clone();
                let failure = progress.save(&folder).err();
                if !std::mem::replace(&mut failing, failure.is_some()) {
                    lock(&shared).trouble = failure.as_ref().map(unsaved);
                    bell::ring();
                }
            }
            if failing {
                let _last_try = lock(&shared).progress.save(&folder);
            }
        };
        let thread = Progress::load(profile).and_then(|progress| {
            lock(&desk).progress = progress;
            spawn("training", Box::new(write))
        });
        lock(&desk).trouble = thread.as_ref().err().map(unsaved);
        Self(Arc::new(Writer { desk, thread: thread.ok().map(|thread| (bell, thread)) }))
    }

    /// Says once why progress is not being kept.
    pub fn trouble(&self) -> Option<Reason> {
        self.desk().trouble.take()
    }

    pub fn is_solved(&self, task: &Task) -> bool {
        self.desk().progress.is_solved(&task.id)
    }

    pub fn count_solved(&self, tasks: &[Task]) -> usize {
        let desk = self.desk();
        tasks.iter().filter(|task| desk.progress.is_solved(&task.id)).count()
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        lock(&self.0.desk)
    }

    fn change<R>(&self, change: impl FnOnce(&mut Progress) -> R) -> R {
        let result = change(&mut self.desk().progress);
        // A full bell has a write waiting, which will see this change too.
        self.0.thread.iter().for_each(|(bell, _)| _ = bell.try_send(()));
        result
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((bell, thread)) = self.thread.take() {
            drop(bell);
            let _ended = thread.join();
        }
    }
}

fn lock(desk: &Mutex<Desk>) -> MutexGuard<'_, Desk> {
    desk.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unsaved(why: &Reason) -> Reason {
    Reason::new("training_unsaved").because(why)
}

fn spawn(name: &str, work: Box<dyn FnOnce() + Send>) -> Result<JoinHandle<()>, Reason> {
    let thread = std::thread::Builder::new().name(name.into()).spawn(work);
    thread.map_err(|error| Reason::new("no_thread").with("cause", error))
}
