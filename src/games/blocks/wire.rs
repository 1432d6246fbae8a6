//! What players and the host send each other. These are wire types, and a record's content:
//! variants are only ever appended.

use serde::{Deserialize, Serialize};

use super::field::Duel;
use super::{Input, Round};
use crate::games::Seat;

/// A stretch of one field's stream, from the tick at which the last one ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// Each input, after how many of the stretch's ticks it came.
    pub steps: Vec<(u32, Input)>,
    pub ticks: u32,
}

/// From a player to the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// How often the host had taken this stream over, as far as the player knew.
    pub era: u32,
    pub from: u32,
    pub stretch: Stretch,
    /// The field's hash at the end, if a piece locked.
    pub hash: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Confirmed {
    Played(Seat, Stretch),
    /// The host has run the field up to the round's clock and taken its effects. Whatever its
    /// player sent meanwhile is void.
    Seized(Seat),
    Quit(Seat),
}

/// From the host to everyone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feed {
    Snapshot(Box<Round>),
    Batch {
        clock: u32,
        confirmed: Vec<Confirmed>,
    },
    /// A snapshot in the modern style, with what that adds to each field.
    Modern(Box<Round>, Vec<Duel>),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).unwrap_or_default()
}
