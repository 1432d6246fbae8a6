//! The host's log. Readers hold a place in it, not a copy.

use std::collections::VecDeque;

use crate::table::{Capabilities, CommandId, Entry, Epoch, Event, JournalFrame, transcript};

pub struct Log {
    pub epoch: Epoch,
    /// From the checkpoint before the latest, so that a reader a little behind misses nothing.
    entries: VecDeque<Entry>,
    /// Of the log up to each entry.
    digests: VecDeque<u64>,
    first: u64,
    checkpoint: u64,
    /// Of the entries since the latest checkpoint.
    bytes: usize,
    /// What all the entries that it has ever held need.
    needs: Capabilities,
    unwritten: Vec<JournalFrame>,
    /// How many entries may be shown.
    finals: u64,
    /// For the next entry.
    pub cause: Option<CommandId>,
}

impl Log {
    pub fn new(epoch: Epoch) -> Self {
        Self {
            epoch,
            entries: VecDeque::new(),
            digests: VecDeque::new(),
            first: 0,
            checkpoint: 0,
            bytes: 0,
            needs: Capabilities::NONE,
            unwritten: Vec::new(),
            finals: 0,
            cause: None,
        }
    }

    /// From entries of which the first is a checkpoint. None counts as written or final yet.
    pub fn of(entries: &[Entry]) -> Option<Self> {
        let (first, epoch) = (entries.first()?.index, entries.last()?.epoch);
        let unwritten = entries.iter().cloned().map(JournalFrame::Entry).collect();
        let bytes = entries.iter().map(Entry::bytes).sum();
        let needs = entries.iter().fold(Capabilities::NONE, |all, it| all | it.event.needs());
        let digests = entries.iter().scan(0, |digest, entry| {
            *digest = entry.digest(*digest);
            Some(*digest)
        });
        Some(Self {
            digests: digests.collect(),
            entries: entries.iter().cloned().collect(),
            first,
            checkpoint: first,
            bytes,
            needs,
            unwritten,
            finals: first,
            ..Self::new(epoch)
        })
    }

    /// The index that the next entry will have.
    pub fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }

    pub fn since_checkpoint(&self) -> u64 {
        self.end() - self.checkpoint
    }

    pub fn bytes_since_checkpoint(&self) -> usize {
        self.bytes
    }

    /// How many entries wait for a disk.
    pub fn unsaved(&self) -> u64 {
        self.end() - self.finals
    }

    /// The entry that would come next.
    pub fn draft(&self, event: Event) -> Entry {
        Entry { epoch: self.epoch, index: self.end(), cause: self.cause, event }
    }

    pub fn append(&mut self, entry: Entry) {
        if let Event::Checkpoint { .. } = entry.event {
            let first = self.checkpoint.min(self.finals).max(self.first);
            self.entries.drain(..(first - self.first) as usize);
            self.digests.drain(..(first - self.first) as usize);
            (self.first, self.checkpoint, self.bytes) = (first, entry.index, 0);
        }
        self.cause = None;
        self.bytes += entry.bytes();
        self.needs = self.needs | entry.event.needs();
        self.digests.push_back(entry.digest(self.digests.back().copied().unwrap_or(0)));
        self.unwritten.push(JournalFrame::Entry(entry.clone()));
        self.entries.push_back(entry);
    }

    /// The hash of the log before this index, if that is still held.
    pub fn digest_before(&self, index: u64) -> Option<u64> {
        self.digests.get(usize::try_from(index.checked_sub(self.first + 1)?).ok()?).copied()
    }

    /// Saves something that is not an entry.
    pub fn note(&mut self, frame: JournalFrame) {
        self.unwritten.push(frame);
    }

    pub fn take_unwritten(&mut self) -> Vec<JournalFrame> {
        std::mem::take(&mut self.unwritten)
    }

    pub fn mark_final(&mut self, count: u64) {
        self.finals = count.clamp(self.finals, self.end());
    }

    /// Where a reader goes on: at `next` if that is still held, and else at the latest checkpoint.
    pub fn place(&self, next: Option<u64>) -> u64 {
        next.filter(|next| (self.first..=self.end()).contains(next)).unwrap_or(self.checkpoint)
    }

    /// Where a newcomer starts. One who may not understand what came before the latest checkpoint
    /// is spared it.
    pub fn first_place(&self, next: Option<u64>, reader: Capabilities) -> u64 {
        self.place(next.filter(|&next| next >= self.checkpoint || reader.covers(self.needs)))
    }

    /// As many final entries from `from` and before `until` as fit in a page.
    pub fn page(&self, from: u64, until: u64) -> Vec<Entry> {
        let count = until.min(self.finals).saturating_sub(from) as usize;
        transcript::page(self.entries.range((from - self.first) as usize..).take(count))
    }
}
