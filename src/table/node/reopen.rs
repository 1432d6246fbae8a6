//! Going on under a new id, with a copy of the final entries: between games when the host has
//! gone, and in a game when too few voters remain. Two copies of one table do no harm.

use std::time::{Duration, Instant};

use super::Node;
use crate::reason::Reason;
use crate::table::{GRACE, HOSTLESS, Host, JournalFrame, TableId};

/// How long each player leaves the reopening to the one before.
const COURTESY: Duration = Duration::from_millis(1500);
/// With no sign of whose fault it is, how long a table with nothing running is waited for.
const IDLE_WAIT: Duration = Duration::from_secs(20);

impl Node {
    /// The host's computer says that nothing listens there, or another player has lost it too.
    pub fn handle_host_gone(&mut self, now: Instant) {
        if self.lost.is_some() {
            self.orphaned.get_or_insert(now);
        }
    }

    /// Whether any copy of the table will do. A link that only blinks must not lead away from a table
    /// that is alive, to a copy that somebody made while they were cut off.
    pub(super) fn forsakes(&self, now: Instant) -> bool {
        let (Some(state), Some(lost)) = (self.state(), self.lost) else { return false };
        if state.running().is_some() && state.game.live().is_none() {
            // Those who lost the host together do not notice it at quite the same time.
            return now >= lost + GRACE - HOSTLESS;
        }
        self.orphaned.is_some() || now >= lost + HOSTLESS
    }

    /// Whether it is our turn to [`Self::reopen`] a table at which no board game runs.
    pub fn should_reopen(&mut self, now: Instant) -> bool {
        self.take_news(now);
        let (Some(state), Some(lost)) = (self.state(), self.lost) else { return false };
        let live = state.game.live().is_some();
        if self.host.is_some() || self.departed || (state.running().is_some() && !live) {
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
        let since = self.orphaned.unwrap_or(lost + patience);
        place.is_some_and(|place| now >= since + COURTESY * place as u32)
    }

    /// Hosts a copy of the table. A round is void; a board game goes on, unrated.
    pub fn reopen(&mut self, now: Instant, table: TableId) -> Result<(), Reason> {
        self.take_news(now);
        let adrift = self.lost.is_some() && self.host.is_none();
        let known = self.shown.as_ref().zip(self.table).filter(|_| adrift);
        let (shown, original) = known.ok_or_else(|| Reason::new("nobody_away"))?;
        let (until, seed) = (shown.end(), self.lots.u64(..));
        let me = self.guest.person(self.me);
        let host = Host::copy(table, shown.entries.clone(), me, &self.secrets, now, seed)?;
        self.forked = shown.state.running().is_some();
        self.move_to(table);
        self.buffer.write(JournalFrame::Copy { of: original, until });
        (self.host, self.original) = (Some(host), Some((original, until)));
        self.enlisted = Some(until);
        Ok(())
    }
}
