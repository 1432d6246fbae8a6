//! What must hold once the simulated network has healed.

use std::time::Duration;

use super::computer::{self, Door, id};
use super::peer::Peer;
use super::world::World;
use crate::table::*;

/// How long after the network heals everyone must be able to play.
const RECOVERY: u64 = 45_000;

impl World {
    /// Ends every fault but the firewalls.
    fn calm(&mut self) {
        self.heal();
        (self.loss, self.delay, self.impatient) = (0.0, 0, false);
        for peer in &mut self.peers {
            (peer.restart, peer.ponders) = (peer.restart.map(|_| self.now), None);
            peer.computer.asleep = peer.computer.asleep.map(|_| self.now);
        }
    }

    /// With the firewalls still up, the first table's game must go on if its links can carry it.
    /// Returns whether they could.
    pub fn resume_behind_firewalls(&mut self) -> Result<bool, String> {
        self.calm();
        self.play(200, false)?;
        let plies = |world: &Self| {
            let first = world.shown.range(..(Id([1; 12]), 0)).map(|(_, entry)| &entry.event);
            first.filter(|event| matches!(event, Event::Moved { .. } | Event::Over { .. })).count()
        };
        // Every player must have had a turn.
        let wanted = plies(self) + 5;
        for _ in (0..RECOVERY).step_by(500) {
            if !self.could_play() || plies(self) >= wanted {
                return Ok(plies(self) >= wanted);
            }
            self.play(500, false)?;
        }
        Err(format!("stall behind firewalls\n{}", self.describe()))
    }

    /// Whether the first table's game has all its players, and a voter who could host them.
    fn could_play(&self) -> bool {
        let game_at = |who: usize| {
            let peer = Some(&self.peers[who])
                .filter(|peer| !peer.gone && !peer.wiped && peer.stop.is_none())?;
            let node = peer.node.as_ref().filter(|node| node.table() == Some(Id([0; 12])))?;
            node.state()?.running().filter(|_| node.fellows().next().is_some())
        };
        let Some(game) = (0..self.peers.len()).find_map(game_at) else { return false };
        let voters = game.voters.iter().map(|&it| computer::who(it));
        let able: Vec<_> =
            voters.filter(|&who| game_at(who).is_some_and(|it| it.stamp == game.stamp)).collect();
        let players: Vec<_> =
            game.players.iter().flatten().map(|it| computer::who(it.id)).collect();
        let is_open = |who: usize| self.peers[who].computer.door == Door::Open;
        let is_new = |who: usize| !self.peers[who].computer.first_release;
        let serves = |host, guest| {
            host == guest || is_open(host) || (is_open(guest) && is_new(host) && is_new(guest))
        };
        let has_majority = |a: usize| {
            able.iter().filter(|&&b| a == b || is_open(a) || is_open(b)).count()
                > game.voters.len() / 2
        };
        // The first release neither steps down nor takes another's log, so it needs others' help.
        let unhindered = |host| {
            is_new(host) || able.iter().all(|&it| has_majority(it) && (is_open(it) || is_new(it)))
        };
        let fit = |&host: &usize| {
            has_majority(host) && unhindered(host) && players.iter().all(|&it| serves(host, it))
        };
        players.iter().all(|who| able.contains(who)) && able.iter().any(fit)
    }

    fn describe(&self) -> String {
        self.peers.iter().map(Peer::describe).collect::<Vec<_>>().join("\n")
    }

    /// Everyone comes online, also those who have left. They must then hold the same results.
    pub fn meet_again(&mut self) -> Result<(), String> {
        self.peers
            .iter_mut()
            .for_each(|peer| peer.ponders = Some(self.now + Duration::from_secs(3600)));
        // Any game that still runs is given up by its second side, so that it has a result.
        for who in 0..self.peers.len() {
            let seat = self.peers[who]
                .node
                .as_ref()
                .and_then(|it| it.state()?.running()?.seat_of(id(who)));
            if seat.is_some_and(|seat| seat % 2 == 1) && self.peers[who].linked {
                self.give_in(who, Action::Resign);
            }
        }
        self.play(600, false)?;
        for _ in (0..RECOVERY).step_by(200) {
            for who in 0..self.peers.len() {
                if self.peers[who].node.is_none() && self.peers[who].results.is_none() {
                    self.sign_in(who);
                }
            }
            self.play(200, false)?;
            if self.disagreement().is_none() {
                return Ok(());
            }
        }
        Err(format!("{}\n{}", self.disagreement().unwrap_or_default(), self.describe()))
    }

    /// Heals everything. Everyone must then be heard at a table, and every game that has all its
    /// players must get a move further.
    pub fn recover(&mut self) -> Result<(), String> {
        self.calm();
        self.peers.iter_mut().for_each(|peer| peer.computer.door = Door::Open);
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
        Err(format!("stall: peers {stuck:?} cannot play\n{}", self.describe()))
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
                    && other.fellows().next().is_some()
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
