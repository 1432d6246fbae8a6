//! Who plays on this computer. A profile is a key and a nickname, in a folder named by the key,
//! so that no nickname ever becomes a path.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::Store;
use super::document::{Format, cannot_write, folder_of};
use crate::games::Reason;
use crate::i18n::{Lang, tr};
use crate::table::{Id, Nickname, PersonId, Portrait};

const FORMAT: Format = Format { kind: "profile", version: 1 };
const LAST: Format = Format { kind: "last", version: 1 };

#[derive(Serialize, Deserialize)]
struct Saved {
    name: Nickname,
    /// False while the nickname is only the program's suggestion.
    named: bool,
    key: Id<32>,
    #[serde(default)]
    portrait: Portrait,
}

/// A profile that this program has to itself until it is dropped.
pub struct Profile {
    folder: PathBuf,
    saved: Saved,
    _lock: File,
}

pub struct SignIn {
    pub profile: Profile,
    /// The nickname of the usual profile, when another copy of the program has it.
    pub instead_of: Option<Nickname>,
    /// Files that could not be read, and were left alone.
    pub warnings: Vec<Reason>,
}

pub fn suggest_nickname(lang: Lang) -> Nickname {
    tr!(lang, "nickname-suggestion", number = fastrand::u16(100..1000)).into()
}

impl Profile {
    pub fn name(&self) -> &Nickname {
        &self.saved.name
    }

    /// Whether a person has chosen or accepted the nickname.
    pub fn is_named(&self) -> bool {
        self.saved.named
    }

    pub fn portrait(&self) -> Portrait {
        self.saved.portrait
    }

    pub fn key(&self) -> SigningKey {
        SigningKey::from_bytes(&self.saved.key.0)
    }

    pub fn id(&self) -> PersonId {
        Id(self.key().verifying_key().to_bytes())
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn rename(&mut self, name: Nickname) -> Result<(), Reason> {
        let saved = Saved { name, named: true, ..self.saved };
        FORMAT.write(&self.folder.join("profile"), &saved)?;
        self.saved = saved;
        Ok(())
    }

    /// None if another program has the profile.
    fn open(folder: PathBuf, saved: Saved) -> Result<Option<Self>, Reason> {
        let path = folder.join("lock");
        let lock = lock_file(&path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some USB sticks and network drives cannot lock, and playing matters more.
            Err(TryLockError::Error(error)) => {
                log::warn!("cannot lock {}: {error}", path.display())
            }
            Ok(()) => {}
        }
        Ok(Some(Self { folder, saved, _lock: lock }))
    }
}

impl Store {
    /// Takes the profile called `name`, creating it if it is new. Without a name it takes the
    /// last profile, or a stand-in if that is in use.
    pub fn sign_in(&self, name: Option<Nickname>, lang: Lang) -> Result<SignIn, Reason> {
        // Two copies that start together must not both create the first profile.
        let turn = lock_file(&self.root.join("lock"))?;
        let _ = turn.lock();
        let mut warnings = Vec::new();
        let last_path = self.root.join("last");
        let last = LAST.read::<String>(&last_path).unwrap_or_else(|warning| {
            warnings.push(warning);
            None
        });
        let mut known = self.profiles(&mut warnings);
        known.sort_by_key(|(folder, _)| last.as_ref().is_none_or(|last| !folder.ends_with(last)));
        let wanted = name.clone().or_else(|| Some(known.first()?.1.name.clone()));
        let profile = match &wanted {
            Some(wanted) => self.take(&mut known, wanted)?,
            None => self.create(suggest_nickname(lang), false)?,
        };
        if let Some(profile) = profile {
            let folder = profile.folder.file_name().unwrap_or_default().to_string_lossy().into();
            if last.as_ref() != Some(&folder)
                && let Err(warning) = LAST.write(&last_path, &folder)
                && !warnings.contains(&warning)
            {
                warnings.push(warning);
            }
            return Ok(SignIn { profile, instead_of: None, warnings });
        }
        let usual = wanted.unwrap_or_default();
        let stem: String = usual.chars().take(Nickname::MOST - 3).collect();
        for number in (2..1000).filter(|_| name.is_none()) {
            if let Some(profile) = self.take(&mut known, &format!("{stem}{number}").into())? {
                return Ok(SignIn { profile, instead_of: Some(usual), warnings });
            }
        }
        Err(Reason::new("profile_in_use").with("name", usual))
    }

