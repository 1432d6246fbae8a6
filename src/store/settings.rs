//! A profile's preferences.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::Format;
use super::{Opponent, Profile};
use crate::i18n::Lang;
use crate::reason::Reason;

pub(super) const FORMAT: Format = Format { kind: "settings", version: 1 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None follows the system.
    pub lang: Option<Lang>,
    pub theme: Theme,
    /// Pieces show pictures instead of characters.
    pub pictures: bool,
    pub animate: bool,
    pub full_screen: bool,
    pub volumes: Volumes,
    /// Silence for now, with the volumes kept for later.
    pub muted: bool,
    pub computer: Opponent,
    /// The engine gives its opinion beside a record or a study.
    pub analysis: bool,
    /// The best lines there come from the outside engine that [`Self::computer`] names.
    pub outside_analysis: bool,
    /// False keeps the profile off the ladder.
    pub ladder: bool,
    /// Each game's own settings, by its id. The game makes sense of them.
    pub games: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            theme: Theme::System,
            pictures: false,
            animate: true,
            full_screen: false,
            volumes: Volumes::default(),
            muted: false,
            computer: Opponent::default(),
            analysis: true,
            outside_analysis: false,
            ladder: true,
            games: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Day,
    Night,
    /// Also stands for a theme of some later release.
    #[serde(other)]
    System,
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

    /// Without the engine, whose path belongs to this computer and would be run.
    pub(super) fn portable(self) -> Self {
        let computer = Opponent { engine: String::new(), use_engine: false, ..self.computer };
        Self { computer, ..self }
    }

    /// Stores these for the profile in `folder`, except where it has settings of its own.
    pub(super) fn merge_into(mut self, folder: &Path) -> Result<(), Reason> {
        let path = folder.join("settings");
        if let Some(own) = FORMAT.read::<Self>(&path)? {
            self.games.extend(own.games.clone());
            self = Self { games: self.games, ..own };
        }
        FORMAT.write(&path, &self)
    }

    pub fn load(profile: &Profile) -> Result<Self, Reason> {
        Ok(FORMAT.read(&profile.folder().join("settings"))?.unwrap_or_default())
    }

    pub fn save(&self, profile: &Profile) -> Result<(), Reason> {
        FORMAT.write(&profile.folder().join("settings"), self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_that_is_missing_or_unknown_follows_the_system() {
        for (fields, theme) in [
            ("", Theme::System),
            (r#","theme":"sepia""#, Theme::System),
            (r#","theme":"night""#, Theme::Night),
            (r#","theme":"day""#, Theme::Day),
        ] {
            let read: Settings =
                serde_json::from_str(&format!(r#"{{"muted":true{fields}}}"#)).unwrap();
            assert_eq!(read, Settings { theme, muted: true, ..Settings::default() });
        }
    }
}
