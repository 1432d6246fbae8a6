//! The simulated network, its faults, and the promises that are checked after every step.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::peer::Peer;
use crate::games::{self, Rules};
use crate::table::tests::rig::id;
use crate::table::*;

const STEP: u64 = 100;
/// How long after the network heals everyone must be able to play.
const RECOVERY: u64 = 45_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    QuorumOfOne,
    /// The disk is believed before it has synced.
    SavedEarly,
}

/// A guest's connection. Like TCP it keeps order, and stalls or breaks but drops nothing.
struct Link {
    name: LinkId,
    host: usize,
    admitted: bool,
    up: VecDeque<ToHost>,
    down: VecDeque<ToGuest>,
}

pub struct World {
    pub now: Instant,
    pub lots: fastrand::Rng,
    pub peers: Vec<Peer>,
    /// `cut[a][b]`: nothing gets from a to b.
    pub cut: Vec<Vec<bool>>,
    /// The share of votes that are lost, and the longest delay in steps.
    loss: f32,
    delay: u64,
    links: Vec<Option<Link>>,
    named: LinkId,
    votes: Vec<(Instant, usize, usize, Vote)>,
    /// Every entry that anyone has shown.
    pub shown: BTreeMap<(TableId, u64), Entry>,
    lines: HashMap<(TableId, String), u64>,
    layouts: Vec<String>,
    flaw: Option<Flaw>,
    copies: u64,
    crashes: u64,
}

impl World {
    /// Peer 0 hosts, and only watches if the voters are odd in number. The last peer watches.
    pub fn new(seed: u64, voters: usize, flaw: Option<Flaw>) -> Self {
        let game = games::find(if voters <= 3 { "morris" } else { "junqi" }).unwrap();
        let seat = |who: usize| who.checked_sub(voters % 2).filter(|_| who < voters);
        let wish = |who| seat(who).map_or(Wish::Watch, |seat| Wish::Seat(seat as u8));
        let layouts =
            game.layouts().into_iter().flat_map(|all| all.starters().into_iter().cycle().take(4));
        let mut world = Self {
            now: Instant::now(),
            lots: fastrand::Rng::with_seed(seed),
            peers: (0..=voters).map(|who| Peer::new(who, wish(who))).collect(),
            cut: vec![vec![false; voters + 1]; voters + 1],
            loss: 0.0,
            delay: 0,
            links: (0..=voters).map(|_| None).collect(),
            named: 0,
            votes: Vec::new(),
            shown: BTreeMap::new(),
            lines: HashMap::new(),
            layouts: layouts.map(|(_, text)| text).collect(),
            flaw,
            copies: 0,
            crashes: 0,
        };
        (0..=voters).for_each(|who| world.start(who));
        let setup = Setup::new(game, Title::default(), Rules::default(), Options::default());
        world.node(0).found(Id([0; 12]), setup).unwrap();
        (1..=voters).for_each(|who| world.connect(who, 0));
        (0..4).for_each(|_| world.step().unwrap());
        world
    }

    pub fn node(&mut self, who: usize) -> &mut Node {
        self.peers[who].node.as_mut().unwrap()
    }

    pub fn start(&mut self, who: usize) {
        let node = self.peers[who].start(self.now, &mut self.lots);
        node.false_quorum = (self.flaw == Some(Flaw::QuorumOfOne)).then_some(1);
    }

    pub fn crash(&mut self, who: usize) {
        self.peers[who].crash(&mut self.lots);
        self.crashes += 1;
        // Nobody is told: the links just fall silent.
        self.links[who] = None;
        self.links
            .iter_mut()
            .flatten()
            .filter(|link| link.host == who)
            .for_each(|link| link.host = usize::MAX);
    }

    pub fn play(&mut self, ms: u64, faulty: bool) -> Result<(), String> {
        for _ in 0..ms / STEP {
            if faulty && self.lots.u8(..10) == 0 {
                self.strike();
            }
            for peer in &mut self.peers {
                peer.act(&self.layouts, self.lots.u8(..3) == 0, &mut self.lots);
            }
            self.step()?;
        }
        Ok(())
    }

    fn strike(&mut self) {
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
                (0..self.peers.len()).for_each(|who| self.give_up(who));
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

    /// What a person does when the rules themselves leave no way on.
    fn give_up(&mut self, who: usize) {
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
            _ if self.lots.u8(..8) == 0 => {
                self.crash(who);
                (self.peers[who].ticket, self.peers[who].wish) = (None, Wish::Watch);
                self.start(who);
            }
            _ => {}
        }
    }

    pub fn reopen(&mut self, who: usize) {
        self.copies += 1;
        let (now, table) = (self.now, Id([self.copies as u8; 12]));
        self.node(who).reopen(now, table).unwrap();
    }

    fn connect(&mut self, who: usize, host: usize) {
        self.named += 1;
        let (up, down) = (VecDeque::new(), VecDeque::new());
        self.links[who] = Some(Link { name: self.named, host, admitted: false, up, down });
        let now = self.now;
        self.node(who).guest.handle_connected(now);
    }

