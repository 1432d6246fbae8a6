//! A tournament's board: its seats are kept, it has one game, and its referee has powers.

use std::time::Instant;

use super::Host;
use super::room::Room;
use crate::games::{Ending, Seat};
use crate::reason::Reason;
use crate::table::{Action, Event, Person, PersonId, Request, Reservation, Ruling, Wish};

impl Host {
    /// Call it before anyone comes.
    pub fn reserve(&mut self, reservation: Reservation) {
        self.room.append(Event::Reserved(reservation.into()));
    }
}

impl Room {
    /// Whatever they wish, a player gets their own seat and name, and anyone else watches.
    pub fn usher(&self, person: Person, wish: Wish) -> (Person, Wish) {
        let Some(reservation) = &self.state.reservation else { return (person, wish) };
        match reservation.seat_of(person.id) {
            Some(seat) => {
                let name = reservation.seats[usize::from(seat)].name.clone();
                (Person { name, ..person }, Wish::Seat(seat))
            }
            None => (person, Wish::Watch),
        }
    }

    /// Refuses what is the organiser's to decide.
    pub fn check_reserved(&self, action: &Action) -> Result<(), Reason> {
        use Action::*;
        let fits = match action {
            _ if self.state.reservation.is_none() => true,
            Ready(_) | Commit(_) => !self.state.is_spent(),
            Move(_) | Say(_) | Resign | Offer(_) | Answer(_) | Leave | Standing(_) | Claim => true,
            Rule(_) | Ask(Request::Whisper(_) | Request::Draft { .. }) => true,
            _ => false,
        };
        if fits { Ok(()) } else { Err(Reason::new("tournament_board")) }
    }

    /// Whether the game may start as far as the tournament is concerned.
    pub fn may_start(&self) -> bool {
        let state = &self.state;
        state.reservation.is_none()
            || state.latest.is_none() && state.free_seat().is_none() && !state.paused
    }

    pub fn rule(&mut self, now: Instant, id: PersonId, ruling: Ruling) -> Result<(), Reason> {
        if !self.state.is_referee(id) {
            return Err(Reason::new("not_organiser"));
        }
        match ruling {
            Ruling::Pause(paused) if paused == self.state.paused => {}
            Ruling::Pause(paused) => self.append(Event::Paused(paused)),
            Ruling::AddTime { seats, seconds } => {
                let clocks = self.state.running().map(|game| game.clocks.clone());
                let clocks = clocks.filter(|clocks| !clocks.is_empty());
                let mut clocks = clocks.ok_or_else(|| Reason::new("tournament_no_clock"))?;
                let seats: Vec<Seat> =
                    (0..self.state.terms.seats).filter(|seat| seats.contains(seat)).collect();
                for &seat in &seats {
                    let held = &mut clocks[usize::from(seat)];
                    *held = held.saturating_add(u32::from(seconds) * 1000);
                }
                self.append(Event::TimeAdded { seats, seconds, clocks });
            }
            Ruling::CallOff => {
                self.finish(now, Ending::void("ruled"));
                self.end_round(now, Ending::void("ruled"), Vec::new());
            }
        }
        Ok(())
    }
}
