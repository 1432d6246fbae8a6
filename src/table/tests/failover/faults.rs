//! What goes wrong in the simulation.

use std::time::Duration;

use super::computer::id;
use super::world::World;
use crate::table::*;

impl World {
    /// The host as often as not.
    fn victim(&mut self) -> usize {
        let host = self
            .peers
            .iter()
            .position(|peer| peer.node.as_ref().is_some_and(|n| n.host().is_some()));
        host.filter(|_| self.lots.bool()).unwrap_or(self.lots.usize(..self.peers.len()))
    }

    pub fn isolate(&mut self, who: usize, cut: bool) {
        (0..self.peers.len())
            .for_each(|other| (self.cut[who][other], self.cut[other][who]) = (cut, cut));
    }

    pub fn heal(&mut self) {
        self.cut.iter_mut().for_each(|row| row.fill(false));
        self.peers.iter_mut().for_each(|peer| peer.computer.offline = false);
    }

    /// Keeps one person away for about this long, by their own fault or by the network's.
    pub fn keep_away(&mut self, ms: u64) {
        let (who, until) = (self.victim(), self.now + Duration::from_millis(ms));
        match self.lots.u8(..5) {
            0 if self.peers[who].node.is_some() => {
                self.crash(who);
                self.peers[who].restart = Some(until);
            }
            1 => self.peers[who].computer.asleep = Some(until),
            2 => self.peers[who].computer.offline = true,
            3 => (0..self.peers.len()).for_each(|other| self.cut[who][other] = true),
            _ => self.isolate(who, true),
        }
    }

    /// Whoever may claim does so before long, or now and then goes on at a copy.
    pub fn lose_patience(&mut self, who: usize) {
        let (now, peer) = (self.time(who), &mut self.peers[who]);
        let Some(node) =
            peer.node.as_mut().filter(|_| peer.computer.asleep.is_none() && !peer.gone)
        else {
            return;
        };
        let Some(state) =
            node.state().filter(|it| it.seat_of(id(who)).is_some() && it.running().is_some())
        else {
            return;
        };
        if peer.linked {
            if (0..state.terms.seats).any(|seat| state.is_away(seat)) && !node.guest.awaits_answer()
            {
                node.guest.submit(None, Action::Claim);
            }
        } else if self.lots.u8(..8) > 0 {
            let _too_early = node.claim_alone(now);
        } else if node.has_waited(now, GRACE) && node.host().is_none() {
            self.reopen(who);
        }
    }

    pub fn give_in(&mut self, who: usize, action: Action) {
        self.node(who).guest.submit(None, action);
        let game = self.peers[who].node.as_ref().and_then(|node| node.state()?.running());
        let place = game.and_then(|game| Some((game.stamp?.id, game.seat_of(id(who))?)));
        self.truth.resigned.extend(place.filter(|it| !self.truth.told_out.contains(it)));
    }

    pub fn strike(&mut self) {
        let (count, who) = (self.peers.len(), self.victim());
        let whole = !self.peers.iter().any(|peer| peer.gone || peer.wiped);
        let running = self.peers[who].is_awake();
        let soon = self.now + Duration::from_millis(self.lots.u64(..7000));
        match self.lots.u8(..26) {
            0..=2 => {
                let sides: Vec<_> = (0..count).map(|_| self.lots.bool()).collect();
                self.cut = sides.iter().map(|a| sides.iter().map(|b| a != b).collect()).collect();
            }
            3 | 4 => self.isolate(who, true),
            5 => self.cut[who][self.lots.usize(..count)] = true,
            6 | 7 | 18 => self.heal(),
            8 => (self.loss, self.delay) = (self.lots.f32() * 0.4, self.lots.u64(..6)),
            9 => self.hang_up(who),
            10..=13 if running => {
                self.crash(who);
                self.peers[who].restart = Some(soon);
            }
            14 if running && whole && count > 3 => {
                self.crash(who);
                let peer = &mut self.peers[who];
                (peer.gone, peer.wiped) =
                    if self.lots.bool() { (true, false) } else { (false, true) };
                peer.journals.retain(|_, _| !peer.wiped);
                if peer.wiped {
                    peer.shelf = Default::default();
                }
                peer.restart = peer.wiped.then_some(self.now);
            }
            15 | 16 if running && whole => self.give_in(who, Action::Leave),
            17 if running && self.lots.u8(..3) == 0 => self.give_in(who, Action::Resign),
            19 => (0..count).for_each(|other| self.cut[who][other] = true),
            20 => (0..count).for_each(|other| self.cut[other][who] = true),
            21 => self.peers[who].computer.offline = true,
            22 if running => self.peers[who].computer.asleep = Some(soon),
            23 => self.peers[who].ponders = Some(soon + Duration::from_secs(8)),
            _ if running => drop(self.peers[who].speak()),
            _ => {}
        }
    }
}
