mod archives;
mod profiles;
mod saves;
mod tournaments;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Passphrase, Profile, Store};
use crate::i18n::Lang;
use crate::table::Nickname;

const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/1");
/// The formats and versions that came after the first release.
const LATER_SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/2");

/// A data folder of its own.
struct Computer {
    folder: TempDir,
    store: Store,
}

impl Computer {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::locate(Some(folder.path().into())).unwrap(), folder }
    }

    /// With a copy of the frozen samples.
    fn sampled() -> Self {
        Self::with_copy_of(SAVES)
    }

    fn with_copy_of(samples: &str) -> Self {
        let computer = Self::new();
        for (path, bytes) in files(Path::new(samples)) {
            super::document::folder_of(&computer.path(&path)).unwrap();
            fs::write(computer.path(path), bytes).unwrap();
        }
        computer
    }

    fn path(&self, within: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(within)
    }

    fn sign_in(&self, name: &str) -> Profile {
        self.store.sign_in(Some(nickname(name)), Lang::En).unwrap().profile
    }
}

fn nickname(name: &str) -> Nickname {
    Nickname::new(name).unwrap()
}

fn password(text: &str) -> Option<Passphrase> {
    Passphrase::new(text).unwrap()
}

/// Every file under a folder, by its path from there.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(
                files(&entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes)),
            );
        } else if name != Path::new("lock") {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}
