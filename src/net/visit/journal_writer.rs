//! The thread that syncs a journal, so that the sockets never wait for the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use mio::Waker;

use crate::reason::Reason;
use crate::store::Journal;
use crate::table::{Batch, TableId};

/// The last batch that is done with, and why the journal has stopped if it just has.
pub type Synced = (u64, Option<Reason>);

/// Each table's journal, the current one last. None once it has failed.
type Journals = Vec<(TableId, Option<Journal>)>;

pub struct JournalWriter {
    batches: Sender<Batch>,
    synced: Receiver<Synced>,
    thread: JoinHandle<Journals>,
    folder: PathBuf,
}

impl JournalWriter {
    /// Journals go under a profile's `folder`. Any but the `reopened` one is begun afresh.
    pub fn start(
        folder: PathBuf,
        reopened: Option<(TableId, Journal)>,
        waker: Arc<Waker>,
    ) -> io::Result<Self> {
        let (batches, queue) = channel::<Batch>();
        let (report, synced) = channel();
        let profile = folder.clone();
        let thread = thread::Builder::new().name("journal".into()).spawn(move || {
            let mut journals = Vec::from_iter(reopened.map(|(table, open)| (table, Some(open))));
            let mut next = None;
            while let Some(mut batch) = next.take().or_else(|| queue.recv().ok()) {
                while let Ok(later) = queue.try_recv() {
                    if later.table != batch.table {
                        next = Some(later);
                        break;
                    }
                    batch.number = later.number;
                    batch.frames.extend(later.frames);
                }
                let _ = report.send((batch.number, append(&mut journals, &folder, &batch).err()));
                let _ = waker.wake();
            }
            journals
        })?;
        Ok(Self { batches, synced, thread, folder: profile })
    }

    pub fn write(&self, batch: Batch) {
        let _ = self.batches.send(batch);
    }

    pub fn poll(&self) -> Option<Synced> {
        self.synced.try_recv().ok()
    }

    /// Ends the thread. The current journal stays only for a game that is to be resumed.
    pub fn finish(self, keep: bool) {
        drop(self.batches);
        let mut journals = self.thread.join().unwrap_or_default();
        journals.pop_if(|_| keep);
        for (table, journal) in journals {
            journal.into_iter().for_each(|journal| journal.retire(&self.folder, table));
        }
    }
}

/// A full disk costs the journal, not the game. Coming back from a journal that has stopped would
/// take back moves and promises, so it is removed.
fn append(journals: &mut Journals, folder: &Path, batch: &Batch) -> Result<(), Reason> {
    if journals.last().is_none_or(|(table, _)| *table != batch.table) {
        // The one before stays for now: the ticket may still name it.
        let done = journals.drain(..journals.len().saturating_sub(1));
        done.filter_map(|(_, journal)| journal).for_each(Journal::discard);
        journals.push((batch.table, None));
        let journal = Journal::create(folder, batch.table)?;
        journals.last_mut().into_iter().zip([journal]).for_each(|(last, new)| last.1 = Some(new));
    }
    let Some((_, slot)) = journals.last_mut() else { return Ok(()) };
    let appended = slot.as_mut().map_or(Ok(()), |journal| journal.append(&batch.frames));
    slot.take_if(|_| appended.is_err()).into_iter().for_each(Journal::discard);
    appended
}
