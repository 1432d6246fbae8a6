//! The twelve items.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::numbers::Numbers;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Plus1,
    Plus2,
    Plus3,
    Minus1,
    Minus2,
    Minus3,
    Haste,
    Calm,
    Quake,
    Wipe,
    Settle,
    Swap,
}

impl Item {
    pub const ALL: [Self; 12] = {
        use Item::*;
        [Plus1, Plus2, Plus3, Minus1, Minus2, Minus3, Haste, Calm, Quake, Wipe, Settle, Swap]
    };

    /// Its name in the translations.
    pub fn code(self) -> &'static str {
        const CODES: [&str; 12] = [
            "plus1", "plus2", "plus3", "minus1", "minus2", "minus3", "haste", "calm", "quake",
            "wipe", "settle", "swap",
        ];
        CODES[self as usize]
    }

    /// Whether it is meant for oneself or a teammate.
    pub fn helps(self) -> bool {
        matches!(self, Self::Minus1 | Self::Minus2 | Self::Minus3 | Self::Calm | Self::Settle)
    }

    pub(super) fn draw(dice: &mut Dice, numbers: &Numbers) -> Self {
        let (roll, mut sum) =
            (dice.below(numbers.item_percent.iter().sum::<u32>() as usize) as u32, 0);
        let at = numbers.item_percent.iter().position(|percent| {
            sum += percent;
            roll < sum
        });
        Self::ALL[at.unwrap_or(0)]
    }
}
