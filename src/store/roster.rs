//! The profiles on this computer: listing them, registering, and signing in.

use std::fs::{self, File};
use std::path::PathBuf;

use super::document::Format;
use super::profile::{FORMAT, Key, Saved, claim, lock_file, public};
use super::{Passphrase, Profile, Store, suggest_nickname};
use crate::i18n::Lang;
use crate::order::Order;
use crate::reason::{Cause, Reason};
use crate::table::{Id, Nickname, PersonId, Portrait};

const LAST: Format = Format { kind: "last", version: 1 };
const SHARED: Format = Format { kind: "shared", version: 1 };

/// A profile as anyone at this computer may see it.
#[derive(Clone)]
pub struct Account {
    pub(super) folder: PathBuf,
    pub(super) saved: Saved,
}

impl Account {
    pub fn id(&self) -> PersonId {
        self.saved.id
    }

    pub fn name(&self) -> &Nickname {
        &self.saved.name
    }

    pub fn folder(&self) -> &std::path::Path {
        &self.folder
    }

    pub fn is_named(&self) -> bool {
        self.saved.named
    }

    pub fn portrait(&self) -> Portrait {
        self.saved.portrait
    }

    pub fn has_password(&self) -> bool {
        self.saved.is_locked()
    }

    pub(super) fn in_use(&self) -> Reason {
        Reason::new("profile_in_use").with("name", self.name())
    }
}

pub struct Roster {
    /// The one used last comes first, and the others by nickname.
    pub accounts: Vec<Account>,
    /// Files that could not be read, and were left alone.
    pub warnings: Vec<Reason>,
}

impl Roster {
    /// The one with this name, or without a name the one used last.
    pub fn wanted(&self, name: Option<&Nickname>) -> Option<&Account> {
        name.map_or(self.accounts.first(), |name| self.find(name))
    }

    pub fn find(&self, name: &str) -> Option<&Account> {
        self.accounts.iter().find(|account| **account.name() == *name)
    }
}

pub struct SignIn {
    pub profile: Profile,
    /// The nickname of the usual profile, when another copy of the program has it.
    pub instead_of: Option<Nickname>,
    /// Files that could not be read, and were left alone.
    pub warnings: Vec<Reason>,
}

