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
use crate::table::{Audit, Layout, Person, Seal, Setup, TableId, TableState};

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
    /// How many other games had this table and index before: a host chooses both, and may lie.
    /// None in a record of the first release, which could store one game under two tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reuse: Option<u32>,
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

    /// A table's latest game, which starts at `index` in its log. It has no audit and no stream.
    pub fn of(state: &TableState, table: TableId, index: u64, ending: Ending) -> Option<Self> {
        let game = state.latest.clone()?;
        Some(Self {
            table,
            index,
            ended: Self::now(),
            setup: state.setup.clone(),
            players: game.players,
            opening: game.opening,
            plies: game.plies,
            undos: game.undos,
            hints: game.hints,
            claimed: game.claimed,
            copied: game.copied,
            relieved: game.relieved,
            ending,
            seals: game.seals,
            layouts: game.layouts,
            audit: None,
            points: game.points,
            stream: Vec::new(),
            left: None,
            reuse: Some(0),
        })
    }

    pub fn load(path: &Path) -> Result<Self, Reason> {
        FORMAT.read(path)?.ok_or_else(|| Reason::new("record_gone").with("path", path.display()))
    }

    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Reason> {
        FORMAT.parse(path, bytes)
    }

    /// The game with everything shown. A real-time round has no moves to tell.
    pub fn game_tree(&self) -> Result<GameTree, Reason> {
        let (game, rules) = (self.setup.recorded_game()?, &self.setup.rules);
        let terms = game.terms(rules)?;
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

    /// Keeps the record under a profile's folder, and returns the path of the game's file.
    pub fn save(&self, profile: &Path) -> Result<PathBuf, Reason> {
        Ok(self.keep(profile)?.0)
    }

    /// The same, but says whether the profile lacked it.
    pub fn add(&self, profile: &Path) -> Result<bool, Reason> {
        Ok(self.keep(profile)?.1)
    }

    /// Whether the profile has any game of this table and index.
    pub fn is_name_taken(&self, profile: &Path) -> bool {
        self.path(profile, 1).exists()
    }

    /// The only file ever replaced is that of a round that was left, by more of the same round.
    fn keep(&self, profile: &Path) -> Result<(PathBuf, bool), Reason> {
        let (mut reuse, mut others) = (self.reuse, Vec::new());
        let mut number = 1;
        let path = loop {
            let path = self.path(profile, number);
            number += 1;
            let Some(stored) = FORMAT.read::<Self>(&path)? else { break path };
            if !stored.is_same_game(self) {
                others.push(stored.reuse.unwrap_or(0));
                continue;
            }
            reuse = stored.reuse;
            if stored.left.is_some() && (self.left.is_none() || self.ended > stored.ended) {
                break path;
            }
            if self.is_partial() || !stored.is_partial() {
                return Ok((path, false));
            }
        };
        if others.contains(&reuse.unwrap_or(0)) {
            reuse = others.iter().max().map(|last| last.saturating_add(1));
        }
        FORMAT.write(&path, &Self { reuse, ..self.clone() })?;
        Ok((path, true))
    }

    /// Whether the game may have gone on elsewhere, to another end.
    fn is_partial(&self) -> bool {
        self.left.is_some() || !self.claimed.is_empty()
    }

    fn is_same_game(&self, other: &Self) -> bool {
        let starts_alike = (&self.setup, &self.players, &self.opening, &self.seals)
            == (&other.setup, &other.players, &other.opening, &other.seals);
        let leads_to = |part: &Self, whole: &Self| {
            // A knockout by claim is itself a ply, which the other record need not have.
            let played = part.plies.len().saturating_sub(part.claimed.len());
            part.is_partial() && whole.plies.starts_with(&part.plies[..played])
        };
        let ends_alike = self.plies == other.plies && self.ending == other.ending;
        starts_alike && (ends_alike || leads_to(self, other) || leads_to(other, self))
    }

    /// Files of one table and index are numbered from 1, and the first shows no number.
    fn path(&self, profile: &Path, number: u32) -> PathBuf {
        let suffix = if number > 1 { format!("-{number}") } else { String::new() };
        profile.join(FOLDER).join(format!("{}-{}{suffix}.{EXTENSION}", self.table, self.index))
    }
}
