//! The games whose results are not settled with all their players. Each has a file until it is.

use std::fs;
use std::path::{Path, PathBuf};

use super::document::Format;
use super::held;
use crate::reason::Reason;
use crate::table::{Case, GameId};

const FORMAT: Format = Format { kind: "pending", version: 1 };
const FOLDER: &str = "pending";

pub struct Pending;

impl Pending {
    /// Each case under a profile's folder, with its file, or why that cannot be read.
    pub fn load(profile: &Path) -> Vec<Result<(PathBuf, Case), Reason>> {
        let files = fs::read_dir(profile.join(FOLDER)).into_iter().flatten().flatten();
        // Half-written files and macOS's shadows have a leading dot.
        let files = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
        let read = |path: PathBuf| Some(FORMAT.read(&path).transpose()?.map(|case| (path, case)));
        files.filter_map(|file| read(file.path())).collect()
    }

    pub fn save(profile: &Path, case: &Case) -> Result<(), Reason> {
        FORMAT.write(&path(profile, case.id()), case)
    }

    pub fn remove(profile: &Path, game: GameId) {
        super::fault::step();
        let _often_none = held::remove(&path(profile, game));
    }
}

fn path(profile: &Path, game: GameId) -> PathBuf {
    profile.join(FOLDER).join(game.to_string())
}
