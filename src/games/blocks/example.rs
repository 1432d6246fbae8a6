//! Small before-and-after pictures for the help, played out by the rules themselves.

use super::dice::Dice;
use super::effect::Effect;
use super::modern::{MODERN_NUMBERS, Modern};
use super::numbers::NUMBERS;
use super::{COLUMNS, Cell, Deed, Field, Grid, Input, Item, Opening, Piece, Shape, Size};

/// No sketch is higher.
pub const SKETCH_ROWS: usize = 9;

const HEAP: [&str; 5] =
    ["..11....11..", "33!33.33+3..", "0.000.000000", "55555.55.555", "4444444444.4"];
const OTHER_HEAP: [&str; 2] = ["22......66..", "2244440.66.5"];
const WELL: [&str; 4] = ["11..3...55..", "11033+44552.", "6000344!222.", "66633331111."];
const SLOT: [&str; 4] = ["11.......6", "144..55..6", "14...33556", "224.333226"];

/// The bottom of a field.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub grid: Grid,
    pub piece: Option<Piece>,
    /// The other end of the piece's fall.
    pub outline: Option<Piece>,
}

#[derive(Clone, Copy)]
pub enum Example {
    /// A bar clears three rows.
    Clear,
    /// What that does to an enemy.
    Attack,
    /// For Haste and Calm, how far a piece falls in the same time without and with the item.
    Item(Item),
    /// In the modern style, a T turns into a slot and clears two rows.
    Spin,
}

impl Example {
    pub fn sketches(self) -> [Sketch; 2] {
        let still = |grid| Sketch { grid, piece: None, outline: None };
        let dice = &mut Dice::new(SEED, 0);
        let effect = match self {
            Self::Clear => {
                let (mut field, opening) = begin(&WELL);
                let (before, bar) = (field.grid.clone(), Piece { turns: 3, x: 10, y: 5, ..BAR });
                field.piece = bar;
                field.input(Input::Drop, &opening, &mut Vec::new());
                let outline = Some(bar.dropped(&before));
                return [Sketch { grid: before, piece: Some(bar), outline }, still(field.grid)];
            }
            Self::Spin => return spin().0,
            Self::Attack => Effect::attack(NUMBERS.attack[3], Size::CLASSIC, dice),
            Self::Item(item) => {
                Effect::of(item, Size::CLASSIC, dice, || grid(&OTHER_HEAP).rows().to_vec())
            }
        };
        if matches!(effect, Effect::Haste | Effect::Calm) {
            return [None, Some(effect)].map(|effect| {
                let field = wait(&OTHER_HEAP, effect, 2 * NUMBERS.fall_first);
                Sketch { grid: field.grid, piece: Some(field.piece), outline: Some(BAR) }
            });
        }
        [grid(&HEAP), wait(&HEAP, Some(effect), NUMBERS.longest_wait).grid].map(still)
    }
}

fn spin() -> ([Sketch; 2], Vec<Deed>) {
    let ((mut field, mut opening), mut deeds) = (begin(&[]), Vec::new());
    opening.modern = Some(Modern { goal: None, handicaps: Vec::new(), numbers: MODERN_NUMBERS });
    let piece = Piece { shape: Shape::T, turns: 1, x: 2, y: 0, glaze: Shape::T.glaze() };
    let grid = sized_grid(Size::MODERN, &SLOT);
    (field.grid, field.piece) = (grid.clone(), piece);
    field.input(Input::Clockwise, &opening, &mut deeds);
    let before = Sketch { grid, piece: Some(piece), outline: Some(field.piece) };
    field.input(Input::Drop, &opening, &mut deeds);
    ([before, Sketch { grid: field.grid, piece: None, outline: None }], deeds)
}

/// With this one a quake shifts neighbouring rows opposite ways, which is easy to see.
const SEED: u64 = 80;
/// Lying in the top row of a sketch.
const BAR: Piece = Piece { shape: Shape::I, turns: 0, x: 4, y: 6, glaze: 2 };

/// A field just after its countdown.
fn begin(rows: &[&str]) -> (Field, Opening) {
    let opening = Opening {
        seed: SEED,
        teams: vec![Some(0)],
        items: false,
        bags: false,
        previews: 1,
        hold: false,
        numbers: NUMBERS,
        modern: None,
    };
    let mut field = Field::new(&opening, 0);
    (field.tick, field.grid, field.piece) = (NUMBERS.countdown, grid(rows), BAR);
    (field, opening)
}

fn wait(rows: &[&str], effect: Option<Effect>, ticks: u32) -> Field {
    let ((mut field, opening), deeds) = (begin(rows), &mut Vec::new());
    effect.into_iter().for_each(|effect| field.take(effect, &opening, deeds));
    (0..ticks).for_each(|_| field.step(&opening, deeds));
    field
}

/// Rows from the top: a digit is a colour, `#` is plain, `+` and `!` are Calm and Quake. Short
/// rows are filled up.
pub(super) fn grid(rows: &[&str]) -> Grid {
    sized_grid(Size::CLASSIC, rows)
}

pub(super) fn sized_grid(size: Size, rows: &[&str]) -> Grid {
    let mut grid = Grid::new(size);
    for (y, row) in rows.iter().rev().enumerate() {
        for (x, letter) in format!("{row:#<COLUMNS$}").bytes().enumerate() {
            let cell = match letter {
                b'.' => continue,
                b'0'..=b'6' => Cell::Glazed(letter - b'0'),
                b'+' => Cell::Item(Item::Calm),
                b'!' => Cell::Item(Item::Quake),
                _ => Cell::Rubble,
            };
            grid.set(x, y, cell);
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    fn top(piece: Option<Piece>) -> i32 {
        piece.iter().flat_map(|piece| piece.cells()).map(|(_, y)| y + 1).max().unwrap_or(0)
    }

    #[test]
    fn every_example_shows_a_change_and_fits() {
        for example in
            Item::ALL.map(Example::Item).into_iter().chain([Example::Clear, Example::Spin])
        {
            let sketches = example.sketches();
            assert_ne!(sketches[0], sketches[1]);
            for Sketch { grid, piece, outline } in sketches {
                assert!(grid.height().max(top(piece).max(top(outline)) as usize) <= SKETCH_ROWS);
            }
        }
    }

    #[test]
    fn the_spin_is_a_full_one_of_two_rows() {
        let struck = |deed| match deed {
            Deed::Struck { clear, .. } => Some((clear.spin, clear.rows)),
            _ => None,
        };
        assert_eq!(
            spin().1.into_iter().find_map(struck),
            Some((Some(super::super::Spin::Full), 2))
        );
    }

    #[test]
    fn the_examples_show_what_the_help_says() {
        let heights = |example: Example| example.sketches().map(|sketch| sketch.grid.height());
        assert_eq!([Example::Clear, Example::Attack].map(heights), [[4, 1], [5, 7]]);
        let fallen =
            |item| Example::Item(item).sketches().map(|it| top(it.outline) - top(it.piece));
        assert_eq!([Item::Haste, Item::Calm].map(fallen), [[2, 6], [2, 1]]);
    }
}
