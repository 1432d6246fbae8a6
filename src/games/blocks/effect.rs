//! What one field can do to another. Nothing else passes between them.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::grid::Row;
use super::{Item, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// These wait in the field's queue.
    Queued(Vec<Landing>),
    Lower(usize),
    Haste,
    Calm,
    Settle,
    /// The seats still in, a bit each.
    Living(u8),
}

/// What waits for the next lock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    /// A row rises, with holes in the columns whose bits are set.
    Row(u16),
    Quake(Dice),
    Wipe,
    Swap(Vec<Row>),
}

impl Effect {
    /// `traded` is what a swap brings.
    pub fn of(item: Item, size: Size, dice: &mut Dice, traded: impl FnOnce() -> Vec<Row>) -> Self {
        let mut two_holes = || {
            let first = dice.below(size.columns);
            let second = (first + 1 + dice.below(size.columns - 1)) % size.columns;
            Landing::Row(1 << first | 1 << second)
        };
        let mut rows = |count| Self::Queued((0..count).map(|_| two_holes()).collect());
        match item {
            Item::Plus1 => rows(1),
            Item::Plus2 => rows(2),
            Item::Plus3 => rows(3),
            Item::Minus1 => Self::Lower(1),
            Item::Minus2 => Self::Lower(2),
            Item::Minus3 => Self::Lower(3),
            Item::Haste => Self::Haste,
            Item::Calm => Self::Calm,
            Item::Quake => Self::Queued(vec![Landing::Quake(dice.fork())]),
            Item::Wipe => Self::Queued(vec![Landing::Wipe]),
            Item::Settle => Self::Settle,
            Item::Swap => Self::Queued(vec![Landing::Swap(traded())]),
        }
    }

    /// Rows that share one hole.
    pub fn attack(rows: u32, size: Size, dice: &mut Dice) -> Self {
        Self::Queued(vec![Landing::Row(1 << dice.below(size.columns)); rows as usize])
    }
}
