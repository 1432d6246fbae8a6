//! The ladder's messages, and the ratings of whatever they leave in the book.

pub use crate::ladder::fuzzing::seeds;
use crate::store::ledger::Ladder;

pub fn run(input: &[u8]) -> usize {
    let book = crate::ladder::fuzzing::book_after(input);
    drop(Ladder::of(&book, None));
    book.all().len()
}
