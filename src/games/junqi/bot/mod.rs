//! The computer players. They work from a [`Battle`], so they know only what their seat was shown,
//! and keep nothing from move to move.

mod belief;
mod by_rank;
mod conduct;
mod greedy;
mod map;
mod network;
mod outlook;
mod prior;
mod prudence;
mod pull;
mod situation;
mod style;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(test)]
mod trainer;

use fastrand::Rng;
use network::BELIEFS;
use situation::Situation;
use style::Style;

use super::{Act, Battle};
use crate::games::{Budget, Seat, Thinker, View};
use crate::reason::Reason;

/// With less than this share of the strength on the board, a draw is welcome.
const LOSING: f32 = 0.42;
/// With less than this share, it is welcome once the game has stalled.
const WINNING: f32 = 0.58;
/// The game has stalled when the rule would draw it within this many moves.
const STALLED: u8 = 30;

pub struct Bot {
    /// None for the greedy baseline.
    style: Option<Style>,
    rng: Rng,
}

impl Bot {
    pub fn skilled(skill: u8, seed: u64) -> Self {
        Self { style: Some(Style::of(skill)), rng: Rng::with_seed(seed) }
    }

    pub fn greedy(seed: u64) -> Self {
        Self { style: None, rng: Rng::with_seed(seed) }
    }
}

impl Thinker for Bot {
    fn choose(&mut self, view: &dyn View, seat: Seat, _: Budget) -> Result<String, Reason> {
        let battle = Battle::inside(view).filter(|it| it.turn() == Some(seat) && it.sees(seat));
        let situation =
            Situation::new(battle.ok_or_else(|| Reason::new("no_game"))?, seat, &BELIEFS);
        let act = match self.style {
            Some(style) => style.choose(&situation, &mut self.rng),
            None => greedy::choose(&situation, &mut self.rng),
        };
        Ok(act.unwrap_or(Act::Pass).to_string())
    }

    fn accepts_draw(&mut self, view: &dyn View, seat: Seat, _: Budget) -> bool {
        Battle::inside(view).is_some_and(|battle| {
            let stalled = battle.field().moves_to_draw() <= STALLED;
            Situation::new(battle, seat, &BELIEFS).share() < if stalled { WINNING } else { LOSING }
        })
    }
}
