//! The network in floating point, and the slopes of its error.

use crate::games::xiangqi::Position;
use crate::games::xiangqi::engine::network::facts::{self, Facts};
use crate::games::xiangqi::engine::network::*;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Floats(pub [f32; WIDTH]);

impl Floats {
    pub const ZEROS: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, more)| *sum += more * times);
    }
}

/// What 1 is in a row as it is stored, and the most that the engine's arithmetic allows.
pub fn storage(row: usize) -> (f32, f32) {
    match row {
        OFFSET_ROW => (OFFSET_UNIT.into(), 4.0),
        HEAD_ROWS.. => (WORTH_UNIT.into(), 0.99),
        _ => (SUM_UNIT.into(), 2.0),
    }
}

/// The log-odds of red, who is to move. With a `lesson`, also adds the slopes towards its target.
pub fn judge(rows: &[Floats], position: &Position, lesson: Option<(f32, &mut [Floats])>) -> f32 {
    let (mut found, head) = ([Facts::NONE; 2], head(position));
    facts::gather(position, &mut found);
    let (mut places, mut count) = ([0; 32], 0);
    for square in position.board().occupied() {
        places[count] = row(position.piece_at(square).unwrap(), square);
        count += 1;
    }
    let pieces = |side: usize| places[..count].iter().map(move |&row| usize::from(row) ^ side);
    let facts = |side: usize| found[side].numbers().iter().map(|&it| FACT_ROWS + usize::from(it));

    let (mut levels, mut parts) = ([rows[BIAS_ROW]; 2], Floats::ZEROS);
    for (side, levels) in levels.iter_mut().enumerate() {
        let mut sum = *levels;
        for row in pieces(side) {
            sum.add(&rows[row], 1.0);
        }
        for row in facts(side) {
            sum.add(&rows[row], 1.0);
        }
        let worths = &rows[HEAD_ROWS + 2 * head + side];
        for n in 0..WIDTH {
            levels.0[n] = sum.0[n].clamp(0.0, 1.0);
            parts.0[n] += levels.0[n] * levels.0[n] * worths.0[n];
        }
    }
    let odds = rows[OFFSET_ROW].0[head] + parts.0.iter().sum::<f32>();

    let Some((target, slopes)) = lesson else { return odds };
    let lead = (odds / 2.0).tanh();
    // The last term keeps a sure but wrong judgement learning.
    let pull = (lead - target) * (1.0 - lead * lead + 0.03);
    slopes[OFFSET_ROW].0[head] += pull;
    for (side, levels) in levels.iter().enumerate() {
        let (worths, mut slope) = (HEAD_ROWS + 2 * head + side, Floats::ZEROS);
        let (worths, changes) = (&rows[worths].0, &mut slopes[worths].0);
        for (n, &level) in levels.0.iter().enumerate() {
            changes[n] += pull * level * level;
            slope.0[n] = if level < 1.0 { 2.0 * pull * level * worths[n] } else { 0.0 };
        }
        for row in pieces(side).chain([BIAS_ROW]).chain(facts(side)) {
            slopes[row].add(&slope, 1.0);
        }
    }
    odds
}
