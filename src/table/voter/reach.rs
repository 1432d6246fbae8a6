//! Whose play each voter could carry as the host, given who can call whom.
//!
//! A link carries play whichever side opened it. But the first release neither calls its guests
//! nor takes a host's call, so where it is at either end the guest has to call.

use std::time::{Duration, Instant};

use super::Voter;
use crate::table::{PersonId, Reach};

/// Voters call each other every few seconds, only to see whether they can.
const PROOF_LASTS: Duration = Duration::from_secs(10);
/// The first such calls are still under way.
const UNTRIED: Duration = Duration::from_secs(2);

impl Voter {
    /// This voter has answered a call of ours.
    pub fn handle_reached(&mut self, now: Instant, id: PersonId) {
        if let Some(fellow) = self.fellows.get_mut(&id) {
            fellow.reached = Some(now);
        }
    }

    fn bit(&self, id: PersonId) -> u8 {
        let place = self.voters.iter().position(|&voter| voter == id);
        place.and_then(|place| 1u8.checked_shl(place as u32)).unwrap_or(0)
    }

    fn calls(&self, now: Instant) -> u8 {
        let proven = self
            .fellows
            .iter()
            .filter(|(_, it)| it.reached.is_some_and(|at| now < at + PROOF_LASTS));
        proven.fold(0, |all, (&id, _)| all | self.bit(id))
    }

    pub(super) fn reach(&self, now: Instant) -> Option<Reach> {
        let (open, calls, me) = (self.open?, self.calls(now), self.bit(self.me.id));
        let served = self.linked(now).filter(|&(id, vote)| match vote.reach {
            Some(theirs) => theirs.calls & me != 0 || calls & self.bit(id) != 0,
            None => open,
        });
        Some(Reach { calls, serves: served.fold(me, |all, (id, _)| all | self.bit(id)), open })
    }

    /// A voter's reach as it tells it, or for the first release as the rest of us find it.
    fn reach_of(&self, now: Instant, id: PersonId) -> Option<Reach> {
        if id == self.me.id {
            return self.reach(now);
        }
        let (bit, (_, vote)) = (self.bit(id), self.linked(now).find(|(other, _)| *other == id)?);
        vote.reach.or_else(|| {
            let others = self.linked(now).filter_map(|(_, vote)| vote.reach);
            let open = others.fold(self.calls(now), |all, it| all | it.calls) & bit != 0;
            let everyone =
                self.linked(now).fold(self.bit(self.me.id), |all, it| all | self.bit(it.0));
            Some(Reach { calls: 0, serves: if open { everyone } else { bit }, open })
        })
    }

    /// How many of these people a voter could serve, and whether newcomers could call it.
    pub fn merit(&self, now: Instant, id: PersonId, people: &[PersonId]) -> (usize, bool) {
        let reach = self.open.and_then(|_| self.reach_of(now, id)).unwrap_or_default();
        (people.iter().filter(|&&other| reach.serves & self.bit(other) != 0).count(), reach.open)
    }

    /// Those who could go on serving all these voters, and whether newcomers could call each.
    pub fn heirs(&self, now: Instant, people: &[PersonId]) -> Vec<(PersonId, bool)> {
        let untried = now < self.born + UNTRIED || self.open.is_none();
        let merits = self.in_touch(now).map(|(id, _)| (id, self.merit(now, id, people)));
        let fit = merits.filter(|(_, (served, _))| untried || *served == people.len());
        fit.map(|(id, (_, open))| (id, open)).collect()
    }
}
