//! What is kept on this computer: profiles, settings, journals and records.

pub mod archive;
mod card;
mod document;
pub mod exchange;
mod fault;
mod firewall;
pub mod guesses;
mod held;
pub mod import;
mod journal;
mod ladder_file;
mod layouts;
pub mod ledger;
mod leftovers;
pub mod library;
mod log_file;
mod opponent;
mod peers;
mod pending;
mod phones;
mod profile;
mod record;
mod roster;
mod settings;
pub mod study_file;
#[cfg(test)]
mod tests;
mod ticket;
mod tournaments;
pub mod training;
mod vault;

use std::path::PathBuf;

pub use card::Card;
#[cfg(test)]
pub use fault::Stall;
pub use journal::Journal;
#[cfg(any(test, fuzzing))]
pub use journal::parse as parse_journal;
pub use ladder_file::LadderFile;
pub use layouts::{Named, SavedLayouts};
pub use log_file::LogFile;
pub use opponent::{Opponent, Run};
pub use pending::Pending;
pub use phones::{GuestBook, GuestEntry, Keys, Place};
pub use profile::{Profile, suggest_nickname};
pub use record::Record;
pub use roster::{Account, Roster, SignIn};
pub use settings::{Settings, Theme, Volumes};
pub use ticket::Ticket;
pub use tournaments::Kept;
pub use vault::Passphrase;

use crate::reason::Reason;

/// The folder that holds everything.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
    /// Opens the profile that [`Self::sign_in`] takes, or locks the one that it creates.
    pub password: Option<Passphrase>,
}

impl Store {
    /// Uses `chosen`, or a `lanting-data` folder beside the program, or the system's data folder.
    pub fn locate(chosen: Option<PathBuf>) -> Result<Self, Reason> {
        let portable = || {
            let folder = std::env::current_exe().ok()?.with_file_name("lanting-data");
            folder.is_dir().then_some(folder)
        };
        let system = || Some(directories::ProjectDirs::from("", "", "lanting")?.data_dir().into());
        let root = chosen.or_else(portable).or_else(system).ok_or(Reason::new("no_data_folder"))?;
        // Records are reported by path, which must hold in any working directory.
        Ok(Self { root: std::path::absolute(&root).unwrap_or(root), password: None })
    }
}
