//! What must hold once the simulated network has healed.

use super::peer::Peer;
use super::world::World;
use crate::table::tests::rig::id;
use crate::table::*;

/// How long after the network heals everyone must be able to play.
const RECOVERY: u64 = 45_000;

impl World {
    /// Heals everything. Everyone must then be heard at a table, and every game that has all its
    /// players must get a move further.
    pub fn recover(&mut self) -> Result<(), String> {
        self.cut.iter_mut().for_each(|row| row.fill(false));
        (self.loss, self.delay) = (0.0, 0);
        self.peers.iter_mut().for_each(|peer| peer.restart = peer.restart.map(|_| self.now));
        let before = self.shown.keys().map(|(_, index)| *index).max().unwrap_or(0);
        for waited in (0..RECOVERY).step_by(500) {
            self.play(500, false)?;
            if (0..self.peers.len()).all(|who| self.has_recovered(who, before)) {
                return Ok(());
            }
            if waited % 1500 == 0 {
                self.peers
                    .iter_mut()
                    .filter(|peer| peer.linked)
                    .for_each(|peer| drop(peer.speak()));
            }
            if waited >= 8_000 {
                (0..self.peers.len()).for_each(|who| self.give_up(who, waited >= RECOVERY / 2));
            }
        }
        let stuck: Vec<_> =
            (0..self.peers.len()).filter(|&who| !self.has_recovered(who, before)).collect();
        let peers: Vec<_> = self.peers.iter().map(Peer::describe).collect();
        Err(format!("stall: peers {stuck:?} cannot play\n{}", peers.join("\n")))
    }

    fn has_recovered(&self, who: usize, before: u64) -> bool {
        let peer = &self.peers[who];
        let Some(node) = peer.node.as_ref().filter(|_| !peer.gone) else { return peer.gone };
        let (Some(table), Some(state), true) = (node.table(), node.state(), peer.linked) else {
            // Someone who cannot reopen a table has nowhere to go if nobody else does.
            return !self
                .peers
                .iter()
                .any(|other| other.node.as_ref().is_some_and(|n| n.host().is_some()))
                && node.state().is_none_or(|state| {
                    state.seat_of(id(who)).is_none() && state.running().is_none()
                });
        };
        let fresh = || {
            self.shown.range((table, before + 1)..=(table, u64::MAX)).map(|(_, entry)| &entry.event)
        };
        let here = |player| {
            let there =
                |peer: &Peer| peer.node.as_ref().is_some_and(|node| node.table() == Some(table));
            self.peers
                .iter()
                .any(|peer| id(peer.who) == player && !peer.gone && !peer.wiped && there(peer))
        };
        if state.running().is_some() && state.players().all(here) {
            return fresh().any(|event| matches!(event, Event::Moved { .. }));
        }
        self.lines.contains_key(&(table, format!("{who} {}", peer.said)))
            && !node.guest.awaits_answer()
    }

    /// What a person does when the rules themselves leave no way on. A spectator joins afresh
    /// sooner or later, and at once if `weary`.
    fn give_up(&mut self, who: usize, weary: bool) {
        let peer = &self.peers[who];
        let Some(node) =
            peer.node.as_ref().filter(|node| !peer.linked && !peer.gone && node.host().is_none())
        else {
            return;
        };
        let game = node.state().and_then(TableState::running);
        let votes = |voter: &&PersonId| {
            let plays = |other: &Node| {
                other.table() == node.table()
                    && other.state().and_then(TableState::running).is_some()
            };
            let able =
                |peer: &Peer| !peer.gone && !peer.wiped && peer.node.as_ref().is_some_and(plays);
            self.peers.iter().any(|peer| id(peer.who) == **voter && able(peer))
        };
        let seated = node.state().is_some_and(|state| state.seat_of(id(who)).is_some());
        match game {
            Some(game) if game.voters.iter().filter(votes).count() > game.voters.len() / 2 => {}
            Some(_) if seated => self.reopen(who),
            None if seated => {}
            _ if weary || self.lots.u8(..8) == 0 => {
                self.crash(who);
                // Without its ticket the journal is as good as lost, should a stale copy of a game
                // that has ended still have a seat for them.
                let peer = &mut self.peers[who];
                (peer.ticket, peer.wish, peer.wiped) = (None, Wish::Watch, true);
                self.start(who);
            }
            _ => {}
        }
    }
}
