//! What goes into a journal.

use serde::{Deserialize, Serialize};

use crate::table::witness::Diary;
use crate::table::{Entry, Epoch, Layout, TableId};

/// One frame of the journal. Variants are only ever appended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JournalFrame {
    /// It replaces any earlier entries from its index on.
    Entry(Entry),
    /// A layout: one's own, or one that the referee holds. No reader gets it.
    Secret(Layout),
    /// This journal has every vote of its owner's in games that start from this index on. The
    /// entries before this frame are done with.
    Enlisted(u64),
    Promise(Epoch),
    /// At least this many entries are final.
    Finals(u64),
    /// The table began as a copy of another's log, up to this index.
    Copy {
        of: TableId,
        until: u64,
    },
    /// What the caller needs to take the table up again. The latest counts.
    HostConfig(Vec<u8>),
    /// The latest of each game counts.
    Diary(Diary),
}

/// Frames to append to a table's journal, and to sync.
#[derive(Debug)]
pub struct Batch {
    pub table: TableId,
    /// Rises with each batch.
    pub number: u64,
    pub frames: Vec<JournalFrame>,
}
