//! Who is at a table.

use serde::{Deserialize, Serialize};

use super::{Id, Nickname, Portrait};
use crate::games::Level;

/// A profile's Ed25519 public key: its identity, and its claim on a seat.
pub type PersonId = Id<32>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: Nickname,
    /// 1, or more for someone whose nickname was already at the table.
    pub namesake: u16,
    /// The level of a computer player, which whoever hosts runs.
    pub bot: Option<Level>,
    #[serde(default)]
    pub portrait: Portrait,
}

impl Person {
    /// Someone who is not a computer, and has chosen no portrait.
    pub fn new(id: PersonId, name: Nickname) -> Self {
        Self { id, name, namesake: 1, bot: None, portrait: Portrait::default() }
    }

    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// The nickname as shown, which differs from every other at the table.
    pub fn label(&self) -> String {
        match self.namesake {
            0 | 1 => self.name.to_string(),
            n => format!("{}({n})", self.name),
        }
    }
}
