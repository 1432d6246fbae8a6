//! What a person asks of a table. These are wire types: variants are only ever appended.

use serde::{Deserialize, Serialize};

use super::{OfferKind, Options, PersonId, Request, Seal, Standing};
use crate::games::{Rules, Seat, Team};

/// Where a newcomer wants to be. One whose wish fails is let in to watch, and told why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// The first free seat.
    Any,
    Seat(Seat),
    Watch,
    /// Every seat, for people who share the host's screen.
    All,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedAction {
    /// Counts from 1, so that sending a command again is harmless.
    pub number: u32,
    /// The seat to act for; none means the one that the sender holds.
    pub seat: Option<Seat>,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Sit(Seat),
    Stand,
    Ready(bool),
    Move(String),
    Say(String),
    Resign,
    Offer(OfferKind),
    /// Accepts or declines the open offer.
    Answer(bool),
    /// Resigns any running game, and goes.
    Leave,
    /// The host changes the rules between games.
    Configure {
        rules: Rules,
        options: Options,
    },
    /// The host deals the seats anew.
    Shuffle,
    /// The host stands up a player who is not ready.
    Unseat(Seat),
    /// Takes the place of `Ready(true)` in a game with secret layouts.
    Commit(Seal),
    /// Puts one's own seat, or as the host a computer's, on a team.
    Team(Seat, Team),
    /// One's rating or points at this game, by one's own account.
    Standing(Standing),
    /// The host puts someone out for good.
    Remove(PersonId),
    /// Puts out whoever is away and has no grace left.
    Claim,
    /// Gives the seat of whoever is away and has no grace left to a computer player of this name.
    Relieve(String),
    /// Notes that one takes a hint, which one's own program then finds.
    Hint,
    /// The host changes the game between games.
    Switch {
        game: String,
        rules: Rules,
        options: Options,
    },
    Ask(Request),
    Rule(Ruling),
    /// Gives one's own seat, or as the host a computer's, a handicap.
    Handicap(Seat, u8),
    #[cfg(test)]
    Trial,
}

/// What the referee of a tournament's board may do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Pause(bool),
    AddTime {
        seats: Vec<Seat>,
        seconds: u16,
    },
    /// Makes the running game void.
    CallOff,
}
