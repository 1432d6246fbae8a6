//! The computer player. It presses the same keys as a person, at a pace and with slips that its
//! level sets.

mod classic;
mod modern;
mod plan;
mod targets;

use super::{Field, Input, Opening, Round};
use crate::games::Level;

/// By level, from `random`: the ticks between two items, or two looks at the enemies.
const PONDERS: [u32; 6] = [60, 360, 200, 110, 60, 24];
/// From this level on it chooses whom to attack.
const AIMS: usize = 4;
/// So many first pieces go to good places by chance, because all players get the same ones.
const CAPRICE: u32 = 11;

pub struct Bot {
    level: usize,
    classic: classic::Hands,
    modern: modern::Hands,
    item_wait: u32,
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Self {
        let level = level.skill().map_or(0, |skill| usize::from(skill.clamp(1, 5)));
        Self {
            level,
            classic: classic::Hands::new(level, seed),
            modern: modern::Hands::new(level, seed),
            item_wait: PONDERS[level],
        }
    }

    /// The key for this tick, if any.
    pub fn act(&mut self, field: &Field, round: &Round, opening: &Opening) -> Option<Input> {
        if !field.is_playing(opening) {
            return None;
        }
        self.item_wait = self.item_wait.saturating_sub(u32::from(!field.strip.is_empty()));
        let steered = match opening.is_modern() {
            true => self.modern.act(field, opening),
            false => self.classic.act(field, opening),
        };
        let ponders = PONDERS[self.level];
        if steered.is_some() {
            steered
        } else if self.item_wait == 0 {
            targets::spend(field, round, opening).inspect(|_| self.item_wait = ponders)
        } else if opening.is_modern() && self.level >= AIMS && field.tick.is_multiple_of(ponders) {
            targets::aim(field, round, opening)
        } else {
            None
        }
    }
}
