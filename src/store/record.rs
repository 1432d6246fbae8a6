//! A finished game, as it is kept.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use data_encoding::BASE64;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::document::Format;
use crate::date;
use crate::games::{Ending, Feat, GameTree, Ply, Seat};
use crate::i18n::Lang;
use crate::reason::Reason;
use crate::table::{
    Audit, Confirmation, Course, Finding, GameId, Layout, Person, Proof, Seal, Setup, Start,
    TableId, TableState,
};

pub(super) const FORMAT: Format = Format { kind: "record", version: 1 };
pub(super) const FOLDER: &str = "records";
pub(super) const EXTENSION: &str = "lanting";
/// Seats are numbered in one byte.
const MOST_SEATS: usize = Seat::MAX as usize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Where the game began. With `index`, the place of its start in that table's log, this names
    /// it on every computer that saw it.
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
    /// Milliseconds since 1970, by its first host's clock. None if that was the first release.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<u64>,
    /// None in a game whose result nobody signs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confirmation: Option<Confirmation>,
    /// In a practice that reached its goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feat: Option<Feat>,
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
            table: game.stamp.map_or(table, |stamp| stamp.id.table),
            index,
            started: game.stamp.map(|stamp| stamp.id.started),
            confirmation: game.stamp.filter(|stamp| stamp.signed).map(|_| Confirmation::default()),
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
            feat: None,
            reuse: Some(0),
        })
    }

    pub fn of_finding(finding: &Finding) -> Option<Self> {
        Self::of_result(&finding.start, &finding.course, &finding.confirmation)
    }

    /// Of a proof that holds.
    pub fn of_proof(Proof { start, course, signatures }: &Proof) -> Option<Self> {
        let (confirmed, signatures) = (true, signatures.clone());
        Self::of_result(
            start,
            course,
            &Confirmation { confirmed, signatures, ..Confirmation::default() },
        )
    }

    /// None unless its result is confirmed.
    pub fn proof(self) -> Option<Proof> {
        let Self { table, index, setup, opening, seals, layouts, plies, claimed, .. } = self;
        let Self { undos, hints, copied, relieved, .. } = self;
        let id = GameId { table, index, started: self.started? };
        let (players, ending) = (self.players.into_iter().flatten().collect(), Some(self.ending));
        Some(Proof {
            start: Start { id, setup, players, opening, seals },
            course: Course { plies, undos, hints, claimed, copied, relieved, layouts, ending },
            signatures: self.confirmation.filter(|it| it.confirmed)?.signatures,
        })
    }

    /// The files of a profile's games, by the table at which each began.
    pub fn files_by_table(profile: &Path) -> BTreeMap<TableId, Vec<PathBuf>> {
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for file in fs::read_dir(profile.join(FOLDER)).into_iter().flatten().flatten() {
            let name = file.file_name();
            if let Some(table) = name.to_str().and_then(|it| it.split('-').next()?.parse().ok()) {
                files.entry(table).or_default().push(file.path());
            }
        }
        files
    }

    /// Of these files of one game, the one that tells its end best.
    pub fn best_of(files: &[PathBuf]) -> Option<Self> {
        let records = files.iter().filter_map(|path| Self::load(path).ok());
        records.max_by_key(|it| {
            (it.confirmation.as_ref().is_some_and(|it| it.confirmed), it.left.is_none(), it.ended)
        })
    }

    fn of_result(start: &Start, course: &Course, confirmation: &Confirmation) -> Option<Self> {
        let state = start.table(course).ok()?;
        let record = Self::of(&state, start.id.table, start.id.index, course.ending.clone()?)?;
        Some(Self {
            audit: Audit::of(&state, &[]),
            confirmation: Some(confirmation.clone()),
            ..record
        })
    }

    /// Whether the profile has a confirmed result of this game.
    pub fn is_confirmed(profile: &Path, game: GameId) -> bool {
        let mut stored = (1..)
            .map_while(|n| FORMAT.read::<Self>(&path(profile, game.table, game.index, n)).ok()?);
        stored.any(|it| {
            it.started == Some(game.started) && it.confirmation.is_some_and(|it| it.confirmed)
        })
    }

    pub fn load(path: &Path) -> Result<Self, Reason> {
        FORMAT.read(path)?.ok_or_else(|| Reason::new("record_gone").with("path", path.display()))
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Reason> {
        FORMAT.parse(path, bytes)
    }

    /// The game with everything shown. A real-time round has no moves to tell.
    pub fn game_tree(&self) -> Result<GameTree, Reason> {
        self.tree_with(Person::label)
    }

    /// The same, with the players named as for a reader of `lang`.
    pub fn game_tree_in(&self, lang: Lang) -> Result<GameTree, Reason> {
        self.tree_with(|player| player.name_in(lang))
    }

    fn tree_with(&self, name: impl Fn(&Person) -> String) -> Result<GameTree, Reason> {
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
        tree.tags.extend(terms.clock.tags(|seat| game.seat_tag(seat.into())));
        for (seat, player) in self.players.iter().enumerate() {
            player.iter().for_each(|player| tree.tag(&game.seat_tag(seat), &name(player)));
        }
        self.plies.iter().try_fold(0, |last, ply| tree.add(last, ply.clone()))?;
        Ok(GameTree { ending: Some(self.ending.clone()), claimed: self.claimed.clone(), ..tree })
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

    /// As its file has it.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Reason> {
        FORMAT.encode(self).map_err(|_| Reason::new("replay_damaged"))
    }

    /// Keeps the record under a profile's folder, and returns the path of the game's file.
    pub fn save(&self, profile: &Path) -> Result<PathBuf, Reason> {
        Ok(self.keep(profile)?.0)
    }

    /// The same, but says whether the profile lacked it.
    pub fn add(&self, profile: &Path) -> Result<bool, Reason> {
        Ok(self.keep(profile)?.1)
    }

    /// Whether the profile has any game of this name that it saw to an end.
    pub fn is_name_taken(&self, profile: &Path) -> bool {
        let mut stored =
            (1..).map_while(|n| FORMAT.read::<Self>(&self.path(profile, n)).transpose());
        stored.any(|it| it.ok().is_none_or(|it| it.started == self.started && it.left.is_none()))
    }

    /// A file is replaced only by more of a game that was left, or to say how its result stands.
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
            let length = |it: &Self| (it.ended, it.stream.len());
            if stored.left.is_some()
                && (self.left.is_none() || length(self) >= length(&stored) && *self != stored)
            {
                break path;
            }
            let signed = self.confirmation.is_some() && self.left.is_none();
            if signed && stored.ends_like(self) {
                let merged = stored.clone().merged_with(self);
                return if merged == stored { Ok(()) } else { FORMAT.write(&path, &merged) }
                    .map(|()| (path, false));
            }
            if !signed
                && stored.copied == self.copied
                && (self.is_partial() || !stored.is_partial())
                || self.left.is_some()
            {
                return Ok((path, false));
            }
        };
        if others.contains(&reuse.unwrap_or(0)) {
            reuse = others.iter().max().map(|last| last.saturating_add(1));
        }
        FORMAT.write(&path, &Self { reuse, ..self.clone() })?;
        Ok((path, true))
    }

    /// With what another record of the same result knows better. No signature is ever lost.
    fn merged_with(mut self, other: &Self) -> Self {
        let signers =
            |it: &Confirmation| (it.signatures.iter().flatten().count(), !it.signatures.is_empty());
        if other.confirmation.as_ref().map(signers) >= self.confirmation.as_ref().map(signers) {
            self.confirmation.clone_from(&other.confirmation);
        }
        if let Some(Audit::Inconsistent(_)) = other.audit {
            self.audit.clone_from(&other.audit);
        }
        self
    }

    fn ends_like(&self, other: &Self) -> bool {
        (&self.plies, &self.ending, &self.claimed, self.copied)
            == (&other.plies, &other.ending, &other.claimed, other.copied)
    }

    /// Whether the game may have gone on elsewhere, to another end.
    fn is_partial(&self) -> bool {
        self.left.is_some() || !self.claimed.is_empty()
    }

    fn is_same_game(&self, other: &Self) -> bool {
        let starts_alike = (&self.setup, &self.players, &self.opening, &self.seals)
            == (&other.setup, &other.players, &other.opening, &other.seals);
        if self.confirmation.is_some() && other.confirmation.is_some() {
            // Its players settle which of its results counts.
            return starts_alike && self.started == other.started;
        }
        let leads_to = |part: &Self, whole: &Self| {
            // A knockout by claim is itself a ply, which the other record need not have.
            let played = part.plies.len().saturating_sub(part.claimed.len());
            part.is_partial() && whole.plies.starts_with(&part.plies[..played])
        };
        let ends_alike = self.plies == other.plies && self.ending == other.ending;
        let went_on =
            self.started.is_some() && self.started == other.started && self.copied != other.copied;
        starts_alike && (ends_alike || went_on || leads_to(self, other) || leads_to(other, self))
    }

    fn path(&self, profile: &Path, number: u32) -> PathBuf {
        path(profile, self.table, self.index, number)
    }
}

/// Files of one table and index are numbered from 1, and the first shows no number.
fn path(profile: &Path, table: TableId, index: u64, number: u32) -> PathBuf {
    let suffix = if number > 1 { format!("-{number}") } else { String::new() };
    profile.join(FOLDER).join(format!("{table}-{index}{suffix}.{EXTENSION}"))
}
