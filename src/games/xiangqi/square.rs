//! The 90 points of the board.

use std::fmt;

use super::Color;

/// A point. Files count from red's left and ranks from red's side, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    pub const COUNT: usize = 90;

    /// The point at these coordinates, if they are on the board.
    pub const fn at(file: i8, rank: i8) -> Option<Self> {
        if file < 0 || file > 8 || rank < 0 || rank > 9 {
            return None;
        }
        Some(Self((rank * 9 + file) as u8))
    }

    pub(super) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn file(self) -> i8 {
        (self.0 % 9) as i8
    }

    pub const fn rank(self) -> i8 {
        (self.0 / 9) as i8
    }

    pub(super) const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Self::at(self.file() + files, self.rank() + ranks)
    }

    /// This point as `color` sees it: the board is turned half round for black.
    pub const fn seen_by(self, color: Color) -> Self {
        match color {
            Color::Red => self,
            Color::Black => Self(89 - self.0),
        }
    }

    /// The point across the middle file.
    pub(super) const fn mirrored(self) -> Self {
        Self(self.0 + 8 - 2 * (self.0 % 9))
    }

    /// Whether `color` must cross the river to get here.
    pub(super) const fn across_river(self, color: Color) -> bool {
        self.seen_by(color).rank() > 4
    }

    pub(super) const fn in_palace(self, color: Color) -> bool {
        let own = self.seen_by(color);
        own.rank() <= 2 && own.file() >= 3 && own.file() <= 5
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file() as u8), self.rank())
    }
}
