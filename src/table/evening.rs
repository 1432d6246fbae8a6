//! What goes on around the games of one table: the queue, the score, and who has asked what of whom.
//!
//! No game rests on any of it, so the host keeps it beside the log and tells only those who
//! understand it. A first-release guest can therefore share the table. These are wire types:
//! variants are only ever appended.

use serde::{Deserialize, Serialize};

use super::{PersonId, TableState};
use crate::games::Seat;
use crate::games::table_rules::{ALLIES_CHAT, BEHIND};
use crate::reason::Reason;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    /// The first gets the next free seat.
    pub queue: Vec<PersonId>,
    /// Whoever played last comes last.
    pub scores: Vec<Score>,
    pub swaps: Vec<Swap>,
    /// These two last for one game.
    pub behind: Vec<Behind>,
    /// Those whose own program moves for them.
    pub entrusted: Vec<PersonId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub person: PersonId,
    pub wins: u16,
    pub draws: u16,
    pub losses: u16,
    /// Wins since the last loss.
    pub streak: u16,
}

/// A wish to change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub from: PersonId,
    pub with: PersonId,
}

/// A wish to see a player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Behind {
    pub person: PersonId,
    pub seat: Seat,
    /// None until the player has answered.
    pub agreed: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Joins or leaves the queue.
    Queue(bool),
    /// Asks to swap with whoever has this seat, or agrees if they have asked.
    Swap(Seat),
    /// Withdraws one's own wish to swap, and declines those of others.
    KeepSeat,
    Behind(Seat),
    AnswerBehind(PersonId, bool),
    Entrust(bool),
    /// A line of chat for one's allies.
    Whisper(String),
    /// One's layout so far, in an envelope that only this ally can open.
    Draft {
        to: PersonId,
        envelope: Vec<u8>,
    },
}

/// A change that is worth a line in the chat. The first person is the one who acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Incident {
    Queued(PersonId),
    /// From the queue.
    Seated(PersonId),
    /// A loser, for the next in the queue.
    MadeWay(PersonId, PersonId),
    AskedToSwap(PersonId, PersonId),
    DeclinedSwap(PersonId, PersonId),
    Swapped(PersonId, PersonId),
    AskedBehind(PersonId, PersonId),
    DeclinedBehind(PersonId, PersonId),
    LetBehind(PersonId, PersonId),
    Entrusted(PersonId, bool),
}

impl Incident {
    /// Whoever acted, and any other whom it concerns.
    pub fn people(self) -> (PersonId, Option<PersonId>) {
        match self {
            Self::Queued(id) | Self::Seated(id) | Self::Entrusted(id, _) => (id, None),
            Self::MadeWay(id, other)
            | Self::AskedToSwap(id, other)
            | Self::DeclinedSwap(id, other)
            | Self::Swapped(id, other)
            | Self::AskedBehind(id, other)
            | Self::DeclinedBehind(id, other)
            | Self::LetBehind(id, other) => (id, Some(other)),
        }
    }
}

impl Evening {
    pub const MOST_QUEUED: usize = 32;
    pub const MOST_SCORES: usize = 64;
    pub const MOST_BEHIND: usize = 48;

    pub fn score(&self, id: PersonId) -> Option<Score> {
        self.scores.iter().find(|score| score.person == id).copied()
    }

    /// Counts from 1.
    pub fn place_in_queue(&self, id: PersonId) -> Option<usize> {
        Some(1 + self.queue.iter().position(|queued| *queued == id)?)
    }

    /// The seats behind which this person has been let to sit.
    pub fn seats_before(&self, id: PersonId) -> impl Iterator<Item = Seat> {
        let agreed =
            self.behind.iter().filter(move |it| it.person == id && it.agreed == Some(true));
        agreed.map(|it| it.seat)
    }

    /// Why this person may not ask to sit behind a seat. `is_in` says who is still in the game.
    pub fn check_behind(
        &self,
        state: &TableState,
        is_in: &dyn Fn(Seat) -> bool,
        (id, seat): (PersonId, Seat),
    ) -> Result<(), Reason> {
        let rules = &state.setup.rules;
        let layouts = state.game.layouts().filter(|_| rules.is_on(&BEHIND));
        let layouts = layouts.ok_or_else(|| Reason::new("behind_forbidden"))?;
        let game = state.running().ok_or_else(|| Reason::new("no_game"))?;
        let player = state.seated(seat).filter(|_| is_in(seat));
        let player = &player.ok_or_else(|| Reason::new("behind_nobody"))?.person;
        let own = game.seat_of(id);
        let asked = || self.behind.iter().filter(|it| it.person == id);
        let elsewhere = |other| state.game.side(other) != state.game.side(seat);
        let refusal = if own.is_some_and(is_in) {
            Reason::new("behind_playing")
        } else if layouts.sees(rules, own, seat) || self.seats_before(id).any(|it| it == seat) {
            Reason::new("behind_seen")
        } else if own.into_iter().chain(self.seats_before(id)).any(elsewhere) {
            // Whoever knew both sides could decide the game with a word.
            Reason::new("behind_one_side")
        } else if asked().any(|it| it.seat == seat && it.agreed == Some(false)) {
            Reason::new("behind_declined").with("name", player.label())
        } else {
            return Ok(());
        };
        Err(refusal)
    }
}

impl TableState {
    /// The other seats of this seat's side.
    pub fn allies(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let side = self.game.side(seat);
        (0..self.terms.seats).filter(move |&other| other != seat && self.game.side(other) == side)
    }

    /// The allies who will be shown this seat's layout, and so may see it being made.
    pub fn confidants(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let sees = move |ally: &Seat| {
            self.game.layouts().is_some_and(|it| it.sees(&self.setup.rules, Some(*ally), seat))
        };
        self.allies(seat).filter(sees)
    }

    pub fn may_whisper(&self, seat: Seat) -> bool {
        self.setup.rules.is_on(&ALLIES_CHAT) && self.allies(seat).next().is_some()
    }

    /// Where all pieces are in sight, a computer's moves would be unfair help.
    pub fn may_entrust(&self) -> bool {
        self.game.layouts().is_some() && self.reservation.is_none()
    }
}
