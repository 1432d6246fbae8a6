//! The cells that have landed in a field.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{Item, Piece};

/// The classic field, which is the largest.
pub const COLUMNS: usize = 12;
pub const ROWS: usize = 21;
/// What rises past this is dropped; its owner is out at the next lock anyway.
pub(super) const ALL_ROWS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    /// Those that show. More are hidden above them.
    pub rows: usize,
}

impl Size {
    pub const CLASSIC: Self = Self { columns: COLUMNS, rows: ROWS };
    pub const MODERN: Self = Self { columns: 10, rows: 20 };
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    #[default]
    Empty,
    /// Part of a piece, in one of seven colours.
    Glazed(u8),
    /// Part of a row that rose, or what is left of an item.
    Rubble,
    Item(Item),
}

/// In a narrower field its last cells stay empty.
pub type Row = [Cell; COLUMNS];

/// The rows from the bottom up to the highest cell. The size does not travel: the opening says it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    rows: Vec<Row>,
    #[serde(skip)]
    pub(super) size: Size,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { rows: Vec::new(), size }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().any(|(x, y)| self.is_filled(x, y))
    }

    /// The walls and the floor are.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        let inside = (0..self.size.columns as i32).contains(&x) && y >= 0;
        !inside || self.rows.get(y as usize).is_some_and(|row| row[x as usize] != Cell::Empty)
    }

    pub fn items(&self) -> usize {
        self.rows.as_flattened().iter().filter(|cell| matches!(cell, Cell::Item(_))).count()
    }

    pub(super) fn set(&mut self, x: usize, y: usize, cell: Cell) {
        if x < self.size.columns && y < ALL_ROWS {
            self.rows.resize(self.rows.len().max(y + 1), Row::default());
            self.rows[y][x] = cell;
        }
    }

    /// Removes the full rows, and returns each with the height that it had.
    pub(super) fn clear(&mut self) -> Vec<(usize, Row)> {
        let columns = self.size.columns;
        let full = |row: &Row| !row[..columns].contains(&Cell::Empty);
        let cleared = self.rows.iter().copied().enumerate().filter(|(_, row)| full(row)).collect();
        self.rows.retain(|row| !full(row));
        self.trim();
        cleared
    }

    /// Turns a random plain cell into an item.
    pub(super) fn plant(&mut self, item: Item, dice: &mut Dice) {
        let plain = |cell: &&mut Cell| matches!(cell, Cell::Glazed(_) | Cell::Rubble);
        let mut cells: Vec<_> = self.rows.as_flattened_mut().iter_mut().filter(plain).collect();
        let chosen = dice.below(cells.len());
        cells.get_mut(chosen).into_iter().for_each(|cell| **cell = Cell::Item(item));
    }

    /// Adds a row at the bottom, with holes in the columns whose bits are set.
    pub(super) fn raise(&mut self, holes: u16) {
        let empty = |x| holes >> x & 1 == 1 || x >= self.size.columns;
        let row = std::array::from_fn(|x| if empty(x) { Cell::Empty } else { Cell::Rubble });
        self.rows.insert(0, row);
        self.rows.truncate(ALL_ROWS);
    }

    pub(super) fn lower(&mut self, rows: usize) {
        self.rows.drain(..rows.min(self.rows.len()));
    }

    pub(super) fn quake(&mut self, mut dice: Dice) {
        let columns = self.size.columns;
        for row in &mut self.rows {
            row[..columns].rotate_right([columns - 1, 0, 1][dice.below(3)]);
        }
    }

    pub(super) fn wipe(&mut self) {
        let items =
            self.rows.as_flattened_mut().iter_mut().filter(|cell| matches!(cell, Cell::Item(_)));
        items.for_each(|cell| *cell = Cell::Rubble);
    }

    pub(super) fn settle(&mut self) {
        let before = std::mem::take(&mut self.rows);
        for x in 0..COLUMNS {
            let column = before.iter().map(|row| row[x]).filter(|&cell| cell != Cell::Empty);
            column.enumerate().for_each(|(y, cell)| self.set(x, y, cell));
        }
        self.clear();
    }

    /// The rows as another player gets them in a swap.
    pub(super) fn traded(&self, keeps: usize) -> Vec<Row> {
        let mut traded = self.clone();
        traded.wipe();
        traded.lower(self.height().saturating_sub(keeps));
        traded.rows
    }

    pub(super) fn replace(&mut self, rows: &[Row]) {
        self.rows = rows.to_vec();
    }

    fn trim(&mut self) {
        while self.rows.pop_if(|row| *row == Row::default()).is_some() {}
    }
}
