//! Lists and changes a profile's library on a thread of its own, which starts at the first use.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::JoinHandle;

use super::LedgerWorker;
use crate::bell;
use crate::reason::Reason;
use crate::store::import::Imported;
use crate::store::ledger::Ledger;
use crate::store::library::{self, Change, CollectionId, Entry, Index, Library};

/// A collection, and whether it is new.
type Kept = Result<(CollectionId, bool), Reason>;

enum Job {
    Refresh,
    Mark(Vec<String>, Change),
    Purge(Vec<Arc<Entry>>),
    Keep(String, Arc<Vec<Imported>>, Sender<Kept>),
}

/// No call waits for the disk, but dropping it waits until every change is there.
pub struct Librarian {
    profile: PathBuf,
    ledger_worker: LedgerWorker,
    desk: Arc<Desk>,
    thread: OnceLock<(Sender<Job>, JoinHandle<()>)>,
}

#[derive(Default)]
struct Desk {
    state: Mutex<State>,
    /// The jobs that are not done.
    due: AtomicUsize,
}

#[derive(Default)]
struct State {
    /// The latest that was seen.
    ledger: Option<Arc<Ledger>>,
    library: Option<Arc<Library>>,
    trouble: Option<Reason>,
}

impl Librarian {
    pub(super) fn new(profile: &Path, ledger_worker: LedgerWorker) -> Self {
        Self {
            profile: profile.into(),
            ledger_worker,
            desk: Arc::default(),
            thread: OnceLock::new(),
        }
    }

    /// The latest; none until the files have been read once. Cheap enough for every frame.
    pub fn library(&self) -> Option<Arc<Library>> {
        let ledger = self.ledger_worker.ledger()?;
        let seen = self.desk.state().ledger.replace(ledger.clone());
        if seen.is_none_or(|seen| !Arc::ptr_eq(&seen, &ledger)) {
            self.refresh();
        }
        self.desk.state().library.clone()
    }

    /// Has the studies and the collections looked through again.
    pub fn refresh(&self) {
        self.send(Job::Refresh);
    }

    /// Whether [`Self::library`] is about to change.
    pub fn is_busy(&self) -> bool {
        self.desk.due.load(SeqCst) > 0 || self.ledger_worker.is_busy()
    }

    /// Stars, deletes or restores the entries with these keys.
    pub fn mark(&self, keys: Vec<String>, change: Change) {
        self.send(Job::Mark(keys, change));
    }

    pub fn purge(&self, entries: Vec<Arc<Entry>>) {
        self.send(Job::Purge(entries));
    }

    /// Why marking or purging has failed since the last call.
    pub fn trouble(&self) -> Option<Reason> {
        self.desk.state().trouble.take()
    }

    /// Keeps an import as a collection. The answer comes once [`Self::library`] lists it.
    pub fn keep(&self, name: String, items: Arc<Vec<Imported>>) -> Receiver<Kept> {
        let (tell, answer) = channel();
        self.send(Job::Keep(name, items, tell));
        answer
    }

    fn send(&self, job: Job) {
        // There is no list without one.
        if self.desk.state().ledger.is_none() {
            self.desk.state().ledger = self.ledger_worker.ledger();
        }
        let (jobs, _) = self.thread.get_or_init(|| {
            let ((jobs, queue), desk, profile) =
                (channel(), self.desk.clone(), self.profile.clone());
            (jobs, std::thread::spawn(move || desk.work(&profile, &queue)))
        });
        self.desk.due.fetch_add(1, SeqCst);
        let _ended_by_a_panic = jobs.send(job);
    }
}

impl Desk {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, profile: &Path, queue: &Receiver<Job>) {
        let mut index = Index::new(profile);
        while let Ok(first) = queue.recv() {
            let (mut count, mut answers, mut trouble) = (0, Vec::new(), None);
            for job in [first].into_iter().chain(queue.try_iter()) {
                count += 1;
                let done = match job {
                    Job::Refresh => Ok(()),
                    Job::Mark(keys, change) => library::mark(profile, &keys, change),
                    Job::Purge(entries) => library::purge(profile, &entries),
                    Job::Keep(name, items, tell) => {
                        answers.push((tell, library::keep(profile, &name, &items)));
                        Ok(())
                    }
                };
                trouble = trouble.or(done.err());
            }
            let ledger = self.state().ledger.clone();
            let library = ledger.map(|ledger| Arc::new(index.refresh(&ledger)));
            let _dropped_outside_the_lock = std::mem::replace(&mut self.state().library, library);
            trouble.into_iter().for_each(|why| self.state().trouble = Some(why));
            answers.into_iter().for_each(|(tell, kept)| _ = tell.send(kept));
            self.due.fetch_sub(count, SeqCst);
            bell::ring();
        }
    }
}

impl Drop for Librarian {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            let _ended = thread.join();
        }
    }
}
