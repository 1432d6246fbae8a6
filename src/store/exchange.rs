//! Files to and from other programs, and our own records beside them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Record;
use super::document::{MAGIC, MOST_BYTES, cannot_read, replace};
use crate::games::{CATALOGUE, Chronicle, Reason, Sink};

/// Reads any record that we know, whatever the file's name.
pub fn import(path: &Path, sink: Sink) -> Result<(), Reason> {
    let too_large = || {
        Reason::new("record_too_large").with("path", path.display()).with("most", MOST_BYTES >> 20)
    };
    let file = File::open(path).map_err(|error| cannot_read(path, error))?;
    if file.metadata().is_ok_and(|about| about.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    // A pipe or a device has no length to go by.
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(path, error))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(too_large());
    }
    let own = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if own.strip_prefix(MAGIC.as_bytes()).is_some_and(|rest| rest.starts_with(b" ")) {
        sink(Record::parse(path, own)?.chronicle(), 100);
        return Ok(());
    }
    // Xiangqi comes first in the catalogue, and would try any bytes as text.
    let known = CATALOGUE.iter().rev().any(|game| game.import(&bytes, sink));
    if known { Ok(()) } else { Err(Reason::new("record_unknown").with("path", path.display())) }
}

/// One game in the format that the path's extension names.
pub fn spell(chronicle: &Chronicle, path: &Path) -> Result<String, Reason> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let unknown = || {
        Reason::new("record_format").with("game", chronicle.game.id()).with("path", path.display())
    };
    chronicle.game.export(chronicle, &extension).ok_or_else(unknown)?
}

pub fn export(path: &Path, content: &impl AsRef<[u8]>) -> Result<(), Reason> {
    replace(path, content.as_ref())
}
