//! Block Battle on screen: glazed tiles under a tiled roof.

mod battle;
mod controls;
mod film;
mod geometry;
mod help;
mod house;
mod lobby;
mod miniature;
mod news;
mod play;
mod pointer;
mod result;
mod rival;
mod scene;
mod screen;
mod seat;
mod side;
mod sounds;
mod teams;
mod tiles;
mod well;

pub use controls::page as settings;
pub use film::film;
pub use help::TOPICS as HELP;
pub use miniature::draw as miniature;
pub use screen::board;
