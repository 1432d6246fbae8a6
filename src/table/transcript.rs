//! The final entries since a checkpoint, and the table that they tell of.

use super::{Entry, Event, TableState};

/// A page of entries stays well inside one frame.
const PAGE_BYTES: usize = 8 * 1024;

/// As many of the first entries as fit in a page.
pub(super) fn page<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Entry> {
    let mut bytes = 0;
    let fits = |entry: &&Entry| {
        let alone = bytes == 0;
        bytes += entry.bytes();
        alone || bytes <= PAGE_BYTES
    };
    entries.take_while(fits).cloned().collect()
}

#[derive(Clone)]
pub(super) struct Transcript {
    /// Never empty.
    pub entries: Vec<Entry>,
    pub state: TableState,
}

impl Transcript {
    /// None unless the entries begin with a checkpoint and all fit.
    pub fn of(entries: &[Entry]) -> Option<Self> {
        let mut state = TableState::at(&entries.first()?.event).ok()?;
        entries.iter().try_for_each(|entry| state.apply(entry)).ok()?;
        Some(Self { entries: entries.to_vec(), state })
    }

    pub fn end(&self) -> u64 {
        self.entries[0].index + self.entries.len() as u64
    }

    /// Adds an entry in place of any from its index on.
    pub fn with(transcript: Option<Self>, entry: &Entry) -> Option<Self> {
        if let Event::Checkpoint { .. } = entry.event {
            return Self::of(std::slice::from_ref(entry));
        }
        let mut this = transcript?;
        if entry.index < this.end() {
            this.entries.retain(|earlier| earlier.index < entry.index);
            this = Self::of(&this.entries)?;
        }
        this.state.apply(entry).ok()?;
        this.entries.push(entry.clone());
        Some(this)
    }
}
