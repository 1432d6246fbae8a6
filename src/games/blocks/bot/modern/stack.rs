//! What a stack is worth.

use super::board::{Board, WIDTH, below, height};
use super::taste::{Fact, Taste};
use crate::games::blocks::{Piece, Shape};

type Heights = [i32; WIDTH];

/// Deeper steps and covers count as this.
const DEEP: i32 = 6;

impl Taste {
    /// `t_wait` is how many pieces come before a T.
    pub fn stack(&self, board: &Board, heights: &Heights, t_wait: i32) -> i32 {
        let (slot, notch) = if self.spins { find_slot(board, heights) } else { (None, false) };
        let Some(slot) = slot else {
            return self.surface(board, heights) + i32::from(notch) * self[Fact::Notch];
        };
        // A slot looks like a flaw, so the stack is judged as the spin will leave it.
        let mut after = *board;
        let rows = after.lock(slot);
        if rows == 0 {
            return self.surface(board, heights) + self[Fact::Slot0];
        }
        let heights = after.heights();
        let (next, notch) = find_slot(&after, &heights);
        self.surface(&after, &heights)
            + self[if rows == 1 { Fact::Slot1 } else { Fact::Slot2 }]
            + self[Fact::SlotWait] * t_wait
            + i32::from(next.is_some()) * self[Fact::Slot0]
            + i32::from(notch) * self[Fact::Notch]
    }

    fn surface(&self, board: &Board, heights: &Heights) -> i32 {
        let (mut well, mut lowest, mut bulk) = (0, i32::MAX, 0);
        for (x, &top) in heights.iter().enumerate() {
            (well, lowest) = if top < lowest { (x, top) } else { (well, lowest) };
            bulk += top;
        }
        let mut worth = bulk * self[Fact::Bulk];
        let (mut others, mut holed, mut lid) = (u32::MAX, 0, 0);
        let (mut left, mut last) = (i32::MAX, heights[usize::from(well == 0)]);
        for x in 0..WIDTH {
            let (column, top) = (board.0[x], heights[x]);
            let right = if x + 1 < WIDTH { heights[x + 1] } else { i32::MAX };
            let beside = std::mem::replace(&mut left, top).min(right);
            if x != well {
                let step = (top - std::mem::replace(&mut last, top)).abs().min(DEEP);
                worth += step * (self[Fact::Step] + step * self[Fact::Cliff]);
                if beside - top >= 2 {
                    worth += self[Fact::Pit] + (beside - top - 2) * self[Fact::PitDepth];
                }
                others &= column;
            }
            let roofed = !column & below(top);
            if roofed != 0 {
                let sealed = roofed & below(beside);
                let cover = (top - height(sealed)).min(DEEP) * i32::from(sealed != 0);
                worth += count(roofed & !sealed) * self[Fact::Mouth]
                    + count(sealed & column >> 1) * self[Fact::Hole]
                    + cover * self[Fact::Cover];
                lid = lid.max(height(sealed) << 8 | cover);
                holed |= roofed;
            }
        }
        let place = match well.min(WIDTH - 1 - well) {
            0 => self[Fact::WallWell],
            1 => self[Fact::NearWell],
            2 => 0,
            _ => self[Fact::MiddleWell],
        };
        worth
            + place
            + count(holed) * self[Fact::HoledRow]
            + (lid & 255) * self[Fact::Lid]
            + (others >> lowest).trailing_ones().min(4) as i32 * self[Fact::Ready]
    }
}

/// Quicker than `count_ones` for a few bits, on processors that we may not assume to have it.
#[inline(always)]
fn count(mut bits: u32) -> i32 {
    let mut count = 0;
    while bits != 0 {
        (bits, count) = (bits & (bits - 1), count + 1);
    }
    count
}

/// A T that would spin in under a roof, pointing down; or else whether one lacks only the roof.
fn find_slot(board: &Board, heights: &Heights) -> (Option<Piece>, bool) {
    let mut notch = false;
    for x in 1..WIDTH - 1 {
        let (left, right) = (heights[x - 1], heights[x + 1]);
        // The row of the T's point.
        let y = left.min(right) - 1;
        if heights[x] > y {
            continue;
        }
        if left == right {
            let bears = |x: usize| heights.get(x).is_some_and(|top| (2..=3).contains(&(top - y)));
            let gaps = || board.0.iter().filter(|&column| column >> y & 1 == 0).count();
            notch |= (bears(x.wrapping_sub(2)) || bears(x + 2)) && gaps() == 1;
        } else if board.0[if left > right { x - 1 } else { x + 1 }] >> y & 7 == 0b101 {
            let slot = Piece { shape: Shape::T, turns: 2, x: x as i8 - 1, y: y as i8, glaze: 0 };
            return (Some(slot), false);
        }
    }
    (None, notch)
}
