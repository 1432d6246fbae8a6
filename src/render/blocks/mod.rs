//! Block Battle in the window.

mod controls;
