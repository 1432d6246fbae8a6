//! The games' rules, notation and computer players. No sockets, files, clock or window here.

mod analyst;
mod arrangement;
pub mod blocks;
pub mod clock;
pub mod counting;
#[cfg(test)]
#[path = "../../tests/support/data.rs"]
mod data;
mod drawing;
mod exercise;
mod feat;
mod game_tree;
pub mod gomoku;
pub mod junqi;
mod layouts;
pub mod legend;
mod level;
mod live;
pub mod morris;
mod open;
mod opening;
mod puzzle;
mod rules;
pub mod scene;
mod search;
pub mod table_rules;
mod thinker;
mod turns;
pub mod xiangqi;

pub use analyst::{Analyst, Appraisal, Prospect};
pub use arrangement::{Arrangement, Arranger, Kind};
pub use clock::Clock;
#[cfg(test)]
pub use data::shared_data;
pub use drawing::{Drawing, MOST_DRAWINGS, Pen};
pub use exercise::{Exercise, Goal};
pub use feat::{Feat, Figure};
pub use game_tree::{Export, GameTree, Sink, Step, bad_move};
pub use layouts::Layouts;
pub use level::Level;
pub use live::{Arbiter, Batch, Follower, Live, Missed, Stall, Stance, Team};
pub use open::{Open, OpenGame};
pub use opening::Opening;
pub use puzzle::{Prover, Puzzle};
pub use rules::{RuleKey, Rules, Terms};
pub use thinker::{Budget, Dabbler, Thinker};
pub use turns::{Ending, Game, Ply, PlyKind, Referee, Seat, Verdict, View};

use crate::reason::Reason;

/// Every game that this program can referee, in the order shown to players.
pub const CATALOGUE: &[&dyn Game] =
    &[&xiangqi::Xiangqi, &junqi::Junqi, &morris::Morris, &blocks::Blocks, &gomoku::Gomoku];

/// The game with this id.
pub fn find(id: &str) -> Result<&'static dyn Game, Reason> {
    let game = CATALOGUE.iter().find(|game| game.id() == id);
    game.copied().ok_or_else(|| Reason::new("unknown_game").with("game", id))
}

/// The game under this version of its rules, or under the nearest that is kept.
pub fn as_of(mut game: &'static dyn Game, version: u16) -> &'static dyn Game {
    while let Some(former) = game.former().filter(|_| game.version() > version) {
        game = former;
    }
    game
}

/// What the environment tells a trainer, a tuner or the puzzle miner.
#[cfg(test)]
fn setting<T: std::str::FromStr>(name: &str, usual: T) -> T {
    let given = std::env::var(name).ok();
    given.map_or(usual, |text| text.parse().ok().unwrap_or_else(|| panic!("{name} is wrong")))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game whose rules are kept from version 2 on.
    struct Revised(u16);

    impl Game for Revised {
        fn id(&self) -> &'static str {
            "revised"
        }

        fn version(&self) -> u16 {
            self.0
        }

        fn former(&self) -> Option<&'static dyn Game> {
            [None, Some(&Revised(2) as _), Some(&Revised(3) as _)][usize::from(self.0) - 2]
        }

        fn rule_keys(&self) -> &'static [RuleKey] {
            &[]
        }

        fn terms(&self, _: &Rules) -> Result<Terms, Reason> {
            Err(Reason::new("no_turns"))
        }
    }

    #[test]
    fn a_game_is_found_under_the_nearest_rules_that_are_kept() {
        let found = [1, 2, 3, 4, 5].map(|version| as_of(&Revised(4), version).version());
        assert_eq!(found, [2, 2, 3, 4, 4]);
    }
}
