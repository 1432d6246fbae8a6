//! One person's [`Node`] on its sockets and its disk.

use std::net::SocketAddrV4;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;
use mio::Waker;

use super::caucus::Caucus;
use super::channel::Credentials;
use super::connection::Turn;
use super::dial::Dialer;
use super::discovery::{Discovery, Doing};
use super::disk::Disk;
use super::door::{Door, LINGER};
use super::herald::{Herald, HostConfig};
use super::porter::Porter;
use super::uplink::Uplink;
use super::visit::Teller;
use super::{Arrival, Config, Password, Route, Target, failed};
use crate::entropy;
use crate::reason::Reason;
use crate::store::Journal;
use crate::table::{Guest, News, Node, PersonId};

/// How long a resumed game looks for its host before it is shown from the journal.
const RECALL: Duration = Duration::from_secs(5);
/// How long a departing host waits for its heir, and for its last words to leave.
const HANDOVER: Duration = Duration::from_secs(3);

pub struct Station {
    pub node: Node,
    pub teller: Teller,
    uplink: Uplink,
    /// None at a table that nobody else can find.
    door: Option<Door>,
    /// The door's address as our person was last told it, while the table is here.
    published: Option<SocketAddrV4>,
    /// What a door needs.
    means: (Config, Credentials),
    caucus: Caucus,
    herald: Herald,
    disk: Disk,
    /// False once the journal has failed.
    journalled: bool,
    recall: Option<Instant>,
    /// When our person went, and whether a game waits for them.
    departed: Option<(Instant, bool)>,
}

impl Station {
    pub fn new(
        (config, waker): (Config, Arc<Waker>),
        (key, folder): (&SigningKey, &Path),
        guest: Guest,
        route: Route,
        teller: Teller,
    ) -> Result<Self, Reason> {
        let mut herald = Herald::new(key.clone(), HostConfig::default());
        let (me, credentials, now) = (herald.me(), Credentials::new(key)?, Instant::now());
        let mut node = Node::new(me, guest, entropy::number()?);
        let text = |password: Option<Password>| password.as_ref().map_or("", Password::text).into();
        let (mut reopened, mut known, mut recall) = (None, None, None);
        let (target, public, host_config) = match route {
            Route::Remote(target, password) => {
                (target, true, HostConfig { password: text(password), ..HostConfig::default() })
            }
            Route::Found { founding, setup, public, password } => {
                node.found(founding.table(), *setup)?;
                let host_config = HostConfig {
                    port: None,
                    password: text(password),
                    deed: Some(founding.0.clone()),
                };
                (Target::Table(founding.table()), public, host_config)
            }
            Route::Return { table, host } => {
                let (journal, frames) = Journal::reopen(folder, table)?.unzip();
                let host_config = node.restore(now, table, frames.unwrap_or_default());
                if host.is_none() && node.state().is_none() {
                    return Err(Reason::new("nothing_to_resume"));
                }
                let host_config: HostConfig =
                    postcard::from_bytes(&host_config).unwrap_or_default();
                let over = node.state().is_some_and(|state| state.running().is_none());
                (reopened, known) = (journal.map(|journal| (table, journal)), host);
                recall = Some(if over { now } else { now + RECALL });
                (Target::Table(table), host_config.port.is_some() || host.is_some(), host_config)
            }
        };
        let password = Password::new(&host_config.password)?;
        let hosts = node.host().is_some() || node.announcement().is_some();
        let porter = Porter::new(password.clone());
        let door = public
            .then(|| Door::open(config, hosts, host_config.port, credentials.clone(), porter));
        // A guest that cannot listen can still play.
        let door =
            door.transpose().or_else(|error| if hosts { Err(failed(error)) } else { Ok(None) })?;
        herald.host_config =
            HostConfig { port: door.as_ref().map(|door| door.port), ..host_config };
        herald.keep(herald.host_config.deed.clone(), &mut node);
        node.guest.set_port(herald.host_config.port.unwrap_or(0));
        let mut dialer = Dialer::new(config, target, credentials.clone(), password);
        if node.table().is_some() {
            dialer.returning(known);
        }
        Ok(Self {
            node,
            teller,
            uplink: Uplink::new(dialer),
            door,
            published: None,
            means: (config, credentials.clone()),
            caucus: Caucus::new(me, credentials),
            herald,
            disk: Disk::start(folder.into(), reopened, waker).map_err(failed)?,
            journalled: true,
            recall,
            departed: None,
        })
    }

    /// Opens a copy of a table that has lost its host.
    pub fn reopen(&mut self, now: Instant) -> Result<(), Reason> {
        let deed = Herald::found(self.herald.me())?;
        self.node.reopen(now, deed.table())?;
        self.herald.keep(Some(deed), &mut self.node);
        self.journalled = true;
        Ok(())
    }

    /// Lets others find and enter a table that had no door.
    pub fn publish(&mut self, discovery: &Discovery) {
        if self.door.is_some() {
            return;
        }
        let (config, credentials) = self.means.clone();
        let door = match Door::open(config, true, None, credentials, Porter::new(None)) {
            Ok(door) => self.door.insert(door),
            Err(error) => return self.teller.tell(Arrival::Trouble(failed(error))),
        };
        self.herald.host_config.port = Some(door.port);
        self.herald.keep(self.herald.host_config.deed.clone(), &mut self.node);
        self.node.guest.set_port(door.port);
        let address = SocketAddrV4::new(discovery.address(), door.port);
        self.published = Some(address);
        self.teller.tell(Arrival::Address(address));
    }

