//! The fuzz targets for what comes off a socket.

pub mod beacon;
pub mod frame;
