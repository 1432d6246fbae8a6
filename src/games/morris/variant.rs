//! The ways in which villages differ.

use crate::games::{RuleKey, Rules, Seat};

pub const VARIANT: RuleKey =
    RuleKey { key: "variant", choices: &["chengsan", "dasan", "nine", "twelve"], free: false };
/// An empty switch leaves the matter to the variant.
pub const DIAGONALS: RuleKey =
    RuleKey { key: "diagonals", choices: &["", "on", "off"], free: false };
pub const ALL_IN_MILLS: RuleKey =
    RuleKey { key: "all-in-mills", choices: &["", "pass", "take"], free: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    /// How many pieces each side places.
    pub pieces: u8,
    pub diagonals: bool,
    /// A point emptied while placing stays shut until the last placement.
    pub blocks: bool,
    /// A piece in a mill is safe while its side has one outside.
    pub mills_protect: bool,
    /// A mill still takes when every enemy piece is in a mill.
    pub takes_from_all_mills: bool,
    /// How many pieces a double mill takes.
    pub double_takes: u32,
    /// A side with three pieces moves to any empty point.
    pub flying: bool,
    pub slides_first: Seat,
}

const CHENGSAN: Variant = Variant {
    pieces: 9,
    diagonals: true,
    blocks: true,
    mills_protect: true,
    takes_from_all_mills: false,
    double_takes: 1,
    flying: false,
    slides_first: 0,
};
const DASAN: Variant = Variant {
    pieces: 12,
    mills_protect: false,
    takes_from_all_mills: true,
    double_takes: 2,
    slides_first: 1,
    ..CHENGSAN
};
const TWELVE: Variant =
    Variant { pieces: 12, blocks: false, takes_from_all_mills: true, flying: true, ..CHENGSAN };
const NINE: Variant = Variant { pieces: 9, diagonals: false, ..TWELVE };

impl Variant {
    /// What checked `rules` ask for.
    pub fn of(rules: &Rules) -> Self {
        let named = match rules.get(&VARIANT) {
            "dasan" => DASAN,
            "nine" => NINE,
            "twelve" => TWELVE,
            _ => CHENGSAN,
        };
        let switch = |key, on, usual| match rules.get(key) {
            "" => usual,
            value => value == on,
        };
        Self {
            diagonals: switch(&DIAGONALS, "on", named.diagonals),
            takes_from_all_mills: switch(&ALL_IN_MILLS, "take", named.takes_from_all_mills),
            ..named
        }
    }
}
