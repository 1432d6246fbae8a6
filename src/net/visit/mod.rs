//! One person's links at one table. A [`TableRunner`] joins their node to its sockets and journal.

mod admission;
mod announcer;
mod caller;
pub(super) mod calls;
mod dialer;
mod evidence;
mod journal_writer;
mod listener;
mod local_guest;
pub(super) mod port;
mod route;
mod runner;
mod sink;
mod uplink;
mod voter_links;

pub use self::journal_writer::JournalFolder;
pub use self::local_guest::LocalGuest;
pub use self::route::{Founding, Route};
pub use self::runner::TableRunner;
pub use self::sink::{EventSink, Tell};
