//! The handles through which other threads use the network thread.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Instant, SystemTime};

use ed25519_dalek::SigningKey;
use mio::Waker;

use super::channel::Credentials;
use super::dial::Dialer;
use super::discovery::{Advert, Deed};
use super::disk::Disk;
use super::driver::{Driver, Order};
use super::server::{Door, Server};
use super::visit::{Visit, Way};
use super::{Arrival, Config, HallView, Password, Route, Target, failed};
use crate::entropy;
use crate::games::{Reason, Seat};
use crate::store::{Charter, Journal};
use crate::table::{Action, Guest, Host, Id, Layout, Nickname, Setup, TableId, Visitor, Wish};

/// The way to the network thread, from which any thread can start a visit.
#[derive(Clone)]
pub struct Gate {
    config: Config,
    visits: Arc<AtomicU64>,
    sender: Sender<Order>,
    waker: Arc<Waker>,
}

impl Gate {
    fn give(&self, order: Order) {
        let _ = self.sender.send(order);
        let _ = self.waker.wake();
    }

    /// Keeps asking a computer that broadcasts do not reach.
    pub fn follow(&self, (ip, port): (Ipv4Addr, Option<u16>)) -> Result<(), Reason> {
        let peer = self.config.permit(SocketAddrV4::new(ip, port.unwrap_or(self.config.port)))?;
        self.give(Order::Follow(peer));
        Ok(())
    }

    /// Starts a visit. `tell` is called on the network thread, and must not block.
    pub fn visit(
        &self,
        key: &SigningKey,
        name: &Nickname,
        route: Route,
        wish: Wish,
        tell: impl Fn(Arrival) + Send + 'static,
    ) -> Result<Visitation, Reason> {
        let (table, way) = match route {
            Route::Remote(target, password) => {
                let dialer =
                    Box::new(Dialer::new(self.config, target, Credentials::new(key)?, password));
                (target.table(), Way::Remote { dialer, connection: None })
            }
            Route::Return { table, address, host } => {
                let dialer =
                    Dialer::new(self.config, Target::Table(table), Credentials::new(key)?, None);
                let dialer = Box::new(dialer.returning(self.config.permit(address)?, host));
                (Some(table), Way::Remote { dialer, connection: None })
            }
            Route::Local { table, bot } => {
                let visitor = Visitor { id: Id(key.verifying_key().to_bytes()), local: true, bot };
                (Some(table), Way::Local { table, visitor, link: None })
            }
        };
        let guest = Guest::new(name, table, wish, entropy::number()?);
        let id = self.visits.fetch_add(1, Ordering::Relaxed);
        self.give(Order::Visit(id, Box::new(Visit::new(guest, way, Box::new(tell)))));
        Ok(Visitation { id, gate: self.clone() })
    }
}

/// Dropping this closes its tables in good order, and ends the thread.
pub struct Network {
    pub gate: Gate,
    hall: Arc<Mutex<Arc<HallView>>>,
    thread: Option<JoinHandle<()>>,
}

impl Network {
    pub fn start(config: Config) -> Result<Self, Reason> {
        let driver = Driver::new(config).map_err(failed)?;
        let (sender, receiver) = channel();
        let gate = Gate { config, visits: Arc::default(), sender, waker: driver.waker.clone() };
        let hall = driver.hall.clone();
        let thread = thread::Builder::new().name("network".into());
        let thread = Some(thread.spawn(move || driver.run(&receiver)).map_err(failed)?);
        Ok(Self { gate, hall, thread })
    }

    pub fn hall(&self) -> Arc<HallView> {
        self.hall.lock().map(|hall| hall.clone()).unwrap_or_default()
    }

    /// Opens a table, with its journal under `folder`. Without a `start` it goes on from there.
    pub fn open(
        &self,
        key: &SigningKey,
        folder: &Path,
        charter: &Charter,
        start: Option<(&Nickname, Setup)>,
    ) -> Result<TableId, Reason> {
        let listener =
            charter.public.then(|| Door::listen(self.gate.config)).transpose().map_err(failed)?;
        let address = listener.as_ref().map(|listener| listener.local_addr()).transpose();
        let port = address.map_err(failed)?.map_or(0, |address| address.port());
        // A resumed table's announcements must outnumber those from before.
        let number = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
        let deed = Deed::new(Id(key.verifying_key().to_bytes()), charter.nonce.0);
        let advert = Advert::new(key.clone(), deed, port, number);
        let (table, seed) = (advert.table(), entropy::number()?);
        let (host, journal) = match start {
            Some((name, setup)) => {
                let creator = (Id(key.verifying_key().to_bytes()), name.clone());
                (Host::new(table, setup, creator, seed)?, Journal::create(folder, table))
            }
            None => {
                let (journal, writings) = Journal::reopen(folder, table)?;
                (Host::restore(table, writings, Instant::now(), seed)?, Ok(journal))
            }
        };
        let (credentials, password) = (Credentials::new(key)?, Password::new(&charter.password)?);
        let door = listener.map(|listener| Door::new(listener, credentials, advert));
        let trouble = journal.as_ref().err().cloned();
        let disk = Disk::start(journal.ok(), self.gate.waker.clone()).map_err(failed)?;
        self.gate
            .give(Order::Open(table, Box::new(Server::new(host, disk, door, password, trouble))));
        Ok(table)
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.gate.give(Order::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// A running visit. Dropping it ends the visit, which the table takes as absence.
pub struct Visitation {
    id: u64,
    pub gate: Gate,
}

impl Visitation {
    pub fn submit(&self, seat: Option<Seat>, action: Action) {
        self.gate.give(Order::Submit(self.id, seat, action));
    }

    /// Readies with a secret layout.
    pub fn commit(&self, layout: Layout) {
        self.gate.give(Order::Commit(self.id, layout));
    }

    pub fn stream(&self, bytes: Vec<u8>) {
        self.gate.give(Order::Stream(self.id, bytes));
    }

    /// Where to be after coming back from a lost link.
    pub fn set_wish(&self, wish: Wish) {
        self.gate.give(Order::Wish(self.id, wish));
    }
}

impl Drop for Visitation {
    fn drop(&mut self) {
        self.gate.give(Order::Release(self.id));
    }
}
