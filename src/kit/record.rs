//! Recorded games, from any file that Lanting reads.

use std::fmt;
use std::path::Path;

use super::{Ending, Error, Game};
use crate::games::GameTree;
use crate::store::exchange;

/// One recorded game.
///
/// ```no_run
/// for record in lanting::Record::read("games.xqf")? {
///     print!("{}", record?.to_pgn()?);
/// }
/// # Ok::<(), lanting::Error>(())
/// ```
#[derive(Clone)]
pub struct Record(GameTree);

impl Record {
    /// Every game in a file of PGN, XQF, CBR, CBL, DhtmlXQ, FEN, QQ's `.jgs` or Lanting's own,
    /// whatever its name. A game that cannot be read to its end is an error in its place.
    pub fn read(path: impl AsRef<Path>) -> Result<Vec<Result<Self, Error>>, Error> {
        let mut records = Vec::new();
        let read = exchange::import(path.as_ref(), &mut |game, _| {
            records.push(game.and_then(GameTree::whole).map(Self).map_err(Error));
            true
        });
        read.map(|()| records).map_err(Error)
    }

    /// The game's id, such as `xiangqi`.
    pub fn game(&self) -> &str {
        self.0.game.id()
    }

    /// Names and values, as in PGN.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.tags.iter().map(|(name, value)| (&**name, &**value))
    }

    /// The game before its first move. Block Battle has none.
    pub fn start(&self) -> Result<Game, Error> {
        self.0.game.referee(&self.0.rules, Some(&self.0.start)).map(Game).map_err(Error)
    }

    /// The main line. In Junqi it also tells of seats that resigned, in or out of turn.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.0.main_line().map(|ply| &*ply.text)
    }

    /// The game after its last move.
    pub fn end(&self) -> Result<Game, Error> {
        self.0.replay().map(Game).map_err(Error)
    }

    /// How the record says that the game ended.
    pub fn ending(&self) -> Option<Ending> {
        self.0.ending.clone().map(Ending::of)
    }

    /// What the reader had to guess, passed over, or could not play in a variation.
    pub fn warnings(&self) -> impl Iterator<Item = Error> {
        self.0.faults.iter().cloned().map(Error)
    }

    /// A Xiangqi game as PGN, with its comments and variations.
    pub fn to_pgn(&self) -> Result<String, Error> {
        let format = exchange::format_of(self.0.game, Path::new("game.pgn"), None);
        let bytes = format.and_then(|format| (format.write)(&self.0)).map_err(Error)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Record").field("game", &self.game()).field("tags", &self.0.tags).finish()
    }
}
