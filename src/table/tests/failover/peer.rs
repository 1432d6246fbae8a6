//! One person's computer in the simulation: a node, its disk, and a player who does as a client would.

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use super::computer::{Computer, id, key};
use super::results::Shelf;
use crate::games::Referee;
use crate::table::*;

pub struct Peer {
    pub who: usize,
    pub computer: Computer,
    /// None while the program is at no table.
    pub node: Option<Node>,
    pub journals: BTreeMap<TableId, Vec<JournalFrame>>,
    /// Batches on their way to the disk, and when each gets there.
    pub syncing: VecDeque<(Instant, Batch)>,
    /// None while the program is not running, and in the first release.
    pub results: Option<Results>,
    pub shelf: Shelf,
    /// The table that `resume` would return to.
    pub ticket: Option<TableId>,
    /// The table whose entries are being shown.
    pub table: Option<TableId>,
    pub wish: Wish,
    pub restart: Option<Instant>,
    /// When the program ends, its person having left.
    pub stop: Option<Instant>,
    /// It has left or died for good; it has lost its disk.
    pub gone: bool,
    pub wiped: bool,
    pub next_dial: Option<Instant>,
    pub linked: bool,
    pub said: u32,
    /// Whether the player gives a new host their layout.
    pub consents: bool,
    /// The player makes no move until then.
    pub ponders: Option<Instant>,
    /// The running game with every secret shown, and after how many plies.
    referee: Option<(Option<Stamp>, usize, Box<dyn Referee>)>,
}

impl Peer {
    pub fn new(who: usize, wish: Wish, computer: Computer) -> Self {
        Self {
            who,
            computer,
            node: None,
            journals: BTreeMap::new(),
            syncing: VecDeque::new(),
            results: None,
            shelf: Shelf::default(),
            ticket: None,
            table: None,
            wish,
            restart: None,
            stop: None,
            gone: false,
            wiped: false,
            next_dial: None,
            linked: false,
            said: 0,
            consents: true,
            ponders: None,
            referee: None,
        }
    }

    /// Starts the program, in the hall.
    pub fn sign_in(&mut self, now: Instant, wall: u64) {
        self.results = (!self.computer.first_release).then(|| Results::new(key(self.who)));
        let Some(results) = &mut self.results else { return };
        self.shelf.cases.values().for_each(|case| assert!(results.restore(now, case.clone())));
        for (&table, frames) in &self.journals {
            let contents = JournalContents::read(frames.clone());
            let finished = contents.finished(table, id(self.who), false);
            for report in contents.reports(id(self.who), &finished) {
                self.shelf.deliver(results, now, wall, Mail::Report(report.into()));
            }
        }
    }

    /// Goes to the table.
    pub fn sit(&mut self, now: Instant, lots: &mut fastrand::Rng) -> &mut Node {
        let mut guest =
            Guest::new(&self.who.to_string().into(), self.ticket, self.wish, lots.u64(..));
        guest.set_port(1);
        guest.set_portrait(if self.computer.phone { Portrait::PHONE } else { Portrait::default() });
        if self.computer.first_release {
            guest.set_capabilities(Capabilities::NONE);
        }
        let mut node = Node::new(id(self.who), guest, lots.u64(..));
        if let Some(table) = self.ticket {
            node.restore(now, table, self.journals.get(&table).cloned().unwrap_or_default());
        }
        (self.restart, self.linked, self.table) = (None, false, self.ticket);
        self.node.insert(node)
    }

    /// Whether its program runs, and its lid is open.
    pub fn is_awake(&self) -> bool {
        self.node.is_some() && self.computer.asleep.is_none()
    }

    /// The running game as we know it, if it is our turn.
    pub fn turn(&mut self, layouts: &[String]) -> Option<&dyn Referee> {
        let state = self.node.as_ref()?.state()?;
        let game = state.running().filter(|game| game.missing.is_empty())?;
        let seat = state.seat_of(id(self.who))?;
        let known = self
            .referee
            .take()
            .filter(|it| it.0.is_some() && it.0 == game.stamp && it.1 <= game.plies.len());
        let caught_up = known.and_then(|(_, plies, mut referee)| {
            let same = game.plies[plies..].iter().all(|ply| referee.redo(ply).is_ok());
            (same && !game.copied).then_some(referee)
        });
        let referee = caught_up.unwrap_or_else(|| {
            let layout = |text: &String| Some(Layout { text: text.clone(), salt: Id([0; 16]) });
            game.referee(state, &layouts.iter().map(layout).collect::<Vec<_>>()).unwrap()
        });
        let (.., referee) = self.referee.insert((game.stamp, game.plies.len(), referee));
        (referee.turn() == seat).then_some(&**referee)
    }

