//! What the list and the ratings need of one record.

use std::fmt;
use std::path::Path;

use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::games::{self, Ending, Feat, Opening, Ply, Seat, Verdict};
use crate::reason::Reason;
use crate::store::record::FORMAT;
use crate::table::{
    Audit, Confirmation, GameId, Grounds, OPENING_PLIES, Person, PersonId, Setup, Signing, TableId,
    Unrated,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Drew,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    /// The file's name.
    pub(super) file: String,
    pub table: TableId,
    pub(super) index: u64,
    pub(super) reuse: Option<u32>,
    started: Option<u64>,
    pub ended: u64,
    pub game: String,
    /// The table's.
    pub title: String,
    /// Its code, or empty.
    opening: String,
    pub players: Vec<Option<Person>>,
    pub plies: usize,
    pub ending: Ending,
    pub points: Vec<i32>,
    /// The seat that left a round before its end, which the record therefore lacks.
    pub left: Option<Seat>,
    pub claimed: bool,
    copied: bool,
    /// None in a game whose result nobody signs.
    pub signing: Option<Signing>,
    pub unrated: Option<Unrated>,
    pub feat: Option<Feat>,
}

/// A record without its bulk, which is skipped much faster than it is read.
#[derive(Deserialize)]
struct Head {
    table: TableId,
    index: u64,
    ended: u64,
    setup: Setup,
    players: Vec<Option<Person>>,
    opening: String,
    plies: Plies,
    undos: u32,
    #[serde(default)]
    hints: u32,
    claimed: Vec<Seat>,
    copied: bool,
    relieved: bool,
    ending: Ending,
    audit: Option<Audit>,
    points: Vec<i32>,
    left: Option<Seat>,
    #[serde(default)]
    reuse: Option<u32>,
    #[serde(default)]
    started: Option<u64>,
    #[serde(default)]
    confirmation: Option<Confirmation>,
    #[serde(default)]
    feat: Option<Feat>,
}

/// How many there are, and the first few, which are enough to name the opening too.
struct Plies {
    count: usize,
    first: Vec<Ply>,
}

impl<'de> Deserialize<'de> for Plies {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Self { count: 0, first: Vec::new() })
    }
}

impl<'de> Visitor<'de> for Plies {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while self.first.len() < OPENING_PLIES {
            let Some(ply) = list.next_element()? else { return Ok(self) };
            self.first.push(ply);
            self.count += 1;
        }
        while list.next_element::<IgnoredAny>()?.is_some() {
            self.count += 1;
        }
        Ok(self)
    }
}

impl Head {
    fn unrated(&self) -> Option<Unrated> {
        let grounds = Grounds {
            game: self.setup.recorded_game().ok(),
            rules: &self.setup.rules,
            opening: &self.opening,
            players: self.players.iter().flatten().collect(),
            plies: &self.plies.first,
            ending: self.left.is_none().then_some(&self.ending),
            undos: self.undos,
            hints: self.hints,
            copied: self.copied,
            relieved: self.relieved,
        };
        let causes = [
            // Layouts that were never shown are no such cause, or a losing host would pull the plug.
            (matches!(self.audit, Some(Audit::Inconsistent(_))), Unrated::Audit),
            (self.confirmation.as_ref().is_some_and(|it| !it.confirmed), Unrated::Unconfirmed),
            (self.left.is_some() && self.points.is_empty(), Unrated::Undecided),
        ];
        grounds.unrated().or(causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause)))
    }
}

/// More than any game has.
const MOST_SEATS: usize = 64;

impl Brief {
    /// None if the file has gone.
    pub(super) fn read(folder: &Path, file: &str) -> Result<Option<Self>, Reason> {
        let path = folder.join(file);
        let Some(head) = FORMAT.read::<Head>(&path)? else { return Ok(None) };
        let seated = |seat: &Seat| matches!(head.players.get(usize::from(*seat)), Some(Some(_)));
        if head.players.len() > MOST_SEATS
            || !head.ending.winners.iter().chain(&head.left).all(seated)
            || head.ending.winners.is_empty() == (head.ending.verdict == Verdict::Win)
        {
            return Err(Reason::new("record_senseless").with("path", path.display()));
        }
        let opening = head.setup.recorded_game().ok().and_then(|game| {
            game.opening(&head.setup.rules, &head.opening, &mut head.plies.first.iter())
        });
        Ok(Some(Self {
            opening: opening.map_or("", |it| it.code).into(),
            title: head.setup.title.to_string(),
            unrated: head.unrated(),
            file: file.to_owned(),
            table: head.table,
            index: head.index,
            reuse: head.reuse,
            started: head.started,
            ended: head.ended,
            game: head.setup.game,
            players: head.players,
            plies: head.plies.count,
            ending: head.ending,
            points: head.points,
            left: head.left,
            feat: head.feat,
            claimed: !head.claimed.is_empty(),
            copied: head.copied,
            signing: head.confirmation.as_ref().map(Confirmation::signing),
        }))
    }

    pub fn opening(&self) -> Option<Opening> {
        games::find(&self.game).ok()?.opening_coded(&self.opening)
    }

    /// The same on every computer that saw the game.
    pub(in crate::store) fn name(&self) -> (TableId, u64, u32) {
        (self.table, self.index, self.reuse.unwrap_or(0))
    }

    /// None if the first release started it.
    pub fn id(&self) -> Option<GameId> {
        Some(GameId { table: self.table, index: self.index, started: self.started? })
    }

    /// How the signing stands, if that is what keeps the game from counting.
    pub fn doubted(&self) -> Option<Signing> {
        self.signing.filter(|_| self.unrated == Some(Unrated::Unconfirmed))
    }

    pub fn is_confirmed(&self) -> bool {
        self.signing.is_some_and(|it| it.confirmed)
    }

    /// Lower for the better of two records of one game: the one that its players hold, and else a
    /// result on the board before any claim.
    pub(super) fn doubt(&self) -> impl Ord {
        let held = (!self.is_confirmed(), self.signing.is_some_and(|it| it.superseded));
        (
            self.left.is_some(),
            held,
            self.copied,
            self.claimed,
            self.ended,
            self.file.len(),
            &self.file,
        )
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Person)> {
        (0..).zip(&self.players).filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    pub fn has(&self, id: PersonId) -> bool {
        self.seated().any(|(_, player)| player.id == id)
    }

    /// None for someone who watched, or who sat on several seats.
    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        let mut seats = self.seated().filter(|(_, player)| player.id == id);
        seats.next().filter(|_| seats.next().is_none()).map(|(seat, _)| seat)
    }

    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        match self.ending.verdict {
            Verdict::Win if self.ending.winners.contains(&seat) => Some(Outcome::Won),
            Verdict::Win => Some(Outcome::Lost),
            Verdict::Draw => Some(Outcome::Drew),
            Verdict::Void => {
                (self.left == Some(seat) && !self.points.is_empty()).then_some(Outcome::Lost)
            }
        }
    }
}
