//! All that the network thread serves, and one turn of it.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::net::SocketAddrV4;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use mio::{Events, Poll, Token};

use super::discovery::{Discovery, Doing};
use super::gate::{GateOrder, Gates};
use super::people::SharedPeople;
use super::visit::{EventSink, LocalGuest, TableRunner};
use super::{Config, HallView};
use crate::bell;
use crate::games::Seat;
use crate::net::transport::connection::Turn;
use crate::reason::{Cause, Reason};
use crate::table::{Action, Finding, Guest, Layout, Mail, News, Node, Note, PersonId, Wish};

pub const WAKER: Token = Token(0);

/// Passes mail on to one person's results, without blocking.
pub type Mailbox = Box<dyn Fn(Mail) + Send>;

pub enum Order {
    Visit(u64, Box<TableRunner>),
    LocalGuest(u64, Box<LocalGuest>),
    Submit(u64, Option<Seat>, Action),
    Commit(u64, Layout),
    Disclose(u64, PersonId, bool),
    Reopen(u64),
    ClaimAlone(u64),
    Mailbox(PersonId, Option<Mailbox>),
    Note { from: PersonId, to: Vec<PersonId>, aloud: bool, note: Note },
    Finding(PersonId, Box<Finding>),
    Publish(u64),
    Reserve(u64, PersonId),
    Shut(u64, bool, Sender<bool>),
    Stream(u64, Vec<u8>),
    Review(u64, Vec<u8>),
    Wish(u64, Wish),
    Release(u64),
    Follow(SocketAddrV4),
    Gate(u64, GateOrder),
    SignOut(PersonId),
    Stop,
    Crash,
}

pub struct Driver {
    turn: Turn,
    discovery: Discovery,
    people: SharedPeople,
    runners: BTreeMap<u64, TableRunner>,
    /// In order of news, so that seats go to those who asked first.
    local_guests: BTreeMap<u64, LocalGuest>,
    mailboxes: BTreeMap<PersonId, Mailbox>,
    gates: Gates,
    stopping: bool,
    /// When the network thread will take its next turn at the latest.
    due: Instant,
    pub hall: Arc<Mutex<Arc<HallView>>>,
}

impl Driver {
    pub fn new(poll: &Poll, config: Config, people: SharedPeople) -> io::Result<Self> {
        let registry = poll.registry().try_clone()?;
        let (now, ready) = (Instant::now(), HashSet::new());
        let mut turn = Turn { now, ready, again: false, registry, tokens: WAKER.0, mark: 0 };
        let discovery = Discovery::open(&mut turn, config)?;
        let hall = Arc::new(Mutex::new(Arc::new(discovery.view())));
        let (runners, local_guests) = (BTreeMap::new(), BTreeMap::new());
        Ok(Self {
            turn,
            discovery,
            people,
            runners,
            local_guests,
            mailboxes: BTreeMap::new(),
            gates: Gates::default(),
            stopping: false,
            due: now,
            hall,
        })
    }

    /// After a fault it only tells everyone so, until it is told to stop.
    pub fn give_up(mut self, orders: &Receiver<Order>) {
        let stopped = Reason::of(Cause::NetworkStopped);
        let hall = HallView {
            tables: Vec::new(),
            tournaments: Vec::new(),
            lessons: Vec::new(),
            notice: Some(stopped.clone()),
            ..self.discovery.view()
        };
        *self.hall.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(hall);
        bell::ring();
        loop {
            self.gates = Gates::default();
            // The journals stay as after a kill, so that the games can be resumed.
            let runners = std::mem::take(&mut self.runners).into_values().map(|it| it.sink);
            let guests = std::mem::take(&mut self.local_guests).into_values().map(|it| it.sink);
            runners.chain(guests).for_each(|mut sink| sink.tell(News::Closed(stopped.clone())));
            match (!self.stopping).then(|| orders.recv()) {
                Some(Ok(order)) => self.obey(order),
                _ => return,
            }
        }
    }

    /// The network thread's turn. Returns when the next is due, unless this was the last.
    pub fn take_turn(
        &mut self,
        events: &Events,
        orders: impl Iterator<Item = Order>,
    ) -> Option<Instant> {
        (self.turn.now, self.turn.again) = (Instant::now(), false);
        // Room to write only wakes us. Windows reports it anew after every empty read, so reading
        // on it would spin.
        let news = events.iter().filter(|e| e.is_readable() || e.is_read_closed() || e.is_error());
        self.turn.ready.clear();
        self.turn.ready.extend(news.map(|event| event.token()));
        let mut orders = orders.peekable();
        let mut stirred = [orders.peek().is_some(); 1 << u8::BITS];
        events.iter().for_each(|event| stirred[usize::from(event.token().0 as u8)] = true);
        self.rouse(&stirred);
        orders.for_each(|order| self.obey(order));
        let next = self.pump();
        self.due = if self.turn.again { self.turn.now } else { next };
        (!self.stopping || !self.runners.is_empty()).then_some(self.due)
    }

