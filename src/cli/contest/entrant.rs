//! One of a match's two sides.

use std::time::Duration;

use crate::client::Outside;
use crate::games::{Game, Level, Rules, Thinker};
use crate::reason::Reason;

pub enum Kind {
    Level(Level),
    Baseline,
    Engine(Box<Outside>),
}

pub struct Entrant {
    /// As it was typed.
    pub name: String,
    pub kind: Kind,
    pub moves: u32,
    pub illegal: u32,
    pub longest: Duration,
    spent: Duration,
}

impl Entrant {
    pub fn new(
        name: &str,
        game: &dyn Game,
        rules: &Rules,
        patience: Duration,
    ) -> Result<Self, Reason> {
        let kind = match Outside::path_in(name) {
            Some(path) => Kind::Engine(Outside::new(path, game, rules, patience)?.into()),
            None if game.baseline(&name.to_lowercase(), rules, 0).is_some() => Kind::Baseline,
            None => Kind::Level(Level::parse(name, Some(game))?),
        };
        let (name, zero) = (name.to_owned(), Duration::ZERO);
        Ok(Self { name, kind, moves: 0, illegal: 0, longest: zero, spent: zero })
    }

    /// A fresh mind for one seat, unless it is an engine.
    pub fn thinker(&self, game: &dyn Game, rules: &Rules, seed: u64) -> Option<Box<dyn Thinker>> {
        match self.kind {
            Kind::Level(level) => Some(game.thinker(level, rules, seed)),
            Kind::Baseline => game.baseline(&self.name.to_lowercase(), rules, seed),
            Kind::Engine(_) => None,
        }
    }

    pub fn took(&mut self, time: Duration) {
        (self.moves, self.spent) = (self.moves + 1, self.spent + time);
        self.longest = self.longest.max(time);
    }

    pub fn mean(&self) -> Duration {
        self.spent / self.moves.max(1)
    }
}
