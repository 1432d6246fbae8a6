//! What the host chooses for a table.

use serde::{Deserialize, Serialize};

use super::{Capabilities, Title};
use crate::games::clock::{CLOCK, respelt};
use crate::games::table_rules::{FRIENDLY, WINNER_STAYS};
use crate::games::{self, Game, Rules, Terms};
use crate::reason::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Players may ask to take a move back.
    pub undo: bool,
    /// What spectators say during a game reaches the players.
    pub watchers_heard: bool,
    /// People without a seat are let in.
    pub watchers: bool,
}

impl Options {
    /// What the window and phones start from: 观棋不语.
    pub const QUIET: Self = Self { undo: true, watchers_heard: false, watchers: true };
}

impl Default for Options {
    fn default() -> Self {
        Self { undo: true, watchers_heard: true, watchers: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub title: Title,
    pub game: String,
    /// The version of the game's rules, fixed when the table is made.
    pub version: u16,
    pub rules: Rules,
    pub options: Options,
}

impl Setup {
    /// A rule that the first release lacks is left out while it has its default or means nothing,
    /// and the clock is spelt its way, so that the table stays open to that release.
    pub fn new(game: &dyn Game, title: Title, mut rules: Rules, options: Options) -> Self {
        let chosen = rules.clone();
        rules.retain(|name, value| {
            let idle = game.rule_keys().iter().filter(|key| key.key == name).any(|key| {
                key.choices[0] == value
                    || key.choices.contains(&value) && !game.applies(key, &chosen)
            });
            !idle || Capabilities::of_rule(name) == Capabilities::NONE
        });
        let spelt = chosen.iter().find(|(name, _)| *name == CLOCK).and_then(|it| respelt(it.1));
        spelt.inspect(|spelt| rules.set(CLOCK, spelt));
        Self { title, game: game.id().to_owned(), version: game.version(), rules, options }
    }

    /// The game and its terms, or why this program cannot play at such a table.
    pub fn resolve(&self) -> Result<(&'static dyn Game, Terms), Reason> {
        let game = self.recorded_game()?;
        if self.version < game.version() {
            return Err(Reason::new("update_there"));
        }
        Ok((game, game.terms(&self.rules)?))
    }

    /// Whether the first release could not sit at this table.
    pub fn needs_update(&self) -> bool {
        Capabilities::of_rules(&self.rules) != Capabilities::NONE
    }

    /// The game by which to replay a record, however old its rules are.
    pub fn recorded_game(&self) -> Result<&'static dyn Game, Reason> {
        let game = games::as_of(games::find(&self.game)?, self.version);
        if self.version > game.version() { Err(Reason::new("update_here")) } else { Ok(game) }
    }

    /// The rules with which to start on a change of game: the usual ones, with this table's
    /// customs kept where the game has them.
    pub fn rules_for(&self, game: &dyn Game) -> Rules {
        let mut rules = self.rules.clone();
        let has = |name: &str| game.rule_keys().iter().any(|key| key.key == name);
        let custom = |name: &str| [FRIENDLY.key, WINNER_STAYS.key].contains(&name) && has(name);
        rules.retain(|name, _| game.id() == self.game || custom(name));
        rules
    }
}
