//! How a person has chosen to be shown. A wire type, which takes any number that a newer program sends.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Portrait {
    /// Counts through [`Self::AVATARS`]. An unknown number is shown like 0.
    pub avatar: u8,
    pub gender: Gender,
}

impl Portrait {
    /// Only ever appended to. The first is a character of the nickname.
    pub const AVATARS: [&str; 18] = [
        "initial",
        "panda",
        "cat",
        "fox",
        "rabbit",
        "tiger",
        "pig",
        "chick",
        "frog",
        "owl",
        "monkey",
        "dog",
        "plum",
        "orchid",
        "bamboo",
        "chrysanthemum",
        "lotus",
        "moon",
    ];

    pub fn avatar_code(self) -> &'static str {
        Self::AVATARS.get(usize::from(self.avatar)).unwrap_or(&Self::AVATARS[0])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum Gender {
    #[default]
    Unsaid,
    Female,
    Male,
}

impl Gender {
    pub const ALL: [Self; 3] = [Self::Unsaid, Self::Female, Self::Male];

    pub fn code(self) -> &'static str {
        ["none", "female", "male"][self as usize]
    }
}

impl From<u8> for Gender {
    fn from(number: u8) -> Self {
        Self::ALL.get(usize::from(number)).copied().unwrap_or_default()
    }
}

impl From<Gender> for u8 {
    fn from(gender: Gender) -> Self {
        gender as Self
    }
}
