//! The tournaments that a profile has organised or entered.

use std::cmp::Reverse;
use std::fs;
use std::net::SocketAddrV4;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::Format;
use super::profile::{self, Key, Saved, claim, public};
use super::{Profile, SignIn};
use crate::order::Order;
use crate::reason::Reason;
use crate::table::{Id, Nickname, PersonId, Portrait};
use crate::tournament::{Change, Tournament};

pub(super) const FORMAT: Format = Format { kind: "tournament", version: 1 };
const FOLDER: &str = "tournaments";
const EXTENSION: &str = "tournament";

/// A tournament as far as this profile has seen it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Kept {
    pub tournament: Tournament,
    /// Where it was last reached.
    pub address: Option<SocketAddrV4>,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    address: Option<SocketAddrV4>,
    changes: Vec<Change>,
}

impl TryFrom<Fields> for Kept {
    type Error = String;

    fn try_from(Fields { address, changes }: Fields) -> Result<Self, String> {
        let tournament = Tournament::of(changes).map_err(|reason| reason.code)?;
        Ok(Self { tournament, address })
    }
}

impl From<Kept> for Fields {
    fn from(Kept { tournament, address }: Kept) -> Self {
        Self { address, changes: tournament.changes }
    }
}

impl Kept {
    /// Those under a profile's folder, the newest first, and the files that could not be read.
    pub fn all(profile: &Path) -> (Vec<Self>, Vec<Reason>) {
        let files = fs::read_dir(profile.join(FOLDER)).into_iter().flatten().flatten();
        let paths = files.map(|file| file.path());
        let (mut all, mut faults) = (Vec::<Self>::new(), Vec::new());
        for path in paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION)) {
            match FORMAT.read(&path) {
                Ok(kept) => all.extend(kept),
                Err(fault) => faults.push(fault),
            }
        }
        all.order_by(|kept| Reverse(kept.tournament.charter.opened));
        (all, faults)
    }

    pub fn path(&self, profile: &Path) -> PathBuf {
        profile.join(FOLDER).join(format!("{}.{EXTENSION}", self.tournament.charter.id))
    }

    pub fn save(&self, profile: &Path) -> Result<(), Reason> {
        FORMAT.write(&self.path(profile), self)
    }

    /// Saves it unless the profile has as much of it, or runs it.
    pub(super) fn add(&self, profile: &Path) -> Result<(), Reason> {
        let stored = FORMAT.read::<Self>(&self.path(profile))?;
        let has_more = |it: Self| it.tournament.changes.len() >= self.tournament.changes.len();
        let stays = stored.is_some_and(|it| it.is_organised_in(profile) || has_more(it));
        if stays { Ok(()) } else { self.save(profile) }
    }

    /// Whether this profile is its organiser, and this computer has its referee's key.
    pub fn is_organised_in(&self, profile: &Path) -> bool {
        referee_folder(profile, self.tournament.charter.referee).join("profile").exists()
    }
}

/// A referee is a profile inside its organiser's, with the boards' journals and records.
fn referee_folder(profile: &Path, referee: PersonId) -> PathBuf {
    profile.join(FOLDER).join(&referee.to_string()[..16])
}

impl Profile {
    pub fn referee_folder(&self, referee: PersonId) -> PathBuf {
        referee_folder(self.folder(), referee)
    }

    /// For a new tournament.
    pub fn appoint_referee(&self, name: Nickname) -> Result<SignIn, Reason> {
        let secret = Id(crate::entropy::bytes()?);
        let (id, key, portrait) = (public(secret), Key::Plain(secret), Portrait::default());
        let saved = Saved { name, named: true, portrait, id, key };
        profile::FORMAT.write(&self.referee_folder(id).join("profile"), &saved)?;
        self.recall_referee(id)
    }

    pub fn recall_referee(&self, referee: PersonId) -> Result<SignIn, Reason> {
        let folder = self.referee_folder(referee);
        let lock = claim(&folder)?.ok_or_else(|| Reason::new("tournament_in_use"))?;
        let saved = profile::FORMAT.read::<Saved>(&folder.join("profile"))?;
        let saved =
            saved.ok_or_else(|| Reason::new("no_such_profile").with("name", folder.display()))?;
        let secret = saved.unlock(None)?;
        let profile = Profile::new(self.store(), folder, saved, secret, lock);
        Ok(SignIn { profile, instead_of: None, warnings: Vec::new() })
    }
}
