//! Games that the first release stored twice: under their own table, and later under one that
//! reopened it. Nothing in the second file says so, but for being alike in all else.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::Brief;
use crate::store::Record;

/// Takes them out of `games`, which come newest first. Only files whose briefs are alike are read.
pub fn remove(folder: &Path, games: &mut Vec<Arc<Brief>>) {
    if games.iter().all(|game| game.reuse.is_some()) {
        return;
    }
    let mut alike = HashMap::<_, Vec<_>>::new();
    for game in games.iter().rev() {
        let players: Vec<_> = game.seated().map(|(_, player)| player.id).collect();
        alike.entry((game.index, game.plies, players)).or_default().push(game);
    }
    let mut doubles = HashSet::new();
    for group in alike.values().filter(|group| group[1..].iter().any(|it| it.reuse.is_none())) {
        let mut seen = HashSet::new();
        for game in group {
            let known = content(&folder.join(&game.file)).is_some_and(|it| !seen.insert(it));
            if known && game.reuse.is_none() {
                doubles.insert(game.name());
            }
        }
    }
    games.retain(|game| !doubles.contains(&game.name()));
}

fn content(path: &Path) -> Option<Vec<u8>> {
    let Record { setup, players, opening, seals, plies, ending, .. } = Record::load(path).ok()?;
    postcard::to_stdvec(&(setup, players, opening, seals, plies, ending)).ok()
}
