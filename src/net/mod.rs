//! The network thread and all that runs on it, so that a frozen window never stalls a table.
//!
//! `transport`, `discovery`, `people`, `visit` and `gate` each use only those before them.

mod discovery;
mod driver;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod gate;
mod handle;
#[cfg(all(test, target_os = "linux"))]
mod load;
mod people;
#[cfg(test)]
mod tests;
mod transport;
#[cfg(any(test, fuzzing))]
mod unplugged;
mod visit;
mod wake;
mod wheel;

use std::net::{Ipv4Addr, SocketAddrV4};

pub use self::discovery::{
    Activity, Doing, HallView, Interface, Listing, Presence, Target, Venue, code_of, parse_address,
};
pub use self::driver::Mailbox;
pub use self::gate::{FollowerHandle, FollowerNews, GateHandle, GateNews, Occasion, gate_id};
pub use self::handle::{NetHandle, Network, VisitHandle};
pub use self::people::{
    Attendee, Courier, Happening, Invitation, Mention, Parcel, PeopleHandle, PeopleView,
};
pub use self::transport::{Opener, Password, envelop};
#[cfg(any(test, fuzzing))]
pub use self::unplugged::Orders;
pub use self::visit::{Founding, JournalFolder, Route, Tell};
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
