//! The public interface: thin wrappers with private fields, so that all behind them can change.

mod error;
mod event;
mod game;
mod hall;
mod record;
mod table;

pub use self::error::Error;
pub use self::event::{Event, Offer};
pub use self::game::{Ending, Game, Verdict};
pub use self::hall::{Hall, Listing, Options};
pub use self::record::Record;
pub use self::table::Table;
