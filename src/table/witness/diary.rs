//! What a player's program knows of itself in one game. It is kept in the journal.

use serde::{Deserialize, Serialize};

use crate::table::TurnId;
use crate::table::results::Attendance;

/// An absence is ours if the fault was for at least its last so many milliseconds.
const SURELY_MS: u32 = 10_000;
/// The two ends do not notice a lost link at quite the same time.
const SKEW_MS: u32 = 2_000;
const MOST_FLAGS: usize = 16;

/// A stored type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diary {
    /// The index of the game's start, and its starting time or 0.
    pub game: (u64, u64),
    /// When this was last true, in milliseconds since 1970.
    pub wall: u64,
    /// Our latest turn, and how long its position has stood on our screen.
    pub turn: TurnId,
    pub used_ms: u32,
    /// The turns, by their plies, in which our own clock ran out.
    pub flags: Vec<u32>,
    /// For how long we have been out of touch with the other players, and from when on in that
    /// time we have been closed, asleep or without a network.
    pub apart_ms: Option<u32>,
    pub lapse_from_ms: Option<u32>,
    /// How much of that time was our fault.
    pub lapsed_ms: u32,
    /// When our absence can be claimed.
    pub grace_ms: u32,
    /// We were at fault when it could, and have not been in touch since.
    pub absent: bool,
    /// Our player has resigned or left; has offered or accepted a draw.
    pub resigned: bool,
    pub agreed: bool,
    /// The host has taken back moves that it had shown us.
    pub rewound: bool,
    /// We are out of the game, or it is over, so no absence matters any more.
    pub closed: bool,
}

impl Diary {
    /// Lets time pass out of touch.
    pub fn pass(&mut self, ms: u32, at_fault: bool) {
        if self.closed {
            return;
        }
        let before = self.apart_ms.unwrap_or(0);
        let apart = *self.apart_ms.insert(before.saturating_add(ms));
        self.lapse_from_ms = at_fault.then(|| self.lapse_from_ms.unwrap_or(before));
        if let Some(from) = self.lapse_from_ms {
            self.lapsed_ms = self.lapsed_ms.saturating_add(ms);
            self.absent |= from.saturating_add(SURELY_MS) <= self.grace_ms
                && apart.saturating_add(SKEW_MS) >= self.grace_ms;
        }
    }

    /// We are in touch, and still in the game. Returns for how long the fault had been ours.
    pub fn rejoin(&mut self) -> u32 {
        (self.apart_ms, self.lapse_from_ms, self.absent) = (None, None, false);
        std::mem::take(&mut self.lapsed_ms)
    }

    pub fn flag(&mut self) {
        if !self.flags.contains(&self.turn.plies) {
            self.flags.truncate(MOST_FLAGS);
            self.flags.insert(0, self.turn.plies);
        }
    }

    /// With no visit at the table, all the time since has been our fault.
    pub fn brought_to(mut self, wall: u64, attendance: Attendance) -> Self {
        if attendance == Attendance::Gone {
            self.pass(wall.saturating_sub(self.wall).try_into().unwrap_or(u32::MAX), true);
            self.wall = wall;
        }
        self
    }

    /// Adds what an earlier visit knew, whose journal this one may have lacked.
    pub fn after(mut self, earlier: Option<Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        self.resigned |= earlier.resigned;
        self.agreed |= earlier.agreed;
        self.rewound |= earlier.rewound;
        self.absent |= earlier.absent && earlier.closed;
        let unknown: Vec<_> =
            earlier.flags.into_iter().filter(|it| !self.flags.contains(it)).collect();
        self.flags.extend(unknown);
        self.flags.truncate(2 * MOST_FLAGS);
        self
    }

    /// All but what time alone changes.
    pub fn facts(&self) -> impl PartialEq + use<> {
        let Self { game, absent, resigned, agreed, rewound, closed, grace_ms, .. } = *self;
        let absence = (self.apart_ms.is_some(), self.lapse_from_ms, grace_ms, absent);
        (game, self.flags.len(), absence, resigned, agreed, rewound, closed)
    }
}