impl Store {
    pub fn roster(&self) -> Roster {
        let mut warnings = Vec::new();
        let last = LAST.read::<String>(&self.root.join("last"));
        let last = last.map_err(|warning| warnings.push(warning)).unwrap_or_default();
        let entries = fs::read_dir(self.root.join("profiles")).into_iter().flatten().flatten();
        let read = |folder: PathBuf| {
            let saved = FORMAT.read(&folder.join("profile")).map_err(|w| warnings.push(w));
            Some(Account { folder, saved: saved.ok()?? })
        };
        let mut accounts: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.is_dir())
            .filter_map(read)
            .collect();
        accounts.order_by(|Account { folder, saved }| {
            let other = last.as_ref().is_none_or(|last| !folder.ends_with(last));
            (other, saved.name.to_lowercase(), folder.clone())
        });
        Roster { accounts, warnings }
    }

    /// Takes the profile called `name`, creating it if it is new. Without a name it takes the
    /// last profile, or a stand-in if that is in use.
    pub fn sign_in(&self, name: Option<Nickname>, lang: Lang) -> Result<SignIn, Reason> {
        let _turn = self.take_turn()?;
        let (roster, password) = (self.roster(), self.password.as_ref());
        let Some(usual) = roster.wanted(name.as_ref()) else {
            let (named, name) = (name.is_some(), name.unwrap_or_else(|| suggest_nickname(lang)));
            let profile = self.create(name, named, Portrait::default(), password)?;
            return Ok(self.remember(profile, roster.warnings));
        };
        if let Some(profile) = self.open(usual, password)? {
            return Ok(self.remember(profile, roster.warnings));
        }
        for other in numbered(usual.name()).filter(|_| name.is_none()) {
            let stand_in = match roster.find(&other) {
                Some(account) if account.has_password() => None,
                Some(account) => self.open(account, None)?,
                None => Some(self.create(other, true, Portrait::default(), None)?),
            };
            if let Some(profile) = stand_in {
                let instead_of = Some(usual.name().clone());
                return Ok(SignIn { profile, instead_of, warnings: roster.warnings });
            }
        }
        Err(usual.in_use())
    }

    /// The folder of the profile called `name`, or else of the last one, without signing in.
    pub fn folder_of(
        &self,
        name: Option<&Nickname>,
        warnings: &mut Vec<Reason>,
    ) -> Option<PathBuf> {
        let mut roster = self.roster();
        warnings.append(&mut roster.warnings);
        Some(roster.wanted(name)?.folder.clone())
    }

    /// Takes this very profile.
    pub fn choose(
        &self,
        account: &Account,
        password: Option<&Passphrase>,
    ) -> Result<SignIn, Reason> {
        let _turn = self.take_turn()?;
        let profile = self.open(account, password)?.ok_or_else(|| account.in_use())?;
        Ok(self.remember(profile, Vec::new()))
    }

    pub fn register(
        &self,
        name: Nickname,
        portrait: Portrait,
        password: Option<&Passphrase>,
    ) -> Result<SignIn, Reason> {
        let _turn = self.take_turn()?;
        self.require_free(&name)?;
        Ok(self.remember(self.create(name, true, portrait, password)?, Vec::new()))
    }

    /// Whether the window asks who is playing at every start, as suits a lab.
    pub fn is_shared(&self) -> Result<bool, Reason> {
        Ok(SHARED.read(&self.root.join("shared"))?.unwrap_or_default())
    }

    pub fn set_shared(&self, shared: bool) -> Result<(), Reason> {
        SHARED.write(&self.root.join("shared"), &shared)
    }

    /// Two copies that start together must not both create the first profile, or take one name.
    pub(super) fn take_turn(&self) -> Result<File, Reason> {
        let turn = lock_file(&self.root.join("lock"))?;
        let _not_on_every_drive = turn.lock();
        Ok(turn)
    }

    pub(super) fn require_free(&self, name: &Nickname) -> Result<(), Reason> {
        let taken = self.roster().find(name).is_some();
        if taken { Err(Reason::of(Cause::ProfileNameTaken).with("name", name)) } else { Ok(()) }
    }

    pub(super) fn folder_for(&self, id: PersonId) -> PathBuf {
        self.root.join("profiles").join(&id.to_string()[..16])
    }

    /// None if another program has the profile.
    fn open(
        &self,
        account: &Account,
        password: Option<&Passphrase>,
    ) -> Result<Option<Profile>, Reason> {
        let Some(lock) = claim(&account.folder)? else { return Ok(None) };
        // Whoever had it may have changed its password since it was listed.
        let saved = FORMAT.read(&account.folder.join("profile"))?;
        let saved: Saved =
            saved.ok_or_else(|| Reason::new("no_such_profile").with("name", account.name()))?;
        let secret = saved.unlock(password)?;
        Ok(Some(Profile::new(self, account.folder.clone(), saved, secret, lock)))
    }

    fn create(
        &self,
        name: Nickname,
        named: bool,
        portrait: Portrait,
        password: Option<&Passphrase>,
    ) -> Result<Profile, Reason> {
        let secret = Id(crate::entropy::bytes()?);
        let (id, key) = (public(secret), Key::new(secret, password)?);
        let new = Account {
            folder: self.folder_for(id),
            saved: Saved { name, named, portrait, id, key },
        };
        let lock = claim(&new.folder)?.ok_or_else(|| new.in_use())?;
        FORMAT.write(&new.folder.join("profile"), &new.saved)?;
        Ok(Profile::new(self, new.folder, new.saved, secret, lock))
    }

    fn remember(&self, profile: Profile, mut warnings: Vec<Reason>) -> SignIn {
        let path = self.root.join("last");
        let folder =
            profile.folder().file_name().unwrap_or_default().to_string_lossy().into_owned();
        if LAST.read::<String>(&path).ok().flatten().as_ref() != Some(&folder)
            && let Err(warning) = LAST.write(&path, &folder)
            && !warnings.contains(&warning)
        {
            warnings.push(warning);
        }
        SignIn { profile, instead_of: None, warnings }
    }
}

/// The nickname with 2, 3 and so on after it.
pub(super) fn numbered(name: &Nickname) -> impl Iterator<Item = Nickname> + use<> {
    let stem: String = name.chars().take(Nickname::MOST - 3).collect();
    (2..1000).map(move |number| format!("{stem}{number}").into())
}
