//! What all games share: seats, clocks, offers, chat and the event log.
//!
//! A [`Node`] joins a [`Guest`], a voter and a [`Host`]. None owns a socket, a file or a clock.
//! They take the time as an argument, are
//! fed through `handle_*`, and say through `poll_*` what to send, write and wait for.

mod audit;
mod capabilities;
mod command;
mod evening;
mod event;
mod game;
mod guest;
mod host;
mod id;
mod journal;
mod layout;
mod message;
mod news;
mod node;
mod person;
mod portrait;
mod public_view;
mod rating;
mod reservation;
mod results;
mod setup;
mod stamp;
mod standing;
mod state;
mod summary;
mod surroundings;
mod tally;
#[cfg(test)]
mod tests;
mod text;
mod thought;
mod throttle;
mod transcript;
mod vote;
mod voter;
mod witness;

pub use audit::Audit;
pub use capabilities::{Capabilities, appended};
pub use command::{Action, NumberedAction, Ruling, Wish};
pub use evening::{Behind, Evening, Incident, Request, Score, Swap};
pub use event::{Ban, CommandId, Entry, Epoch, Event, OfferKind, Reseating, Seated};
pub use game::{Match, Offer};
pub use guest::Guest;
pub use host::{Host, LinkId, Visitor};
pub use id::Id;
pub use journal::{Batch, Finished, JournalContents, JournalFrame};
pub use layout::{Layout, Seal, VisibleLayouts};
pub use message::{Hello, ToGuest, ToHost};
pub use news::News;
pub use node::{Node, Rival};
pub use person::{Person, PersonId};
pub use portrait::{Gender, Portrait};
pub use public_view::PublicView;
pub use rating::{Grounds, OPENING_PLIES, Unrated};
pub use reservation::Reservation;
pub use results::{
    Case, Confirmation, Course, Finding, Mail, Note, Proof, RESULT_DOMAIN, Report, Results,
    Signature, Signing, Start, Work,
};
pub use setup::{Options, Setup};
pub use stamp::{GameId, Stamp};
pub use standing::Standing;
pub use state::TableState;
pub use summary::{Summary, TableId};
pub use surroundings::{Fault, Surroundings};
pub use tally::Tally;
pub use text::{ChatLine, Nickname, Title};
pub use thought::{Thought, TurnId};
pub use throttle::Throttle;
pub use vote::{Holding, Reach, Vote};

/// How often each end of a quiet link shows that it is alive. TCP alone never notices a cut cable.
const HEARTBEAT: std::time::Duration = std::time::Duration::from_millis(500);

/// After this long without a word, a link counts as lost.
const SILENCE: std::time::Duration = std::time::Duration::from_millis(1800);

/// After this long without its host, a table looks for another.
const HOSTLESS: std::time::Duration = std::time::Duration::from_secs(3);

/// A program that has not run for this long was asleep or stopped.
const BLACKOUT: std::time::Duration = std::time::Duration::from_millis(1500);

/// A host whose network stalls for less than this keeps its lobby or its round.
const STALL: std::time::Duration = std::time::Duration::from_secs(15);

/// For how long a player must be away, unbroken, before the others may claim.
pub const GRACE: std::time::Duration = std::time::Duration::from_secs(60);

/// What a lost link leaves on a mover's clock, however long it lasts.
pub const RESERVE: std::time::Duration = std::time::Duration::from_secs(10);
