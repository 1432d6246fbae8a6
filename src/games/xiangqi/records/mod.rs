//! Other programs' records: PGN and looser text in any notation, FEN, DhtmlXQ and XQF.

mod dhtmlxq;
mod encoding;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod pgn;
mod scribe;
mod spelling;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;
mod xqf;

pub use self::writer::write_pgn;
use crate::games::Sink;

/// Returns whether the bytes hold any game.
pub fn read(bytes: &[u8], sink: Sink) -> bool {
    if xqf::is_one(bytes) {
        sink(xqf::read(bytes), 100);
        return true;
    }
    let text = encoding::decode(bytes);
    // A PGN's comment may quote such tags, and the reverse.
    let tagged = text.trim_start().starts_with("[Game \"");
    !tagged && dhtmlxq::read(&text, sink) || pgn::read(&text, sink)
}
