//! The three ways to play.

use super::BLACK;
use crate::games::{RuleKey, Rules, Seat};

pub const VARIANT: RuleKey =
    RuleKey { key: "variant", choices: &["freestyle", "renju", "standard"], free: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Freestyle,
    Renju,
    Standard,
}

impl Variant {
    /// What checked `rules` ask for.
    pub fn of(rules: &Rules) -> Self {
        match rules.get(&VARIANT) {
            "renju" => Self::Renju,
            "standard" => Self::Standard,
            _ => Self::Freestyle,
        }
    }

    /// Whether this seat may not make an overline, two fours or two threes.
    pub fn restricts(self, seat: Seat) -> bool {
        self == Self::Renju && seat == BLACK
    }

    /// Whether an unbroken row of so many of this seat's stones wins.
    pub fn wins(self, seat: Seat, stones: usize) -> bool {
        stones == 5 || stones > 5 && self != Self::Standard && !self.restricts(seat)
    }
}
