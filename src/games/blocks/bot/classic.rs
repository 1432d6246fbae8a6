//! The computer's hands in the classic style: it turns, slides and drops.

use super::{CAPRICE, plan};
use crate::games::blocks::dice::Dice;
use crate::games::blocks::{Field, Grid, Input, Opening, Piece};

struct Habits {
    /// The ticks before the first key for a piece, and between keys.
    thinks: u32,
    presses: u32,
    /// How many pieces in a hundred go to one of the `among` best places, rather than the best.
    /// One who never slips also looks at the next piece, and varies only its first few.
    slips: usize,
    among: usize,
}

/// By level, from `random`.
const HABITS: [Habits; 6] = [
    Habits { thinks: 20, presses: 4, slips: 100, among: usize::MAX },
    Habits { thinks: 70, presses: 22, slips: 50, among: 8 },
    Habits { thinks: 42, presses: 14, slips: 20, among: 8 },
    Habits { thinks: 26, presses: 9, slips: 8, among: 8 },
    Habits { thinks: 15, presses: 5, slips: 2, among: 8 },
    Habits { thinks: 7, presses: 3, slips: 0, among: 3 },
];

pub struct Hands {
    habits: &'static Habits,
    dice: Dice,
    /// Where the piece is to go, and the grid and piece count for which that was chosen.
    aim: Option<(Piece, Grid, u32)>,
    wait: u32,
}

impl Hands {
    pub fn new(level: usize, seed: u64) -> Self {
        let habits = &HABITS[level];
        Self { habits, dice: Dice::new(seed, 0), aim: None, wait: habits.thinks }
    }

    /// The key for the piece in this tick, if any.
    pub fn act(&mut self, field: &Field, opening: &Opening) -> Option<Input> {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return None;
        }
        let input = self.steer(field, opening);
        self.wait = if input == Input::Drop { self.habits.thinks } else { self.habits.presses };
        Some(input)
    }

    fn steer(&mut self, field: &Field, opening: &Opening) -> Input {
        let (piece, grid) = (field.piece, &field.grid);
        let fresh =
            |(_, seen, pieces): &(Piece, Grid, u32)| seen == grid && *pieces == field.counts.pieces;
        if !self.aim.as_ref().is_some_and(fresh) {
            let next = field.previews(opening).next().filter(|_| self.habits.slips == 0);
            let places = plan::ranked(grid, piece, next);
            let slips = self.dice.below(100) < self.habits.slips
                || (next.is_some() && field.counts.pieces < CAPRICE);
            let rank = if slips { self.dice.below(places.len().min(self.habits.among)) } else { 0 };
            self.aim = Some((
                places.get(rank).copied().unwrap_or(piece),
                grid.clone(),
                field.counts.pieces,
            ));
        }
        let aim = self.aim.as_ref().map_or(piece, |(aim, ..)| *aim);
        let (quarters, right) =
            (aim.turns.wrapping_sub(piece.turns) % 4, i32::from(aim.x.cmp(&piece.x) as i8));
        match quarters {
            0 if right == 0 || !grid.fits(piece.shifted(right, 0)) => Input::Drop,
            0 => [Input::Left, Input::Right][usize::from(right > 0)],
            _ if piece.turned(quarters, |turned| grid.fits(turned)).is_none() => Input::Drop,
            _ => [Input::Clockwise, Input::HalfTurn, Input::Counterclockwise]
                [usize::from(quarters - 1)],
        }
    }
}
