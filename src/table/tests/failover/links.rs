//! The simulated guests' connections.

use std::collections::VecDeque;
use std::time::Duration;

use super::computer::{self, Door, id};
use super::world::World;
use crate::table::*;

/// A guest's connection. Like TCP it keeps order, and stalls or breaks but drops nothing.
pub struct Link {
    name: LinkId,
    pub host: usize,
    admitted: bool,
    up: VecDeque<ToHost>,
    down: VecDeque<ToGuest>,
}

impl World {
    /// Whether a packet from a gets to b, on a link that stands.
    pub fn flows(&self, a: usize, b: usize) -> bool {
        let (from, to) = (self.peers[a].computer, self.peers[b].computer);
        !self.cut[a][b] && !from.offline && !to.offline && to.asleep.is_none()
    }

    /// Whether a's call gets through to b's computer.
    pub fn gets_through(&self, a: usize, b: usize) -> bool {
        a != b && self.peers[b].computer.door == Door::Open && self.flows(a, b) && self.flows(b, a)
    }

    /// Calls someone, and tells both if they answer.
    fn call(&mut self, from: usize, to: usize) -> bool {
        let answers = self.gets_through(from, to)
            && self.peers[to].node.as_ref().is_some_and(|it| !it.has_departed());
        if answers {
            let (here, there) = (self.time(from), self.time(to));
            self.node(from).handle_reached(here, id(to));
            self.node(to).handle_called(there, id(from));
        }
        answers
    }

    pub fn connect(&mut self, who: usize, host: usize) {
        self.hang_up(who);
        self.named += 1;
        let (up, down) = (VecDeque::new(), VecDeque::new());
        self.links[who] = Some(Link { name: self.named, host, admitted: false, up, down });
        let (here, there) = (self.time(who), self.time(host));
        self.node(who).guest.handle_connected(here);
        if self.peers[host].computer.door == Door::Open {
            self.node(host).handle_called(there, id(who));
        }
    }

    pub fn hang_up(&mut self, who: usize) {
        let Some(link) = self.links[who].take() else { return };
        if link.host < self.peers.len() && self.flows(who, link.host) {
            let now = self.time(link.host);
            self.peers[link.host]
                .node
                .iter_mut()
                .for_each(|node| node.handle_hangup(now, link.name));
        }
        if let Some(node) = self.peers[who].node.as_mut().filter(|node| !node.is_at_home()) {
            node.guest.handle_disconnected();
        }
    }

    /// Moves a guest's messages, or looks for its host.
    pub fn converse(&mut self, who: usize) {
        let now = self.time(who);
        let node = self.node(who);
        let hosts = node.host().is_some() || node.is_at_home();
        if hosts || !node.guest.is_linked() || node.has_departed() {
            self.hang_up(who);
            if !hosts
                && !self.peers[who].gone
                && self.peers[who].next_dial.is_none_or(|due| self.now >= due)
            {
                self.dial(who);
            }
            return;
        }
        let Some(mut link) = self.links[who].take() else { return };
        let guest = &mut self.peers[who].node.as_mut().unwrap().guest;
        link.up.extend(std::iter::from_fn(|| guest.poll_send(now)));
        let ended =
            self.peers.get(link.host).is_some_and(|it| it.is_awake()) && self.carry(who, &mut link);
        self.links[who] = Some(link);
        self.node(who).guest.handle_timeout(now);
        if ended {
            self.hang_up(who);
        }
    }

