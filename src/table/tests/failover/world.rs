//! The simulated computers, and the promises that are checked after every step.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use super::computer::{Computer, Door, id};
use super::links::Link;
use super::peer::Peer;
use super::results::Truth;
use crate::games::{self, Rules};
use crate::table::*;

pub const STEP: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    QuorumOfOne,
    /// The disk is believed before it has synced.
    SavedEarly,
    /// A loss by absence is signed on the other's word.
    SignsAnyClaim,
    /// Whoever is next in line takes over, and calls nobody.
    IgnoresReach,
}

pub struct World {
    pub now: Instant,
    pub steps: u64,
    pub lots: fastrand::Rng,
    pub peers: Vec<Peer>,
    /// `cut[a][b]`: nothing gets from a to b.
    pub cut: Vec<Vec<bool>>,
    /// The share of votes and notes that are lost, and the longest delay in steps.
    pub loss: f32,
    pub delay: u64,
    pub links: Vec<Option<Link>>,
    pub named: LinkId,
    votes: Vec<(Instant, usize, usize, Vote)>,
    pub notes: Vec<(Instant, usize, usize, Note)>,
    /// `met[a][b]`: a sees b in the hall.
    pub met: [[bool; 6]; 6],
    /// Whether players claim when they can.
    pub impatient: bool,
    pub truth: Truth,
    /// Every entry that anyone has shown.
    pub shown: BTreeMap<(TableId, u64), Entry>,
    pub lines: HashMap<(TableId, String), u64>,
    pub layouts: Vec<String>,
    flaw: Option<Flaw>,
    copies: u64,
    crashes: u64,
}

impl World {
    /// Peer 0 hosts, and only watches if the voters are odd in number. The last peer watches.
    /// Further rules may follow the `clock`.
    pub fn new(seed: u64, computers: &[Computer], clock: &str, flaw: Option<Flaw>) -> Self {
        let voters = computers.len() - 1;
        let game = games::find(if voters <= 3 { "morris" } else { "junqi" }).unwrap();
        let seat = |who: usize| who.checked_sub(voters % 2).filter(|_| who < voters);
        let wish = |who| seat(who).map_or(Wish::Watch, |seat| Wish::Seat(seat as u8));
        let layouts =
            game.layouts().into_iter().flat_map(|all| all.starters().into_iter().cycle().take(4));
        let mut world = Self {
            now: Instant::now(),
            steps: 0,
            lots: fastrand::Rng::with_seed(seed),
            peers: (0..=voters).map(|who| Peer::new(who, wish(who), computers[who])).collect(),
            cut: vec![vec![false; voters + 1]; voters + 1],
            loss: 0.0,
            delay: 0,
            links: (0..=voters).map(|_| None).collect(),
            named: 0,
            votes: Vec::new(),
            notes: Vec::new(),
            met: Default::default(),
            impatient: false,
            truth: Truth::default(),
            shown: BTreeMap::new(),
            lines: HashMap::new(),
            layouts: layouts.map(|(_, text)| text).collect(),
            flaw,
            copies: 0,
            crashes: 0,
        };
        (0..=voters).for_each(|who| world.start(who));
        let key = if voters <= 3 { "clock" } else { "move-seconds" };
        let rules = Rules::parse(format!("{key}={clock}").split(' ')).unwrap();
        let setup = Setup::new(game, Title::default(), rules, Options::default());
        world.node(0).found(Id([0; 12]), setup).unwrap();
        (1..=voters).for_each(|who| world.connect(who, 0));
        (0..4).for_each(|_| world.step().unwrap());
        world
    }

    pub fn node(&mut self, who: usize) -> &mut Node {
        self.peers[who].node.as_mut().unwrap()
    }

    /// The time by this computer's `Instant`.
    pub fn time(&self, who: usize) -> Instant {
        self.now - self.peers[who].computer.behind
    }

    pub fn wall(&self) -> u64 {
        1_800_000_000_000 + self.steps * STEP
    }

    pub fn sign_in(&mut self, who: usize) {
        let (now, wall) = (self.time(who), self.wall());
        self.peers[who].sign_in(now, wall);
        let credulous = self.flaw == Some(Flaw::SignsAnyClaim);
        self.peers[who].results.iter_mut().for_each(|results| results.credulous = credulous);
    }

