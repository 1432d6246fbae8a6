//! A profile's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Profile;
use super::document::Format;
use crate::games::Reason;
use crate::i18n::Lang;

const FORMAT: Format = Format { kind: "settings", version: 1 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None follows the system.
    pub lang: Option<Lang>,
    /// Pieces show pictures instead of characters.
    pub pictures: bool,
    pub animate: bool,
    pub full_screen: bool,
    pub volumes: Volumes,
    /// Silence for now, with the volumes kept for later.
    pub muted: bool,
    /// Each game's own settings, by its id. The game makes sense of them.
    pub games: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            pictures: false,
            animate: true,
            full_screen: false,
            volumes: Volumes::default(),
            muted: false,
            games: BTreeMap::new(),
        }
    }
}

/// Each from 0, which is off, to [`Self::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub effects: u8,
    pub music: u8,
}

impl Volumes {
    pub const MOST: u8 = 10;
    pub const OFF: Self = Self { effects: 0, music: 0 };
}

impl Default for Volumes {
    fn default() -> Self {
        Self { effects: 8, music: 5 }
    }
}

impl Settings {
    /// The volumes that are in force.
    pub fn heard(&self) -> Volumes {
        if self.muted { Volumes::OFF } else { self.volumes }
    }

    pub fn load(profile: &Profile) -> Result<Self, Reason> {
        Ok(FORMAT.read(&profile.folder().join("settings"))?.unwrap_or_default())
    }

    pub fn save(&self, profile: &Profile) -> Result<(), Reason> {
        FORMAT.write(&profile.folder().join("settings"), self)
    }
}
