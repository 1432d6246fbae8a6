//! Keeping the table with a host whom the players can reach, and whom that host must call.

use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::Node;
use crate::table::{News, PersonId, TableId};

/// For how long another must be able to serve more players than we do before we hand over.
const OUTDONE: Duration = Duration::from_secs(3);
/// Guests call a host that they can, so such a one waits this long before it calls them.
const THEIR_TURN: Duration = Duration::from_secs(1);

/// A game that has been without its players for this long needs no host.
const ABANDONED: Duration = Duration::from_secs(180);

#[derive(Default)]
pub(super) struct Reachability {
    /// Someone has called us since we last had to step down.
    pub open: bool,
    outdone: Option<Instant>,
    /// Our last term ended in a handover, though our person stays.
    pub stepped_down: bool,
    /// Whether our person was last told that nobody could take over.
    heirless: bool,
    /// When another player was last here, and when all were.
    attended: Option<Instant>,
    complete: Option<Instant>,
}

impl Node {
    pub(super) fn minds_reach(&self) -> bool {
        #[cfg(test)]
        if self.ignores_reach {
            return false;
        }
        self.plays_fair()
    }

    /// This person has got through to our listener.
    pub fn handle_called(&mut self, now: Instant, id: PersonId) {
        self.reachability.open = true;
        self.company.note_link(now, id);
    }

    /// This person has answered a call of ours.
    pub fn handle_reached(&mut self, now: Instant, id: PersonId) {
        self.voter.iter_mut().for_each(|voter| voter.handle_reached(now, id));
        self.company.note_link(now, id);
    }

    /// Those whom to call now and then, only to see whether we can.
    pub fn to_probe(&self) -> impl Iterator<Item = PersonId> {
        // A referee has many boards, and all its players can call it.
        let referees = self.state().is_some_and(|state| state.is_referee(self.me));
        let wanted = self.minds_reach()
            && !referees
            && self.voter.as_ref().is_some_and(|it| it.over.is_none());
        self.fellows().filter(move |_| wanted)
    }

    /// The guests whom we should call as the host, where they listen if we know, and since when.
    pub fn to_call(&self, now: Instant) -> Vec<(PersonId, Option<SocketAddrV4>, Instant)> {
        let wait = if self.reachability.open { THEIR_TURN } else { Duration::ZERO };
        let missed =
            self.host.iter().filter(|_| self.minds_reach()).flat_map(|host| host.missed(now));
        missed.filter(|&(id, _, since)| id != self.me && now >= since + wait).collect()
    }

    /// Whether to take a call from someone who says that they host this table.
    pub fn takes_call(&self, from: PersonId, table: TableId) -> bool {
        let trying = self.guest.is_linked() && Some(table) != self.guest.table();
        let free = self.host.is_none() && !self.guest.is_admitted() && !trying;
        self.plays_fair()
            && free
            && !self.departed
            && !self.guest.is_closed()
            && self.company.knows(from)
    }

    /// Finds who could take the game over, and hands it to one who could serve more of its players.
    pub(super) fn mind_reach(&mut self, now: Instant) {
        let (Some(host), Some(voter)) =
            (self.host.as_mut().filter(|it| !it.is_closed()), &self.voter)
        else {
            self.reachability.outdone = None;
            return;
        };
        let (players, voteless): (Vec<_>, Vec<_>) =
            host.contenders().into_iter().partition(|id| voter.voters.contains(id));
        let served: Vec<_> = players.iter().copied().filter(|&id| host.hears(id)).collect();
        let guests: Vec<_> = served.iter().copied().filter(|&id| id != self.me).collect();
        host.heirs = voter.heirs(now, &guests);
        let attended = !guests.is_empty() || voteless.into_iter().any(|id| host.hears(id));
        if attended {
            self.reachability.attended = Some(now);
        }
        if served.len() == players.len() {
            self.reachability.complete = Some(now);
        }
        // A stall must not pass for having gone: whoever returns could not call a closed heir.
        let awaited = |last: Option<Instant>| {
            self.reachability.heirless && last.is_some_and(|it| now < it + ABANDONED)
        };
        let heirless = match host.heir() {
            None => awaited(self.reachability.attended) || attended,
            Some(heir) => {
                served.len() < players.len()
                    && awaited(self.reachability.complete)
                    && !host.heirs.contains(&(heir.id, true))
            }
        };
        let others =
            voter.in_touch(now).map(|(id, _)| id).filter(|&id| host.state().person(id).is_some());
        let best = others.map(|id| (voter.merit(now, id, &players), id)).max();
        let better = best.filter(|((count, _), _)| *count > served.len() && voter.voters.len() > 2);
        let since = better.map(|_| self.reachability.outdone.unwrap_or(now));
        self.reachability.outdone = since;
        if let Some(((_, heir), _)) =
            better.zip(since).filter(|(_, since)| now >= *since + OUTDONE && !self.departed)
        {
            host.step_down(heir);
            self.collect(now);
            (self.host, self.hosted) = (None, None);
            self.backlog.clear();
            (self.reachability.stepped_down, self.reachability.open) = (true, false);
        }
        if std::mem::replace(&mut self.reachability.heirless, heirless) != heirless {
            self.news.push_back(News::Heir(!heirless));
        }
    }
}
