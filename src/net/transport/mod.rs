//! A secure link between two programs: the header, the channel, its socket, and passwords.

pub(super) mod channel;
pub(super) mod connection;
pub(super) mod header;
pub(super) mod password;

pub use self::password::Password;
