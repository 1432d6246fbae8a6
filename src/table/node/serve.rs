//! A node as the host: taking office, losing it, and what passes between host, voter and journal.

use std::time::Instant;

use super::Node;
use crate::reason::{Cause, Reason};
use crate::table::transcript::Transcript;
use crate::table::voter::Voter;
use crate::table::{
    Epoch, HOSTLESS, Host, JournalFrame, LinkId, PersonId, Summary, TableState, ToGuest, ToHost,
    Visitor,
};

/// Our own guest's link. The caller's names start at 1.
const HOME: LinkId = 0;

impl Node {
    pub fn host(&self) -> Option<&Host> {
        self.host.as_ref()
    }

    /// Whether the link has been let in by the host that we are now.
    pub fn serves(&self, link: LinkId) -> bool {
        self.host.as_ref().is_some_and(|host| host.serves(link))
    }

    /// Who made the latest move of the game that we host.
    pub fn last_mover(&self) -> Option<PersonId> {
        let game = self.host.as_ref()?.state().running()?;
        Some(game.player(game.plies.last()?.seat)?.id)
    }

    /// What to tell the hall, if that is for us to do, and a number that rises with each new host.
    /// A host with too few voters speaks too, so that they can find it.
    pub fn announcement(&self) -> Option<(Summary, u64)> {
        if let Some(host) = &self.host {
            return (!host.is_closed() && !self.departed)
                .then(|| (host.summary(), term(host.epoch(), host.state())));
        }
        let state = self.state().filter(|state| state.host.id == self.me)?;
        let voter = self.voter.as_ref().filter(|voter| voter.leads() && !self.departed)?;
        Some((Summary::of(state), term(voter.holding().last, state)))
    }

    /// What a guest says on a link to our door. An error refuses the link.
    pub fn handle_request(
        &mut self,
        now: Instant,
        link: LinkId,
        visitor: Visitor,
        mut message: ToHost,
    ) -> Result<(), Reason> {
        if let (ToHost::Hello(hello), Some((original, until))) = (&mut message, self.original)
            && hello.table == Some(original)
        {
            let next = hello.next.filter(|&next| next <= until);
            // Our own guest, or one who has yet to see the end of a game that the copy holds.
            if link == HOME || hello.forsakes || (!self.forked && next.is_some()) {
                (hello.table, hello.next) = (self.table, next);
            }
        }
        let refusal = self.refusal(now);
        let host = self.host.as_mut().filter(|host| !host.is_closed() || host.serves(link));
        host.ok_or(refusal)?.handle_message(now, link, visitor, message)
    }

    /// Why we let nobody in while we are not the host.
    pub fn refusal(&self, now: Instant) -> Reason {
        if self.has_waited(now, self.patience()) {
            Reason::of(Cause::HostLost)
        } else {
            Reason::of(Cause::NotHosting)
        }
    }

    pub fn handle_hangup(&mut self, now: Instant, link: LinkId) {
        self.host.iter_mut().for_each(|host| host.handle_disconnected(now, link));
    }

    pub fn poll_reply(&mut self, now: Instant, link: LinkId) -> Option<ToGuest> {
        self.host.as_mut()?.poll_send(now, link)
    }

    /// Our own person has gone. Returns whether a game waits for them to resume it. A host who
    /// only watches hands over; one who plays is absent like anybody else.
    pub fn depart(&mut self, now: Instant, journalled: bool) -> bool {
        self.departed = true;
        self.report(now);
        self.handle_hangup(now, HOME);
        let running = self.voter.as_ref().is_some_and(|voter| !voter.is_concluded());
        match &mut self.host {
            Some(host) if host.is_closed() => false,
            Some(host) if !running || !journalled || host.can_be_spared() => {
                host.close(now);
                false
            }
            Some(_) => running,
            // Even a player who does not vote has a layout to keep.
            None => {
                running
                    || self.abstains
                    || self.state().is_some_and(|state| {
                        state.running().is_some()
                            && state.game.layouts().is_some()
                            && state.seat_of(self.me).is_some()
                    })
            }
        }
    }

    pub fn has_departed(&self) -> bool {
        self.departed
    }

    /// Whether we have handed over, and the heir has yet to confirm it.
    pub fn owes_handover(&self) -> bool {
        self.voter.as_ref().is_some_and(|voter| voter.owes().is_some())
    }

