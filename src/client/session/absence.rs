//! Being away: our own lost link, others' grace, and claims.

use std::time::{Duration, Instant};

use super::{Phase, Session};
use crate::games::Seat;
use crate::reason::Reason;
use crate::table::{Fault, GRACE, TableId};

/// Someone whom the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    /// None while our own link is lost.
    pub seat: Option<Seat>,
    /// Until the others may claim.
    pub left: Duration,
    /// Whether we may claim now, give the seat to the computer, or go on at a copy.
    pub claimable: bool,
    pub relievable: bool,
    pub copyable: bool,
}

impl Session {
    /// In a running board game, the absence that will run out first.
    pub fn absence(&self) -> Option<Absence> {
        let replica =
            self.shown().filter(|replica| !self.phase.is_closed() && replica.turn().is_some())?;
        let plays = self.seat().is_some_and(|seat| replica.is_in(seat));
        let online = self.fault() != Some(Fault::OwnNetwork);
        if let Some(lost) = self.phase.lost_since() {
            // Only the time for which we have been awake and online counts.
            let since = self.place.fault.map_or(lost, |(_, since)| since.max(lost));
            let other = self.seat().filter(|_| replica.state.terms.seats == 2).map(|seat| seat ^ 1);
            let grace =
                other.zip(replica.state.running()).map_or(GRACE, |(it, game)| game.next_grace(it));
            let left = if online { grace.saturating_sub(since.elapsed()) } else { grace };
            // At a tournament's board that is for the organiser to rule on.
            let due = plays && left.is_zero() && replica.state.reservation.is_none();
            let claimable = due && other.is_some();
            return Some(Absence { seat: None, left, claimable, relievable: false, copyable: due });
        }
        let absent = (0..replica.state.terms.seats)
            .filter(|&seat| replica.state.is_away(seat) && replica.is_in(seat));
        let absence = |seat| {
            let left = replica.grace_left(seat);
            let claimable = plays && online && left.is_zero();
            let relievable = claimable
                && replica.state.reservation.is_none()
                && !replica.state.is_bot(seat)
                && !self.missing().contains(&seat);
            Absence { seat: Some(seat), left, claimable, relievable, copyable: false }
        };
        absent.map(absence).min_by_key(|absence| absence.left)
    }

    /// Goes on without those who are out of reach, at an unrated copy of the table that we host.
    pub(super) fn go_on(&mut self) -> Result<(), Reason> {
        self.lone_seat().map(|_| self.visit.reopen())
    }

    /// Our seat, if we are still in a game whose host has been out of reach for long enough.
    fn lone_seat(&self) -> Result<Seat, Reason> {
        let absence = self.absence().filter(|absence| absence.seat.is_none());
        match (absence.ok_or_else(|| Reason::new("host_present"))?, self.seat()) {
            (_, None) => Err(Reason::new("not_seated")),
            _ if self.fault() == Some(Fault::OwnNetwork) => Err(Reason::new("no_network")),
            _ if self.reservation().is_some() => Err(Reason::new("tournament_board")),
            (absence, Some(seat)) if absence.copyable => Ok(seat),
            (absence, _) if absence.left.is_zero() => Err(Reason::new("seat_out")),
            (absence, _) => {
                Err(Reason::new("grace_running").with("seconds", absence.left.as_secs() + 1))
            }
        }
    }

    /// Starts out without a link to this table.
    pub(in crate::client) fn look_for(
        &mut self,
        table: TableId,
        address: Option<std::net::SocketAddrV4>,
    ) {
        self.phase = Phase::Seeking { since: Instant::now(), resumes: true };
        (self.place.table, self.place.address) = (Some(table), address);
    }

    /// With no host to referee it, a claim ends the game on this computer alone.
    pub(super) fn claim_alone(&mut self) -> Result<(), Reason> {
        self.absence().ok_or_else(|| Reason::new("no_game"))?;
        if self.state().is_some_and(|state| state.terms.seats != 2) {
            return Err(Reason::new("host_away"));
        }
        self.lone_seat().map(|_| self.visit.claim_alone())
    }

    /// A player waits for as long as they like. Anyone else gives a lost table up after a minute.
    pub(super) fn watch_link(&mut self) {
        let plays = (self.seat().is_some() || self.hosts()) && !self.is_serving();
        if !plays && self.phase.lost_since().is_some_and(|lost| lost.elapsed() >= GRACE) {
            self.close(Reason::new("table_lost"));
        }
    }
}
