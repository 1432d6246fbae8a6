//! Four-country Junqi on screen.

mod arranging;
mod board;
mod cards;
mod cloth;
mod editor;
mod geometry;
mod guesses;
mod help;
mod library;
mod losses;
mod milestones;
mod notebook;
mod pieces;
mod ranks;
mod replay;
mod screen;
mod signs;
mod surface;

pub use help::TOPICS as HELP;
pub use library::open as library;
pub use replay::replay;
pub use screen::board;
