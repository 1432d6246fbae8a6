//! What a real-time game gives the rest of the program.
//!
//! Its messages are bytes that only the game reads. The table relays them beside its log, without
//! waiting for the disk. Times are milliseconds on the caller's own clock, from any origin.

use std::any::Any;

use super::{Ending, Level, Rules, Seat};
use crate::i18n::Lang;
use crate::reason::Reason;

/// A place in [`Live::teams`].
pub type Team = u8;

/// What a real-time game adds to [`super::Game`].
pub trait Live: Sync {
    /// The teams' names on the command line. The first means playing for oneself.
    fn teams(&self) -> &'static [&'static str];

    /// The key of the title that so many points earn.
    fn title(&self, points: i32) -> &'static str;

    /// All that fixes a round between these seats, or why they cannot start one.
    fn opening(&self, rules: &Rules, teams: &[Option<Team>], seed: u64) -> Result<String, Reason>;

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

/// A guest's round. A game's screen downcasts this to the game's own type.
pub trait Follower: Any + Send {
    /// Takes a snapshot, or the batch after the last thing taken.
    fn receive(&mut self, now: u64, bytes: &[u8]) -> Result<(), Reason>;

    /// Runs one's own play up to now, and returns any message that is due for the arbiter.
    fn advance(&mut self, now: u64) -> Option<Vec<u8>>;

    /// Lets the computer play one's own seat.
    fn autoplay(&mut self, level: Level, seed: u64);

    /// Whether the seat plays, and the arbiter has not put it out.
    fn is_in(&self, seat: Seat) -> bool;

    /// The least that a seat loses by leaving now; none while its side can still win.
    fn forfeit(&self, seat: Seat) -> Option<i32>;

    /// The round as the arbiter has confirmed it, as opaque text.
    fn position(&self) -> String;

    /// A seat's figures so far, by their stable English names.
    fn figures(&self, seat: Seat) -> Vec<(&'static str, u32)>;

    fn diagram(&self, lang: Lang) -> String;
}
