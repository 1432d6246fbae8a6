//! The thread that syncs a journal, so that the sockets never wait for the disk.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use mio::Waker;

use crate::games::Reason;
use crate::store::Journal;
use crate::table::Writing;

/// How many entries are done with, and why the journal has stopped if it just has.
pub type Synced = (u64, Option<Reason>);

pub struct Disk {
    entries: Sender<Vec<Writing>>,
    synced: Receiver<Synced>,
    thread: JoinHandle<Option<Journal>>,
}

impl Disk {
    pub fn start(journal: Option<Journal>, waker: Arc<Waker>) -> io::Result<Self> {
        let (entries, batches) = channel::<Vec<Writing>>();
        let (report, synced) = channel();
        let thread = thread::Builder::new().name("journal".into()).spawn(move || {
            let mut journal = journal;
            while let Ok(mut batch) = batches.recv() {
                batch.extend(batches.try_iter().flatten());
                let trouble = journal.as_mut().and_then(|journal| journal.append(&batch).err());
                // A full disk costs the journal, not the game. Resuming from a journal that has
                // stopped would take back moves that guests have seen.
                journal.take_if(|_| trouble.is_some()).into_iter().for_each(Journal::discard);
                let count = batch.iter().rev().find_map(|writing| match writing {
                    Writing::Entry(entry) => Some(entry.index + 1),
                    _ => None,
                });
                let _ = report.send((count.unwrap_or(0), trouble));
                let _ = waker.wake();
            }
            journal
        })?;
        Ok(Self { entries, synced, thread })
    }

    pub fn write(&self, entries: Vec<Writing>) {
        if !entries.is_empty() {
            let _ = self.entries.send(entries);
        }
    }

    pub fn poll(&self) -> Option<Synced> {
        self.synced.try_recv().ok()
    }

    /// Ends the thread. The journal stays only for a game that is to be resumed.
    pub fn finish(self, keep: bool) {
        drop(self.entries);
        if let (Ok(Some(journal)), false) = (self.thread.join(), keep) {
            journal.discard();
        }
    }
}
