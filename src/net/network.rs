//! The handles through which other threads use the network thread.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use ed25519_dalek::SigningKey;
use mio::Waker;

use super::channel::Credentials;
use super::dial::Dialer;
use super::discovery::Advert;
use super::disk::Disk;
use super::driver::{Driver, Order};
use super::server::{Door, Server};
use super::visit::{Visit, Way};
use super::{Arrival, Config, HallView, Route, failed};
use crate::entropy;
use crate::games::{Reason, Seat};
use crate::store::Journal;
use crate::table::{Action, Guest, Host, Id, Layout, Nickname, Setup, TableId, Visitor, Wish};

#[derive(Clone)]
struct Orders {
    sender: Sender<Order>,
    waker: Arc<Waker>,
}

impl Orders {
    fn give(&self, order: Order) {
        let _ = self.sender.send(order);
        let _ = self.waker.wake();
    }
}

/// Dropping this closes its tables in good order, and ends the thread.
pub struct Network {
    config: Config,
    orders: Orders,
    hall: Arc<Mutex<Arc<HallView>>>,
    visits: AtomicU64,
    thread: Option<JoinHandle<()>>,
}

impl Network {
    pub fn start(config: Config) -> Result<Self, Reason> {
        let driver = Driver::new(config).map_err(failed)?;
        let (sender, receiver) = channel();
        let (orders, hall) = (Orders { sender, waker: driver.waker.clone() }, driver.hall.clone());
        let thread = thread::Builder::new().name("network".into());
        let thread = Some(thread.spawn(move || driver.run(&receiver)).map_err(failed)?);
        Ok(Self { config, orders, hall, visits: AtomicU64::new(0), thread })
    }

    pub fn hall(&self) -> Arc<HallView> {
        self.hall.lock().map(|hall| hall.clone()).unwrap_or_default()
    }

    /// Keeps asking a computer that broadcasts do not reach.
    pub fn follow(&self, (ip, port): (Ipv4Addr, Option<u16>)) -> Result<(), Reason> {
        let peer = self.config.permit(SocketAddrV4::new(ip, port.unwrap_or(self.config.port)))?;
        self.orders.give(Order::Follow(peer));
        Ok(())
    }

    /// Opens a table, with its journal under `folder`. Only a `public` one can be found and joined.
    pub fn open(
        &self,
        key: &SigningKey,
        name: &Nickname,
        folder: &Path,
        setup: Setup,
        public: bool,
    ) -> Result<TableId, Reason> {
        let listener = public.then(|| Door::listen(self.config)).transpose().map_err(failed)?;
        let address = listener.as_ref().map(|listener| listener.local_addr()).transpose();
        let port = address.map_err(failed)?.map_or(0, |address| address.port());
        let advert = Advert::new(key.clone(), entropy::bytes()?, port);
        let table = advert.table();
        let creator = (Id(key.verifying_key().to_bytes()), name.clone());
        let host = Host::new(table, setup, creator, entropy::number()?)?;
        let credentials = Credentials::new(key)?;
        let door = listener.map(|listener| Door::new(listener, credentials, advert));
        let journal = Journal::create(folder, table);
        let trouble = journal.as_ref().err().cloned();
        let disk = Disk::start(journal.ok(), self.orders.waker.clone()).map_err(failed)?;
        self.orders.give(Order::Open(table, Box::new(Server::new(host, disk, door, trouble))));
        Ok(table)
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
            Route::Remote(target) => {
                let dialer = Box::new(Dialer::new(self.config, target, Credentials::new(key)?));
                (target.table(), Way::Remote { dialer, connection: None })
            }
            Route::Local { table, bot } => {
                let visitor = Visitor { id: Id(key.verifying_key().to_bytes()), local: true, bot };
                (Some(table), Way::Local { table, visitor, link: None })
            }
        };
        let guest = Guest::new(name, table, wish, entropy::number()?);
        let id = self.visits.fetch_add(1, Ordering::Relaxed);
        self.orders.give(Order::Visit(id, Box::new(Visit::new(guest, way, Box::new(tell)))));
        Ok(Visitation { id, orders: self.orders.clone() })
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.orders.give(Order::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// A running visit. Dropping it ends the visit, which the table takes as absence.
pub struct Visitation {
    id: u64,
    orders: Orders,
}

impl Visitation {
    pub fn submit(&self, seat: Option<Seat>, action: Action) {
        self.orders.give(Order::Submit(self.id, seat, action));
    }

    /// Readies with a secret layout.
    pub fn commit(&self, layout: Layout) {
        self.orders.give(Order::Commit(self.id, layout));
    }

    /// Where to be after coming back from a lost link.
    pub fn set_wish(&self, wish: Wish) {
        self.orders.give(Order::Wish(self.id, wish));
    }
}

impl Drop for Visitation {
    fn drop(&mut self) {
        self.orders.give(Order::Release(self.id));
    }
}
