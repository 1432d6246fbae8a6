//! All that fixes a round before it starts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::numbers::{NUMBERS, Numbers};
use super::{Piece, Shape};
use crate::games::table_rules::FRIENDLY;
use crate::games::{RuleKey, Rules, Seat, Team};
use crate::reason::{Cause, Reason};

const SEATS: RuleKey =
    RuleKey { key: "seats", choices: &["6", "5", "4", "3", "2", "1"], free: false };
const ITEMS: RuleKey = RuleKey { key: "items", choices: &["on", "off"], free: false };
const SHAPES: RuleKey = RuleKey { key: "shapes", choices: &["nine", "seven"], free: false };
const PREVIEWS: RuleKey =
    RuleKey { key: "previews", choices: &["1", "2", "3", "4", "5"], free: false };
const HOLD: RuleKey = RuleKey { key: "hold", choices: &["off", "on"], free: false };
pub const RULE_KEYS: &[RuleKey] = &[SEATS, ITEMS, SHAPES, PREVIEWS, HOLD, FRIENDLY];

const GLAZES: usize = 7;

pub fn seats(rules: &Rules) -> u8 {
    rules.get(&SEATS).parse().unwrap_or(1)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub seed: u64,
    /// By seat; none for an empty one. Team 0 plays for itself.
    pub teams: Vec<Option<Team>>,
    pub items: bool,
    /// The seven shapes of four cells, dealt in bags, instead of all nine at random.
    pub bags: bool,
    pub previews: u32,
    pub hold: bool,
    pub numbers: Numbers,
}

impl Opening {
    pub fn new(rules: &Rules, teams: &[Option<Team>], seed: u64) -> Result<Self, Reason> {
        Self {
            seed,
            teams: teams.to_vec(),
            items: rules.get(&ITEMS) == "on",
            bags: rules.get(&SHAPES) == "seven",
            previews: rules.get(&PREVIEWS).parse().unwrap_or(1),
            hold: rules.get(&HOLD) == "on",
            numbers: NUMBERS,
        }
        .checked()
    }

    fn checked(self) -> Result<Self, Reason> {
        if self.teams.len() > 6 || self.previews > 5 || self.numbers != NUMBERS {
            return Err(Reason::of(Cause::BrokenLog));
        }
        let players: Vec<Seat> = self.seats().collect();
        match players[..] {
            [_] if self.is_practice() => Ok(self),
            [] | [_] => Err(Reason::new("blocks_too_few")),
            [first, ..] if players.iter().all(|&seat| self.allied(first, seat)) => {
                Err(Reason::new("blocks_one_side"))
            }
            _ => Ok(self),
        }
    }

    /// One player alone, at a table of one seat.
    pub fn is_practice(&self) -> bool {
        self.teams.len() == 1
    }

    /// The seats that play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + '_ {
        (0..).zip(&self.teams).filter_map(|(seat, team)| team.map(|_| seat))
    }

    /// Whether two seats are on one side. A seat is on its own.
    pub fn allied(&self, a: Seat, b: Seat) -> bool {
        let team = |seat: Seat| self.teams.get(usize::from(seat)).copied().flatten();
        a == b || (team(a) == team(b) && team(a).is_some_and(|team| team != 0))
    }

    /// The `n`th piece, which is the same for every player.
    pub fn deal(&self, n: u32) -> Piece {
        let mut dice = Dice::new(self.seed, 1 << 32 | u64::from(n));
        let glaze = dice.below(GLAZES) as u8;
        if !self.bags {
            return Piece::new(
                Shape::ALL[dice.below(Shape::ALL.len())],
                dice.below(4) as u8,
                glaze,
            );
        }
        let (mut bag, mut dice) =
            (Shape::ALL[..7].to_vec(), Dice::new(self.seed, 2 << 32 | u64::from(n / 7)));
        let drawn = (0..=n % 7).map(|_| bag.swap_remove(dice.below(bag.len())));
        Piece::new(drawn.fold(Shape::I, |_, shape| shape), 0, glaze)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Opening {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        serde_json::from_str::<Self>(text).map_err(|_| Reason::of(Cause::BrokenLog))?.checked()
    }
}
