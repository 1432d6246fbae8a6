//! The cells that have landed in a field.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{Item, Piece};

pub const COLUMNS: usize = 12;
/// The rows that show. More are hidden above them.
pub const ROWS: usize = 21;
/// What rises past this is dropped; its owner is out at the next lock anyway.
pub(super) const ALL_ROWS: usize = 32;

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

pub type Row = [Cell; COLUMNS];

/// The rows from the bottom up to the highest cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid(Vec<Row>);

impl Grid {
    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().all(|(x, y)| {
            let inside = (0..COLUMNS as i32).contains(&x) && y >= 0;
            inside && self.0.get(y as usize).is_none_or(|row| row[x as usize] == Cell::Empty)
        })
    }

    pub fn items(&self) -> usize {
        self.0.as_flattened().iter().filter(|cell| matches!(cell, Cell::Item(_))).count()
    }

    pub(super) fn set(&mut self, x: usize, y: usize, cell: Cell) {
        if x < COLUMNS && y < ALL_ROWS {
            self.0.resize(self.0.len().max(y + 1), Row::default());
            self.0[y][x] = cell;
        }
    }

    /// Removes the full rows, and returns each with the height that it had.
    pub(super) fn clear(&mut self) -> Vec<(usize, Row)> {
        let full = |row: &Row| !row.contains(&Cell::Empty);
        let cleared = self.0.iter().copied().enumerate().filter(|(_, row)| full(row)).collect();
        self.0.retain(|row| !full(row));
        self.trim();
        cleared
    }

    /// Turns a random plain cell into an item.
    pub(super) fn plant(&mut self, item: Item, dice: &mut Dice) {
        let plain = |cell: &&mut Cell| matches!(cell, Cell::Glazed(_) | Cell::Rubble);
        let mut cells: Vec<_> = self.0.as_flattened_mut().iter_mut().filter(plain).collect();
        let chosen = dice.below(cells.len());
        cells.get_mut(chosen).into_iter().for_each(|cell| **cell = Cell::Item(item));
    }

    /// Adds a row at the bottom, with holes in the columns whose bits are set.
    pub(super) fn raise(&mut self, holes: u16) {
        self.0.insert(
            0,
            std::array::from_fn(|x| if holes >> x & 1 == 1 { Cell::Empty } else { Cell::Rubble }),
        );
        self.0.truncate(ALL_ROWS);
    }

    pub(super) fn lower(&mut self, rows: usize) {
        self.0.drain(..rows.min(self.0.len()));
    }

    pub(super) fn quake(&mut self, mut dice: Dice) {
        self.0.iter_mut().for_each(|row| row.rotate_right([COLUMNS - 1, 0, 1][dice.below(3)]));
    }

    pub(super) fn wipe(&mut self) {
        let items =
            self.0.as_flattened_mut().iter_mut().filter(|cell| matches!(cell, Cell::Item(_)));
        items.for_each(|cell| *cell = Cell::Rubble);
    }

    pub(super) fn settle(&mut self) {
        let before = std::mem::take(&mut self.0);
        for x in 0..COLUMNS {
            let column = before.iter().map(|row| row[x]).filter(|&cell| cell != Cell::Empty);
            column.enumerate().for_each(|(y, cell)| self.set(x, y, cell));
        }
        self.clear();
    }

    /// The grid as another player gets it in a swap.
    pub(super) fn traded(&self, keeps: usize) -> Self {
        let mut traded = self.clone();
        traded.wipe();
        traded.lower(self.height().saturating_sub(keeps));
        traded
    }

    fn trim(&mut self) {
        while self.0.pop_if(|row| *row == Row::default()).is_some() {}
    }
}
