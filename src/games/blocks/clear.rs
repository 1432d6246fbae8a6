//! What a lock achieves in the modern style: spins, combos and back-to-back.

use serde::{Deserialize, Serialize};

use super::{Kick, Piece, Shape};
use crate::i18n::{Lang, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    Mini,
    Full,
}

impl Spin {
    /// For a piece whose last move was a turn. `filled` is also true of the walls and the floor.
    #[inline]
    pub fn of(piece: Piece, kick: Kick, filled: impl Fn(i32, i32) -> bool) -> Option<Self> {
        // Clockwise from the top left, so that each quarter turn moves the front on by one.
        const CORNERS: [(i32, i32); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
        let corner = |n: u8| {
            let (x, y) = CORNERS[usize::from((piece.turns % 4 + n) % 4)];
            filled(i32::from(piece.x) + x, i32::from(piece.y) + y)
        };
        let count = |a, b| u8::from(corner(a)) + u8::from(corner(b));
        match (piece.shape, count(0, 1), count(2, 3)) {
            (Shape::T, 2, 1..) => Some(Self::Full),
            (Shape::T, 1, 2) => Some(if kick == Kick::Last { Self::Full } else { Self::Mini }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub rows: u32,
    pub spin: Option<Spin>,
    /// 1 for the first clear in a row, and 0 if nothing is cleared.
    pub combo: u32,
    pub back_to_back: bool,
    /// The field is left empty.
    pub all_clear: bool,
}

impl Clear {
    /// The spin if there is one, and the rows if there are any.
    pub fn words(&self, lang: Lang) -> [Option<String>; 2] {
        let spin = self.spin.map(|spin| match spin {
            Spin::Mini => tr!(lang, "blocks-call-mini"),
            Spin::Full => tr!(lang, "blocks-call-spin"),
        });
        [spin, (self.rows > 0).then(|| tr!(lang, "blocks-call-rows", rows = self.rows))]
    }

    pub fn name(&self, lang: Lang) -> String {
        match self.all_clear {
            true => tr!(lang, "blocks-call-empty"),
            false => self.words(lang).into_iter().flatten().collect::<Vec<_>>().join(" "),
        }
    }

    /// Whether it is worth telling to those who look at another field.
    pub fn is_notable(&self) -> bool {
        self.all_clear || self.rows >= 4 || (self.rows > 0 && self.spin.is_some())
    }
}

/// What earlier locks mean for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// Clears in a row.
    pub combo: u32,
    /// Spins and clears of four since the last plain clear. From the second they are back-to-back.
    pub hard: u32,
}

impl Streak {
    #[inline]
    pub fn lock(&mut self, rows: u32, spin: Option<Spin>, all_clear: bool) -> Clear {
        // The table has a mini only with one row.
        let spin = spin.map(|spin| if rows > 1 { Spin::Full } else { spin });
        self.combo = if rows == 0 { 0 } else { self.combo.saturating_add(1) };
        if rows > 0 {
            self.hard = if rows >= 4 || spin.is_some() { self.hard.saturating_add(1) } else { 0 };
        }
        let back_to_back = rows > 0 && self.hard > 1;
        Clear { rows, spin, combo: self.combo, back_to_back, all_clear }
    }
}
