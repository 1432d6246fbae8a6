//! A modern field as one bit a cell, column by column.

use std::sync::LazyLock;

use crate::games::blocks::{Grid, Piece, Shape, Size};

pub const WIDTH: usize = Size::MODERN.columns;
/// No piece is tried above this row, so that its cells stay within a column's bits.
const CEILING: u32 = 27;

/// A shape in one of its turns.
pub struct Form {
    /// From the corner of its box to its leftmost column and its lowest row.
    pub left: i8,
    pub bottom: i8,
    pub width: usize,
    pub columns: [u32; 4],
    /// The lowest cell of each column.
    pub floors: [i32; 4],
    /// The fewest turns that give the same cells.
    pub like: u8,
}

static FORMS: LazyLock<[[Form; 4]; 9]> =
    LazyLock::new(|| Shape::ALL.map(|shape| [0, 1, 2, 3].map(|turns| Form::new(shape, turns))));

impl Form {
    #[inline(always)]
    pub fn of(piece: Piece) -> &'static Self {
        &FORMS[piece.shape as usize][usize::from(piece.turns % 4)]
    }

    fn new(shape: Shape, turns: u8) -> Self {
        let outline = |turns| {
            let cells = || Piece { shape, turns, x: 0, y: 0, glaze: 0 }.cells();
            let (left, bottom) = cells().fold((4, 4), |low, (x, y)| (x.min(low.0), y.min(low.1)));
            let mut columns = [0u32; 4];
            cells().for_each(|(x, y)| columns[(x - left) as usize] |= 1 << (y - bottom));
            (left as i8, bottom as i8, columns)
        };
        let (left, bottom, columns) = outline(turns);
        Self {
            left,
            bottom,
            width: columns.iter().filter(|&&column| column != 0).count(),
            columns,
            floors: columns.map(|column| column.trailing_zeros() as i32),
            like: (0..turns).find(|&fewer| outline(fewer).2 == columns).unwrap_or(turns),
        }
    }

    /// A piece's leftmost column and lowest row. Outside the field they are huge.
    #[inline(always)]
    pub fn corner(&self, piece: Piece) -> (usize, u32) {
        (piece.x.wrapping_add(self.left) as u8 as usize, piece.y.wrapping_add(self.bottom) as u32)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board(pub [u32; WIDTH]);

/// The rows below this one.
#[inline(always)]
pub fn below(row: i32) -> u32 {
    ((1u64 << row) - 1) as u32
}

/// How far up the highest of these cells reaches.
#[inline(always)]
pub fn height(cells: u32) -> i32 {
    (u64::from(cells) << 1 | 1).ilog2() as i32
}

impl Board {
    pub fn of(grid: &Grid) -> Self {
        let rows = 0..grid.height().min(CEILING as usize) as i32;
        Self(std::array::from_fn(|x| {
            rows.clone().fold(0, |bits, y| bits | u32::from(grid.is_filled(x as i32, y)) << y)
        }))
    }

    #[inline(always)]
    pub fn heights(&self) -> [i32; WIDTH] {
        let mut heights = [0; WIDTH];
        for (top, &column) in heights.iter_mut().zip(&self.0) {
            *top = height(column);
        }
        heights
    }

    /// The walls and the floor are.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        y < 0 || self.0.get(x as usize).is_none_or(|&column| u64::from(column) >> y & 1 == 1)
    }

    #[inline(always)]
    pub fn fits(&self, piece: Piece) -> bool {
        let form = Form::of(piece);
        let (x, y) = form.corner(piece);
        x + form.width <= WIDTH
            && y <= CEILING
            && (0..form.width).all(|n| self.0[x + n] & form.columns[n] << y == 0)
    }

    /// Where a piece that fits comes to rest.
    pub fn dropped(&self, piece: Piece) -> Piece {
        let form = Form::of(piece);
        let (x, y) = form.corner(piece);
        let mut fall = y as i32;
        for n in 0..form.width {
            let floor = y as i32 + form.floors[n];
            fall = fall.min(floor - height(self.0[x + n] & below(floor)));
        }
        Piece { y: piece.y - fall as i8, ..piece }
    }

    /// Locks a piece that fits, and says how many rows it clears.
    #[inline(always)]
    pub fn lock(&mut self, piece: Piece) -> u32 {
        let form = Form::of(piece);
        let (x, y) = form.corner(piece);
        for n in 0..form.width {
            self.0[x + n] |= form.columns[n] << y;
        }
        let [a, b, c, d, e, f, g, h, i, j] = self.0;
        let (mut full, mut rows) = (a & b & c & d & e & f & g & h & i & j, 0);
        while full != 0 {
            let kept = below(height(full) - 1);
            for column in &mut self.0 {
                *column = *column & kept | *column >> 1 & !kept;
            }
            (full, rows) = (full & kept, rows + 1);
        }
        rows
    }
}
