//! A secure link between two programs: the header, the channel, its socket, and passwords.

pub(super) mod channel;
pub(super) mod connection;
mod envelope;
pub(super) mod header;
pub(super) mod password;

pub use self::envelope::{Opener, envelop};
pub use self::password::Password;
