//! The nine shapes, and how they turn. x grows to the right and y upwards.

use serde::{Deserialize, Serialize};

use super::{Grid, Size};

type Offsets = &'static [(i32, i32)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
    /// The bar and the corner of three cells.
    Bar,
    Corner,
}

/// The Super Rotation System's kicks for a clockwise turn out of each state. The turn back
/// tries their opposites.
const KICKS: [Offsets; 4] = [
    &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [Offsets; 4] = [
    &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// The long bar gets no kick in a half turn.
const HALF_KICKS: [Offsets; 4] = [
    &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
const SMALL_KICKS: Offsets = &[(0, 0), (-1, 0), (1, 0)];

impl Shape {
    pub const ALL: [Self; 9] =
        [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z, Self::Bar, Self::Corner];

    /// Its colour in the modern style.
    pub fn glaze(self) -> u8 {
        [1, 4, 6, 2, 5, 0, 3, 1, 2][self as usize]
    }

    /// The side of the box that it turns in, and its cells there before any turn.
    fn outline(self) -> (i32, Offsets) {
        match self {
            Self::I => (4, &[(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::J => (3, &[(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, &[(0, 1), (1, 1), (2, 1), (2, 2)]),
            Self::O => (2, &[(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::S => (3, &[(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::T => (3, &[(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::Z => (3, &[(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::Bar => (3, &[(0, 1), (1, 1), (2, 1)]),
            Self::Corner => (2, &[(0, 0), (1, 0), (0, 1)]),
        }
    }
}

/// Which of its table's kicks a turn took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kick {
    Earlier,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    /// Quarter turns clockwise.
    pub turns: u8,
    /// The bottom left corner of its box.
    pub x: i8,
    pub y: i8,
    /// One of seven colours. In the classic style it has nothing to do with the shape.
    pub glaze: u8,
}

impl Piece {
    /// In the middle of the field, touching its top.
    pub fn new(shape: Shape, turns: u8, glaze: u8, size: Size) -> Self {
        let piece = Self { shape, turns, x: 0, y: 0, glaze };
        let top = piece.cells().map(|(_, y)| y).max().unwrap_or(0);
        piece.shifted((size.columns as i32 - shape.outline().0) / 2, size.rows as i32 - 1 - top)
    }

    /// Each cell's column and row.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let (side, cells) = self.shape.outline();
        cells.iter().map(move |&(x, y)| {
            let (x, y) = match self.turns % 4 {
                0 => (x, y),
                1 => (y, side - 1 - x),
                2 => (side - 1 - x, side - 1 - y),
                _ => (side - 1 - y, x),
            };
            (i32::from(self.x) + x, i32::from(self.y) + y)
        })
    }

    pub fn shifted(self, right: i32, up: i32) -> Self {
        Self { x: self.x.saturating_add(right as i8), y: self.y.saturating_add(up as i8), ..self }
    }

    /// After `quarters` turns clockwise (1 to 3), at the first kick that fits.
    pub fn turned(self, quarters: u8, fits: impl Fn(Self) -> bool) -> Option<Self> {
        self.kicked(quarters, fits).map(|(turned, _)| turned)
    }

    /// The same, with the kick that it took.
    pub fn kicked(self, quarters: u8, fits: impl Fn(Self) -> bool) -> Option<(Self, Kick)> {
        let (from, to) = (self.turns % 4, (self.turns % 4 + quarters) % 4);
        let table = if self.shape == Shape::I { I_KICKS } else { KICKS };
        let (kicks, sign) = match (self.shape, quarters) {
            (Shape::Bar | Shape::Corner, _) => (SMALL_KICKS, 1),
            (_, 1) => (table[usize::from(from)], 1),
            (Shape::I, 2) => (&SMALL_KICKS[..1], 1),
            (_, 2) => (HALF_KICKS[usize::from(from)], 1),
            _ => (table[usize::from(to)], -1),
        };
        let turned = Self { turns: to, ..self };
        let tried = kicks.iter().map(|(x, y)| turned.shifted(sign * x, sign * y));
        let (count, kicked) = (1..).zip(tried).find(|&(_, kicked)| fits(kicked))?;
        Some((kicked, if count == kicks.len() { Kick::Last } else { Kick::Earlier }))
    }

    /// Where it would come to rest.
    pub fn dropped(mut self, grid: &Grid) -> Self {
        while grid.fits(self.shifted(0, -1)) {
            self.y -= 1;
        }
        self
    }
}
