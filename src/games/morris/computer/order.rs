//! Guesses at which moves are best, so that the search tries them first.

use super::evaluate::each_closing;
use crate::games::morris::{Move, Points, Position, Step};

/// Moves that rank this high take a piece or stand in the way of a mill.
pub const URGENT: i32 = 1 << 20;
const CAPTURE: i32 = 2 * URGENT;
const MOST_MERIT: i32 = 1 << 14;
const HAND: usize = 24;

/// How well each step has done lately, by seat, source and target.
pub struct History([[[i16; 24]; HAND + 1]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[[0; 24]; HAND + 1]; 2])
    }

    pub fn reward(&mut self, position: &Position, step: Step, amount: i32) {
        let merit = &mut self.0[usize::from(position.turn)][source(step)][step.to.index()];
        *merit += (amount - i32::from(*merit) * amount.abs() / MOST_MERIT) as i16;
    }

    /// Calls `visit` with each legal move and its rank.
    pub fn each_ranked(&self, position: &Position, mut visit: impl FnMut(Move, i32)) {
        let mut threatened = Points::NONE;
        each_closing(position, 1 - position.turn, |step| threatened = threatened | step.to.set());
        let merits = &self.0[usize::from(position.turn)];
        position.each_move(|m| {
            let rank = match m.taken.is_empty() {
                false => CAPTURE + harm(position, m),
                true if threatened.has(m.step.to) => URGENT,
                true => merits[source(m.step)][m.step.to.index()].into(),
            };
            visit(m, rank);
        });
    }
}

/// The most promising capture, if there is any.
pub fn best_capture(position: &Position) -> Option<Move> {
    let mut best = (i32::MIN, None);
    each_closing(position, position.turn, |step| {
        position.each_capture(step, &mut |m| {
            let harm = harm(position, m);
            if harm > best.0 && !m.taken.is_empty() {
                best = (harm, Some(m));
            }
        });
    });
    best.1
}

/// A capture is better if it leaves the enemy few rows to close and little room.
fn harm(position: &Position, m: Move) -> i32 {
    let diagonals = position.variant.diagonals;
    let enemy = position.pieces(1 - position.turn) - m.taken;
    let free = (position.free() | m.taken) - m.step.to.set();
    let gaps = (enemy.closers(diagonals) & free).size() as i32;
    64 * m.taken.size() as i32 - 8 * gaps - enemy.steps_to(free, diagonals) as i32
}

fn source(step: Step) -> usize {
    step.from.map_or(HAND, |from| from.index())
}
