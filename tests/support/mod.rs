//! Runs the real program, on this computer's loopback or on a private LAN, and nowhere else.

// Each suite uses its own share of this.
#![allow(dead_code, unused_imports)]

mod browser;
mod data;
mod display;
mod http;
mod ladder;
mod lan;
mod measure;
mod peer;
mod ports;
mod window;

pub use browser::{Browser, SMALL, TALL};
pub use data::shared_data;
pub use display::Display;
pub use http::{Http, Page};
pub use ladder::{Results, ladder_rows};
pub use lan::{Lan, on_lan};
pub use measure::{long_game, peak_megabytes, processor_time, report};
pub use peer::{Loopback, PATIENCE, Peer, first_release};
pub use window::Window;

/// The shortest game, in ICCS: red mates with doubled cannons.
pub const QUICK_MATE: [&str; 7] = ["b2e2", "b7e7", "e2e6", "e7e3", "h2h4", "h7h6", "h4e4"];
