//! The games' rules, notation and computer players. No sockets, files, clock or window here.

mod open;
mod reason;
mod rules;
mod turns;
pub mod xiangqi;

pub use open::{Open, OpenGame};
pub use reason::Reason;
pub use rules::{Clock, RuleKey, Rules, Terms};
pub use turns::{Ending, Game, Ply, Referee, Seat, Verdict, View};

/// Every game that this program can referee, in the order shown to players.
pub const CATALOGUE: &[&dyn Game] = &[];

/// The game with this id.
pub fn find(id: &str) -> Result<&'static dyn Game, Reason> {
    let game = CATALOGUE.iter().find(|game| game.id() == id);
    game.copied().ok_or_else(|| Reason::new("unknown_game").with("game", id))
}
