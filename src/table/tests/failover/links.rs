//! The simulated guests' connections.

use std::collections::VecDeque;
use std::time::Duration;

use super::world::World;
use crate::table::tests::rig::id;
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
    pub fn connect(&mut self, who: usize, host: usize) {
        self.named += 1;
        let (up, down) = (VecDeque::new(), VecDeque::new());
        self.links[who] = Some(Link { name: self.named, host, admitted: false, up, down });
        let now = self.now;
        self.node(who).guest.handle_connected(now);
    }

    pub fn hang_up(&mut self, who: usize) {
        let Some(link) = self.links[who].take() else { return };
        let host = self.peers.get_mut(link.host).and_then(|peer| peer.node.as_mut());
        host.filter(|_| !self.cut[who][link.host])
            .into_iter()
            .for_each(|node| node.handle_hangup(link.name));
        if let Some(node) = self.peers[who].node.as_mut().filter(|node| !node.is_at_home()) {
            node.guest.handle_disconnected();
        }
    }

    /// Moves a guest's messages, or looks for its host.
    pub fn converse(&mut self, who: usize) {
        let now = self.now;
        let node = self.node(who);
        let hosts = node.host().is_some() || node.is_at_home();
        if hosts || !node.guest.is_linked() || node.has_departed() {
            self.hang_up(who);
            if !hosts
                && !self.peers[who].gone
                && self.peers[who].next_dial.is_none_or(|due| now >= due)
            {
                self.dial(who);
            }
            return;
        }
        let Some(mut link) = self.links[who].take() else { return };
        let flows = |lots: &mut fastrand::Rng, cut: bool| !cut && lots.u64(..=self.delay) == 0;
        let guest = &mut self.peers[who].node.as_mut().unwrap().guest;
        link.up.extend(std::iter::from_fn(|| guest.poll_send(now)));
        let mut ended = false;
        if let Some(host) = self.peers.get_mut(link.host).and_then(|peer| peer.node.as_mut()) {
            let visitor =
                Visitor { id: id(who), ip: Some([10, 0, 0, who as u8].into()), bot: None };
            let arrived =
                if flows(&mut self.lots, self.cut[who][link.host]) { link.up.len() } else { 0 };
            for message in link.up.drain(..arrived) {
                if !ended && (!link.admitted || host.serves(link.name)) {
                    let answer = host.handle_request(now, link.name, visitor, message);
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
            link.down.extend(std::iter::from_fn(|| host.poll_reply(now, link.name)));
            ended |= link.admitted && !host.serves(link.name);
            if flows(&mut self.lots, self.cut[link.host][who]) {
                let guest = &mut self.peers[who].node.as_mut().unwrap().guest;
                link.down.drain(..).for_each(|message| guest.handle_message(now, message));
            } else {
                ended &= !link.admitted;
            }
        }
        self.links[who] = Some(link);
        self.node(who).guest.handle_timeout(now);
        if ended {
            self.hang_up(who);
        }
    }

    fn dial(&mut self, who: usize) {
        let now = self.now;
        self.peers[who].next_dial = Some(now + Duration::from_millis(300));
        let mut others: Vec<_> = (0..self.peers.len()).filter(|&other| other != who).collect();
        others.retain(|&other| !self.cut[who][other] && !self.cut[other][who]);
        self.lots.shuffle(&mut others);
        let node = self.peers[who].node.as_ref().unwrap();
        let (table, last) = (node.table(), node.state().map(|state| state.host.id));
        let serves = |other: &usize| {
            let node = self.peers[*other]
                .node
                .as_ref()
                .filter(|node| node.host().is_some_and(|h| !h.is_closed()));
            node.is_some_and(|node| {
                table.is_none() || table == node.table() || table == node.original()
            })
        };
        match others.iter().copied().find(serves) {
            Some(host) => self.connect(who, host),
            None if others.iter().any(|&other| Some(id(other)) == last) => {
                self.node(who).handle_host_gone(now)
            }
            None => {}
        }
    }
}
