//! Discovery, the secure channel, and the thread that drives the tables.
//!
//! Everything here runs on that one thread, so a frozen window never stalls a table.

mod caucus;
mod channel;
mod connection;
mod deputy;
mod dial;
mod discovery;
mod disk;
mod door;
mod driver;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod header;
mod herald;
#[cfg(all(test, target_os = "linux"))]
mod load;
mod lounge;
mod network;
mod password;
mod porter;
mod station;
mod target;
#[cfg(test)]
mod tests;
mod uplink;
mod visit;
mod wake;

use std::net::{Ipv4Addr, SocketAddrV4};

pub use discovery::{
    Activity, Attendee, Doing, HallView, Happening, Interface, Invitation, Listing, Mention,
    PeopleView, Presence, Venue,
};
pub use lounge::Lounge;
pub use network::{Gate, Network, Visitation};
pub use password::Password;
pub use target::{Target, code_of, parse_address};
pub use visit::{Arrival, Founding, Route};

use crate::reason::Reason;

pub const DEFAULT_PORT: u16 = 27353;

/// How far this program's packets may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Reach {
    Lan,
    Loopback,
}

#[derive(Clone, Copy, Debug)]
pub struct Config {
    pub reach: Reach,
    /// The discovery port. Another port is another hall.
    pub port: u16,
}

impl Config {
    fn listens_on(self) -> Ipv4Addr {
        match self.reach {
            Reach::Lan => Ipv4Addr::UNSPECIFIED,
            Reach::Loopback => Ipv4Addr::LOCALHOST,
        }
    }

    /// Every address that did not come from a local interface passes here before it is used.
    fn permit(self, address: SocketAddrV4) -> Result<SocketAddrV4, Reason> {
        if self.reach == Reach::Loopback && !address.ip().is_loopback() {
            return Err(Reason::new("loopback_only").with("address", address));
        }
        Ok(address)
    }
}

fn failed(error: std::io::Error) -> Reason {
    Reason::new("network_failed").with("cause", error)
}