    /// Whether the network thread has no turn due. If it is late, links would seem silent to
    /// another thread, which cannot tell what waits in their sockets.
    pub fn is_resting(&self) -> bool {
        !self.stopping && Instant::now() < self.due
    }

    /// A journal's turn, after a sync. Returns whether the network thread can sleep on.
    pub fn pass_on_saved(&mut self) -> bool {
        (self.turn.now, self.turn.again) = (Instant::now(), false);
        let deliver = |(to, mail)| self.mailboxes.get(&to).map_or((), |mailbox| mailbox(mail));
        for runner in self.runners.values_mut() {
            if runner.hear_disk() {
                runner.pass_on_saved(self.turn.now, &self.discovery, &deliver);
            }
        }
        self.rouse(&[false; _]);
        self.pump() >= self.due && !self.turn.again
    }

    /// Sends a move at once, and leaves the rest to the next turn. A computer player's stays.
    pub fn send_move(&mut self, visit: u64, seat: Option<Seat>, action: &mut Option<Action>) {
        if let Some(runner) = self.runners.get_mut(&visit)
            && let Some(action) = action.take()
        {
            runner.send_move(Instant::now(), &self.discovery, seat, action);
        }
    }

    /// Whether others depend on this computer's being awake.
    pub fn is_shared(&self) -> bool {
        self.runners.values().any(TableRunner::is_shared) || !self.gates.is_empty()
    }

    /// Wakes the runners that have something to do, and tells those who are awake the time.
    fn rouse(&mut self, stirred: &[bool; 1 << u8::BITS]) {
        let now = self.turn.now;
        for (&visit, runner) in &mut self.runners {
            if runner.dozes.is_none_or(|until| now >= until)
                || stirred[usize::from(Turn::mark_of(visit))]
                || runner.hear_disk()
            {
                runner.dozes = None;
                runner.survey(now, &self.discovery);
            }
        }
    }

    fn obey(&mut self, order: Order) {
        let now = self.turn.now;
        match order {
            Order::Visit(id, runner) => {
                self.runners.entry(id).or_insert(*runner).survey(now, &self.discovery)
            }
            Order::LocalGuest(id, local_guest) => drop(self.local_guests.insert(id, *local_guest)),
            Order::Submit(id, seat, action) => {
                self.visit(id, |guest, _| guest.submit(seat, action))
            }
            Order::Commit(id, layout) => match self.runners.get_mut(&id) {
                Some(runner) => runner.node.commit(layout),
                None => self.visit(id, |guest, _| guest.commit(layout)),
            },
            Order::Disclose(id, to, own) => {
                self.runners.get_mut(&id).into_iter().for_each(|runner| runner.disclose(to, own))
            }
            Order::Reopen(id) => {
                if let Some(runner) = self.runners.get_mut(&id)
                    && let Err(reason) = runner.reopen(now)
                {
                    runner.sink.tell(News::Trouble(reason));
                }
            }
            Order::ClaimAlone(id) => {
                if let Some(runner) = self.runners.get_mut(&id)
                    && let Err(reason) = runner.node.claim_alone(now)
                {
                    runner.sink.tell(News::Trouble(reason));
                }
            }
            Order::Mailbox(who, Some(mailbox)) => drop(self.mailboxes.insert(who, mailbox)),
            Order::Mailbox(who, None) => drop(self.mailboxes.remove(&who)),
            Order::Note { from, mut to, aloud, note } => {
                self.nodes_of(from).for_each(|node| node.send_note(&mut to, aloud, &note));
                let mut people = self.people.lock();
                to.into_iter().for_each(|to| people.send_note(now, from, to, note.clone()));
            }
            Order::Finding(who, finding) => {
                self.nodes_of(who).for_each(|node| node.handle_finding(now, &finding))
            }
            Order::Publish(id) => {
                self.runners.get_mut(&id).into_iter().for_each(|it| it.publish(&self.discovery))
            }
            Order::Reserve(id, invitee) => {
                self.runners.get_mut(&id).into_iter().for_each(|it| it.reserve(invitee))
            }
            Order::Shut(id, shut, answer) => {
                let runner = self.runners.get_mut(&id);
                let _nobody_waits = answer.send(runner.is_some_and(|it| it.set_shut(now, shut)));
            }
            Order::Stream(id, bytes) => self.visit(id, |guest, _| guest.stream(bytes)),
            Order::Review(id, bytes) => self.visit(id, |guest, _| guest.review(bytes)),
            Order::Wish(id, wish) => self.visit(id, |guest, _| guest.set_wish(wish)),
            Order::Release(id) => self.visit(id, |_, sink| sink.release(now)),
            Order::Follow(peer) => self.discovery.follow(peer),
            Order::Gate(id, order) => self.gates.obey(id, order, &self.discovery),
            Order::SignOut(who) => {
                let theirs = self.runners.values_mut().filter(|runner| runner.node.me() == who);
                theirs.for_each(|runner| runner.sink.release(now));
            }
            Order::Crash => {
                self.stopping = true;
                self.runners.clear();
                self.gates = Gates::default();
            }
            Order::Stop => {
                self.stopping = true;
                self.runners.values_mut().for_each(|runner| runner.sink.release(now));
            }
        }
    }

