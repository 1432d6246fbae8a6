//! Block Battle on screen: glazed tiles under a tiled roof.

mod afar;
mod attempt;
mod battle;
mod callout;
mod controls;
mod geometry;
mod handicap;
mod help;
mod house;
mod lobby;
mod miniature;
mod news;
mod play;
mod pointer;
mod practice;
mod replay;
mod restart;
mod result;
mod rival;
mod screen;
mod seat;
mod side;
mod snapshot;
mod sounds;
mod stall;
mod teams;
mod tiles;
mod well;
mod wings;

pub use afar::field;
pub use controls::page as settings;
pub use help::TOPICS as HELP;
pub use miniature::draw as miniature;
pub use replay::replay;
pub use screen::board;
