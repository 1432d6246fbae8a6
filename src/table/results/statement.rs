//! A game as its players compare it, and the statement of its result that they sign.

use blake2::{Blake2s256, Digest};
use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::games::{Ending, Ply, Seat, Verdict};
use crate::reason::Reason;
use crate::table::{
    Event, GameId, Grounds, Id, Layout, Match, Person, PersonId, Seal, Setup, Stamp, TableState,
    Unrated,
};

/// Keeps a result apart from all else that the same key signs.
pub const RESULT_DOMAIN: &str = "lanting result";

/// What is fixed when a game begins. Each program has its own, and takes none from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub id: GameId,
    pub setup: Setup,
    pub players: Vec<Person>,
    pub opening: String,
    pub seals: Vec<Seal>,
}

/// What has happened since. A wire type, and a stored one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub plies: Vec<Ply>,
    pub undos: u32,
    pub hints: u32,
    pub claimed: Vec<Seat>,
    pub copied: bool,
    pub relieved: bool,
    pub layouts: Vec<Layout>,
    pub ending: Option<Ending>,
}

impl Start {
    /// Of the table's latest game, if its result is to be signed.
    pub fn of(state: &TableState) -> Option<Self> {
        let game = state.latest.as_ref()?;
        Some(Self {
            id: game.stamp.filter(|stamp| stamp.signed)?.id,
            setup: state.setup.clone(),
            players: game.players.iter().cloned().collect::<Option<_>>()?,
            opening: game.opening.clone(),
            seals: game.seals.clone(),
        })
    }

    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        self.players.iter().position(|player| player.id == id).map(|seat| seat as Seat)
    }

    /// A table that shows this course of the game.
    pub fn table(&self, course: &Course) -> Result<TableState, Reason> {
        let host = self.players.first().ok_or_else(|| Reason::new("no_game"))?.clone();
        let (setup, seats) = (self.setup.clone(), vec![None; self.players.len()]);
        let mut state = TableState::at(&Event::Checkpoint { setup, host, term: 0, seats })?;
        let players = self.players.iter().cloned().map(Some).collect();
        let mut game = Match::new(players, self.opening.clone(), self.seals.clone());
        game.stamp = Some(Stamp { id: self.id, signed: true, phones_abstain: true });
        if state.terms.clock != crate::games::Clock::Off {
            game.clocks = vec![0; self.players.len()];
        }
        course.write_into(&mut game);
        state.latest = Some(game);
        Ok(state)
    }

    /// Why this course would not count even if confirmed.
    pub fn unrated(&self, course: &Course) -> Option<Unrated> {
        let grounds = Grounds {
            game: self.setup.recorded_game().ok(),
            rules: &self.setup.rules,
            opening: &self.opening,
            players: self.players.iter().collect(),
            plies: &course.plies,
            ending: course.ending.as_ref(),
            undos: course.undos,
            hints: course.hints,
            copied: course.copied,
            relieved: course.relieved,
        };
        grounds.unrated()
    }

    /// The same bytes on every computer. The moves are in it only by their hash.
    pub fn statement(&self, course: &Course) -> Vec<u8> {
        let Course { plies, claimed, copied, ending, .. } = course;
        let moves = hash(&encode(&(&self.opening, &self.seals, plies, claimed, copied)));
        let keys: Vec<_> = self.players.iter().map(|player| player.id).collect();
        let Setup { game, version, rules, .. } = &self.setup;
        let rated = course.is_plain() && self.unrated(course).is_none();
        encode(&(RESULT_DOMAIN, self.id, game, version, rules, keys, moves, ending, rated))
    }

    /// Whether nothing more can come of the game at its table. In a larger game, a copy may be the
    /// work of one player who was cut off.
    pub fn is_ended_by(&self, course: &Course) -> bool {
        !course.copied || self.players.len() == 2
    }

    /// The absent seat, if this is a game of two that ended by a claim.
    pub fn claimed_in(&self, course: &Course) -> Option<Seat> {
        course.claimed.first().copied().filter(|_| self.players.len() == 2 && !course.copied)
    }
}

impl Course {
    pub fn of(game: &Match) -> Self {
        let Match { plies, undos, hints, claimed, copied, relieved, layouts, ending, .. } =
            game.clone();
        Self { plies, undos, hints, claimed, copied, relieved, layouts, ending }
    }

    pub fn write_into(&self, game: &mut Match) {
        let Self { plies, undos, hints, claimed, copied, relieved, layouts, ending } = self.clone();
        *game = Match {
            plies,
            undos,
            hints,
            claimed,
            copied,
            relieved,
            layouts,
            ending,
            offer: None,
            ..game.clone()
        };
    }

    /// Whether its own players played it to a result, each move once.
    pub fn is_plain(&self) -> bool {
        let decided = self.ending.as_ref().is_some_and(|ending| ending.verdict != Verdict::Void);
        decided && self.undos == 0 && self.hints == 0 && !self.copied && !self.relieved
    }
}

/// Ed25519, in halves, since serde's arrays end at 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature([Id<32>; 2]);

impl Signature {
    pub(super) fn new(key: &SigningKey, statement: &[u8]) -> Self {
        let signature = key.sign(statement);
        Self([Id(*signature.r_bytes()), Id(*signature.s_bytes())])
    }

    pub fn to_bytes(self) -> [u8; 64] {
        ed25519_dalek::Signature::from_components(self.0[0].0, self.0[1].0).to_bytes()
    }

    pub(super) fn is_by(self, signer: PersonId, statement: &[u8]) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&self.to_bytes());
        VerifyingKey::from_bytes(&signer.0)
            .is_ok_and(|key| key.verify_strict(statement, &signature).is_ok())
    }
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).unwrap_or_default()
}

pub(super) fn hash(bytes: &[u8]) -> Id<32> {
    Id(Blake2s256::digest(bytes).into())
}
