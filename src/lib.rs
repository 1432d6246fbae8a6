//! Lanting (兰亭), a game hall for a LAN that needs no server.
//!
//! Each module may use only those listed before it; `docs/architecture.md` explains them.

mod cli;
mod client;
mod entropy;
mod games;
mod i18n;
mod net;
mod render;
mod store;
mod table;

/// Runs the program with the process's own arguments.
pub fn run() -> std::process::ExitCode {
    cli::run(render::open)
}
