//! What happens when a piece locks, in order.

use super::{Deed, Field};
use crate::games::blocks::{Cell, Item, Landing, Opening, Piece};

impl Field {
    pub(super) fn lock(&mut self, dropped: bool, opening: &Opening, deeds: &mut Vec<Deed>) {
        let (spin, before) = (self.spin(), self.counts.rows);
        for (x, y) in self.piece.cells() {
            self.grid.set(x as usize, y as usize, Cell::Glazed(self.piece.glaze));
        }
        self.counts.pieces += 1;
        deeds.push(Deed::Locked { piece: self.piece, dropped });
        self.clear(opening, deeds);
        let rows = self.counts.rows - before;
        self.strike((rows, spin), opening, deeds);
        if rows == 0 || !opening.is_modern() {
            self.land(opening, deeds);
        }
        if !self.finish(opening, deeds) {
            self.spawn(None, opening, deeds);
        }
    }

    fn clear(&mut self, opening: &Opening, deeds: &mut Vec<Deed>) {
        let (numbers, cleared) = (&opening.numbers, self.grid.clear());
        if cleared.is_empty() {
            return;
        }
        let cells = cleared.iter().flat_map(|(_, row)| row);
        let found =
            cells.filter_map(|cell| if let Cell::Item(item) = cell { Some(*item) } else { None });
        let items: Vec<_> =
            found.take(numbers.items_in_strip.saturating_sub(self.strip.len())).collect();
        self.strip.extend(&items);
        self.counts.rows += cleared.len() as u32;
        self.counts.items_gained += items.len() as u32;
        for _ in (0..cleared.len() as u32 * numbers.rolls_per_row).filter(|_| opening.items) {
            let hit = self.dice.below(self.living.count_ones() as usize) == 0;
            if hit && self.grid.items() < numbers.items_in_field {
                self.grid.plant(Item::draw(&mut self.dice, numbers), &mut self.dice);
            }
        }
        deeds.push(Deed::Cleared { rows: cleared.iter().map(|(y, _)| *y).collect(), items });
    }

    /// How many rows will rise at the next lock, and how many after it. In the modern style a
    /// lock that clears a row lets none rise.
    pub fn rising(&self, opening: &Opening) -> (usize, usize) {
        let rows = |count| {
            self.waiting.iter().take(count).filter(|it| matches!(it.0, Landing::Row(_))).count()
        };
        let due = rows(self.due(opening));
        (due, rows(usize::MAX) - due)
    }

    /// How many of the waiting effects will land at the next lock.
    pub fn due(&self, opening: &Opening) -> usize {
        let mut rows = 0;
        let within = |(landing, from): &&(Landing, u32)| {
            rows += usize::from(matches!(landing, Landing::Row(_)));
            rows <= opening.numbers.rows_per_landing && (!opening.is_modern() || self.tick >= *from)
        };
        self.waiting.iter().take_while(within).count()
    }

    pub(super) fn land(&mut self, opening: &Opening, deeds: &mut Vec<Deed>) {
        for (landing, _) in self.waiting.drain(..self.due(opening)) {
            match &landing {
                Landing::Row(holes) => self.grid.raise(*holes),
                Landing::Quake(dice) => self.grid.quake(*dice),
                Landing::Wipe => self.grid.wipe(),
                Landing::Swap(rows) => self.grid.replace(rows),
            }
            deeds.push(Deed::Landed(landing));
        }
    }

    /// Brings in `piece`, or else the next of the sequence.
    pub(super) fn spawn(&mut self, piece: Option<Piece>, opening: &Opening, deeds: &mut Vec<Deed>) {
        self.piece = piece.unwrap_or_else(|| opening.deal(self.dealt));
        self.dealt += u32::from(piece.is_none());
        (self.falling, self.resting, self.resets) = (0, 0, 0);
        (self.lowest, self.may_hold) = (self.piece.y, true);
        self.duel.turn = None;
        if self.grid.height() > opening.size().rows || !self.grid.fits(self.piece) {
            self.out = true;
            deeds.push(Deed::Out);
        }
    }
}
