//! A profile's key under a password: Argon2id derives a key for ChaCha20-Poly1305.

use std::fmt;

use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use serde::{Deserialize, Serialize};

use crate::entropy;
use crate::reason::Reason;
use crate::table::Id;

/// RFC 9106's choice for little memory.
const COST: Cost = Cost { memory_kib: 64 << 10, passes: 3, lanes: 4 };
/// A file may ask for more than we do, but not for enough to hang the computer.
const DEAREST: Cost = Cost { memory_kib: 512 << 10, passes: 10, lanes: 16 };

/// A profile's password.
#[derive(Clone, PartialEq, Eq)]
pub struct Passphrase(String);

impl Passphrase {
    pub const MOST: usize = 128;

    /// None for blank text. Spaces around it do not count, since nobody sees them.
    pub fn new(text: &str) -> Result<Option<Self>, Reason> {
        match text.trim() {
            "" => Ok(None),
            text if text.chars().count() > Self::MOST => {
                Err(Reason::new("profile_password_too_long").with("most", Self::MOST))
            }
            text => Ok(Some(Self(text.to_owned()))),
        }
    }
}

impl fmt::Debug for Passphrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Passphrase")
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Cost {
    memory_kib: u32,
    passes: u32,
    lanes: u32,
}

impl Cost {
    fn params(self) -> Option<Params> {
        let bearable = self.memory_kib <= DEAREST.memory_kib
            && self.passes <= DEAREST.passes
            && self.lanes <= DEAREST.lanes;
        bearable.then(|| Params::new(self.memory_kib, self.passes, self.lanes, Some(32)).ok())?
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Vault {
    argon2id: Cost,
    salt: Id<16>,
    nonce: Id<12>,
    sealed: Id<32>,
    tag: Id<16>,
}

impl Vault {
    pub fn seal(secret: Id<32>, password: &Passphrase) -> Result<Self, Reason> {
        let (salt, nonce) = (Id(entropy::bytes()?), Id(entropy::bytes()?));
        let seal = || {
            let bytes =
                cipher(COST, salt, password)?.encrypt(&nonce.0.into(), &secret.0[..]).ok()?;
            let (sealed, tag) = (Id(*bytes.first_chunk()?), Id(*bytes.last_chunk()?));
            Some(Self { argon2id: COST, salt, nonce, sealed, tag })
        };
        seal().ok_or_else(|| Reason::new("profile_not_locked"))
    }

    pub fn is_sound(&self) -> bool {
        self.argon2id.params().is_some()
    }

    /// None for a wrong password.
    pub fn open(&self, password: &Passphrase) -> Option<Id<32>> {
        let bytes = [&self.sealed.0[..], &self.tag.0].concat();
        let secret =
            cipher(self.argon2id, self.salt, password)?.decrypt(&self.nonce.0.into(), &bytes[..]);
        Some(Id(secret.ok()?.try_into().ok()?))
    }
}

fn cipher(cost: Cost, salt: Id<16>, password: &Passphrase) -> Option<ChaCha20Poly1305> {
    let mut key = [0; 32];
    let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, cost.params()?);
    argon2.hash_password_into(password.0.as_bytes(), &salt.0, &mut key).ok()?;
    Some(ChaCha20Poly1305::new(&key.into()))
}
