//! Lanting (兰亭), a game hall for a LAN that needs no server.
//!
//! Each module may use only those listed before it; `docs/architecture.md` explains them.

// A fuzz build has no front end, and so uses only a part of the rest.
#![cfg_attr(fuzzing, allow(dead_code, unused_imports))]

#[cfg(not(fuzzing))]
mod cli;
mod client;
mod date;
mod entropy;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod i18n;
mod net;
#[cfg(not(fuzzing))]
mod render;
mod store;
mod table;

/// Runs the program with the process's own arguments.
#[cfg(not(fuzzing))]
pub fn run() -> std::process::ExitCode {
    cli::run(render::open)
}
