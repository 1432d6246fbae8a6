//! What a takeover cost a player, worked out from the field before and after it.

use super::grid::ALL_ROWS;
use super::{Cell, Field, Landing, TICKS_PER_SECOND};
use crate::games::Missed;

pub(super) struct Takeover {
    /// The field as its player last left it at the host.
    left: Field,
    pub placements_lost: u32,
}

impl Takeover {
    /// `placed` is the field after each placement since `confirmed`, of which those up to the
    /// tick `sent` may have arrived. A snapshot does not say which did, so the `seized` field
    /// is searched for them.
    pub fn new(confirmed: &Field, placed: &[Field], sent: u32, seized: &Field) -> Self {
        let last = placed.iter().rposition(|field| field.tick <= sent && grew_from(seized, field));
        Self {
            left: last.and_then(|index| placed.get(index)).unwrap_or(confirmed).clone(),
            placements_lost: (placed.len() - last.map_or(0, |index| index + 1)) as u32,
        }
    }

    /// `field` is the one with which its player goes on.
    pub fn missed(&self, field: &Field) -> Missed {
        let ticks = field.tick.saturating_sub(self.left.tick);
        Missed {
            seconds: (ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND,
            pieces_fell: field.counts.pieces.saturating_sub(self.left.counts.pieces),
            placements_lost: self.placements_lost,
            rows_received: rows_received(field) > rows_received(&self.left),
            out: field.out,
        }
    }
}

/// Whether `later` holds all of `earlier`'s heap, perhaps lifted by rows from below.
fn grew_from(later: &Field, earlier: &Field) -> bool {
    let holds = |lift: usize| {
        let above =
            later.grid.rows().iter().skip(lift).flatten().chain(std::iter::repeat(&Cell::Empty));
        let cells = earlier.grid.rows().iter().flatten();
        cells.zip(above).all(|(was, is)| *was == Cell::Empty || was == is)
    };
    later.counts.pieces >= earlier.counts.pieces
        && later.counts.rows >= earlier.counts.rows
        && (0..ALL_ROWS).any(holds)
}

/// Those in the heap, and those about to rise.
fn rows_received(field: &Field) -> usize {
    // A wipe also leaves rubble, but only a cell here and there.
    let rubble = |row: &[Cell]| row.iter().filter(|&&cell| cell == Cell::Rubble).count();
    let risen =
        field.grid.rows().iter().filter(|row| rubble(&row[..]) > field.grid.size().columns / 2);
    let waiting = field.waiting.iter().filter(|(landing, _)| matches!(landing, Landing::Row(_)));
    risen.count() + waiting.count()
}