    pub fn start(&mut self, who: usize) {
        self.sign_in(who);
        let now = self.time(who);
        let node = self.peers[who].sit(now, &mut self.lots);
        node.false_quorum = (self.flaw == Some(Flaw::QuorumOfOne)).then_some(1);
        node.ignores_reach = self.flaw == Some(Flaw::IgnoresReach);
    }

    pub fn crash(&mut self, who: usize) {
        self.peers[who].crash(&mut self.lots);
        self.peers[who].stop = None;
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
            for who in 0..self.peers.len() {
                self.peers[who].act(&self.layouts, self.lots.u8(..3) == 0, &mut self.lots);
                if self.impatient && self.lots.u8(..20) == 0 {
                    self.lose_patience(who);
                }
            }
            self.step()?;
        }
        Ok(())
    }

    pub fn reopen(&mut self, who: usize) {
        let (now, table) = (self.time(who), Id([self.copies as u8 + 1; 12]));
        // The link may just have come back.
        self.copies += u64::from(self.node(who).reopen(now, table).is_ok());
    }

    fn step(&mut self) -> Result<(), String> {
        (self.now, self.steps) = (self.now + Duration::from_millis(STEP), self.steps + 1);
        for who in 0..self.peers.len() {
            self.wake(who);
        }
        let now = self.now;
        for (_, from, to, vote) in self.votes.extract_if(.., |(due, ..)| *due <= now) {
            let peer = &mut self.peers[to];
            if let Some(node) = peer.node.as_mut().filter(|_| peer.computer.asleep.is_none()) {
                node.handle_vote(now - peer.computer.behind, id(from), vote);
            }
        }
        for who in 0..self.peers.len() {
            if self.peers[who].is_awake() {
                self.converse(who);
                self.make_calls(who);
                self.run(who)?;
            }
            self.run_results(who)?;
            self.watch(who);
        }
        Ok(())
    }

    /// Starts, ends or wakes a program whose time has come, and tells it how its computer is.
    fn wake(&mut self, who: usize) {
        let now = self.now;
        if self.peers[who].stop.take_if(|due| now >= *due).is_some() {
            self.crash(who);
            self.peers[who].restart = Some(now + Duration::from_secs(1));
        }
        if self.peers[who].restart.is_some_and(|due| now >= due) && !self.peers[who].gone {
            self.start(who);
        }
        let (wall, peer) = (self.wall(), &mut self.peers[who]);
        peer.ponders.take_if(|until| now >= *until);
        peer.computer.asleep.take_if(|until| now >= *until);
        let Computer { offline, asleep, clock_stops, behind, .. } = peer.computer;
        match &mut peer.node {
            Some(node) if asleep.is_none() => {
                node.handle_surroundings(now - behind, Surroundings { wall, online: !offline })
            }
            _ if asleep.is_some() && clock_stops => {
                peer.computer.behind += Duration::from_millis(STEP)
            }
            _ => {}
        }
    }

    /// One turn of a node: its disk, its timers, what it shows, and its votes.
    fn run(&mut self, who: usize) -> Result<(), String> {
        let now = self.time(who);
        if self.node(who).should_reopen(now) {
            self.reopen(who);
        }
        let peer = &mut self.peers[who];
        let node = peer.node.as_mut().unwrap();
        while peer.syncing.front().is_some_and(|(due, _)| *due <= self.now) {
            let (_, Batch { table, number, frames }) = peer.syncing.pop_front().unwrap();
            peer.journals.entry(table).or_default().extend(frames);
            node.handle_saved(number);
        }
        node.settle(now);
        // A host who leaves waits only so long for its heir, and can then resume.
        if peer.stop.is_none()
            && node.host().is_some_and(Host::is_closed)
            && node.fellows().next().is_some()
        {
            peer.stop = Some(self.now + Duration::from_secs(3));
        }
        if let Some(batch) = node.poll_write(now) {
            if self.flaw == Some(Flaw::SavedEarly) {
                node.handle_saved(batch.number);
            }
            let slow = self.flaw == Some(Flaw::SavedEarly) || self.flaw == Some(Flaw::QuorumOfOne);
            let steps = self.lots.u64(..=self.delay.max(u64::from(slow) * 4));
            peer.syncing.push_back((self.now + Duration::from_millis(STEP * steps), batch));
        }
        for to in (0..self.peers.len()).filter(|&to| to != who) {
            let linked = [who, to].iter().any(|&it| self.peers[it].computer.door == Door::Open);
            while let Some(vote) = self.node(who).poll_vote(now, id(to)) {
                // Votes are also repeated and overtaken, which their real links do only across redials.
                for _ in 0..1 + usize::from(self.lots.f32() < self.loss / 4.0) {
                    if linked && self.flows(who, to) && self.lots.f32() >= self.loss {
                        let due =
                            self.now + Duration::from_millis(STEP * self.lots.u64(..=self.delay));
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
        let (now, peer) = (self.time(who), &mut self.peers[who]);
        let node = peer.node.as_mut().unwrap();
        match news {
            News::Admitted { table } => peer.table = Some(table),
            News::CaughtUp { .. } => {
                let saved = |table: Option<TableId>| {
                    table.and_then(|it| peer.journals.get(&it)).into_iter().flatten()
                };
                let layout = saved(peer.ticket).rfind(|it| matches!(it, JournalFrame::Secret(_)));
                if layout.is_some_and(|layout| !saved(peer.table).any(|it| it == layout)) {
                    return Err(format!("peer {who}'s ticket leads away from its layout"));
                }
                (peer.linked, peer.ticket) = (true, peer.table);
            }
            News::Lost { .. } => peer.linked = false,
            News::Concluded(course) => {
                let game = node.state().and_then(|state| state.latest.clone());
                for (game, &seat) in game.iter().zip(&course.claimed) {
                    if game.seat_of(id(who)) != Some(seat) {
                        self.truth.note_claim(game, seat);
                    }
                }
            }
            News::Closed(reason) if reason.code == "left" || reason.code == "table_closed" => {
                node.depart(now, true);
                (peer.gone, peer.linked, peer.stop) =
                    (true, false, Some(self.now + Duration::from_secs(3)));
            }
            News::Closed(reason) => return Err(format!("peer {who} was turned away: {reason:?}")),
            News::Entry { entry, .. } => return self.see(who, entry),
            _ => {}
        }
        Ok(())
    }

    fn see(&mut self, who: usize, entry: Entry) -> Result<(), String> {
        let peer = &self.peers[who];
        let (table, game) =
            (peer.table.unwrap(), peer.node.as_ref().and_then(|it| it.state()?.latest.as_ref()));
        let new = !self.shown.contains_key(&(table, entry.index));
        match (&entry.event, game) {
            (Event::Said { text, .. }, _) => {
                let index = *self.lines.entry((table, text.to_string())).or_insert(entry.index);
                let checkpoint = |(_, e): (_, &Entry)| matches!(e.event, Event::Checkpoint { .. });
                let mut between = self
                    .shown
                    .range((table, index.min(entry.index))..(table, index.max(entry.index)));
                if index != entry.index && !between.any(checkpoint) {
                    return Err(format!("a command was carried out twice: {entry:?}"));
                }
            }
            (&Event::Claimed(seat), _) => {
                // A host may be past the game's end before it reads the claim.
                let mut others =
                    self.peers.iter().filter_map(|it| it.node.as_ref()?.state()?.running());
                let game = game.or_else(|| others.next());
                game.filter(|_| new).inspect(|game| self.truth.note_claim(game, seat));
                let own = game.filter(|game| game.seat_of(id(who)) == Some(seat));
                self.truth.told_out.extend(own.and_then(|game| Some((game.stamp?.id, seat))));
            }
            (Event::Moved { ply, .. }, Some(game))
                if peer.linked && game.seat_of(id(who)) != Some(ply.seat) =>
            {
                self.truth.note_move_seen(who);
            }
            _ => {}
        }
        // A move that was shown and then lost leaves its index to another entry.
        let first = self.shown.entry((table, entry.index)).or_insert_with(|| entry.clone());
        if *first != entry {
            return Err(format!("fork: peer {who} shows {entry:?}, after {first:?}"));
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
