//! Being away: our own lost link, others' grace, claims, and the ticket that leads back.

use std::time::{Duration, Instant};

use super::Session;
use crate::client::Update;
use crate::games::{Ending, Reason, Seat};
use crate::store::{Record, Role, Ticket};
use crate::table::{Event, GRACE, TableState};

/// Someone whom the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    /// None while our own link is lost: nobody can tell which end is away.
    pub seat: Option<Seat>,
    /// Until the others may claim.
    pub left: Duration,
    /// Whether we may claim now.
    pub claimable: bool,
}

impl Session {
    /// In a running board game, the absence that will run out first.
    pub fn absence(&self) -> Option<Absence> {
        let board = self.shown().filter(|board| !self.closed && board.turn().is_some())?;
        let plays = self.seat().is_some_and(|seat| board.is_in(seat));
        if let Some(lost) = self.lost {
            let left = GRACE.saturating_sub(lost.elapsed());
            return Some(Absence {
                seat: None,
                left,
                claimable: left.is_zero() && self.faces_host(),
            });
        }
        let absent = (0..board.state.terms.seats)
            .filter(|&seat| board.state.is_away(seat) && board.is_in(seat));
        let absence = |seat| {
            let left = board.grace_left(seat);
            Absence { seat: Some(seat), left, claimable: plays && left.is_zero() }
        };
        absent.map(absence).min_by_key(|absence| absence.left)
    }

    /// Whether our only opponent is the host.
    fn faces_host(&self) -> bool {
        let duel =
            |state: &&TableState| state.terms.seats == 2 && state.seat_of(state.host.id).is_some();
        self.state().filter(duel).is_some() && self.seat().is_some()
    }

    /// With no host to referee it, a claim is a note on this computer alone.
    pub(super) fn claim_alone(&mut self) -> Result<(), Reason> {
        let absence = self.absence().ok_or_else(|| Reason::new("no_game"))?;
        if !self.faces_host() {
            return Err(Reason::new("host_away"));
        }
        let (Some(seat), true) = (self.seat(), absence.claimable) else {
            return Err(Reason::new("grace_running").with("seconds", absence.left.as_secs() + 1));
        };
        let clocks = self.state().and_then(TableState::running).map(|game| game.clocks.clone());
        let over = Event::Over {
            ending: Ending::win("claimed", vec![seat]),
            clocks: clocks.unwrap_or_default(),
        };
        [Event::Claimed(1 - seat), over]
            .iter()
            .try_for_each(|event| self.follow(event, 0, Instant::now()))?;
        self.close(Reason::new("left"));
        Ok(())
    }

    /// A player waits for as long as they like. Anyone else gives a lost table up after a minute.
    pub(super) fn watch_link(&mut self) {
        let plays = self.seat().is_some() && self.turn().is_some();
        if !self.closed && !plays && self.lost.is_some_and(|lost| lost.elapsed() >= GRACE) {
            self.close(Reason::new("table_lost"));
        }
    }

    /// Keeps a ticket while we play in or host a board game, and removes it after. Returns whether
    /// one was removed.
    pub(super) fn keep_ticket(&mut self) -> Option<bool> {
        let (state, folder, table) = (self.state()?, self.folder.as_ref()?, self.table?);
        let visiting = || Some(Role::Guest { address: self.address?, host: state.host.id });
        let role =
            self.charter.clone().map(Role::Host).or_else(|| self.seat().and_then(|_| visiting()));
        let game = state.running().filter(|_| state.game.live().is_none() && !self.closed);
        let (Some(game), Some(role)) = (game, role) else {
            return Some(Ticket::remove(folder, table));
        };
        let mut players: Vec<_> =
            game.players.iter().flatten().map(|player| player.label()).collect();
        players.dedup();
        let ticket =
            Ticket { table, game: state.setup.game.clone(), players, issued: Record::now(), role };
        self.updates.extend(ticket.save(folder).err().map(Update::Trouble));
        Some(false)
    }
}
