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
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn load(profile: &Profile) -> Result<Self, Reason> {
        Ok(FORMAT.read(&profile.folder().join("settings"))?.unwrap_or_default())
    }

    pub fn save(&self, profile: &Profile) -> Result<(), Reason> {
        FORMAT.write(&profile.folder().join("settings"), self)
    }
}
