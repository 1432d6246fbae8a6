//! Grades 1 to 11. Each plays some moves at a glance, and searches the others.
//!
//! A grade is a place on one curve, along which hasty moves and oversights grow rarer and the
//! search grows longer, until at its end only full strength is left.

mod glance;
mod habits;
#[cfg(test)]
mod tests;

use self::glance::Glance;
use super::{Engine, Limits, book, player};
use crate::games::xiangqi::{Line, Move, Position, Role};
use crate::games::{Budget, Open, Seat, Thinker, View};
use crate::reason::Reason;

/// By grade: its place on the curve, from 0 to 100. To widen a step, move its two grades apart.
const PLACES: [f32; 11] = [0.0, 4.5, 10.0, 18.0, 29.0, 42.0, 53.5, 63.5, 73.0, 81.5, 90.0];
/// Up to this place the clock changes nothing.
const TIMELESS: f32 = 45.0;
/// The positions that full strength searches in 20 ms, which is the pace of [`Manner::nodes`].
const BRISK: f32 = 40_000.0;
/// A move that goes against habit is played only if it is better by this much.
const RELUCTANCE: i32 = 50;
/// With this lead in material, a player that makes no headway begins to think harder.
const WON: i32 = 800;

struct Manner {
    /// The share of its moves that it plays at a glance.
    hasty: f32,
    /// Times how hard a reply is to see, this is the chance that a glance misses it.
    blind: f32,
    nodes: f32,
    /// The search grows by this power of the time. It rises along the curve, so that what full
    /// strength gains from a slower pace is spread over many steps.
    patience: f32,
    book_plies: usize,
}

impl Manner {
    fn at(place: f32) -> Self {
        let (gone, left) = (place / 100.0, 1.0 - place / 100.0);
        Self {
            hasty: (-place / 22.0).exp2() * left.sqrt(),
            blind: 0.2 + 1.4 * (-place / 10.0).exp2(),
            nodes: 250.0 * (BRISK / 250.0).powf(gone.powf(1.4)),
            patience: ((place - TIMELESS) / (100.0 - TIMELESS)).max(0.0).powf(1.5),
            book_plies: 3 + (place / 5.0) as usize,
        }
    }
}

pub struct Graded {
    engine: Engine,
    manner: Manner,
    /// How many positions a whole move's time holds, as last measured.
    pace: f32,
    lots: fastrand::Rng,
    seed: u64,
}

impl Graded {
    pub fn new(grade: u8, seed: u64) -> Self {
        Self::at(PLACES[usize::from(grade).clamp(1, PLACES.len()) - 1], seed)
    }

    fn at(place: f32, seed: u64) -> Self {
        let manner = Manner::at(place);
        let mut engine = Engine::new(if manner.patience < 0.5 { 1 } else { 8 });
        engine.endings.without_tables = true;
        Self { engine, manner, pace: BRISK, lots: fastrand::Rng::with_seed(seed), seed }
    }

    fn pick(&mut self, line: &Line, budget: Budget) -> Option<Move> {
        let Manner { hasty, blind, nodes, patience, book_plies } = self.manner;
        let in_book = line.moves().len() < book_plies;
        if let Some(m) = in_book.then(|| book::varied_move(line, &mut self.lots)).flatten() {
            return Some(m);
        }
        let effort = effort_to_finish(line.current());
        if effort == 0 && self.lots.f32() < hasty {
            return Glance::new(line, blind, self.seed).choose(&mut self.lots);
        }
        let nodes = nodes * (self.pace / BRISK).clamp(0.1, 500.0).powf(patience);
        self.think(line, (nodes as u64).max(effort), budget)
    }

    fn think(&mut self, line: &Line, nodes: u64, budget: Budget) -> Option<Move> {
        // The lowest grades take a few milliseconds at most, and play alike on any computer.
        let (clocked, before) = (self.manner.patience > 0.0, (budget.used)());
        let used = || Some((budget.used)()).filter(|it| clocked || it.is_infinite()).unwrap_or(0.0);
        let (budget, mut limits) = (Budget { used: &used }, Limits { nodes, ..Limits::default() });
        let found = self.engine.search(line, &limits, budget, |_| {});
        let spent = used() - before;
        if spent > 0.0 && spent.is_finite() {
            self.pace = (self.pace * found.nodes.max(1) as f32 / spent).sqrt();
        }
        let best = *found.moves.first()?;
        if !habits::is_odd(line, best) || found.mate_in().is_some() {
            return Some(best);
        }
        limits.banned = line.legal_moves();
        limits.banned.retain(|&m| habits::is_odd(line, m));
        limits.nodes /= 2;
        let other = self.engine.search(line, &limits, budget, |_| {});
        let as_good = other.depth + 2 >= found.depth && other.score >= found.score - RELUCTANCE;
        other.moves.first().copied().filter(|_| as_good).or(Some(best))
    }
}

/// In material, for the side to move.
fn lead(position: &Position) -> i32 {
    let count = |color, role| position.board().pieces(color, role).len() as i32;
    let more = |role| count(position.turn(), role) - count(!position.turn(), role);
    Role::ALL.into_iter().map(|role| more(role) * super::worth(Some(role))).sum()
}

/// The least search for a player who is far ahead: the longer the win takes, the more.
fn effort_to_finish(position: &Position) -> u64 {
    let idle = u64::from(position.quiet_plies()).saturating_sub(10);
    if lead(position) >= WON { (200 * idle).min(8000) } else { 0 }
}

impl Thinker for Graded {
    fn choose(&mut self, view: &dyn View, _: Seat, budget: Budget) -> Result<String, Reason> {
        let chosen = Open::<Line>::inside(view).and_then(|line| self.pick(line, budget));
        chosen.map(|m| m.to_string()).ok_or_else(|| Reason::new("no_game"))
    }

    fn accepts_draw(&mut self, view: &dyn View, seat: Seat, budget: Budget) -> bool {
        player::accepts_draw(&mut self.engine, view, seat, budget)
    }
}
