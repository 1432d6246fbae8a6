//! Xiangqi on screen.

mod board;
mod captures;
mod geometry;
mod help;
mod layout;
mod marks;
mod miniature;
mod pieces;
mod silhouettes;
mod stage;
mod surface;

pub use help::TOPICS as HELP;
pub use layout::board;
pub use miniature::draw as miniature;
pub use stage::stage;
