//! A goal that one player has reached in practice.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::{Lang, tr};

/// It is stored with its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feat {
    /// The value of the game's rule `goal`.
    pub goal: String,
    pub figure: Figure,
}

impl Feat {
    /// The goal and the figure.
    pub fn words(&self, game: &str, lang: Lang) -> String {
        format!("{} {}", tr!(lang, &format!("rule-{game}-goal-{}", self.goal)), self.figure)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Millis(u32),
    Score(u32),
}

impl Figure {
    /// Lower for the better of two.
    pub fn rank(self) -> i64 {
        match self {
            Self::Millis(millis) => millis.into(),
            Self::Score(score) => -i64::from(score),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Millis(ms) => {
                write!(f, "{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
            }
            Self::Score(score) => write!(f, "{score}"),
        }
    }
}
