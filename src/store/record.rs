//! A finished game, as it is kept.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use data_encoding::BASE64;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::document::Format;
use crate::date;
use crate::games::{Ending, GameTree, Ply, Seat};
use crate::reason::Reason;
use crate::table::{Audit, Layout, Person, Seal, Setup, TableId};

pub(super) const FORMAT: Format = Format { kind: "record", version: 1 };
pub(super) const FOLDER: &str = "records";
pub(super) const EXTENSION: &str = "lanting";
/// Seats are numbered in one byte.
const MOST_SEATS: usize = Seat::MAX as usize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// With `index`, the place of the game's start in the table's log, this names the game on
    /// every computer that saw it.
    pub table: TableId,
    pub index: u64,
    /// Seconds since 1970, by this computer's clock.
    pub ended: u64,
    pub setup: Setup,
    #[serde(deserialize_with = "by_seat")]
    pub players: Vec<Option<Person>>,
    pub opening: String,
    pub plies: Vec<Ply>,
    pub undos: u32,
    #[serde(default)]
    pub hints: u32,
    /// The seats that were put out for being away.
    #[serde(deserialize_with = "by_seat")]
    pub claimed: Vec<Seat>,
    /// It went on at a copy of its table; the computer stood in for a player.
    pub copied: bool,
    pub relieved: bool,
    pub ending: Ending,
    /// By seat, in a game with secret layouts, and what this computer made of them.
    #[serde(deserialize_with = "by_seat")]
    pub seals: Vec<Seal>,
    #[serde(deserialize_with = "by_seat")]
    pub layouts: Vec<Layout>,
    pub audit: Option<Audit>,
    /// In a real-time game: the points by seat, and the arbiter's messages in Base64.
    #[serde(deserialize_with = "by_seat")]
    pub points: Vec<i32>,
    pub stream: Vec<String>,
    /// Our seat, if we left a round before its end. `points` then has only what that cost us, and
    /// is empty if our team could still win.
    pub left: Option<Seat>,
}

fn by_seat<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(from)?;
    if list.len() > MOST_SEATS {
        return Err(D::Error::custom(format!("more than {MOST_SEATS} seats")));
    }
    Ok(list)
}

impl Record {
    pub fn now() -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
    }

    pub fn load(path: &Path) -> Result<Self, Reason> {
        FORMAT.read(path)?.ok_or_else(|| Reason::new("record_gone").with("path", path.display()))
    }

    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Reason> {
        FORMAT.parse(path, bytes)
    }

    /// The game with everything shown. A real-time round has no moves to tell.
    pub fn game_tree(&self) -> Result<GameTree, Reason> {
        let ((game, terms), rules) = (self.setup.resolve()?, &self.setup.rules);
        let start = match game.layouts() {
            Some(_) if self.layouts.is_empty() => return Err(Reason::new("record_sealed")),
            Some(dealer) => {
                let layouts: Vec<_> =
                    self.layouts.iter().map(|layout| Some(&*layout.text)).collect();
                dealer.rebuild(rules, &self.opening, &layouts, &[])?.position()
            }
            None => self.opening.clone(),
        };
        let mut tree = GameTree::new(game, rules.clone(), start);
        tree.tag("Event", &self.setup.title);
        tree.tag("Date", &date::day(self.ended).replace('-', "."));
        tree.tag("TimeControl", &terms.clock.to_pgn());
        for (seat, player) in self.players.iter().enumerate() {
            player.iter().for_each(|player| tree.tag(&game.seat_tag(seat), &player.label()));
        }
        self.plies.iter().try_fold(0, |last, ply| tree.add(last, ply.clone()))?;
        Ok(GameTree { ending: Some(self.ending.clone()), ..tree })
    }

    /// A real-time round's stream.
    pub fn messages(&self) -> Result<Vec<Vec<u8>>, Reason> {
        let decode = |text: &String| BASE64.decode(text.as_bytes());
        self.stream
            .iter()
            .map(decode)
            .collect::<Result<_, _>>()
            .map_err(|_| Reason::new("replay_damaged"))
    }

    /// Writes the record under a profile's folder, and returns its path.
    pub fn save(&self, profile: &Path) -> Result<PathBuf, Reason> {
        let path = self.path(profile);
        FORMAT.write(&path, self)?;
        Ok(path)
    }

    /// Saves the record unless the profile has this game, and says whether it did.
    pub fn add(&self, profile: &Path) -> Result<bool, Reason> {
        let new = FORMAT.read::<Self>(&self.path(profile))?.is_none();
        if new { self.save(profile).map(|_| true) } else { Ok(false) }
    }

    fn path(&self, profile: &Path) -> PathBuf {
        profile.join(FOLDER).join(format!("{}-{}.{EXTENSION}", self.table, self.index))
    }
}
