//! The results that a whole hall shares, and how two programs come to hold the same.
//!
//! No socket, file or clock here. `docs/ladder.md` has the rules.

mod book;
mod exchange;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod item;
mod message;
mod pace;
mod pull;
#[cfg(any(test, fuzzing))]
pub mod samples;
#[cfg(test)]
mod tests;

pub use self::book::Book;
pub use self::exchange::Exchange;
pub use self::item::{Card, Claim, Item, MOST_ITEM_BYTES, Mark};

/// In milliseconds.
pub const DAY: u64 = 24 * 3600 * 1000;
