//! What goes into a session and what comes out. The terminal's JSON is an [`Update`] serialised.

mod command;
mod endings;
mod evening;
mod parts;
mod update;
mod words;

pub use self::command::Command;
pub use self::endings::{Finale, ending_text, result_text};
pub use self::evening::EveningNews;
pub use self::parts::{Explained, Joined, Outcome, Over, ResultNews, Seats, Signed};
pub use self::update::Update;
pub use self::words::{audit_text, fault_text, signing_text};
