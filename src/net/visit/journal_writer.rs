//! The thread that syncs a visit's journal. The network thread never waits for it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use crate::reason::Reason;
use crate::store::Journal;
use crate::table::{Batch, PersonId, TableId};
use std::collections::BTreeMap;

/// The last batch that is done with, and why the journal has stopped if it just has.
pub type Synced = (u64, Option<Reason>);

/// Called on the journal's thread whenever there is something to [poll](JournalWriter::poll).
pub type Done = Box<dyn Fn() + Send>;

/// One profile's folder, and the threads that write journals in it.
#[derive(Clone)]
pub struct JournalFolder(Arc<(PathBuf, Mutex<Writers>, Condvar)>);

#[derive(Default)]
struct Writers {
    started: u64,
    /// By number, and whether its visit has ended.
    running: BTreeMap<u64, bool>,
}

impl JournalFolder {
    pub fn new(profile: &Path) -> Self {
        Self(Arc::new((profile.to_owned(), Mutex::default(), Condvar::new())))
    }

    pub fn path(&self) -> &Path {
        &self.0.0
    }

    /// Waits until every visit has ended, and put its journal away.
    pub fn wait_until_idle(&self) {
        drop(self.0.2.wait_while(self.writers(), |writers| !writers.running.is_empty()));
    }

    /// Waits for the writers numbered below `number` whose visits have ended. One of them may be
    /// putting away the very journal that is about to be opened.
    pub(super) fn wait_for_ended(&self, number: u64) {
        let busy = |writers: &mut Writers| writers.running.range(..number).any(|(_, ended)| *ended);
        drop(self.0.2.wait_while(self.writers(), busy));
    }

    fn writers(&self) -> MutexGuard<'_, Writers> {
        self.0.1.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add_writer(&self) -> u64 {
        let mut writers = self.writers();
        writers.started += 1;
        let number = writers.started;
        writers.running.insert(number, false);
        number
    }
}

enum Job {
    Write(Batch),
    Finish { keep: bool },
}

/// Dropping it leaves the journals as a kill would.
pub struct JournalWriter {
    jobs: Sender<Job>,
    synced: Receiver<Synced>,
    folder: JournalFolder,
    number: u64,
    /// The last batch given, until it is done with.
    pending: Option<u64>,
}

impl JournalWriter {
    /// Any journal but the `reopened` one is begun afresh.
    pub fn start(
        folder: &JournalFolder,
        me: PersonId,
        reopened: Option<(TableId, Journal)>,
        done: Done,
    ) -> io::Result<Self> {
        let ((jobs, queue), (report, synced)) = (channel(), channel());
        let number = folder.add_writer();
        let open = Vec::from_iter(reopened.map(|(table, journal)| (table, Some(journal))));
        let mut journals = Journals { folder: folder.clone(), number, me, open };
        std::thread::Builder::new().name("journal".into()).spawn(move || {
            let mut next = None;
            while let Some(job) = next.take().or_else(|| queue.recv().ok()) {
                let mut batch = match job {
                    Job::Write(batch) => batch,
                    Job::Finish { keep } => return journals.finish(keep),
                };
                for job in queue.try_iter() {
                    match job {
                        Job::Write(later) if later.table == batch.table => {
                            batch.number = later.number;
                            batch.frames.extend(later.frames);
                        }
                        other => {
                            next = Some(other);
                            break;
                        }
                    }
                }
                let tell = |trouble| {
                    let _ = report.send((batch.number, trouble));
                    done();
                };
                tell(journals.append(&batch).err());
                if let Err(reason) = journals.compact() {
                    tell(Some(reason));
                }
            }
        })?;
        Ok(Self { jobs, synced, folder: folder.clone(), number, pending: None })
    }

    pub fn write(&mut self, batch: Batch) {
        self.pending = Some(batch.number);
        let _ = self.jobs.send(Job::Write(batch));
    }

    pub fn poll(&mut self) -> Option<Synced> {
        match self.synced.try_recv() {
            Ok(synced) => Some(synced),
            Err(TryRecvError::Empty) => None,
            // The thread has died. That costs the journal, not the game.
            Err(TryRecvError::Disconnected) => {
                Some((self.pending.take()?, Some(Reason::new("writer_stopped"))))
            }
        }
    }

    /// Returns at once. The current journal stays only for a game that is to be resumed.
    pub fn finish(self, keep: bool) {
        self.folder.writers().running.entry(self.number).and_modify(|ended| *ended = true);
        let _ = self.jobs.send(Job::Finish { keep });
    }
}

struct Journals {
    folder: JournalFolder,
    number: u64,
    me: PersonId,
    /// Each table's journal, the current one last. None once it has failed.
    open: Vec<(TableId, Option<Journal>)>,
}

impl Journals {
    /// A full disk costs the journal, not the game. Coming back from a journal that has stopped
    /// would take back moves and promises, so it is removed.
    fn append(&mut self, batch: &Batch) -> Result<(), Reason> {
        if self.open.last().is_none_or(|(table, _)| *table != batch.table) {
            // The one before stays for now: the ticket may still name it.
            let done = self.open.drain(..self.open.len().saturating_sub(1));
            done.filter_map(|(_, journal)| journal).for_each(Journal::discard);
            self.folder.wait_for_ended(self.number);
            let (journal, failure) = match Journal::create(self.folder.path(), batch.table) {
                Ok(journal) => (Some(journal), Ok(())),
                Err(reason) => (None, Err(reason)),
            };
            self.open.push((batch.table, journal));
            failure?;
        }
        let Some((_, slot)) = self.open.last_mut() else { return Ok(()) };
        let appended = slot.as_mut().map_or(Ok(()), |journal| journal.append(&batch.frames));
        if let Some(failed) = slot.take_if(|_| appended.is_err()) {
            failed.discard();
        }
        appended
    }

    fn compact(&mut self) -> Result<(), Reason> {
        if let Some((table, slot)) = self.open.last_mut()
            && let Some(journal) = slot.take()
        {
            *slot = Some(journal.compact_if_long(self.folder.path(), *table, self.me)?);
        }
        Ok(())
    }

    fn finish(&mut self, keep: bool) {
        self.open.pop_if(|_| keep);
        for (table, journal) in self.open.drain(..) {
            if let Some(journal) = journal {
                journal.retire(self.folder.path(), table);
            }
        }
    }
}

impl Drop for Journals {
    fn drop(&mut self) {
        self.open.clear();
        self.folder.writers().running.remove(&self.number);
        self.folder.0.2.notify_all();
    }
}
