//! A profile's points, wins and losses in a game that is played for points.

use std::path::{Path, PathBuf};

use super::document::Format;
use crate::games::{Game, Reason};
use crate::table::Tally;

const FORMAT: Format = Format { kind: "standing", version: 1 };

/// `profile` is the profile's folder.
pub fn load(profile: &Path, game: &dyn Game) -> Result<Tally, Reason> {
    Ok(FORMAT.read(&path(profile, game))?.unwrap_or_default())
}

pub fn save(profile: &Path, game: &dyn Game, tally: Tally) -> Result<(), Reason> {
    FORMAT.write(&path(profile, game), &tally)
}

fn path(profile: &Path, game: &dyn Game) -> PathBuf {
    profile.join("standings").join(game.id())
}
