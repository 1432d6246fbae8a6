//! Xiangqi on screen.

mod board;
mod captures;
mod geometry;
mod layout;
mod marks;
mod miniature;
mod pieces;
mod silhouettes;
mod surface;

pub use layout::board;
pub use miniature::draw as miniature;
