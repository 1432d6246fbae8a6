//! Pictures made from fixed seeds, painted on a [`Canvas`] without any window.

mod avatars;
mod canvas;
mod face;
mod mountains;
mod noise;
mod rare;
mod seal;
mod sketch;
mod surfaces;

pub use avatars::{avatar, gender};
pub use canvas::{Canvas, circle, polygon, polyline, rounded};
pub use face::Face;
pub use mountains::{MOUNTAINS_SIZE, mountains};
pub use noise::noise;
pub use seal::seal;
pub use surfaces::{PAPER_TILE, block, cloth, paper, wood};
