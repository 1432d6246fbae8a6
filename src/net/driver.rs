//! The network thread's loop.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::net::SocketAddrV4;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use mio::{Events, Poll, Token, Waker};

use super::connection::Turn;
use super::deputy::Deputy;
use super::discovery::{Discovery, Doing, SharedPeople};
use super::station::Station;
use super::visit::Teller;
use super::{Arrival, Config, HallView, wake};
use crate::games::Seat;
use crate::table::{Action, Guest, Layout, Node, PersonId, Wish};

const WAKER: Token = Token(0);

pub enum Order {
    Visit(u64, Box<Station>),
    Deputy(u64, Box<Deputy>),
    Submit(u64, Option<Seat>, Action),
    Commit(u64, Layout),
    Disclose(u64, PersonId, bool),
    Reopen(u64),
    Publish(u64),
    Stream(u64, Vec<u8>),
    Wish(u64, Wish),
    Release(u64),
    Follow(SocketAddrV4),
    Stop,
    Crash,
}

pub struct Driver {
    poll: Poll,
    turn: Turn,
    discovery: Discovery,
    stations: BTreeMap<u64, Station>,
    /// In order of arrival, so that seats go to those who asked first.
    deputies: BTreeMap<u64, Deputy>,
    stopping: bool,
    pub hall: Arc<Mutex<Arc<HallView>>>,
    pub waker: Arc<Waker>,
}

impl Driver {
    pub fn new(config: Config, people: SharedPeople) -> io::Result<Self> {
        let poll = Poll::new()?;
        let registry = poll.registry().try_clone()?;
        let waker = Arc::new(Waker::new(&registry, WAKER)?);
        let (now, ready) = (Instant::now(), HashSet::new());
        let mut turn = Turn { now, ready, again: false, registry, tokens: WAKER.0 };
        let discovery = Discovery::open(&mut turn, config, people)?;
        let hall = Arc::new(Mutex::new(Arc::new(discovery.view())));
        let (stations, deputies) = (BTreeMap::new(), BTreeMap::new());
        Ok(Self { poll, turn, discovery, stations, deputies, stopping: false, hall, waker })
    }

    pub fn run(mut self, orders: &Receiver<Order>) {
        let mut events = Events::with_capacity(1024);
        // On Windows the request belongs to the thread that makes it, and ends when it is dropped.
        let mut awake = None;
        loop {
            (self.turn.now, self.turn.again) = (Instant::now(), false);
            orders.try_iter().for_each(|order| self.obey(order));
            let next = self.pump();
            if self.stopping && self.stations.is_empty() {
                return;
            }
            match self.stations.values().any(Station::is_shared) {
                true => _ = awake.get_or_insert_with(wake::request),
                false => awake = None,
            }
            let wait = next.saturating_duration_since(Instant::now());
            let wait = if self.turn.again { Duration::ZERO } else { wait };
            match self.poll.poll(&mut events, Some(wait)) {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    return log::error!("the network thread cannot wait: {error}");
                }
                // Room to write only wakes us. Windows reports it anew after every empty read, so
                // reading on it would spin.
                _ => {
                    let news = events
                        .iter()
                        .filter(|e| e.is_readable() || e.is_read_closed() || e.is_error());
                    self.turn.ready = news.map(|event| event.token()).collect();
                }
            }
        }
    }

    fn obey(&mut self, order: Order) {
        let now = self.turn.now;
        match order {
            Order::Visit(id, station) => drop(self.stations.insert(id, *station)),
            Order::Deputy(id, deputy) => drop(self.deputies.insert(id, *deputy)),
            Order::Submit(id, seat, action) => {
                self.visit(id, |guest, _| guest.submit(seat, action))
            }
            Order::Commit(id, layout) => match self.stations.get_mut(&id) {
                Some(station) => station.node.commit(layout),
                None => self.visit(id, |guest, _| guest.commit(layout)),
            },
            Order::Disclose(id, to, own) => {
                self.stations.get_mut(&id).into_iter().for_each(|station| station.disclose(to, own))
            }
            Order::Reopen(id) => {
                if let Some(station) = self.stations.get_mut(&id)
                    && let Err(reason) = station.reopen(now)
                {
                    station.teller.tell(Arrival::Trouble(reason));
                }
            }
            Order::Publish(id) => {
                self.stations.get_mut(&id).into_iter().for_each(|it| it.publish(&self.discovery))
            }
            Order::Stream(id, bytes) => self.visit(id, |guest, _| guest.stream(bytes)),
            Order::Wish(id, wish) => self.visit(id, |guest, _| guest.set_wish(wish)),
            Order::Release(id) => self.visit(id, |_, teller| teller.release(now)),
            Order::Follow(peer) => self.discovery.follow(peer),
            Order::Crash => {
                self.stopping = true;
                self.stations.clear();
            }
            Order::Stop => {
                self.stopping = true;
                self.discovery.people.lock().leave();
                self.stations.values_mut().for_each(|station| station.teller.release(now));
            }
        }
    }

    fn visit(&mut self, id: u64, change: impl FnOnce(&mut Guest, &mut Teller)) {
        if let Some(station) = self.stations.get_mut(&id) {
            change(&mut station.node.guest, &mut station.teller);
        } else if let Some(deputy) = self.deputies.get_mut(&id) {
            change(&mut deputy.guest, &mut deputy.teller);
        }
    }

    /// One turn. Returns when the next is due.
    fn pump(&mut self) -> Instant {
        let Self { turn, discovery, stations, deputies, .. } = self;
        let now = turn.now;
        let mut next = discovery.pump(turn);
        stations.values_mut().for_each(|station| station.receive(turn, discovery));
        // Before a new host's own first words, so that computer players get the seats meant for them.
        deputies.retain(|_, deputy| {
            let hosts =
                |node: &&mut Node| node.table() == Some(deputy.table) && node.host().is_some();
            let node = stations.values_mut().rev().map(|station| &mut station.node).find(hosts);
            deputy.pump(turn, node)
        });
        for station in stations.values_mut() {
            next = next.min(station.transmit(turn, discovery));
        }
        stations
            .extract_if(.., |_, station| station.is_finished(now))
            .for_each(|(_, s)| s.finish());
        let activity = stations.values().rev().find_map(Station::activity);
        let (doing, game) = activity.unwrap_or((Doing::Idle, ""));
        discovery.people.lock().set_activity(now, doing, game);
        next = discovery.converse(now).map_or(next, |due| due.min(next));
        if std::mem::take(&mut discovery.hall.changed)
            && let Ok(mut hall) = self.hall.lock()
        {
            *hall = Arc::new(discovery.view());
        }
        next
    }
}
