//! Who is at a table.

use serde::{Deserialize, Serialize};

use super::{Id, Nickname};

/// A profile's Ed25519 public key: its identity, and its claim on a seat.
pub type PersonId = Id<32>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: Nickname,
    /// 1, or more for someone whose nickname was already at the table.
    pub namesake: u16,
    /// A computer player that the host seated.
    pub bot: bool,
}

impl Person {
    /// The nickname as shown, which differs from every other at the table.
    pub fn label(&self) -> String {
        match self.namesake {
            0 | 1 => self.name.to_string(),
            n => format!("{}({n})", self.name),
        }
    }
}