    /// The folder of the profile called `name`, or else of the last one, without signing in.
    pub fn folder_of(
        &self,
        name: Option<&Nickname>,
        warnings: &mut Vec<Reason>,
    ) -> Option<PathBuf> {
        let last = LAST.read::<String>(&self.root.join("last")).ok().flatten();
        let known = self.profiles(warnings).into_iter();
        let named = known.filter(|(_, saved)| name.is_none_or(|name| saved.name == *name));
        let folders = named.map(|(folder, _)| folder);
        folders.min_by_key(|folder| last.as_ref().is_none_or(|last| !folder.ends_with(last)))
    }

    fn profiles(&self, warnings: &mut Vec<Reason>) -> Vec<(PathBuf, Saved)> {
        let entries = fs::read_dir(self.root.join("profiles")).into_iter().flatten().flatten();
        let mut folders: Vec<_> =
            entries.map(|entry| entry.path()).filter(|p| p.is_dir()).collect();
        folders.sort();
        let read = |folder: PathBuf| {
            let saved = FORMAT.read(&folder.join("profile")).map_err(|w| warnings.push(w));
            Some((folder, saved.ok()??))
        };
        folders.into_iter().filter_map(read).collect()
    }

    fn take(
        &self,
        known: &mut Vec<(PathBuf, Saved)>,
        name: &Nickname,
    ) -> Result<Option<Profile>, Reason> {
        match known.iter().position(|(_, saved)| saved.name == *name) {
            Some(at) => {
                let (folder, saved) = known.remove(at);
                Profile::open(folder, saved)
            }
            None => self.create(name.clone(), true),
        }
    }

    fn create(&self, name: Nickname, named: bool) -> Result<Option<Profile>, Reason> {
        let key = crate::entropy::bytes()?;
        let public = Id(SigningKey::from_bytes(&key).verifying_key().to_bytes());
        let folder = self.root.join("profiles").join(&public.to_string()[..16]);
        let saved = Saved { name, named, key: Id(key), portrait: Portrait::default() };
        FORMAT.write(&folder.join("profile"), &saved)?;
        Profile::open(folder, saved)
    }
}

fn lock_file(path: &Path) -> Result<File, Reason> {
    let open = || File::options().create(true).truncate(false).write(true).open(path);
    folder_of(path).and_then(|_| open()).map_err(|error| cannot_write(path, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sign_in(root: &Path, name: Option<&str>) -> Result<SignIn, Reason> {
        let store = Store::locate(Some(root.into()))?;
        store.sign_in(name.map(|name| Nickname::new(name).unwrap()), Lang::En)
    }

    #[test]
    fn a_second_copy_goes_on_under_another_nickname() {
        let root = tempfile::tempdir().unwrap();
        let first = sign_in(root.path(), Some("青竹")).unwrap();
        let second = sign_in(root.path(), None).unwrap();
        assert_eq!(&**second.profile.name(), "青竹2");
        assert_eq!(second.instead_of.as_deref(), Some("青竹"));
        assert_ne!(first.profile.id(), second.profile.id());
        assert_eq!(sign_in(root.path(), Some("青竹")).err().unwrap().code, "profile_in_use");

        let id = first.profile.id();
        drop((first, second));
        assert_eq!(sign_in(root.path(), None).unwrap().profile.id(), id);
    }

    #[test]
    fn renaming_keeps_the_key_and_a_name_is_never_a_path() {
        let root = tempfile::tempdir().unwrap();
        let mut profile = sign_in(root.path(), None).unwrap().profile;
        assert!(!profile.is_named());
        profile.rename(Nickname::new("../x").unwrap()).unwrap();
        let id = profile.id();
        drop(profile);
        let again = sign_in(root.path(), Some("../x")).unwrap().profile;
        assert_eq!((again.id(), again.is_named()), (id, true));
        assert_eq!(again.folder().parent(), Some(&*root.path().join("profiles")));
    }

    #[test]
    fn a_damaged_profile_is_reported_and_kept() {
        let root = tempfile::tempdir().unwrap();
        let path = sign_in(root.path(), Some("甲")).unwrap().profile.folder().join("profile");
        fs::write(&path, "LANTING profile 1\n{").unwrap();
        let again = sign_in(root.path(), None).unwrap();
        assert_eq!(again.warnings[0].code, "file_damaged");
        assert_eq!(fs::read_to_string(&path).unwrap(), "LANTING profile 1\n{");
    }
}
