//! Cheng San Qi on screen: twigs and pebbles on a scratched slab.

mod banner;
mod board;
mod geometry;
mod ground;
mod hands;
mod help;
mod layout;
mod marks;
mod miniature;
mod picture;
mod pieces;
mod places;
mod replay;
mod slab;

pub use help::TOPICS as HELP;
pub use layout::board;
pub use miniature::draw as miniature;
pub use replay::replay;
