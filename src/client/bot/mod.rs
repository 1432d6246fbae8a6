//! Computer players at a table. Each has a session of its own, and so only its seat's view.

mod crew;
mod mind;
mod pilot;
mod timing;
mod vote;
mod worker;

use std::collections::HashSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(super) use self::crew::Crew;
pub(super) use self::mind::{Answer, Ask, Mind};
pub use self::pilot::Autopilot;
pub use self::timing::Pace;
use super::Outside;
use crate::games::{Game, Level, Rules, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::table::{Id, Person};

/// Who is to play a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    /// With an engine, this plays once the engine has failed.
    pub level: Level,
    /// Known to this program alone: others see only the level.
    #[serde(skip)]
    pub engine: Option<PathBuf>,
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self { level, engine: None }
    }
}

impl Computer {
    /// Reads a level, or `engine:PATH`.
    pub fn parse(text: &str, game: &dyn Game) -> Result<Self, Reason> {
        let Some(path) = Outside::path_in(text) else {
            return Level::parse(text, Some(game)).map(Self::from);
        };
        Outside::new(path, game, &Rules::default(), timing::PATIENCE)?;
        Ok(Self { level: Self::strongest(game), engine: Some(path.to_owned()) })
    }

    /// Reads `SEAT=PLAYER` pairs for a table whose host wants `own` seat.
    pub fn seated(
        pairs: &[impl AsRef<str>],
        game: &dyn Game,
        rules: &Rules,
        own: Option<Seat>,
    ) -> Result<Vec<(Seat, Self)>, Reason> {
        let read = |text: &str| {
            let pair = text.split_once('=').and_then(|(seat, who)| Some((seat.parse().ok()?, who)));
            let (seat, who) = pair.ok_or_else(|| Reason::new("bad_bot").with("text", text))?;
            Ok((seat, Self::parse(who, game)?))
        };
        let bots: Vec<(Seat, _)> =
            pairs.iter().map(|it| read(it.as_ref())).collect::<Result<_, Reason>>()?;
        let (count, mut taken) = (game.terms(rules)?.seats, HashSet::new());
        for seat in bots.iter().map(|(seat, _)| *seat).chain(own) {
            if seat >= count {
                return Err(Reason::new("no_such_seat").with("seat", seat).with("last", count - 1));
            }
            if !taken.insert(seat) {
                return Err(Reason::new("seat_given_twice").with("seat", seat));
            }
        }
        Ok(bots)
    }

    pub fn strongest(game: &dyn Game) -> Level {
        game.levels().last().copied().unwrap_or(Level::Random)
    }

    /// It never leaves the host's program, so it needs no key behind its id.
    fn person(&self, lang: Lang) -> Result<Person, Reason> {
        let name = match self.level {
            _ if self.engine.is_some() => tr!(lang, "bot-name-engine"),
            Level::Random => tr!(lang, "bot-name"),
            Level::Skill(skill) => tr!(lang, "bot-name-level", level = skill),
            Level::Grade(grade) => tr!(lang, "bot-name-grade", grade = grade),
        };
        let id = Id(crate::entropy::bytes()?);
        Ok(Person { bot: Some(self.level.plain()), ..Person::new(id, name.into()) })
    }
}
