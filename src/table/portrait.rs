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

    /// Someone who plays on a phone, as the guest of a computer. The first release shows these two
    /// like 0 and passes them on as they are, so the mark also crosses its tables.
    pub const PHONE: Self = Self { avatar: 255, gender: Gender::Unsaid };
    /// The same in the hall, while the phone is locked or out of reach.
    pub const PHONE_AWAY: Self = Self { avatar: 254, ..Self::PHONE };

    /// The projector, which comes and goes with each turn of its pages.
    pub const ONLOOKER: Self = Self { avatar: 253, ..Self::PHONE };

    pub fn is_phone(self) -> bool {
        self.avatar >= Self::PHONE_AWAY.avatar
    }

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
