//! Going on under a new id, with a copy of the final entries: between games when the host has
//! gone, and in a game when too few voters remain. Two copies of one table do no harm.

use std::time::{Duration, Instant};

use super::{Node, Outage};
use crate::reason::Reason;
use crate::table::{GRACE, HOSTLESS, Host, JournalFrame, STALL, TableId};

/// How long each player leaves the reopening to the one before.
const COURTESY: Duration = Duration::from_millis(1500);
/// With no sign of whose fault it is, how long a table with nothing running is waited for.
const IDLE_WAIT: Duration = Duration::from_secs(20);

impl Node {
    /// Whether any copy of the table will do. A link that only blinks must not lead away from a table
    /// that is alive, to a copy that somebody made while they were cut off.
    pub(super) fn forsakes(&self, now: Instant) -> bool {
        let (Some(state), Some(outage)) = (self.state(), self.outage) else { return false };
        if state.running().is_some() && state.game.live().is_none() {
            // Those who lost the host together do not notice it at quite the same time.
            return now >= outage.since + GRACE - HOSTLESS;
        }
        outage.orphaned.is_some() || now >= outage.since + self.patience()
    }

    /// Whether it is our turn to [`Self::reopen`] a table at which no board game runs.
    pub fn should_reopen(&mut self, now: Instant) -> bool {
        self.take_news(now);
        let (Some(state), Some(outage)) = (self.state(), self.outage) else { return false };
        let live = state.game.live().is_some();
        let reserved = state.reservation.is_some();
        if self.host.is_some() || self.departed || reserved || (state.running().is_some() && !live)
        {
            return false;
        }
        // The client may yet be told of this table, whose journal must then have our layouts.
        if !self.buffer.is_begun() {
            return false;
        }
        if self.voter.as_ref().is_some_and(|voter| voter.leads()) {
            return true;
        }
        let players = state.players().filter(|&id| id != state.host.id);
        let place = players.chain([state.host.id]).position(|id| id == self.me);
        let patience = if state.running().is_some() { GRACE } else { IDLE_WAIT };
        let since = outage.orphaned.unwrap_or(outage.since + patience);
        // The others have been calling us. If none has got through, they go first.
        let others = state.players().filter(|&id| id != state.host.id && id != self.me).count();
        let walled = if self.reachability.open || !self.plays_fair() || others == 0 {
            0
        } else {
            others + 1
        };
        place.is_some_and(|place| now >= since + COURTESY * (place + walled) as u32)
    }

    /// Whether the host has said goodbye, and no player has reopened the table in their time.
    /// A tournament's board is never reopened, so only a board game there outlasts a stall.
    pub(super) fn is_deserted(&self, now: Instant) -> bool {
        if let Some(state) = self.state().filter(|state| state.reservation.is_some()) {
            let goes_on = state.running().is_some() && state.game.live().is_none();
            return !goes_on && self.has_waited(now, STALL + HOSTLESS);
        }
        let (Some(state), Some(Outage { goodbye: true, since, .. })) = (self.state(), self.outage)
        else {
            return false;
        };
        let waits = (state.running().is_some() && state.game.live().is_none())
            || state.heirs().contains(&self.me);
        let players = state.players().filter(|&id| id != state.host.id).count() as u32;
        !waits && now >= since + HOSTLESS + COURTESY * 2 * players
    }

    /// Hosts a copy of the table. A round is void; a board game goes on, unrated.
    pub fn reopen(&mut self, now: Instant, table: TableId) -> Result<(), Reason> {
        self.take_news(now);
        let adrift = self.outage.is_some() && self.host.is_none();
        let known = self.shown.as_ref().zip(self.table).filter(|_| adrift);
        let (shown, original) = known.ok_or_else(|| Reason::new("nobody_away"))?;
        if shown.state.reservation.is_some() {
            return Err(Reason::new("tournament_board"));
        }
        let (until, seed) = (shown.end(), self.lots.u64(..));
        let me = self.guest.person(self.me);
        let host = Host::copy(table, shown.entries.clone(), me, &self.secrets, now, seed)?;
        let host = host.inheriting(&self.evening);
        self.forked = shown.state.running().is_some();
        if self.guest.table() != Some(original) {
            self.guest.redirect(original);
        }
        self.move_to(table);
        self.buffer.write(JournalFrame::Copy { of: original, until });
        (self.host, self.original) = (Some(host), Some((original, until)));
        self.enlisted = Some(until);
        Ok(())
    }
}
