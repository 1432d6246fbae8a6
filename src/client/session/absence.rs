//! Being away: our own lost link, others' grace, claims, and the ticket that leads back.

use std::time::{Duration, Instant};

use super::Session;
use crate::client::Update;
use crate::games::{Ending, Seat};
use crate::reason::{Cause, Reason};
use crate::store::{Record, Ticket};
use crate::table::{Event, GRACE, Match, TableId, TableState};

/// Someone whom the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    /// None while our own link is lost: nobody can tell which end is away.
    pub seat: Option<Seat>,
    /// Until the others may claim.
    pub left: Duration,
    /// Whether we may claim now, give the seat to the computer, or [`Session::go_on`].
    pub claimable: bool,
    pub relievable: bool,
    pub copyable: bool,
}

impl Session {
    /// In a running board game, the absence that will run out first.
    pub fn absence(&self) -> Option<Absence> {
        let replica = self.shown().filter(|replica| !self.closed && replica.turn().is_some())?;
        let plays = self.seat().is_some_and(|seat| replica.is_in(seat));
        if let Some(lost) = self.lost {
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
    pub fn go_on(&mut self) {
        match self.lone_seat() {
            Ok(_) => self.visit.reopen(),
            Err(reason) => self.updates.push_back(Update::Refused(reason)),
        }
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
        self.resumed = true;
        (self.table, self.address, self.lost) = (Some(table), address, Some(Instant::now()));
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
        [Event::Claimed(1 - seat), over]
            .iter()
            .try_for_each(|event| self.follow(event, 0, Instant::now()))?;
        self.close(Reason::of(Cause::Left));
        Ok(())
    }

    /// A player waits for as long as they like. Anyone else gives a lost table up after a minute.
    pub(super) fn watch_link(&mut self) {
        let hosted = self.state().is_some_and(|state| state.host.id == self.me);
        let plays = self.seat().is_some() || hosted;
        if !self.closed && !plays && self.lost.is_some_and(|lost| lost.elapsed() >= GRACE) {
            self.close(Reason::new("table_lost"));
        }
    }

    /// Whether we have a ticket for this table, or for the one that it replaces.
    pub(super) fn has_ticket(&self) -> bool {
        let mut tables = self.table.into_iter().chain(self.former);
        self.folder.as_ref().is_some_and(|folder| tables.any(|table| Ticket::exists(folder, table)))
    }

    /// Keeps a ticket while we play in or host a board game, and removes it after.
    pub(super) fn keep_ticket(&mut self) -> Option<()> {
        self.forget_former_table();
        let (state, folder, table) = (self.state()?, self.folder.as_ref()?, self.table?);
        let game = state.running().filter(|_| state.game.live().is_none() && !self.closed);
        let ours = |game: &&Match| game.voters.contains(&self.me) || self.seat().is_some();
        let Some(game) = game.filter(ours) else {
            Ticket::remove(folder, table);
            return None;
        };
        if !self.linked {
            return None;
        }
        let host = Some(state.host.id).filter(|&id| id != self.me).zip(self.address);
        let mut players: Vec<_> =
            game.players.iter().flatten().map(|player| player.label()).collect();
        players.dedup();
        let ticket =
            Ticket { table, game: state.setup.game.clone(), players, issued: Record::now(), host };
        self.updates.extend(ticket.save(folder).err().map(Update::Trouble));
        Some(())
    }
}
