//! What a program knows of its own computer, and whose fault a lost link seems to be.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surroundings {
    /// Milliseconds since 1970. Unlike `Instant`, it runs on through a sleep on every system.
    pub wall: u64,
    /// False while this computer has no network, and the table needs one.
    pub online: bool,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self { wall: 0, online: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// This computer has no network.
    OwnNetwork,
    /// Other computers answer, and the host's does not.
    HostNetwork,
    /// The host has said goodbye, or its computer says that the program is not there.
    HostClosed,
    /// Nobody else is heard either.
    Unknown,
}
