//! The board's 129 points, on a grid of 17 by 17.

use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the board's four arms: 0 bottom, 1 right, 2 top, 3 left.
pub type Arm = u8;

const SIZE: u8 = 17;
const LAST: u8 = SIZE - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Post,
    /// 行营, where no piece can be attacked.
    Camp,
    /// 大本营, which no piece leaves.
    Headquarters,
    /// One of the nine points between the arms.
    Centre,
}

impl Kind {
    /// The kind of an arm's cell.
    pub fn of_cell(cell: usize) -> Self {
        match cell {
            6 | 8 | 12 | 16 | 18 => Self::Camp,
            26 | 28 => Self::Headquarters,
            _ => Self::Post,
        }
    }
}

/// Written as a file `a` to `q` and a rank 1 to 17 from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u8,
    column: u8,
}

impl Point {
    /// Rows count from the top and columns from the left, 0 to 16.
    pub fn at(row: u8, column: u8) -> Option<Self> {
        let across = |n| (6..=10).contains(&n);
        let exists = match (across(row), across(column)) {
            (true, true) => row.is_multiple_of(2) && column.is_multiple_of(2),
            (one, other) => (one || other) && row < SIZE && column < SIZE,
        };
        exists.then_some(Self { row, column })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE).flat_map(|row| (0..SIZE).filter_map(move |column| Self::at(row, column)))
    }

    /// An arm's cell, 0 to 29 as its owner sees them: front row first, left to right.
    pub fn of_cell(arm: Arm, cell: usize) -> Self {
        let cell = (cell % 30) as u8;
        Self { row: 11 + cell / 5, column: 6 + cell % 5 }.turned(arm)
    }

    /// The arm and the cell in it, unless this is a centre point.
    pub fn cell(self) -> Option<(Arm, usize)> {
        let (arm, seen) =
            (0..4).map(|arm| (arm, self.seen_from(arm))).find(|(_, seen)| seen.row > 10)?;
        Some((arm, usize::from((seen.row - 11) * 5 + seen.column - 6)))
    }

    pub fn row(self) -> u8 {
        self.row
    }

    pub fn column(self) -> u8 {
        self.column
    }

    pub fn kind(self) -> Kind {
        self.cell().map_or(Kind::Centre, |(_, cell)| Kind::of_cell(cell))
    }

    /// Where this point appears once the board is turned to put `arm` at the bottom.
    pub fn seen_from(self, arm: Arm) -> Self {
        self.turned(4 - arm % 4)
    }

    /// The inverse of [`Self::seen_from`]: takes the bottom arm's points to those of `arm`.
    pub fn turned(self, arm: Arm) -> Self {
        let Self { row, column } = self;
        match arm % 4 {
            0 => self,
            1 => Self { row: LAST - column, column: row },
            2 => Self { row: LAST - row, column: LAST - column },
            _ => Self { row: column, column: LAST - row },
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (file, rank) = text.split_at_checked(1)?;
        let rank: u8 = rank.parse().ok().filter(|_| !rank.starts_with(['+', '0']))?;
        Self::at(SIZE.checked_sub(rank)?, file.as_bytes()[0].checked_sub(b'a')?)
    }

    pub(super) fn file(self) -> char {
        char::from(b'a' + self.column)
    }

    pub(super) fn rank(self) -> u8 {
        SIZE - self.row
    }

    fn index(self) -> usize {
        usize::from(self.row) * usize::from(SIZE) + usize::from(self.column)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

/// A value for each point.
#[derive(Clone)]
pub struct Grid<T>(Vec<T>);

impl<T: Clone> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self(vec![value; usize::from(SIZE).pow(2)])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.0[point.index()]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.index()]
    }
}
