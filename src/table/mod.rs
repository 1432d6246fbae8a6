//! What all games share: seats, clocks, offers, chat and the event log.
//!
//! A [`Node`] joins a [`Guest`], a voter and a [`Host`]. None owns a socket, a file or a clock.
//! They take the time as an argument, are
//! fed through `handle_*`, and say through `poll_*` what to send, write and wait for.

mod audit;
mod capabilities;
mod command;
mod event;
mod game;
mod guest;
mod host;
mod id;
mod journal;
mod layout;
mod message;
mod node;
mod person;
mod portrait;
mod public_view;
mod setup;
mod standing;
mod state;
mod summary;
mod tally;
#[cfg(test)]
mod tests;
mod text;
mod throttle;
mod transcript;
mod vote;
mod voter;

pub use audit::Audit;
pub use capabilities::{Capabilities, appended};
pub use command::{Action, NumberedAction, Wish};
pub use event::{Ban, CommandId, Entry, Epoch, Event, OfferKind, Reseating, Seated};
pub use game::{Match, Offer};
pub use guest::{Guest, News};
pub use host::{Host, LinkId, Visitor};
pub use id::Id;
pub use journal::{Batch, JournalContents, JournalFrame};
pub use layout::{Layout, Seal, VisibleLayouts};
pub use message::{Hello, ToGuest, ToHost};
pub use node::Node;
pub use person::{Person, PersonId};
pub use portrait::{Gender, Portrait};
pub use public_view::PublicView;
pub use setup::{Options, Setup};
pub use standing::Standing;
pub use state::TableState;
pub use summary::{Summary, TableId};
pub use tally::Tally;
pub use text::{ChatLine, Nickname, Title};
pub use throttle::Throttle;
pub use vote::{Holding, Vote};

/// How often each end of a quiet link shows that it is alive. TCP alone never notices a cut cable.
const HEARTBEAT: std::time::Duration = std::time::Duration::from_millis(500);

/// After this long without a word, a link counts as lost.
const SILENCE: std::time::Duration = std::time::Duration::from_millis(1800);

/// After this long without its host, a table looks for another.
const HOSTLESS: std::time::Duration = std::time::Duration::from_secs(3);

/// For how long in one game a player may be away, with their clock stopped.
pub const GRACE: std::time::Duration = std::time::Duration::from_secs(60);
