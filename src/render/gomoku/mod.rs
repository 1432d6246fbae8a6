//! Gomoku on screen: slate and shell stones on a wooden board.

mod board;
mod geometry;
mod help;
mod layout;
mod marks;
mod miniature;
mod picture;
mod replay;
mod stones;
mod surface;

pub use help::TOPICS as HELP;
pub use layout::board;
pub use miniature::draw as miniature;
pub use replay::replay;
