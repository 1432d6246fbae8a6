//! Being away: our own lost link, others' grace, and claims.

use std::time::{Duration, Instant};

use super::{Phase, Session};
use crate::games::{Ending, Seat};
use crate::reason::{Cause, Reason};
use crate::table::{Entry, Epoch, Event, GRACE, News, TableId, TableState};

/// Someone whom the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    /// None while our own link is lost: nobody can tell which end is away.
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
        if let Some(lost) = self.phase.lost_since() {
            let left = GRACE.saturating_sub(lost.elapsed());
            let (due, duel) = (plays && left.is_zero(), replica.state.terms.seats == 2);
            return Some(Absence {
                seat: None,
                left,
                claimable: due && duel,
                relievable: false,
                copyable: due,
            });
        }
        let absent = (0..replica.state.terms.seats)
            .filter(|&seat| replica.state.is_away(seat) && replica.is_in(seat));
        let absence = |seat| {
            let left = replica.grace_left(seat);
            let claimable = plays && left.is_zero();
            let relievable =
                claimable && !replica.state.is_bot(seat) && !self.missing().contains(&seat);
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

    /// With no host to referee it, a claim is a note on this computer alone.
    pub(super) fn claim_alone(&mut self) -> Result<(), Reason> {
        self.absence().ok_or_else(|| Reason::new("no_game"))?;
        if self.state().is_some_and(|state| state.terms.seats != 2) {
            return Err(Reason::new("host_away"));
        }
        let seat = self.lone_seat()?;
        let clocks = self.state().and_then(TableState::running).map(|game| game.clocks.clone());
        let over = Event::Over {
            ending: Ending::win("claimed", vec![seat]),
            clocks: clocks.unwrap_or_default(),
        };
        self.inbox.put_first(News::Closed(Reason::of(Cause::Left)));
        for event in [over, Event::Claimed(1 - seat)] {
            let entry =
                Entry { epoch: Epoch { counter: 0, raiser: 0 }, index: 0, cause: None, event };
            self.inbox.put_first(News::Entry { entry, afresh: false, turn_began: Instant::now() });
        }
        Ok(())
    }

    /// A player waits for as long as they like. Anyone else gives a lost table up after a minute.
    pub(super) fn watch_link(&mut self) {
        let plays = self.seat().is_some() || self.hosts();
        if !plays && self.phase.lost_since().is_some_and(|lost| lost.elapsed() >= GRACE) {
            self.close(Reason::new("table_lost"));
        }
    }
}
