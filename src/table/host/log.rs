//! The host's log. Readers hold a place in it, not a copy.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::table::{Entry, Epoch, Event, Layout, PersonId};

/// A page of entries stays well inside one frame.
const PAGE_BYTES: usize = 8 * 1024;

/// One frame of the journal. Variants are only ever appended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Writing {
    Entry(Entry),
    /// The referee's secrets, saved before the entry that starts their game. No reader gets them.
    Secrets {
        game: u64,
        layouts: Vec<Layout>,
    },
    /// Follows a command's entries, so that a restored host does not carry it out again.
    Carried {
        id: PersonId,
        visit: u64,
        number: u32,
    },
}

pub struct Log {
    epoch: Epoch,
    /// From the checkpoint before the latest, so that a reader a little behind misses nothing.
    entries: VecDeque<Entry>,
    first: u64,
    checkpoint: u64,
    unwritten: Vec<Writing>,
    /// How many entries the disk has confirmed.
    saved: u64,
}

impl Log {
    pub fn new(epoch: Epoch) -> Self {
        Self {
            epoch,
            entries: VecDeque::new(),
            first: 0,
            checkpoint: 0,
            unwritten: Vec::new(),
            saved: 0,
        }
    }

    /// From saved entries, of which the first is a checkpoint.
    pub fn restore(entries: Vec<Entry>) -> Option<Self> {
        let (first, epoch) = (entries.first()?.index, entries.last()?.epoch);
        let saved = first + entries.len() as u64;
        Some(Self {
            epoch,
            entries: entries.into(),
            first,
            checkpoint: first,
            unwritten: Vec::new(),
            saved,
        })
    }

    /// The index that the next entry will have.
    pub fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }

    /// How many entries may be shown. The host is the only voter, so its disk decides.
    pub fn finals(&self) -> u64 {
        self.saved
    }

    pub fn since_checkpoint(&self) -> u64 {
        self.end() - self.checkpoint
    }

    pub fn append(&mut self, event: Event) {
        let index = self.end();
        if let Event::Checkpoint { .. } = event {
            let first = self.checkpoint.min(self.saved).max(self.first);
            self.entries.drain(..(first - self.first) as usize);
            (self.first, self.checkpoint) = (first, index);
        }
        let entry = Entry { epoch: self.epoch, index, event };
        self.unwritten.push(Writing::Entry(entry.clone()));
        self.entries.push_back(entry);
    }

    /// Saves something that is not an entry.
    pub fn note(&mut self, writing: Writing) {
        self.unwritten.push(writing);
    }

    pub fn take_unwritten(&mut self) -> Vec<Writing> {
        std::mem::take(&mut self.unwritten)
    }

    pub fn mark_saved(&mut self, count: u64) {
        self.saved = count.clamp(self.saved, self.end());
    }

    /// Where a reader goes on: at `next` if that is still held, and else at the latest checkpoint.
    pub fn place(&self, next: Option<u64>) -> u64 {
        next.filter(|next| (self.first..=self.end()).contains(next)).unwrap_or(self.checkpoint)
    }

    /// As many final entries from `from` and before `until` as fit in a page.
    pub fn page(&self, from: u64, until: u64) -> Vec<Entry> {
        let count = until.min(self.finals()).saturating_sub(from) as usize;
        let mut bytes = 0;
        let fits = |entry: &&Entry| {
            let alone = bytes == 0;
            bytes += postcard::experimental::serialized_size(entry).unwrap_or(PAGE_BYTES);
            alone || bytes <= PAGE_BYTES
        };
        let entries = self.entries.range((from - self.first) as usize..);
        entries.take(count).take_while(fits).cloned().collect()
    }
}
