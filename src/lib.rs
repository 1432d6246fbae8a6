//! Lanting (兰亭), a game hall for a LAN that needs no server.
//!
//! This library is for writing a bot or a tool:
//!
//! - [`Game`] has the rules of the board games.
//! - [`Record`] reads recorded games, Lanting's own and other programs'.
//! - [`Hall`] finds, joins and hosts tables, and [`Table`] plays at one.
//!
//! Games, rules, positions and moves are the same text as on the command line, which
//! `docs/command-line.md` describes. Everything public here keeps working in later releases.
//!
//! A bot that plays any legal move against Lanting's level 1:
//!
//! ```no_run
//! use lanting::{Event, Hall, Options};
//!
//! let hall = Hall::enter(&Options::new("My bot"))?;
//! let mut table = hall.host("xiangqi", &["clock=off"], &["1=1"])?;
//! table.ready();
//! loop {
//!     match table.next_event(std::time::Duration::MAX)? {
//!         Some(Event::YourTurn { legal, .. }) => table.play(&legal[0]),
//!         Some(Event::Over(ending)) => break println!("{ending:?}"),
//!         _ => {}
//!     }
//! }
//! # Ok::<(), lanting::Error>(())
//! ```
//!
//! `examples/bot.rs` joins another's table, and looks a move ahead.

// A fuzz build has no front end, and so uses only a part of the rest.
#![cfg_attr(fuzzing, allow(dead_code, unused_imports))]

mod bell;
#[cfg(not(fuzzing))]
mod cli;
mod client;
mod date;
mod entropy;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod i18n;
mod kit;
mod ladder;
mod net;
mod order;
mod packed;
#[cfg(test)]
#[path = "../tests/support/ports.rs"]
mod ports;
mod reason;
#[cfg(not(fuzzing))]
mod render;
mod store;
mod study;
mod table;
mod tournament;
mod web;

pub use kit::{Ending, Error, Event, Game, Hall, Listing, Offer, Options, Record, Table, Verdict};

/// Runs the program with the process's own arguments.
#[cfg(not(fuzzing))]
pub fn run() -> std::process::ExitCode {
    cli::run(render::open)
}
