//! What makes a table one of a tournament's boards.

use serde::{Deserialize, Serialize};

use super::{Person, PersonId, TableId, TableState};
use crate::games::Seat;

/// It is in the log, so that it holds under any host. A wire type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reservation {
    pub tournament: TableId,
    /// The first host, who can pause the game, add time and call it off under any other too.
    pub referee: PersonId,
    /// Both count from 1.
    pub round: u8,
    pub board: u16,
    /// For whom each seat is kept, under their names in the tournament.
    pub seats: Vec<Person>,
    /// A draw wins for the second mover.
    pub sudden_death: bool,
}

impl Reservation {
    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        (0..).zip(&self.seats).find(|(_, person)| person.id == id).map(|(seat, _)| seat)
    }
}

impl TableState {
    pub fn is_referee(&self, id: PersonId) -> bool {
        self.reservation.as_ref().is_some_and(|it| it.referee == id)
    }

    /// Whether this is a tournament's board whose one game has been played.
    pub fn is_spent(&self) -> bool {
        self.reservation.is_some() && self.latest.is_some() && self.running().is_none()
    }
}