    /// Returns whether the host has ended the link.
    fn carry(&mut self, who: usize, link: &mut Link) -> bool {
        let (here, there) = (self.time(who), self.time(link.host));
        let [up, down] = [(who, link.host), (link.host, who)]
            .map(|(a, b)| self.flows(a, b) && self.lots.u64(..=self.delay) == 0);
        let old = [who, link.host].iter().any(|&it| self.peers[it].computer.first_release);
        let (host, mut ended) = (self.peers[link.host].node.as_mut().unwrap(), false);
        let visitor = Visitor { id: id(who), ip: Some([10, 0, 0, who as u8].into()), bot: None };
        for mut message in link.up.drain(..if up { link.up.len() } else { 0 }) {
            if let (ToHost::Hello(hello), true) = (&mut message, old) {
                (hello.digest, hello.thought) = (None, None);
            }
            if !ended && (!link.admitted || host.serves(link.name)) {
                let answer = host.handle_request(there, link.name, visitor, message);
                (link.admitted, ended) = (answer.is_ok(), answer.is_err());
                let elsewhere = ["other_table", "not_hosting", "host_lost"];
                link.down.extend(
                    answer
                        .err()
                        .filter(|why| !elsewhere.contains(&&*why.code))
                        .map(ToGuest::Closed),
                );
            }
        }
        link.down.extend(std::iter::from_fn(|| host.poll_reply(there, link.name)));
        ended |= link.admitted && !host.serves(link.name);
        if down {
            let guest = &mut self.node(who).guest;
            link.down.drain(..).for_each(|message| guest.handle_message(here, message));
        }
        ended && (down || !link.admitted)
    }

    fn dial(&mut self, who: usize) {
        let now = self.time(who);
        self.peers[who].next_dial = Some(self.now + Duration::from_millis(300));
        let mut others: Vec<_> =
            (0..self.peers.len()).filter(|&it| self.gets_through(who, it)).collect();
        self.lots.shuffle(&mut others);
        let node = self.node(who);
        let (table, last) = (node.guest.table(), node.state().map(|state| state.host.id));
        let (voting, heirs) = (node.fellows().next().is_some(), node.heirs());
        for other in others {
            let there = self.time(other);
            let answers = heirs.iter().any(|(heir, _)| *heir == id(other)) && self.call(who, other);
            let node = self.peers[other].node.as_ref();
            let hosts = node.filter(|node| node.host().is_some_and(|host| !host.is_closed()));
            if hosts
                .is_some_and(|it| table.is_none() || table == it.table() || table == it.original())
            {
                return self.connect(who, other);
            }
            if answers && node.is_some_and(|it| it.refusal(there).code == "host_lost") {
                self.node(who).handle_host_missed(now);
            }
            if Some(id(other)) == last && !(answers && voting) {
                self.node(who).handle_host_gone(now);
            }
        }
    }

    /// A runner's own calls: to see whom it can reach, to its missed guests, and to a rival table.
    pub fn make_calls(&mut self, who: usize) {
        let (now, round) = (self.time(who), self.steps + who as u64);
        if !round.is_multiple_of(4) || self.node(who).has_departed() {
            return;
        }
        let (node, old) =
            (self.peers[who].node.as_ref().unwrap(), self.peers[who].computer.first_release);
        // The first release calls only to make its voters' links.
        let probes: Vec<_> = if old { node.fellows().collect() } else { node.to_probe().collect() };
        let (missed, table) = (node.to_call(now), node.table());
        if round.is_multiple_of(12) {
            probes.into_iter().for_each(|fellow| _ = self.call(who, computer::who(fellow)));
        }
        for guest in missed.into_iter().map(|(missed, ..)| computer::who(missed)) {
            if self.call(who, guest) && self.node(guest).takes_call(id(who), table.unwrap()) {
                self.connect(guest, who);
            }
        }
        let lineage: Vec<_> = self.node(who).lineage().collect();
        let rival = |other: usize| {
            let (theirs, ours) = (self.peers[other].computer.door, self.peers[who].computer.door);
            let heard =
                other != who && theirs != Door::Nat && ours == Door::Open && self.flows(other, who);
            let node = self.peers[other]
                .node
                .as_ref()
                .filter(|_| heard && self.peers[other].is_awake())?;
            let (table, after) = (node.table()?, node.original());
            let related = lineage.contains(&table) || after.is_some_and(|it| lineage.contains(&it));
            let (summary, _) = related.then(|| node.announcement())??;
            let people = summary.seats.iter().flatten().count() + usize::from(summary.watching);
            Some(Rival { table, after, host: id(other), people, playing: summary.playing })
        };
        let rivals: Vec<_> = (0..self.peers.len()).filter_map(rival).collect();
        let drawn = self.node(who).handle_rivals(now, &rivals);
        if let Some(rival) = rivals.iter().find(|rival| Some(rival.table) == drawn) {
            self.call(who, computer::who(rival.host));
        }
    }
}
