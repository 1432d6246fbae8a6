//! The board's points, their names, and the lines through them.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::reason::Reason;

/// The points along one edge.
pub const SIDE: usize = 15;
pub const POINTS: usize = SIDE * SIDE;

/// A step along a line, in columns and rows.
pub type Way = [i8; 2];
/// Across, down, and the two diagonals.
pub const WAYS: [Way; 4] = [[1, 0], [0, 1], [1, 1], [-1, 1]];

/// Counted as a position is written: row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..POINTS as u8).map(Self)
    }

    /// Both count from 0, and row 0 is the top one: rank 15.
    pub fn at(column: i8, row: i8) -> Option<Self> {
        let inside = |it| (0..SIDE as i8).contains(&it);
        (inside(column) && inside(row)).then(|| Self(row as u8 * SIDE as u8 + column as u8))
    }

    /// Its place among the scene's points.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) fn from_index(index: u8) -> Self {
        debug_assert!(usize::from(index) < POINTS);
        Self(index)
    }

    pub fn column(self) -> i8 {
        (self.0 % SIDE as u8) as i8
    }

    pub fn row(self) -> i8 {
        (self.0 / SIDE as u8) as i8
    }

    pub(super) fn step(self, [across, down]: Way, steps: i8) -> Option<Self> {
        Self::at(self.column() + across * steps, self.row() + down * steps)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column() as u8), SIDE as i8 - self.row())
    }
}

impl FromStr for Point {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let name = plain(text);
        let syntax = || Reason::new("gomoku_move_syntax").with("text", text);
        let (file, rank) = name.trim().split_at_checked(1).ok_or_else(syntax)?;
        let (letter, rank) = (file.as_bytes()[0], rank.trim_start());
        let is_number = !rank.is_empty() && rank.bytes().all(|it| it.is_ascii_digit());
        if !letter.is_ascii_lowercase() || !is_number {
            return Err(syntax());
        }
        let row = rank.parse().ok().map(|rank: i8| SIDE as i8 - rank);
        row.and_then(|row| Self::at((letter - b'a') as i8, row))
            .ok_or_else(|| Reason::new("gomoku_no_point").with("point", format!("{file}{rank}")))
    }
}

/// In lower case, and without the full-width forms of an input method or the marks of no width
/// that come with pasted text.
pub(super) fn plain(text: &str) -> String {
    let is_seen = |it: &char| !matches!(it, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    text.nfkc().filter(is_seen).map(|it| it.to_ascii_lowercase()).collect()
}
