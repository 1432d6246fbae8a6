//! The network thread's loop.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::net::SocketAddrV4;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use mio::{Events, Poll, Token, Waker};

use super::connection::Turn;
use super::discovery::Discovery;
use super::server::Server;
use super::visit::Visit;
use super::{Config, HallView};
use crate::games::Seat;
use crate::table::{Action, Layout, TableId, Wish};

const WAKER: Token = Token(0);

pub enum Order {
    Open(TableId, Box<Server>),
    Visit(u64, Box<Visit>),
    Submit(u64, Option<Seat>, Action),
    Commit(u64, Layout),
    Stream(u64, Vec<u8>),
    Wish(u64, Wish),
    Release(u64),
    Follow(SocketAddrV4),
    Stop,
}

pub struct Driver {
    poll: Poll,
    turn: Turn,
    discovery: Discovery,
    servers: HashMap<TableId, Server>,
    /// In order of arrival, so that seats go to those who asked first.
    visits: BTreeMap<u64, Visit>,
    stopping: bool,
    pub hall: Arc<Mutex<Arc<HallView>>>,
    pub waker: Arc<Waker>,
}

impl Driver {
    pub fn new(config: Config) -> io::Result<Self> {
        let poll = Poll::new()?;
        let registry = poll.registry().try_clone()?;
        let waker = Arc::new(Waker::new(&registry, WAKER)?);
        let (now, ready) = (Instant::now(), HashSet::new());
        let mut turn = Turn { now, ready, again: false, registry, tokens: WAKER.0 };
        let discovery = Discovery::open(&mut turn, config)?;
        let hall = Arc::new(Mutex::new(Arc::new(discovery.view())));
        let (servers, visits) = (HashMap::new(), BTreeMap::new());
        Ok(Self { poll, turn, discovery, servers, visits, stopping: false, hall, waker })
    }

    pub fn run(mut self, orders: &Receiver<Order>) {
        let mut events = Events::with_capacity(1024);
        loop {
            (self.turn.now, self.turn.again) = (Instant::now(), false);
            orders.try_iter().for_each(|order| self.obey(order));
            let next = self.pump();
            if self.stopping && self.servers.is_empty() && self.visits.is_empty() {
                return;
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
            Order::Open(table, server) => drop(self.servers.insert(table, *server)),
            Order::Visit(id, visit) => drop(self.visits.insert(id, *visit)),
            Order::Submit(id, seat, action) => self.visit(id, |v| v.guest.submit(seat, action)),
            Order::Commit(id, layout) => self.visit(id, |visit| visit.guest.commit(layout)),
            Order::Stream(id, bytes) => self.visit(id, |visit| visit.guest.stream(bytes)),
            Order::Wish(id, wish) => self.visit(id, |visit| visit.guest.set_wish(wish)),
            Order::Release(id) => self.visit(id, |visit| visit.release(now)),
            Order::Follow(peer) => self.discovery.follow(peer),
            Order::Stop => {
                self.stopping = true;
                self.visits.values_mut().for_each(|visit| visit.release(now));
            }
        }
    }

    fn visit(&mut self, id: u64, change: impl FnOnce(&mut Visit)) {
        self.visits.get_mut(&id).map(change);
    }

    /// One turn. Returns when the next is due.
    fn pump(&mut self) -> Instant {
        let Self { turn, discovery, servers, visits, .. } = self;
        let now = turn.now;
        let mut next = discovery.pump(turn);
        servers.values_mut().for_each(|server| server.receive(turn));
        for visit in visits.values_mut() {
            next = visit.pump(turn, servers, discovery).map_or(next, |due| due.min(next));
        }
        let ended: Vec<u64> =
            visits.iter().filter(|(_, v)| v.is_finished(now)).map(|(id, _)| *id).collect();
        for visit in ended.iter().filter_map(|id| visits.remove(id)) {
            visit.finish(now, servers);
        }
        for server in servers.values_mut() {
            if self.stopping && visits.is_empty() {
                server.depart(now);
            }
            next = next.min(server.transmit(turn, discovery));
        }
        servers.extract_if(|_, server| server.is_finished(now)).for_each(|(_, s)| s.finish());
        if std::mem::take(&mut discovery.hall.changed)
            && let Ok(mut hall) = self.hall.lock()
        {
            *hall = Arc::new(discovery.view());
        }
        next
    }
}
