//! Xiangqi on screen.

mod board;
mod geometry;
mod hand;
mod marks;
mod miniature;
mod pieces;
mod silhouettes;
mod surface;

pub use miniature::draw as miniature;
