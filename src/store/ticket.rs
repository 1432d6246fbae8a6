//! The way back to an unfinished game, kept for as long as it runs.

use std::cmp::Reverse;
use std::fs;
use std::net::SocketAddrV4;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::Format;
use super::held;
use crate::order::Order;
use crate::reason::Reason;
use crate::table::{PersonId, TableId};

const FORMAT: Format = Format { kind: "ticket", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub table: TableId,
    pub game: String,
    pub players: Vec<String>,
    /// Seconds since 1970.
    pub issued: u64,
    /// The last host and its address, unless that was this profile.
    pub host: Option<(PersonId, SocketAddrV4)>,
    /// The game is against the computer, so nobody waits for it.
    #[serde(default)]
    pub solo: bool,
    /// The tournament whose board it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TableId>,
}

impl Ticket {
    /// Those under a profile's folder: first the games for which people may wait, newest first.
    pub fn all(profile: &Path) -> Result<Vec<Self>, Reason> {
        let paths = fs::read_dir(profile.join("tickets"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let named = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().parse::<TableId>().is_ok())
        };
        let read: Vec<_> = paths.filter(named).map(|path| FORMAT.read::<Self>(&path)).collect();
        // A damaged ticket is reported only when it hides no sound one.
        let mut sound: Vec<_> = read.iter().flatten().flatten().cloned().collect();
        sound.order_by(|ticket| (ticket.solo, Reverse(ticket.issued)));
        match read.into_iter().find_map(Result::err) {
            Some(damage) if sound.is_empty() => Err(damage),
            _ => Ok(sound),
        }
    }

    /// The ticket for this table, if there is a sound one.
    pub fn find(profile: &Path, table: TableId) -> Option<Self> {
        FORMAT.read(&path(profile, table)).ok()?
    }

    pub fn exists(profile: &Path, table: TableId) -> bool {
        path(profile, table).exists()
    }

    pub fn save(&self, profile: &Path) -> Result<(), Reason> {
        FORMAT.write(&path(profile, self.table), self)
    }

    pub fn remove(profile: &Path, table: TableId) {
        super::fault::step();
        let _often_none = held::remove(&path(profile, table));
    }
}

fn path(profile: &Path, table: TableId) -> PathBuf {
    profile.join("tickets").join(table.to_string())
}
