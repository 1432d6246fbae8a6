//! All that fixes a round before it starts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::modern::{MODERN_NUMBERS, MOST_HANDICAP, Modern};
use super::numbers::{FOR_A_GOAL, MODERN, NUMBERS, Numbers};
use super::rules::{self, HOLD, ITEMS, PREVIEWS, SHAPES};
use super::{Goal, Piece, Shape, Size};
use crate::games::{Rules, Seat, Stance, Team};
use crate::reason::{Cause, Reason};

const GLAZES: usize = 7;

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
    /// None in the classic style.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modern: Option<Modern>,
}

impl Opening {
    pub fn new(rules: &Rules, seats: &[Option<Stance>], seed: u64) -> Result<Self, Reason> {
        let handicap = |seat: &Option<Stance>| seat.map_or(0, |it| it.handicap);
        let modern = rules::is_modern(rules).then(|| Modern {
            goal: rules::goal(rules),
            handicaps: seats.iter().map(handicap).collect(),
            numbers: MODERN_NUMBERS,
        });
        Self {
            seed,
            teams: seats.iter().map(|seat| seat.map(|it| it.team)).collect(),
            items: rules::value(&ITEMS, rules) == "on",
            bags: rules::value(&SHAPES, rules) == "seven",
            previews: rules::value(&PREVIEWS, rules).parse().unwrap_or(1),
            hold: rules::value(&HOLD, rules) == "on",
            numbers: numbers(modern.as_ref()),
            modern,
        }
        .checked()
    }

    fn checked(self) -> Result<Self, Reason> {
        let known = |modern: &Modern| {
            modern.numbers == MODERN_NUMBERS
                && modern.handicaps.iter().all(|&it| it <= MOST_HANDICAP)
                && (modern.goal.is_none() || self.is_practice())
        };
        let tuned = self.numbers != numbers(self.modern.as_ref()) || !self.modern.iter().all(known);
        if self.teams.len() > 6 || self.previews > 5 || tuned {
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

    pub fn is_modern(&self) -> bool {
        self.modern.is_some()
    }

    pub fn size(&self) -> Size {
        if self.is_modern() { Size::MODERN } else { Size::CLASSIC }
    }

    pub fn goal(&self) -> Option<Goal> {
        self.modern.as_ref()?.goal
    }

    pub fn handicap(&self, seat: Seat) -> u8 {
        let handicap = self.modern.as_ref().and_then(|it| it.handicaps.get(usize::from(seat)));
        handicap.copied().unwrap_or(0)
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

    /// A seat's enemies, in turn from the seat after `last`.
    pub(super) fn enemies_after(&self, seat: Seat, last: Seat) -> impl Iterator<Item = Seat> {
        let (later, earlier) =
            (self.seats().filter(move |&it| it > last), self.seats().filter(move |&it| it <= last));
        later.chain(earlier).filter(move |&other| !self.allied(seat, other))
    }

    /// The `n`th piece, which is the same for every player.
    pub fn deal(&self, n: u32) -> Piece {
        let mut dice = Dice::new(self.seed, 1 << 32 | u64::from(n));
        let glaze = dice.below(GLAZES) as u8;
        let (shape, turns) = if self.bags {
            let (mut bag, mut dice) =
                (Shape::ALL[..7].to_vec(), Dice::new(self.seed, 2 << 32 | u64::from(n / 7)));
            let drawn = (0..=n % 7).map(|_| bag.swap_remove(dice.below(bag.len())));
            (drawn.fold(Shape::I, |_, shape| shape), 0)
        } else {
            (Shape::ALL[dice.below(Shape::ALL.len())], dice.below(4) as u8)
        };
        Piece::new(shape, turns, if self.is_modern() { shape.glaze() } else { glaze }, self.size())
    }
}

fn numbers(modern: Option<&Modern>) -> Numbers {
    modern.map_or(NUMBERS, |modern| if modern.goal.is_some() { FOR_A_GOAL } else { MODERN })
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