    fn hang_up(&mut self, who: usize) {
        let Some(link) = self.links[who].take() else { return };
        let host = self.peers.get_mut(link.host).and_then(|peer| peer.node.as_mut());
        host.filter(|_| !self.cut[who][link.host])
            .into_iter()
            .for_each(|node| node.handle_hangup(link.name));
        if let Some(node) = self.peers[who].node.as_mut().filter(|node| !node.is_at_home()) {
            node.guest.handle_disconnected();
        }
    }

    fn step(&mut self) -> Result<(), String> {
        self.now += Duration::from_millis(STEP);
        let now = self.now;
        for (_, from, to, vote) in self.votes.extract_if(.., |(due, ..)| *due <= now) {
            self.peers[to]
                .node
                .iter_mut()
                .for_each(|node| node.handle_vote(now, id(from), vote.clone()));
        }
        for who in 0..self.peers.len() {
            if self.peers[who].stop.take_if(|due| now >= *due).is_some() {
                self.crash(who);
            }
            if self.peers[who].restart.is_some_and(|due| now >= due) && !self.peers[who].gone {
                self.start(who);
            }
            if self.peers[who].node.is_some() {
                self.converse(who);
                self.run(who)?;
            }
        }
        Ok(())
    }

    /// Moves a guest's messages, or looks for its host.
    fn converse(&mut self, who: usize) {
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

    /// One turn of a node: its disk, its timers, what it shows, and its votes.
    fn run(&mut self, who: usize) -> Result<(), String> {
        let now = self.now;
        if self.node(who).should_reopen(now) {
            self.reopen(who);
        }
        let count = self.peers.len();
        let peer = &mut self.peers[who];
        let node = peer.node.as_mut().unwrap();
        while peer.syncing.front().is_some_and(|(due, _)| *due <= now) {
            let (_, Batch { table, number, writings }) = peer.syncing.pop_front().unwrap();
            peer.journals.entry(table).or_default().extend(writings);
            node.handle_saved(number);
        }
        node.settle(now);
        if let Some(batch) = node.poll_write(now) {
            if self.flaw == Some(Flaw::SavedEarly) {
                node.handle_saved(batch.number);
            }
            let steps = self.lots.u64(..=self.delay.max(u64::from(self.flaw.is_some()) * 4));
            peer.syncing.push_back((now + Duration::from_millis(STEP * steps), batch));
        }
        for to in (0..count).filter(|&to| to != who) {
            while let Some(vote) = node.poll_vote(now, id(to)) {
                // Votes are also repeated and overtaken, which their real links do only across redials.
                for _ in 0..1 + usize::from(self.lots.f32() < self.loss / 4.0) {
                    if !self.cut[who][to] && self.lots.f32() >= self.loss {
                        let due = now + Duration::from_millis(STEP * self.lots.u64(..=self.delay));
                        self.votes.push((due, who, to, vote.clone()));
                    }
                }
            }
        }
        while let Some(news) = self.peers[who].node.as_mut().and_then(Node::poll_news) {
            self.hear(who, news)?;
        }
        Ok(())
    }

    fn hear(&mut self, who: usize, news: News) -> Result<(), String> {
        let (now, peer) = (self.now, &mut self.peers[who]);
        let node = peer.node.as_mut().unwrap();
        match news {
            News::Admitted { table } => peer.table = Some(table),
            News::CaughtUp { .. } => (peer.linked, peer.ticket) = (true, peer.table),
            News::Lost { .. } => peer.linked = false,
            News::Closed(reason) if reason.code == "left" || reason.code == "table_closed" => {
                node.depart(now, true);
                (peer.gone, peer.linked, peer.stop) =
                    (true, false, Some(now + Duration::from_secs(3)));
            }
            News::Closed(reason) => return Err(format!("peer {who} was turned away: {reason:?}")),
            News::Entry { entry, .. } => {
                let table = peer.table.unwrap();
                if let Event::Said { text, .. } = &entry.event {
                    let index = *self.lines.entry((table, text.to_string())).or_insert(entry.index);
                    let checkpoint =
                        |(_, e): (_, &Entry)| matches!(e.event, Event::Checkpoint { .. });
                    let mut between = self
                        .shown
                        .range((table, index.min(entry.index))..(table, index.max(entry.index)));
                    if index != entry.index && !between.any(checkpoint) {
                        return Err(format!("a command was carried out twice: {entry:?}"));
                    }
                }
                // A move that was shown and then lost leaves its index to another entry.
                let first = self.shown.entry((table, entry.index)).or_insert_with(|| entry.clone());
                if *first != entry {
                    return Err(format!("fork: peer {who} shows {entry:?}, after {first:?}"));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves, takeovers, handovers, reopened tables and crashes.
    pub fn census(&self) -> [u64; 5] {
        let original = || self.shown.range(..(Id([1; 12]), 0)).map(|(_, entry)| entry);
        let moves = self.shown.values().filter(|entry| matches!(entry.event, Event::Moved { .. }));
        let hosts =
            original().zip(original().skip(1)).filter(|(_, e)| matches!(e.event, Event::Host(_)));
        let (handovers, takeovers): (Vec<_>, Vec<_>) = hosts.partition(|(a, b)| a.epoch == b.epoch);
        [
            moves.count() as u64,
            takeovers.len() as u64,
            handovers.len() as u64,
            self.copies,
            self.crashes,
        ]
    }
}
