//! What a turn-based game's computer players give the rest of the program.

use super::{Seat, View};
use crate::reason::Reason;

/// The time for one move. Games read no clock, so they ask the caller.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The share of the time which has gone. It is infinite once the answer is no longer wanted.
    pub used: &'a dyn Fn() -> f32,
}

impl Budget<'_> {
    /// For a search that something other than time ends.
    pub const ENDLESS: Self = Budget { used: &|| 0.0 };

    /// Ask at least every millisecond or so.
    pub fn is_spent(&self) -> bool {
        (self.used)() >= 1.0
    }
}

/// A computer player in one seat. It gets that seat's view and nothing else, and may be shown any
/// game at any point: what it keeps from move to move is only a cache.
pub trait Thinker: Send {
    /// A legal move for `seat`, whose turn it is, even if the budget is spent from the start.
    fn choose(&mut self, view: &dyn View, seat: Seat, budget: Budget) -> Result<String, Reason>;

    /// Whether `seat` should agree to a draw, in its turn or not.
    fn accepts_draw(&mut self, view: &dyn View, seat: Seat, budget: Budget) -> bool;
}

/// Any legal move, at once.
pub struct Dabbler(pub fastrand::Rng);

impl Thinker for Dabbler {
    fn choose(&mut self, view: &dyn View, _: Seat, _: Budget) -> Result<String, Reason> {
        self.0.choice(view.legal()).ok_or_else(|| Reason::new("no_game"))
    }

    fn accepts_draw(&mut self, _: &dyn View, _: Seat, _: Budget) -> bool {
        true
    }
}
