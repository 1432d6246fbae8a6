//! How well a computer player plays.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::reason::Reason;

/// A wire type: variants are only ever appended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Any legal move, at once.
    Random,
    /// From 1, which loses to a beginner, to 5.
    Skill(u8),
}

impl Level {
    pub const ALL: [Self; 6] = [
        Self::Random,
        Self::Skill(1),
        Self::Skill(2),
        Self::Skill(3),
        Self::Skill(4),
        Self::Skill(5),
    ];

    /// The one of `levels` that is spelt so.
    pub fn among(levels: &[Self], text: &str) -> Result<Self, Reason> {
        let names: Vec<_> = levels.iter().map(Self::to_string).collect();
        let found = names.iter().position(|name| name.eq_ignore_ascii_case(text));
        let unknown =
            || Reason::new("unknown_level").with("level", text).with("known", names.join(", "));
        found.map(|at| levels[at]).ok_or_else(unknown)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Skill(skill) => skill.fmt(f),
        }
    }
}
