//! The falling piece, under gravity and the player's keys.

use super::{Deed, Field, Input};
use crate::games::Seat;
use crate::games::blocks::effect::Effect;
use crate::games::blocks::{Item, Opening, Piece};

impl Field {
    /// Applies any input but `Took`. Returns whether it did anything.
    pub(in crate::games::blocks) fn input(
        &mut self,
        input: Input,
        opening: &Opening,
        deeds: &mut Vec<Deed>,
    ) -> bool {
        if !self.is_playing(opening) || self.inputs >= opening.numbers.inputs_per_tick {
            return false;
        }
        let (piece, fits) = (self.piece, |piece| self.grid.fits(piece));
        let shift = |right| Some(piece.shifted(right, 0)).filter(|&moved| fits(moved));
        let steered = match input {
            Input::Left => shift(-1).map(|moved| (moved, Deed::Moved)),
            Input::Right => shift(1).map(|moved| (moved, Deed::Moved)),
            Input::Clockwise => piece.turned(1, fits).map(|turned| (turned, Deed::Turned)),
            Input::HalfTurn => piece.turned(2, fits).map(|turned| (turned, Deed::Turned)),
            Input::Counterclockwise => piece.turned(3, fits).map(|turned| (turned, Deed::Turned)),
            _ => None,
        };
        match (input, steered) {
            (_, Some((piece, deed))) => {
                if self.resting > 0 && self.resets < opening.numbers.lock_resets {
                    (self.resting, self.resets) = (0, self.resets + 1);
                }
                self.place(piece);
                deeds.push(deed);
            }
            (Input::Soft(soft), _) if soft != self.soft => {
                self.soft = soft;
                // Even the briefest tap moves a row.
                if soft {
                    self.descend();
                }
            }
            (Input::Drop, _) if self.tick >= self.drops_from => {
                self.piece = piece.dropped(&self.grid);
                self.lock(true, opening, deeds);
            }
            (Input::Hold, _) if opening.hold && self.may_hold => {
                let turns = if opening.bags { 0 } else { piece.turns };
                let next = self.held.replace(Piece::new(piece.shape, turns, piece.glaze));
                deeds.push(Deed::Held);
                self.spawn(next, opening, deeds);
                self.may_hold = false;
            }
            (Input::Use(target), _) if self.may_target(target) => {
                let Some(item) = self.strip.pop_front() else { return false };
                self.use_item(item, target, opening, deeds);
            }
            (Input::Discard, _) if self.strip.pop_front().is_some() => deeds.push(Deed::Discarded),
            _ => return false,
        }
        self.inputs += 1;
        true
    }

    /// Whether the seat is still in, as far as this field has been told.
    pub fn may_target(&self, seat: Seat) -> bool {
        self.living.checked_shr(seat.into()).is_some_and(|living| living & 1 == 1)
    }

    /// The round delivers an item to others. On oneself it needs no trip to the host.
    fn use_item(&mut self, item: Item, target: Seat, opening: &Opening, deeds: &mut Vec<Deed>) {
        self.counts.items_used += 1;
        deeds.push(Deed::Used { item, target });
        if target == self.seat {
            let effect =
                Effect::of(item, &mut self.dice, || self.grid.traded(opening.numbers.swap_keeps));
            self.suffer(effect, opening, deeds);
        }
    }

    pub(super) fn fall(&mut self, opening: &Opening, deeds: &mut Vec<Deed>) {
        let numbers = &opening.numbers;
        let usual = numbers.fall_first - numbers.fall_step * (self.speed(opening) - 1);
        let paced = match self.pace {
            Some((Item::Haste, _)) => usual / numbers.haste,
            Some(_) => usual * numbers.calm,
            None => usual,
        };
        self.falling += 1;
        if self.falling >= if self.soft { paced.min(numbers.fall_soft) } else { paced } {
            self.descend();
        }
        if !self.grid.fits(self.piece.shifted(0, -1)) {
            (self.falling, self.resting) = (0, self.resting + 1);
            if self.resting >= numbers.lock_delay {
                self.drops_from = self.tick + numbers.drop_guard;
                self.lock(false, opening, deeds);
            }
        }
    }

    fn descend(&mut self) {
        self.falling = 0;
        if self.grid.fits(self.piece.shifted(0, -1)) {
            self.place(self.piece.shifted(0, -1));
        }
    }

    fn place(&mut self, piece: Piece) {
        self.piece = piece;
        if piece.y < self.lowest {
            (self.lowest, self.resting, self.resets) = (piece.y, 0, 0);
        }
    }
}
