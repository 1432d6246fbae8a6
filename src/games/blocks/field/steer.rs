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
        let shift = |right| Some((piece.shifted(right, 0), None)).filter(|it| fits(it.0));
        let turn = |quarters| piece.kicked(quarters, fits).map(|(to, kick)| (to, Some(kick)));
        let steered = match input {
            Input::Left => shift(-1),
            Input::Right => shift(1),
            Input::Clockwise => turn(1),
            Input::HalfTurn => turn(2),
            Input::Counterclockwise => turn(3),
            _ => None,
        };
        match (input, steered) {
            (_, Some((piece, kick))) => {
                if self.resting > 0 && self.resets < opening.numbers.lock_resets {
                    (self.resting, self.resets) = (0, self.resets + 1);
                }
                self.place(piece);
                self.duel.turn = kick.filter(|_| opening.is_modern());
                deeds.push(if kick.is_some() { Deed::Turned } else { Deed::Moved });
            }
            (Input::Down | Input::Sink, _) if opening.is_modern() && fits(piece.shifted(0, -1)) => {
                let sunk = piece.dropped(&self.grid);
                let rows =
                    self.lower(if input == Input::Sink { sunk } else { piece.shifted(0, -1) });
                self.earn(opening, |numbers| rows * numbers.soft_score);
            }
            (Input::Soft(soft), _) if soft != self.soft => {
                self.soft = soft;
                // Even the briefest tap moves a row.
                if soft {
                    self.descend();
                }
            }
            (Input::Drop, _) if self.tick >= self.drops_from => {
                let rows = self.lower(piece.dropped(&self.grid));
                self.earn(opening, |numbers| rows * numbers.drop_score);
                self.lock(true, opening, deeds);
            }
            (Input::Hold, _) if self.may_hold(opening) => {
                let turns = if opening.bags { 0 } else { piece.turns };
                let held = Piece::new(piece.shape, turns, piece.glaze, opening.size());
                let next = self.held.replace(held);
                deeds.push(Deed::Held);
                self.spawn(next, opening, deeds);
                self.may_hold = false;
            }
            (Input::Use(target), _) if self.may_target(target) => {
                let aimed = self.aim(target, opening, deeds);
                match self.strip.pop_front() {
                    Some(item) => self.use_item(item, target, opening, deeds),
                    None if aimed => {}
                    None => return false,
                }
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
            let traded = || self.grid.traded(opening.numbers.swap_keeps);
            let effect = Effect::of(item, opening.size(), &mut self.dice, traded);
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

    /// Takes the piece straight down, and says by how many rows.
    fn lower(&mut self, piece: Piece) -> u32 {
        let rows = self.piece.y.abs_diff(piece.y);
        if rows > 0 {
            self.falling = 0;
            self.place(piece);
        }
        rows.into()
    }

    fn place(&mut self, piece: Piece) {
        (self.piece, self.duel.turn) = (piece, None);
        if piece.y < self.lowest {
            (self.lowest, self.resting, self.resets) = (piece.y, 0, 0);
        }
    }
}
