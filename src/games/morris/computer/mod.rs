//! The computer players: one [`Search`], held back to a different degree at each level.

mod evaluate;
mod order;
mod search;
#[cfg(test)]
mod tests;
mod tree;

pub use evaluate::PIECE;
pub use search::{Found, Search};

use super::Line;
use crate::games::search::{Limits, prospect};
use crate::games::{
    Analyst, Appraisal, Budget, Open, OpenGame, Prospect, Rules, Seat, Thinker, View,
};
use crate::reason::Reason;

/// Levels 1 to 5. All but the last are held back by work, so they play alike on any computer.
const LEVELS: [Limits; 5] = [
    Limits { depth: 1, blur: 170, oversights: 90, ..Limits::NONE },
    Limits { depth: 1, blur: 75, oversights: 15, ..Limits::NONE },
    Limits { depth: 2, blur: 50, ..Limits::NONE },
    Limits { depth: 5, nodes: 1_500, blur: 20, ..Limits::NONE },
    Limits { blur: 2, ..Limits::NONE },
];
const DRAW_OFFER: Limits = Limits { nodes: 50_000, ..Limits::NONE };
const OPENING: Limits = Limits { depth: 4, blur: 40, ..Limits::NONE };
const OPENING_PLIES: usize = 4;

pub struct Player {
    limits: Limits,
    search: Search,
}

impl Player {
    pub fn new(skill: u8, seed: u64) -> Self {
        let limits = LEVELS[usize::from(skill).clamp(1, LEVELS.len()) - 1];
        Self { limits, search: Search::new(seed) }
    }
}

impl Thinker for Player {
    fn choose(&mut self, view: &dyn View, _: Seat, budget: Budget) -> Result<String, Reason> {
        let line = Open::<Line>::inside(view).ok_or_else(|| Reason::new("no_game"))?;
        let forced = line.perft(1) == 1;
        let limits = if forced { Limits { depth: 1, ..self.limits } } else { self.limits };
        let found = self.search.run(line, limits, budget);
        found.map(|Found { best, .. }| best.to_string()).ok_or_else(|| Reason::new("morris_over"))
    }

    fn accepts_draw(&mut self, view: &dyn View, seat: Seat, budget: Budget) -> bool {
        let Some(line) = Open::<Line>::inside(view) else { return false };
        let Some(found) = self.search.run(line, DRAW_OFFER, budget) else { return false };
        let score = if line.turn() == seat { found.score } else { -found.score };
        // At first only when clearly behind; the longer nothing is taken, the less a lead is worth.
        found.depth > 0 && score < 4 * i32::from(line.last().quiet) - PIECE * 3 / 4
    }
}

impl Analyst for Search {
    fn appraise(&mut self, view: &dyn View, nodes: u64, budget: Budget) -> Option<Appraisal> {
        let limits = Limits { nodes, ..Limits::NONE };
        self.run(Open::<Line>::inside(view)?, limits, budget).map(|it| it.appraisal(PIECE as f32))
    }

    fn prospect(
        &mut self,
        view: &dyn View,
        but: &[String],
        nodes: u64,
        budget: Budget,
    ) -> Option<Prospect> {
        let run =
            |line: &Line, banned: &[_], limits| self.run_without(line, banned, limits, budget);
        prospect(Open::<Line>::inside(view)?.clone(), but, (nodes, PIECE as f32), run)
    }
}

/// A few first placements, none of which a short search finds much worse than the best.
pub fn opening(rules: &Rules, seed: u64) -> Vec<String> {
    let Ok(mut line) = Line::begin(rules, None) else { return Vec::new() };
    let mut search = Search::new(seed);
    let next = || {
        let found = search.run(&line, OPENING, Budget::ENDLESS)?;
        line.play(&found.best.to_string()).ok()
    };
    std::iter::from_fn(next).take(OPENING_PLIES).collect()
}
