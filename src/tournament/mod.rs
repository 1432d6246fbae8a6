//! A tournament's entrants, rounds and standings. No socket, file or clock here.
//!
//! Its [`Change`]s are its truth. The organiser's program turns each [`Request`] into changes, and
//! every computer folds the same ones into a [`Tournament`].

mod card;
mod change;
mod decide;
mod entry;
mod export;
mod floor;
mod names;
mod pairing;
mod plan;
mod request;
mod round;
mod standings;
mod state;
mod teams;
#[cfg(test)]
mod tests;

pub use card::Lot;
pub use change::{Change, Charter};
pub use entry::{Entrant, EntrantNo, Player, PlayerNo, Status};
pub use floor::{BoardState, Floor, Poster, Stage};
pub use names::read_names;
pub use plan::{Plan, System, TieBreak};
pub use request::Request;
pub use round::{Board, BoardGame, BoardNo, Concession, Outcome, Round};
pub use standings::Row;
pub use state::Tournament;
pub use teams::TeamRow;

/// People in one tournament, with those who have withdrawn.
pub const MOST_PLAYERS: usize = 256;
pub const MOST_ROUNDS: u8 = 254;
/// Corrections and announcements have no end of their own.
pub const MOST_CHANGES: usize = 100_000;