    /// A running game has a host here while the log names us and enough voters answer. So a table
    /// that cannot make a move final takes none, and its clocks stand still.
    pub fn mind_office(&mut self, now: Instant) {
        let minds_reach = self.minds_reach();
        if let Some(voter) = &mut self.voter {
            #[cfg(test)]
            {
                voter.quorum = self.false_quorum.unwrap_or(voter.quorum);
            }
            voter.open = Some(self.reachability.open).filter(|_| minds_reach);
            voter.unserved = self.outage.map(|outage| outage.since);
            voter.settle(now);
            let in_office = voter.leads() && (voter.has_quorum(now) || voter.is_concluded());
            // After a handover our log is still the start of that epoch's, but not of a later one's.
            let current = |host: &Host| host.is_closed() && host.epoch() == voter.holding().promise;
            let handed_over = !voter.leads() && self.host.as_ref().is_some_and(current);
            if !in_office && !handed_over {
                (self.host, self.hosted) = (None, None);
                self.backlog.clear();
            }
            let ready = voter.over.is_none() && voter.saved == Some(voter.holding());
            let vacant = self.host.is_none() && !self.departed;
            if let (true, Some(table)) = (in_office && ready && vacant, self.table) {
                let entries = voter.entries(voter.end()).to_vec();
                let host = Host::restore(table, entries, &self.secrets, now, self.lots.u64(..));
                let host = host.map(|host| host.inheriting(&self.evening));
                self.host = host.inspect_err(|why| log::error!("cannot host: {why:?}")).ok();
                self.reachability.stepped_down = false;
            }
        }
        self.collect(now);
        let Some(host) = &mut self.host else { return };
        host.set_surroundings(self.account.surroundings, self.guest.capabilities());
        let finals = self.voter.as_ref().map_or(u64::MAX, |voter| {
            // Our own farewell follows the handover, and so waits for the heir.
            voter.finals.min(voter.end() - u64::from(voter.owes().is_some()))
        });
        host.handle_final(finals.min(self.buffer.end));
    }

    /// Moves the host's frames on. Those after a game wait until its end is final, since until
    /// then another host may yet go on with the game.
    pub(super) fn collect(&mut self, now: Instant) {
        let Some(host) = &mut self.host else { return };
        self.backlog.extend(host.poll_write());
        loop {
            if let Some(voter) = &mut self.voter {
                voter.frames.drain(..).for_each(|frame| self.buffer.write(frame));
            }
            self.voter.take_if(|voter| voter.is_concluded());
            if self.voter.as_ref().is_some_and(|voter| voter.over.is_some() || !voter.leads()) {
                return;
            }
            match (self.backlog.pop_front(), &mut self.voter) {
                (None, _) => return,
                (Some(JournalFrame::Secret(layout)), _) => self.keep_secret(layout),
                (Some(JournalFrame::Entry(entry)), Some(voter)) => voter.append(entry),
                (Some(JournalFrame::Entry(entry)), None) => {
                    self.hosted = Transcript::with(self.hosted.take(), &entry);
                    // A copy's `Started` is history: its voting starts with `Copied`.
                    let copied = self.original.is_some_and(|(_, until)| entry.index < until);
                    if entry.event.starts_voting() && !copied {
                        self.enlisted = Some(entry.index + 1);
                        let start = self.hosted.clone();
                        self.voter = start.and_then(|start| Voter::new(now, self.me, start));
                        self.voter.iter_mut().for_each(|voter| voter.presumed = now + HOSTLESS);
                    }
                    self.buffer.write(JournalFrame::Entry(entry));
                }
                (Some(other), _) => self.buffer.write(other),
            }
        }
    }

    /// Links our guest to our host, if we have one. Returns whether they said anything.
    pub(super) fn talk_at_home(&mut self, now: Instant) -> bool {
        if self.at_home && !self.serves(HOME) {
            self.at_home = false;
            self.guest.handle_disconnected();
        }
        let Some(host) = self.host.as_ref().filter(|_| !self.departed) else { return false };
        if !self.at_home {
            if host.is_closed() || self.guest.is_closed() {
                return false;
            }
            self.at_home = true;
            self.guest.handle_disconnected();
            self.guest.handle_connected(now);
        }
        // Our own link cannot fail, so it has no timeout: not even after the lid was closed.
        self.guest.handle_message(now, ToGuest::Beat);
        let mut talked = false;
        while let Some(message) = self.poll_reply(now, HOME) {
            self.guest.handle_message(now, message);
            talked = true;
        }
        self.enlist(now);
        while let Some(message) = self.guest.poll_send(now) {
            let visitor = Visitor { id: self.me, ip: None, bot: None };
            if let Err(reason) = self.handle_request(now, HOME, visitor, message) {
                self.guest.close(reason);
            }
            talked = true;
        }
        talked
    }

    /// Whether the guest's link, if it has one, is to our own host.
    pub fn is_at_home(&self) -> bool {
        self.at_home
    }
}

/// An election raises the epoch, and a handover only the count of hosts.
fn term(epoch: Epoch, state: &TableState) -> u64 {
    u64::from(epoch.counter) << 32 | u64::from(state.term)
}