    fn nodes_of(&mut self, who: PersonId) -> impl Iterator<Item = &mut Node> {
        self.runners
            .values_mut()
            .map(|runner| &mut runner.node)
            .filter(move |node| node.me() == who)
    }

    fn visit(&mut self, id: u64, change: impl FnOnce(&mut Guest, &mut EventSink)) {
        if let Some(runner) = self.runners.get_mut(&id) {
            change(&mut runner.node.guest, &mut runner.sink);
        } else if let Some(local_guest) = self.local_guests.get_mut(&id) {
            change(&mut local_guest.guest, &mut local_guest.sink);
        }
    }

    /// One turn. Returns when the next is due.
    fn pump(&mut self) -> Instant {
        let Self { turn, discovery, people, runners, local_guests, mailboxes, .. } = self;
        let deliver = |(to, mail)| mailboxes.get(&to).map_or((), |mailbox| mailbox(mail));
        let now = turn.now;
        // The hall can wait while only tables have news, but gates answer its questions.
        let tables_first = self.gates.is_empty() && turn.is_for_visits();
        let hall = (!tables_first).then(|| discovery.pump(turn, &mut *people.lock()));
        let gates = self.gates.pump(turn, discovery, runners);
        for (&visit, runner) in runners.iter_mut().filter(|(_, runner)| runner.dozes.is_none()) {
            runner.mind_reservation(|host| people.lock().awaited(now, host));
            turn.for_visit(visit, |turn| runner.receive(turn, discovery));
        }
        let hall = hall.unwrap_or_else(|| discovery.pump(turn, &mut *people.lock()));
        let mut next = gates.map_or(hall, |due| due.min(hall));
        // Before a new host's own first words, so that computer players get the seats meant for them.
        local_guests.retain(|_, local_guest| {
            let hosts =
                |node: &&mut Node| node.table() == Some(local_guest.table) && node.host().is_some();
            let node = runners.values_mut().rev().map(|runner| &mut runner.node).find(hosts);
            local_guest.pump(turn, node)
        });
        for runner in runners.values_mut() {
            let due = runner.dozes.unwrap_or_else(|| runner.transmit(turn, discovery, &deliver));
            // Work that is left over may be its own.
            if runner.may_doze() && !turn.again {
                runner.dozes = Some(due);
            }
            next = next.min(due);
        }
        runners.extract_if(.., |_, runner| runner.is_finished(now)).for_each(|(_, s)| s.finish());
        let mut people = people.lock();
        people.set_activities(now, |who| {
            let mut theirs = runners.values().rev().filter(|runner| runner.node.me() == who);
            theirs.find_map(TableRunner::activity).unwrap_or((Doing::Idle, ""))
        });
        next = people.handle_timeout(now).map_or(next, |due| due.min(next));
        let words = people.poll_send();
        people.poll_mail().into_iter().for_each(deliver);
        if people.has_news() {
            bell::ring();
        }
        drop(people);
        words.iter().for_each(|(to, bytes)| discovery.send(bytes, *to));
        if std::mem::take(&mut discovery.hall.changed)
            && let Ok(mut hall) = self.hall.lock()
            && std::mem::replace(&mut *hall, Arc::new(discovery.view())) != *hall
        {
            bell::ring();
        }
        next
    }
}
