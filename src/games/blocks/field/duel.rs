//! What a field does only in the modern style: it attacks, cancels, aims and keeps a score.

use serde::{Deserialize, Serialize};

use super::{Deed, Field};
use crate::games::Seat;
use crate::games::blocks::effect::Effect;
use crate::games::blocks::modern::ModernNumbers;
use crate::games::blocks::{Clear, Kick, Landing, Opening, Spin, Streak, TICKS_PER_SECOND};

/// A wire type. In the classic style it stays as it began.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub streak: Streak,
    /// The enemy that the player has chosen.
    pub aim: Option<Seat>,
    /// All the rows of its attacks, those that cancelled too.
    pub attack: u32,
    pub spins: u32,
    pub best_combo: u32,
    pub score: u32,
    /// The goal of a practice is reached. The field is then also out.
    pub finished: bool,
    /// How the piece turned, if that was its last move.
    pub(super) turn: Option<Kick>,
    last_attacked: Option<Seat>,
    /// Hundredths of a row that a handicap has left over.
    spare: u32,
}

impl Field {
    /// The ticks since the countdown.
    pub fn played(&self, opening: &Opening) -> u32 {
        self.tick.saturating_sub(opening.numbers.countdown)
    }

    /// Pieces a second, and rows of attack a minute.
    pub fn rates(&self, opening: &Opening) -> (f64, f64) {
        // The first instants would give wild figures.
        let ticks = self.played(opening).max(TICKS_PER_SECOND);
        let seconds = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        (f64::from(self.counts.pieces) / seconds, f64::from(self.duel.attack) * 60.0 / seconds)
    }

    /// Who gets the next attack: the chosen enemy, or else the one whose turn it is.
    pub fn target(&self, opening: &Opening) -> Option<Seat> {
        let chosen = self.duel.aim.filter(|&seat| self.may_target(seat));
        let turn = self.duel.last_attacked.unwrap_or(self.seat);
        chosen.or(opening.enemies_after(self.seat, turn).find(|&seat| self.may_target(seat)))
    }

    /// A seat's key chooses an enemy, and one's own lets them take turns. Says whether that is new.
    pub(super) fn aim(&mut self, seat: Seat, opening: &Opening, deeds: &mut Vec<Deed>) -> bool {
        let aim = match opening.allied(self.seat, seat) {
            false => Some(seat),
            // With an item at hand the key was meant for that.
            true if seat == self.seat && self.strip.is_empty() => None,
            true => return false,
        };
        let changes = opening.is_modern() && self.duel.aim != aim;
        if changes {
            self.duel.aim = aim;
            deeds.push(Deed::Aimed(aim));
        }
        changes
    }

    /// Of the piece as it lies, before it locks.
    pub(super) fn spin(&self) -> Option<Spin> {
        Spin::of(self.piece, self.duel.turn?, |x, y| self.grid.is_filled(x, y))
    }

    pub(super) fn earn(&mut self, opening: &Opening, score: impl FnOnce(&ModernNumbers) -> u32) {
        if let Some(modern) = &opening.modern {
            self.duel.score = self.duel.score.saturating_add(score(&modern.numbers));
        }
    }

    /// Judges a lock that has cleared so many rows, and cancels or sends what that is worth.
    pub(super) fn strike(
        &mut self,
        (rows, spin): (u32, Option<Spin>),
        opening: &Opening,
        deeds: &mut Vec<Deed>,
    ) {
        let Some(modern) = &opening.modern else { return };
        let clear = self.duel.streak.lock(rows, spin, rows > 0 && self.grid.height() == 0);
        if rows == 0 && spin.is_none() {
            return;
        }
        self.earn(opening, |numbers| numbers.score(&clear));
        let percent = modern.numbers.handicap_percent[usize::from(opening.handicap(self.seat))];
        let whole = modern.numbers.attack(&clear, &opening.numbers.attack);
        let hundredths = whole * percent + self.duel.spare % 100;
        let attack = hundredths / 100;
        self.count(&clear, attack);
        self.duel.spare = hundredths % 100;

        let mut left = attack;
        self.waiting.retain(|(landing, _)| {
            let cancels = left > 0 && matches!(landing, Landing::Row(_));
            left -= u32::from(cancels);
            !cancels
        });
        deeds.push(Deed::Struck { clear, attack, cancelled: attack - left });
        if let Some(to) = self.target(opening).filter(|_| left > 0) {
            self.duel.last_attacked = Some(to);
            deeds.push(Deed::Sent { to, rows: left });
        }
    }

    fn count(&mut self, clear: &Clear, attack: u32) {
        let duel = &mut self.duel;
        duel.attack = duel.attack.saturating_add(attack);
        duel.spins = duel.spins.saturating_add(u32::from(clear.rows > 0 && clear.spin.is_some()));
        duel.best_combo = duel.best_combo.max(clear.combo);
    }

    /// Queues a handicap's row, if one is due in this tick.
    pub(super) fn bear_handicap(&mut self, opening: &Opening, deeds: &mut Vec<Deed>) {
        let Some(modern) = &opening.modern else { return };
        let gap = modern.numbers.handicap_rows[usize::from(opening.handicap(self.seat))];
        if self.played(opening).checked_rem(gap) == Some(0) {
            let row = Effect::attack(1, opening.size(), &mut self.dice);
            self.suffer(row, opening, deeds);
        }
    }

    /// Ends a practice whose goal is reached, and says whether it has.
    pub(super) fn finish(&mut self, opening: &Opening, deeds: &mut Vec<Deed>) -> bool {
        if self.left_to_goal(opening) == Some(0) {
            (self.duel.finished, self.out) = (true, true);
            deeds.push(Deed::Finished);
        }
        self.duel.finished
    }

    /// The rubble to dig through. No hole lies over another.
    pub(super) fn bury(&mut self, rows: u32) {
        let columns = self.grid.size().columns;
        let mut hole = self.dice.below(columns);
        for _ in 0..rows {
            hole = (hole + 1 + self.dice.below(columns - 1)) % columns;
            self.grid.raise(1 << hole);
        }
    }
}
