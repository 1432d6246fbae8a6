//! What a profile's records add up to: the list of its games, and everyone's standing.
//!
//! The record files are the only truth. The index merely saves reading them again.

mod brief;
mod doubles;
mod heroes;
mod index;
mod ladder;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::brief::{Brief, Outcome};
pub use self::heroes::Hero;
pub use self::index::{Index, Progress};
pub(super) use self::index::{Stamp, list};
pub use self::ladder::{GAMES_A_DAY, Ladder, OPPONENTS};
use crate::games::{CATALOGUE, Figure, Game};
use crate::order::Order;
use crate::reason::Reason;
use crate::table::{PersonId, Standing};

#[derive(Default)]
pub struct Ledger {
    /// The folder of the records.
    folder: PathBuf,
    /// Each game once, the newest first.
    pub games: Vec<Arc<Brief>>,
    heroes: HashMap<&'static str, Vec<Hero>>,
    /// The practices that reached a goal, the best first. Of equals the earliest leads.
    feats: Vec<Arc<Brief>>,
    /// Files that could not be read, and were left alone.
    pub faults: Vec<Reason>,
}

impl Ledger {
    /// Reads the ledger of the profile in this folder, on this thread.
    pub fn read(profile: &Path) -> Self {
        Index::open(profile).refresh(&Progress::default())
    }

    fn of(folder: PathBuf, mut games: Vec<Arc<Brief>>, faults: Vec<Reason>) -> Self {
        // Of several files of one game, the best witness stays.
        games.sort_unstable_by(|a, b| (a.name(), a.doubt()).cmp(&(b.name(), b.doubt())));
        games.dedup_by_key(|game| game.name());
        games.sort_unstable_by_key(|game| std::cmp::Reverse((game.ended, game.name())));
        doubles::remove(&folder, &mut games);
        let board = |&game: &&'static dyn Game| {
            let played = games.iter().rev().filter(|brief| brief.game == game.id());
            (game.id(), heroes::rank(game, played.map(|brief| &**brief)))
        };
        let mut feats: Vec<_> =
            games.iter().rev().filter(|it| it.feat.is_some()).cloned().collect();
        feats.order_by(|it| it.feat.as_ref().map(|feat| feat.figure.rank()));
        Self { heroes: CATALOGUE.iter().map(board).collect(), folder, games, feats, faults }
    }

    pub fn path(&self, game: &Brief) -> PathBuf {
        self.folder.join(&game.file)
    }

    /// A person's records of reaching a goal, the best first.
    pub fn bests(&self, game: &dyn Game, goal: &str, id: PersonId) -> Vec<(Figure, &Brief)> {
        let own = self.feats.iter().filter(|brief| brief.game == game.id() && brief.has(id));
        let figure = |brief: &Brief| Some(brief.feat.as_ref().filter(|it| it.goal == goal)?.figure);
        own.filter_map(|brief| Some((figure(brief)?, &**brief))).collect()
    }

    /// Every person seen at this game, the best first.
    pub fn heroes(&self, game: &dyn Game) -> &[Hero] {
        self.heroes.get(game.id()).map_or(&[], Vec::as_slice)
    }

    pub fn hero(&self, game: &dyn Game, id: PersonId) -> Option<&Hero> {
        self.heroes(game).iter().find(|hero| hero.person.id == id)
    }

    pub fn standing(&self, game: &dyn Game, id: PersonId) -> Standing {
        self.hero(game, id).map(Hero::standing).unwrap_or_default()
    }
}
