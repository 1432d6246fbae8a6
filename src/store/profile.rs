//! Who plays on this computer. A profile is a key and a nickname, in a folder named by the key,
//! so that no nickname ever becomes a path.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::document::{Format, cannot_write, folder_of};
use super::vault::{Passphrase, Vault};
use super::{Store, held, leftovers};
use crate::i18n::{Lang, tr};
use crate::reason::{Cause, Reason};
use crate::table::{Id, Nickname, PersonId, Portrait};

pub(super) const FORMAT: Format = Format { kind: "profile", version: 1 };

/// The content of a profile's file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub(super) struct Saved {
    pub name: Nickname,
    /// False while the nickname is only the program's suggestion.
    pub named: bool,
    pub portrait: Portrait,
    pub id: PersonId,
    pub key: Key,
}

#[derive(Clone)]
pub(super) enum Key {
    Plain(Id<32>),
    Locked(Vault),
}

#[derive(Serialize, Deserialize)]
struct Fields {
    name: Nickname,
    named: bool,
    #[serde(default)]
    portrait: Portrait,
    id: Option<PersonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Id<32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vault: Option<Vault>,
}

impl TryFrom<Fields> for Saved {
    type Error = &'static str;

    fn try_from(
        Fields { name, named, portrait, id, key, vault }: Fields,
    ) -> Result<Self, &'static str> {
        let (id, key) = match (id, key, vault) {
            _ if name.is_empty() => return Err("`name` is empty"),
            // Any 32 bytes are a key, so a changed digit would quietly make another person.
            (Some(id), Some(key), None) if id != public(key) => {
                return Err("`key` does not fit `id`");
            }
            (_, Some(key), None) => (public(key), Key::Plain(key)),
            (Some(id), None, Some(vault)) if vault.is_sound() => (id, Key::Locked(vault)),
            (Some(_), None, Some(_)) => return Err("`argon2id` is out of range"),
            _ => return Err("expected `id`, and either `key` or `vault`"),
        };
        Ok(Self { name, named, portrait, id, key })
    }
}

impl From<Saved> for Fields {
    fn from(Saved { name, named, portrait, id, key }: Saved) -> Self {
        let (key, vault) = match key {
            Key::Plain(key) => (Some(key), None),
            Key::Locked(vault) => (None, Some(vault)),
        };
        Self { name, named, portrait, id: Some(id), key, vault }
    }
}

impl Key {
    pub fn new(secret: Id<32>, password: Option<&Passphrase>) -> Result<Self, Reason> {
        password.map_or(Ok(Self::Plain(secret)), |it| Vault::seal(secret, it).map(Self::Locked))
    }
}

impl Saved {
    pub fn is_locked(&self) -> bool {
        matches!(self.key, Key::Locked(_))
    }

    pub fn unlock(&self, password: Option<&Passphrase>) -> Result<Id<32>, Reason> {
        let secret = match (&self.key, password) {
            (Key::Plain(secret), _) => Ok(*secret),
            (Key::Locked(_), None) => Err(Reason::of(Cause::ProfileLocked)),
            (Key::Locked(vault), Some(password)) => (vault.open(password))
                .filter(|secret| public(*secret) == self.id)
                .ok_or(Reason::of(Cause::ProfilePasswordWrong)),
        };
        secret.map_err(|reason| reason.with("name", &self.name))
    }
}

pub(super) fn public(secret: Id<32>) -> PersonId {
    Id(SigningKey::from_bytes(&secret.0).verifying_key().to_bytes())
}

pub fn suggest_nickname(lang: Lang) -> Nickname {
    tr!(lang, "nickname-suggestion", number = fastrand::u16(100..1000)).into()
}

/// A profile that this program has to itself until it is dropped.
pub struct Profile {
    store: Store,
    folder: PathBuf,
    saved: Saved,
    secret: Id<32>,
    _lock: File,
}

impl Profile {
    pub(super) fn new(
        store: &Store,
        folder: PathBuf,
        saved: Saved,
        secret: Id<32>,
        lock: File,
    ) -> Self {
        leftovers::clear(&folder);
        Self { store: store.clone(), folder, saved, secret, _lock: lock }
    }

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

    pub fn has_password(&self) -> bool {
        self.saved.is_locked()
    }

    pub fn key(&self) -> SigningKey {
        SigningKey::from_bytes(&self.secret.0)
    }

    pub fn id(&self) -> PersonId {
        self.saved.id
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Changes the nickname and the portrait. No two profiles on a computer share a nickname.
    pub fn restyle(&mut self, name: Nickname, portrait: Portrait) -> Result<(), Reason> {
        let _turn = self.store.take_turn()?;
        if name != self.saved.name {
            self.store.require_free(&name)?;
        }
        self.save(Saved { name, named: true, portrait, ..self.saved.clone() })
    }

    /// For asking again before the password is changed.
    pub fn check_password(&self, password: Option<&Passphrase>) -> Result<(), Reason> {
        self.saved.unlock(password).map(drop)
    }

    /// Sets, changes or removes the password.
    pub fn set_password(&mut self, password: Option<&Passphrase>) -> Result<(), Reason> {
        self.save(Saved { key: Key::new(self.secret, password)?, ..self.saved.clone() })
    }

    fn save(&mut self, saved: Saved) -> Result<(), Reason> {
        FORMAT.write(&self.folder.join("profile"), &saved)?;
        self.saved = saved;
        Ok(())
    }
}

/// Has a profile's folder for as long as the file is open. None if another program has it.
pub(super) fn claim(folder: &Path) -> Result<Option<File>, Reason> {
    let path = folder.join("lock");
    let lock = lock_file(&path)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        // Some USB sticks and network drives cannot lock, and playing matters more.
        Err(TryLockError::Error(error)) => log::warn!("cannot lock {}: {error}", path.display()),
        Ok(()) => {}
    }
    Ok(Some(lock))
}

pub(super) fn lock_file(path: &Path) -> Result<File, Reason> {
    let open = || File::options().create(true).truncate(false).write(true).open(path);
    folder_of(path).and_then(|_| held::change(open)).map_err(|error| cannot_write(path, error))
}
