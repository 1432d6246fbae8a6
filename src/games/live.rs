//! What a real-time game gives the rest of the program.
//!
//! Its messages are bytes that only the game reads. The table relays them beside its log, without
//! waiting for the disk. Times are milliseconds on the caller's own clock, from any origin.

use std::any::Any;

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::{Ending, Feat, Level, Rules, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

/// A place in [`Live::teams`].
pub type Team = u8;

/// What a player has chosen for a round. On the wire it is one byte, which without a handicap is
/// the first release's team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Stance {
    pub team: Team,
    /// How hard the round is made for them. 0 is not at all.
    pub handicap: u8,
}

impl From<u8> for Stance {
    fn from(byte: u8) -> Self {
        Self { team: byte & 0xf, handicap: byte >> 4 }
    }
}

impl From<Stance> for u8 {
    fn from(stance: Stance) -> Self {
        stance.team | stance.handicap << 4
    }
}

/// What a real-time game adds to [`super::Game`].
pub trait Live: Sync {
    /// The teams' names on the command line. The first means playing for oneself.
    fn teams(&self) -> &'static [&'static str];

    /// The key of the title that so many points earn.
    fn title(&self, points: i32) -> &'static str;

    /// 0 if these rules allow none.
    fn most_handicap(&self, rules: &Rules) -> u8;

    /// All that fixes a round between these seats, or why they cannot start one.
    fn opening(&self, rules: &Rules, seats: &[Option<Stance>], seed: u64)
    -> Result<String, Reason>;

    fn has_handicap(&self, opening: &str) -> bool;

    fn arbiter(&self, opening: &str, now: u64) -> Result<Box<dyn Arbiter>, Reason>;

    /// A round as a player on `seat`, or a spectator, follows it.
    fn follower(&self, opening: &str, seat: Option<Seat>) -> Result<Box<dyn Follower>, Reason>;
}

/// The next piece of the round, for everyone.
pub struct Batch {
    pub bytes: Vec<u8>,
    /// Seats whose copy of the round has gone wrong, and that need a snapshot instead.
    pub strays: Vec<Seat>,
}

/// The host's round, from which alone the result comes.
pub trait Arbiter: Send {
    /// Takes whatever a seat's follower sent. It counts from the next step.
    fn receive(&mut self, seat: Seat, bytes: &[u8]);

    /// Puts a seat out at the next step.
    fn resign(&mut self, seat: Seat);

    fn is_in(&self, seat: Seat) -> bool;

    fn step(&mut self, now: u64) -> Batch;

    /// Stands for every batch so far.
    fn snapshot(&self) -> Vec<u8>;

    /// How the round ended, and the points that each seat won or lost.
    fn result(&self) -> Option<(Ending, Vec<i32>)>;
}

/// What a player is told of a stall: each once, and in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// One's own play has run too far ahead of the arbiter, and takes no keys.
    Frozen,
    Thawed(Missed),
}

/// What the arbiter did with one's own play during a stall. These names are in a JSON event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Missed {
    /// For how long it ran without its player; 0 if the arbiter never took it over.
    pub seconds: u32,
    pub pieces_fell: u32,
    /// The player's last placements, which did not reach the arbiter.
    pub placements_lost: u32,
    pub rows_received: bool,
    pub out: bool,
}

impl Missed {
    /// Whether the arbiter left it all to the player, who may still have gone out.
    pub fn is_nothing(self) -> bool {
        self == Self { out: self.out, ..Self::default() }
    }

    /// A short sentence for each thing that happened in those seconds.
    pub fn details(self, lang: Lang) -> Vec<String> {
        let Self { pieces_fell, placements_lost: lost, .. } = self;
        let details = [
            (lost > 0).then(|| tr!(lang, "missed-placements", count = lost)),
            (pieces_fell > 0).then(|| tr!(lang, "missed-pieces", count = pieces_fell)),
            self.rows_received.then(|| tr!(lang, "missed-rows")),
            self.out.then(|| tr!(lang, "missed-out")),
        ];
        details.into_iter().flatten().collect()
    }
}

/// A guest's round. A game's screen downcasts this to the game's own type.
pub trait Follower: Any + Send {
    /// Takes a snapshot, or the batch after the last thing taken.
    fn receive(&mut self, now: u64, bytes: &[u8]) -> Result<(), Reason>;

    /// Runs one's own play up to now, and returns any message that is due for the arbiter.
    fn advance(&mut self, now: u64) -> Option<Vec<u8>>;

    /// The oldest untold word of a stall. Ask after receiving and after advancing.
    fn take_stall(&mut self) -> Option<Stall>;

    /// Lets the computer play one's own seat.
    fn autoplay(&mut self, level: Level, seed: u64);

    /// Whether the seat plays, and the arbiter has not put it out.
    fn is_in(&self, seat: Seat) -> bool;

    /// The least that a seat loses by leaving now; none while its side can still win.
    fn forfeit(&self, seat: Seat) -> Option<i32>;

    /// The round as the arbiter has confirmed it, as opaque text.
    fn position(&self) -> String;

    /// A seat's figures so far, by their stable English names.
    fn figures(&self, seat: Seat) -> Vec<(&'static str, Number)>;

    /// What a practice has achieved, once its goal is reached.
    fn feat(&self) -> Option<Feat>;

    fn diagram(&self, lang: Lang) -> String;
}
