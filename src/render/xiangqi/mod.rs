//! Xiangqi on screen.

mod board;
mod captures;
mod geometry;
mod help;
mod layout;
mod marks;
mod pieces;
mod replay;
mod silhouettes;
mod surface;

pub use help::TOPICS as HELP;
pub use layout::board;
pub use replay::replay;