    /// Sends layouts to the host, if that is still the one that our person had in mind.
    pub fn disclose(&mut self, to: PersonId, own: bool) {
        if self.uplink.peer() == Some(to) {
            self.node.disclose(own);
        }
    }

    /// Takes in whatever has come from the sockets, the disk and the clock.
    pub fn receive(&mut self, turn: &mut Turn, discovery: &Discovery) {
        let (now, node) = (turn.now, &mut self.node);
        while let Some((batch, trouble)) = self.disk.poll() {
            node.handle_saved(batch);
            self.journalled &= trouble.is_none();
            trouble.into_iter().for_each(|reason| self.teller.tell(Arrival::Trouble(reason)));
        }
        for call in
            self.door.iter_mut().flat_map(|door| door.receive(turn, node)).collect::<Vec<_>>()
        {
            self.caucus.answer(now, node, call);
        }
        let places = |node: &Node| self.uplink.dialer.places(node, discovery);
        for deed in self.caucus.receive(turn, node, places) {
            if self.herald.accepts(&deed, node) {
                self.herald.keep(Some(deed), node);
            }
        }
        if self.departed.is_none() {
            if let Err(reason) = self.uplink.pump(turn, node, discovery) {
                node.guest.close(reason);
            }
            let stranded = node.host().is_none() && !node.guest.is_linked();
            if self.recall.take_if(|due| now >= *due && stranded).is_some() {
                node.guest.make_do();
            }
            node.mind_office(now);
            if self.door.is_some() && node.should_reopen(now) {
                let _tried_again_next_turn = self.reopen(now);
            }
        }
    }

    /// Hands out whatever is due to the client, the disk, the sockets and the hall. Returns when to
    /// call again.
    pub fn transmit(&mut self, turn: &mut Turn, discovery: &mut Discovery) -> Instant {
        let (now, node) = (turn.now, &mut self.node);
        node.settle(now);
        while let Some(news) = node.poll_news() {
            if let News::Admitted { table } = news {
                self.recall = None;
                // A password that the table did not ask for must not lock it when we take it over.
                if !node.is_at_home() && self.uplink.dialer.drop_unasked_password() {
                    self.herald.host_config.password.clear();
                    self.herald.keep(self.herald.host_config.deed.clone(), node);
                    self.door.iter_mut().for_each(|door| door.porter = Porter::new(None));
                }
                let own = self
                    .door
                    .as_ref()
                    .map(|door| SocketAddrV4::new(discovery.address(), door.port));
                let remote = self.uplink.admitted(table, node.is_at_home());
                self.published = own.filter(|_| remote.is_none());
                if let Some(address) = remote.map(|it| discovery.shared(it)).or(own) {
                    self.teller.tell(Arrival::Address(address));
                }
            }
            self.teller.tell(Arrival::News(news));
        }
        // A peer has been heard on another interface, or the network has changed.
        if let Some(address) = &mut self.published
            && *address.ip() != discovery.address()
        {
            address.set_ip(discovery.address());
            self.teller.tell(Arrival::Address(*address));
        }
        self.uplink.transmit(now, node);
        if self.departed.is_none() && self.teller.is_finished(now, &node.guest) {
            let waits = node.depart(now, self.journalled) && !self.teller.has_left;
            (self.departed, turn.again) = (Some((now, waits)), true);
            self.uplink.hang_up();
        }
        node.poll_write(now).into_iter().for_each(|batch| self.disk.write(batch));
        // The voters first, since every guest waits for them.
        let suspended = self.departed.is_some_and(|(_, waits)| waits);
        let grant = self.herald.grant(node).filter(|_| !suspended);
        self.caucus.transmit(now, node, grant);
        self.door.iter_mut().for_each(|door| door.transmit(turn, node));
        let door = self.door.as_mut();
        let announce = door.and_then(|door| self.herald.announce(now, node, door, discovery));
        let dial =
            self.uplink.next_round().filter(|_| self.departed.is_none() && node.host().is_none());
        let due = [announce, dial, node.poll_timeout(now)].into_iter().flatten();
        due.filter(|&due| due > now).fold(now + LINGER / 2, Instant::min)
    }

    /// What our person does at this table, and the id of its game.
    pub fn activity(&self) -> Option<(Doing, &'static str)> {
        let state = self.node.state().filter(|_| self.departed.is_none())?;
        let doing = match state.seat_of(self.node.me()) {
            None => Doing::Watching,
            Some(_) if state.running().is_some() => Doing::Playing,
            Some(_) => Doing::Waiting,
        };
        Some((doing, state.game.id()))
    }

    /// Whether others may be at this table, or come to it.
    pub fn is_shared(&self) -> bool {
        self.door.is_some() || self.uplink.peer().is_some()
    }

    /// Whether our person has gone, and everyone who still listens has been told.
    pub fn is_finished(&self, now: Instant) -> bool {
        let Some((when, waits)) = self.departed else { return false };
        let served = self.node.host().is_none_or(|host| host.serves_nobody());
        let told = served && self.door.as_ref().is_none_or(Door::is_quiet);
        waits || (told && !self.node.owes_handover()) || now >= when + HANDOVER
    }

    pub fn finish(self) {
        let waits = self.departed.is_some_and(|(_, waits)| waits);
        self.disk.finish(waits || self.node.owes_handover());
    }
}
