//! Taking over from a host that a majority has lost.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use super::Voter;
use crate::table::{Entry, Epoch, Event, HOSTLESS, Holding, JournalFrame, PersonId, Vote};

/// How long a voter leaves the field to each one that is better placed.
const COURTESY: Duration = Duration::from_millis(700);
/// How long a host that cannot step down may leave us without a link.
const UNSERVED: Duration = Duration::from_secs(6);

impl Voter {
    pub(super) fn is_lost(&self, now: Instant) -> bool {
        !self.leads() && now >= self.led + HOSTLESS
    }

    pub(super) fn promise(&mut self, now: Instant, epoch: Epoch) {
        (self.promise, self.promised, self.led, self.ripe) = (epoch, now, now, None);
        self.fellows.values_mut().for_each(|fellow| fellow.cursor = None);
        self.frames.push(JournalFrame::Promise(epoch));
    }

    pub(super) fn call_election(&mut self, now: Instant) {
        self.promise(now, self.promise.raised_by(self.me.id));
    }

    pub(super) fn campaign(&mut self, now: Instant) {
        let (own, majority) = (self.holding(), self.voters.len() / 2 + 1);
        let candidate = own.last != own.promise && own.promise.is_raised_by(self.me.id);
        // A voter's log stands still from its promise until that epoch has a host.
        let backs = |theirs: &Holding| theirs.promise == own.promise && theirs.rank() <= own.rank();
        let backers = self.holdings().filter(backs).count();
        if candidate && self.saved == Some(own) && backers + 1 >= majority {
            let event = Event::Host(self.me.clone());
            return self.append(Entry { epoch: own.promise, index: own.end, cause: None, event });
        }
        if self.voters.len() > 2 && self.should_depose(now, majority) {
            return self.call_election(now);
        }
        if self.voters.len() > 2 && self.is_stranded(now, majority) {
            self.appealed = self.unserved;
            return self.call_election(now);
        }
        let lost = self.in_touch(now).filter(|(_, vote)| vote.lost);
        let lost: Vec<_> = lost.map(|(id, vote)| (id, vote.holding.rank())).collect();
        if self.voters.len() <= 2 || !self.is_lost(now) || lost.len() + 1 < majority {
            self.ripe = None;
            return;
        }
        // Only the best log can win. If its holder serves few, it hands the table on.
        let merit = |id, rank| {
            let place = self.voters.iter().position(|&voter| voter == id);
            (rank, self.merit(now, id, &self.voters), Reverse(place))
        };
        let ours = merit(self.me.id, own.rank());
        let better = lost.iter().filter(|&&(id, rank)| merit(id, rank) > ours);
        let wait = COURTESY * better.count() as u32;
        if now >= *self.ripe.get_or_insert(now) + wait {
            self.call_election(now);
        }
    }

    /// Whether the host does not serve us, someone could serve more, and it cannot step down: it is
    /// the first release, or it reaches too few voters to open its table.
    fn should_depose(&self, now: Instant, majority: usize) -> bool {
        let host = || self.in_touch(now).find(|(_, vote)| vote.leads);
        let Some((host, vote)) = self.has_waited(now).then(host).flatten() else { return false };
        let serves = |id| self.merit(now, id, &self.voters).0;
        (vote.reach.is_none() || serves(host) < self.quorum)
            && self.in_touch(now).count() + 1 >= majority
            && self.voters.iter().any(|&id| serves(id) > serves(host))
    }

    /// Whether we hear of the host only through a first release that could serve us itself. It
    /// cannot tell the host of us, so we ask for an election, once in each outage.
    fn is_stranded(&self, now: Instant, majority: usize) -> bool {
        let is_bridge = |(id, vote): (PersonId, &Vote)| {
            vote.reach.is_none() && !vote.lost && self.merit(now, id, &[self.me.id]).0 == 1
        };
        self.has_waited(now)
            && self.is_lost(now)
            && self.appealed != self.unserved
            && self.in_touch(now).count() + 1 >= majority
            && self.in_touch(now).any(is_bridge)
    }

    fn has_waited(&self, now: Instant) -> bool {
        self.unserved.is_some_and(|since| now >= since.max(self.promised) + UNSERVED)
    }
}
