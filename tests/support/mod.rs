//! Runs the real program, on this computer's loopback or on a private LAN, and nowhere else.

// Each suite uses its own share of this.
#![allow(dead_code, unused_imports)]

mod lan;
mod peer;
mod window;

pub use lan::{Lan, on_lan};
pub use peer::{Loopback, PATIENCE, Peer};
pub use window::Window;

/// The shortest game, in ICCS: red mates with doubled cannons.
pub const QUICK_MATE: [&str; 7] = ["b2e2", "b7e7", "e2e6", "e7e3", "h2h4", "h7h6", "h4e4"];

/// Prints one line of a benchmark.
pub fn report(what: &str, mut times: Vec<std::time::Duration>) {
    times.sort();
    let ms = |at: usize| times[at].as_secs_f64() * 1000.0;
    let (median, worst) = (ms(times.len() / 2), ms(times.len() - 1));
    println!("{what:<32} median {median:>7.1} ms   worst {worst:>7.1} ms   of {}", times.len());
}