    /// Any first part of the unsynced frames may have reached the disk.
    pub fn crash(&mut self, lots: &mut fastrand::Rng) {
        let frames = self.syncing.drain(..).flat_map(|(_, Batch { table, frames, .. })| {
            frames.into_iter().map(move |frame| (table, frame))
        });
        let frames: Vec<_> = frames.collect();
        let kept = lots.usize(..=frames.len());
        for (table, frame) in frames.into_iter().take(kept) {
            self.journals.entry(table).or_default().push(frame);
        }
        // And the journals may just have been compacted.
        for frames in self.journals.values_mut().filter(|_| lots.bool()) {
            *frames = JournalContents::read(std::mem::take(frames)).compacted();
        }
        (self.node, self.results, self.linked, self.computer.asleep) = (None, None, false, None);
    }

    /// Readies, answers, and moves if it is our turn and we feel like it.
    pub fn act(&mut self, layouts: &[String], moves: bool, lots: &mut fastrand::Rng) {
        if !self.is_awake()
            || !self.linked
            || self.node.as_ref().is_some_and(|it| it.guest.awaits_answer())
        {
            return;
        }
        let text = (moves && self.ponders.is_none())
            .then(|| lots.choice(self.turn(layouts)?.legal()))
            .flatten();
        let Some(node) = &mut self.node else { return };
        let Some(state) = node.state() else { return };
        let seat = state.seat_of(id(self.who));
        let Some(game) = state.running() else {
            match (seat, self.wish) {
                (Some(seat), _) if !state.is_idle() || state.seated(seat).unwrap().ready => {}
                (Some(seat), _) if !layouts.is_empty() => {
                    let salt = Id(std::array::from_fn(|_| lots.u8(..)));
                    node.commit(Layout { text: layouts[usize::from(seat)].clone(), salt });
                }
                (Some(_), _) => node.guest.submit(None, Action::Ready(true)),
                (None, Wish::Seat(seat)) if state.seated(seat).is_none() => {
                    node.guest.submit(None, Action::Sit(seat));
                }
                _ => {}
            }
            return;
        };
        let Some(seat) = seat else { return };
        if game.offer.as_ref().is_some_and(|offer| !offer.agreed.contains(&seat)) {
            node.guest.submit(None, Action::Answer(self.consents));
        } else if state.layouts_are_due() {
            node.disclose(self.consents);
        } else if let Some(text) = text {
            node.guest.submit(None, Action::Move(text));
        }
    }

    pub fn describe(&self) -> String {
        let Self {
            who, gone, wiped, linked, computer: Computer { door, first_release, .. }, ..
        } = self;
        let node = self.node.as_ref().map(|node| {
            let state = node.state().map(|state| {
                let game = state
                    .running()
                    .map(|game| (game.plies.len(), game.voters.len(), &game.missing, &game.offer));
                format!(
                    "under {} in seat {:?}, game {game:?}",
                    state.host.label(),
                    state.seat_of(id(*who))
                )
            });
            let (hosts, fellows) = (node.host().is_some(), node.fellows().count());
            format!(
                "at {:?} after {:?}, hosts {hosts}, {fellows} fellows, {state:?}",
                node.table(),
                node.original()
            )
        });
        format!(
            "{who}: {door:?}, old {first_release}, gone {gone}, wiped {wiped}, linked {linked}, {}",
            node.unwrap_or_default()
        )
    }

    /// Says a line that nobody has said before.
    pub fn speak(&mut self) -> String {
        self.said += 1;
        let line = format!("{} {}", self.who, self.said);
        self.node.iter_mut().for_each(|node| node.guest.submit(None, Action::Say(line.clone())));
        line
    }
}
