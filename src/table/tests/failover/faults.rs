//! What goes wrong in the simulation.

use std::time::Duration;

use super::world::World;
use crate::table::*;

impl World {
    pub fn strike(&mut self) {
        let count = self.peers.len();
        let host = self
            .peers
            .iter()
            .position(|peer| peer.node.as_ref().is_some_and(|n| n.host().is_some()));
        let who = host.filter(|_| self.lots.bool()).unwrap_or(self.lots.usize(..count));
        let whole = !self.peers.iter().any(|peer| peer.gone || peer.wiped);
        let running = self.peers[who].node.is_some();
        match self.lots.u8(..20) {
            0..=2 => {
                let sides: Vec<_> = (0..count).map(|_| self.lots.bool()).collect();
                self.cut = sides.iter().map(|a| sides.iter().map(|b| a != b).collect()).collect();
            }
            3 | 4 => (0..count)
                .for_each(|other| (self.cut[who][other], self.cut[other][who]) = (true, true)),
            5 => self.cut[who][self.lots.usize(..count)] = true,
            6 | 7 => self.cut.iter_mut().for_each(|row| row.fill(false)),
            8 => (self.loss, self.delay) = (self.lots.f32() * 0.4, self.lots.u64(..6)),
            9 => self.hang_up(who),
            10..=13 if running => {
                self.crash(who);
                self.peers[who].restart =
                    Some(self.now + Duration::from_millis(self.lots.u64(..7000)));
            }
            14 if running && whole && count > 3 => {
                self.crash(who);
                let peer = &mut self.peers[who];
                (peer.gone, peer.wiped) =
                    if self.lots.bool() { (true, false) } else { (false, true) };
                peer.journals.retain(|_, _| !peer.wiped);
                peer.restart = peer.wiped.then_some(self.now);
            }
            15 | 16 if running && whole => self.node(who).guest.submit(None, Action::Leave),
            17 if running && self.lots.u8(..3) == 0 => {
                self.node(who).guest.submit(None, Action::Resign)
            }
            _ => drop(self.peers[who].speak()),
        }
    }
}
