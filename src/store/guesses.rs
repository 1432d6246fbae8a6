//! What a profile has guessed about hidden pieces, in its last few games.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::Format;
use crate::reason::Reason;
use crate::table::Seal;

const FORMAT: Format = Format { kind: "guesses", version: 1 };
/// More than one, since other games may be played or watched before one is resumed.
const MOST_GAMES: usize = 8;

/// A rank for each marked piece, both as the game's screen spells them.
pub type Marks = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct Marked {
    /// They name the game whoever hosts it, at any copy of its table.
    seals: Vec<Seal>,
    marks: Marks,
}

/// `profile` is the profile's folder.
pub fn load(profile: &Path, seals: &[Seal]) -> Result<Marks, Reason> {
    let game = games(profile)?.into_iter().find(|game| game.seals == seals);
    Ok(game.map(|game| game.marks).unwrap_or_default())
}

/// Sets or clears one piece's mark.
pub fn keep(
    profile: &Path,
    seals: Vec<Seal>,
    piece: String,
    rank: Option<String>,
) -> Result<(), Reason> {
    let mut games = games(profile)?;
    let known = games.iter().position(|game| game.seals == seals);
    let mut marks = known.map(|at| games.remove(at).marks).unwrap_or_default();
    match rank {
        Some(rank) => marks.insert(piece, rank),
        None => marks.remove(&piece),
    };
    if !marks.is_empty() {
        games.insert(0, Marked { seals, marks });
    }
    games.truncate(MOST_GAMES);
    FORMAT.write(&path(profile), &games)
}

/// The one marked last comes first.
fn games(profile: &Path) -> Result<Vec<Marked>, Reason> {
    Ok(FORMAT.read(&path(profile))?.unwrap_or_default())
}

fn path(profile: &Path) -> PathBuf {
    profile.join("guesses")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Id;

    fn mark(profile: &Path, game: u8, piece: &str, rank: Option<&str>) {
        keep(profile, vec![Id([game; 32])], piece.into(), rank.map(String::from)).unwrap();
    }

    fn marks(profile: &Path, game: u8) -> String {
        let marks = load(profile, &[Id([game; 32])]).unwrap();
        marks.into_iter().map(|(piece, rank)| format!("{piece}={rank};")).collect()
    }

    #[test]
    fn a_mark_is_changed_and_cleared_in_its_own_game_only() {
        let folder = tempfile::tempdir().unwrap();
        let profile = folder.path();
        for game in [1, 2] {
            mark(profile, game, "g5", Some("9"));
            mark(profile, game, "g6", Some("B"));
        }
        mark(profile, 1, "g5", Some("M"));
        mark(profile, 1, "g6", None);
        assert_eq!([1, 2, 3].map(|game| marks(profile, game)), ["g5=M;", "g5=9;g6=B;", ""]);
    }

    #[test]
    fn only_the_games_marked_last_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let profile = folder.path();
        for game in (0..8).chain([0, 8, 9]) {
            mark(profile, game, "g5", Some("9"));
        }
        let kept = (0..10).filter(|&game| !marks(profile, game).is_empty());
        assert_eq!(Vec::from_iter(kept), [0, 3, 4, 5, 6, 7, 8, 9]);
    }
}
