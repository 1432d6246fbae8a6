//! Where to put a piece in the classic style, by Dellacherie's six features.

use crate::games::blocks::grid::ALL_ROWS;
use crate::games::blocks::{COLUMNS, Cell, Grid, Piece};

const FULL: u16 = (1 << COLUMNS) - 1;
/// How many of the best places are tried together with the next piece.
const LOOKED_INTO: usize = 6;

/// A grid as one bit a cell.
#[derive(Clone, Copy)]
pub struct Bits {
    rows: [u16; ALL_ROWS],
    height: usize,
}

impl Bits {
    pub fn of(grid: &Grid) -> Self {
        let bits = |row: &[Cell; COLUMNS]| {
            row.iter().rev().fold(0, |bits, &cell| bits << 1 | u16::from(cell != Cell::Empty))
        };
        Self {
            rows: std::array::from_fn(|y| grid.rows().get(y).map_or(0, bits)),
            height: grid.height(),
        }
    }

    fn fits(&self, piece: Piece) -> bool {
        piece.cells().all(|(x, y)| {
            (0..COLUMNS as i32).contains(&x)
                && y >= 0
                && self.rows.get(y as usize).is_none_or(|row| row >> x & 1 == 0)
        })
    }

    /// Empty cells under a full one.
    pub fn holes(&self) -> u32 {
        let mut roof = 0;
        let under = |row: &u16| {
            roof |= row;
            (roof & !row).count_ones()
        };
        self.rows[..self.height].iter().rev().map(under).sum()
    }

    /// Locks a piece, and returns twice the worth of where it landed and what it cleared.
    fn lock(&mut self, piece: Piece) -> i32 {
        let cells = || piece.cells().map(|(x, y)| (x, (y as usize).min(ALL_ROWS - 1)));
        cells().for_each(|(x, y)| self.rows[y] |= 1 << x);
        let (low, high) =
            cells().fold((ALL_ROWS, 0), |(low, high), (_, y)| (low.min(y), high.max(y)));
        self.height = self.height.max(high + 1);
        let own = cells().filter(|&(_, y)| self.rows[y] == FULL).count();
        let mut cleared = 0;
        for y in (low..=high).rev() {
            if self.rows[y] == FULL {
                self.rows.copy_within(y + 1.., y);
                self.rows[ALL_ROWS - 1] = 0;
                (self.height, cleared) = (self.height - 1, cleared + 1);
            }
        }
        (2 * cleared * own) as i32 - (low + high) as i32
    }

    /// Twice the worth of the surface.
    fn worth(&self) -> i32 {
        let (mut changes, mut wells, mut above, mut depths) = (0, 0, 0, [0; COLUMNS]);
        for &row in self.rows[..self.height].iter().rev() {
            let walled = row << 1 | 1 | 1 << (COLUMNS + 1);
            changes += ((walled ^ walled >> 1) & (FULL << 1 | 1)).count_ones()
                + (row ^ above).count_ones();
            let in_well = !row & walled & walled >> 2 & FULL;
            for (x, depth) in depths.iter_mut().enumerate() {
                *depth = (*depth + 1) * u32::from(in_well >> x & 1);
                wells += *depth;
            }
            above = row;
        }
        // The floor is full, and each empty row has its two walls.
        changes += (FULL ^ above).count_ones() + 2 * (ALL_ROWS - self.height) as u32;
        -2 * (changes + wells + 4 * self.holes()) as i32
    }

    /// Every resting place that turning, sliding and dropping reach, best first.
    fn places(&self, piece: Piece) -> Vec<Place> {
        let mut places = Vec::with_capacity(4 * COLUMNS);
        let turned = (1..4).filter_map(|quarters| piece.turned(quarters, |piece| self.fits(piece)));
        for start in [piece].into_iter().chain(turned) {
            let slide = |from: i32, step: i32| {
                (from..)
                    .map(move |n| start.shifted(n * step, 0))
                    .take_while(|&slid| self.fits(slid))
            };
            for mut piece in slide(0, -1).chain(slide(1, 1)) {
                piece.y = piece.y.min(self.height as i8);
                while self.fits(piece.shifted(0, -1)) {
                    piece.y -= 1;
                }
                let mut after = *self;
                let landing = after.lock(piece);
                places.push(Place { piece, landing, worth: landing + after.worth() });
            }
        }
        places.sort_by_key(|place| -place.worth);
        places
    }
}

struct Place {
    piece: Piece,
    landing: i32,
    worth: i32,
}

/// The places for `piece`, best first. With `next`, the best few are judged by what can follow.
pub fn ranked(grid: &Grid, piece: Piece, next: Option<Piece>) -> Vec<Piece> {
    let bits = Bits::of(grid);
    let mut places = bits.places(piece);
    if let Some(next) = next {
        // Shapes that look the same after a turn would fill the list with twins.
        places.dedup_by(|a, b| {
            a.piece.cells().all(|cell| b.piece.cells().any(|other| other == cell))
        });
        places.truncate(LOOKED_INTO);
        places.sort_by_cached_key(|place| {
            let mut after = bits;
            after.lock(place.piece);
            let best =
                after.places(next).first().filter(|_| after.fits(next)).map(|next| next.worth);
            best.map_or(i32::MAX, |best| -(place.landing + best))
        });
    }
    places.into_iter().map(|place| place.piece).collect()
}
