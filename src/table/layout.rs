//! A player's secret layout, and the commitment that binds them to it.

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use super::Id;

/// A hash that fixes a layout without telling anything of it.
pub type Seal = Id<32>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub text: String,
    /// Fresh for each commitment: a favourite layout would otherwise be known by its seal.
    pub salt: Id<16>,
}

impl Layout {
    pub fn seal(&self) -> Seal {
        let hash = Blake2s256::new().chain_update(b"lanting layout").chain_update(self.salt.0);
        Id(hash.chain_update(&self.text).finalize().into())
    }
}

/// The layouts that one viewer may see of one game. Only [`super::Host`] makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct VisibleLayouts {
    /// The index of the game's `Started` entry.
    pub game: u64,
    /// By seat.
    pub layouts: Vec<Option<String>>,
}
