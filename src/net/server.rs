//! A hosted table on its sockets.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use mio::net::TcpListener;
use mio::{Interest, Token};

use super::channel::{Channel, Credentials, Side};
use super::connection::{Connection, Turn};
use super::discovery::{Advert, Discovery};
use super::disk::Disk;
use super::porter::{Caller, Porter};
use super::target::SHORT_PORTS;
use super::{Config, Password};
use crate::games::Reason;
use crate::table::{Host, LinkId, Summary, ToHost, Visitor};

/// From connecting to being let in.
pub const HANDSHAKE: Duration = Duration::from_secs(5);
/// How long a last message may take to leave.
pub const LINGER: Duration = Duration::from_secs(1);
const UNADMITTED_PER_ADDRESS: usize = 32;
const UNADMITTED: usize = 384;

/// How other computers reach a table.
pub struct Door {
    listener: TcpListener,
    token: Option<Token>,
    knocked: bool,
    credentials: Credentials,
    advert: Advert,
}

impl Door {
    /// Takes the discovery port's number, or one soon after for a short code's sake, or any.
    pub fn listen(config: Config) -> io::Result<TcpListener> {
        let bind = |port| TcpListener::bind(SocketAddrV4::new(config.listens_on(), port).into());
        let mut near = config.port..=config.port.saturating_add(SHORT_PORTS - 1);
        near.find_map(|port| bind(port).ok()).map_or_else(|| bind(0), Ok)
    }

    pub fn new(listener: TcpListener, credentials: Credentials, advert: Advert) -> Self {
        Self { listener, token: None, knocked: false, credentials, advert }
    }
}

pub struct Server {
    pub host: Host,
    /// What went wrong with the journal, for the host's own screen.
    pub trouble: Option<Reason>,
    disk: Disk,
    /// None for a table at one screen, and once the table closes.
    door: Option<Door>,
    links: BTreeMap<LinkId, Connection>,
    porter: Porter,
    parting: Vec<(Connection, Instant)>,
    closed: Option<Instant>,
    suspended: bool,
    /// False once the journal has failed.
    journalled: bool,
}

impl Server {
    pub fn new(
        host: Host,
        disk: Disk,
        door: Option<Door>,
        password: Option<Password>,
        trouble: Option<Reason>,
    ) -> Self {
        let journalled = trouble.is_none();
        let porter = Porter::new(password, host.players());
        let (links, parting) = (BTreeMap::new(), Vec::new());
        Self {
            host,
            trouble,
            disk,
            door,
            links,
            porter,
            parting,
            closed: None,
            suspended: false,
            journalled,
        }
    }

    /// The host's own player has gone without leaving. A board game then waits to be resumed.
    pub fn depart(&mut self, now: Instant) {
        self.suspended |= self.journalled && self.host.is_resumable();
        if !self.suspended {
            self.host.close(now);
        }
    }

    pub fn port(&self) -> Option<u16> {
        self.door.as_ref().map(|door| door.advert.port)
    }

    /// Takes in whatever has come from the sockets, the disk and the clock.
    pub fn receive(&mut self, turn: &mut Turn) {
        while let Some((count, trouble)) = self.disk.poll() {
            self.host.handle_saved(count);
            self.journalled &= trouble.is_none();
            self.trouble = trouble.or(self.trouble.take());
        }
        self.accept(turn);
        let mut refused = Vec::new();
        for (&link, connection) in &mut self.links {
            connection.read(turn);
            if let Err(reason) = serve(&mut self.host, &mut self.porter, turn.now, link, connection)
            {
                refused.push((link, Some(reason)));
            } else if connection.broken.is_some() {
                refused.push((link, None));
            }
        }
        for (link, reason) in refused {
            self.part(turn.now, link, reason);
        }
        self.host.handle_timeout(turn.now);
    }

    /// Hands out whatever is due to the disk, the sockets and the hall. Returns when to call again.
    pub fn transmit(&mut self, turn: &mut Turn, discovery: &mut Discovery) -> Instant {
        let now = turn.now;
        self.disk.write(self.host.poll_write());
        let mut ended = Vec::new();
        for (&link, connection) in &mut self.links {
            while connection.has_room()
                && let Some(message) = self.host.poll_send(now, link)
            {
                connection.channel.send(&message);
            }
            let more = !connection.has_room();
            turn.again |= connection.flush() && more;
            ended.extend((connection.channel.admitted && !self.host.serves(link)).then_some(link));
        }
        for link in ended {
            self.part(now, link, None);
        }
        self.parting.retain_mut(|(connection, since)| {
            connection.wind_down(turn);
            connection.broken.is_none() && now < *since + LINGER
        });
        if self.host.is_closed() || self.suspended {
            self.closed.get_or_insert(now);
            if let Some(door) = self.door.take() {
                discovery.withdraw(door.advert);
            }
        }
        let next = self.host.poll_timeout(now);
        match &mut self.door {
            Some(door) => {
                let summary = Summary { locked: self.porter.is_locked(), ..self.host.summary() };
                next.min(discovery.advertise(now, &mut door.advert, &summary))
            }
            None => next,
        }
    }

    /// Whether the table has closed, and everyone who still listens has been told.
    pub fn is_finished(&self, now: Instant) -> bool {
        let told = self.suspended || (self.host.serves_nobody() && self.parting.is_empty());
        self.closed.is_some_and(|closed| told || now >= closed + 2 * LINGER)
    }

    pub fn finish(self) {
        self.disk.finish(self.suspended);
    }

    fn accept(&mut self, turn: &mut Turn) {
        while let Some(door) = &mut self.door {
            if door.token.is_none() {
                door.token = turn.watch(&mut door.listener, Interest::READABLE).ok();
            }
            door.knocked |= door.token.is_some_and(|token| turn.ready.remove(&token));
            if !door.knocked {
                return;
            }
            let (stream, address) = match door.listener.accept() {
                Ok((stream, SocketAddr::V4(address))) => (stream, address),
                Ok(_) => continue,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    // Out of file descriptors, say: the listener stays ready, for the next turn.
                    door.knocked = error.kind() != ErrorKind::WouldBlock;
                    return;
                }
            };
            let Ok(channel) = Channel::new(Side::Host, &door.credentials) else { continue };
            if let Ok(connection) = Connection::new(turn, stream, address, channel) {
                self.make_room(address);
                self.links.insert(connection.token.0, connection);
            }
        }
    }

    /// Drops the oldest unfinished handshake if there are too many, so that one machine cannot
    /// keep others out.
    fn make_room(&mut self, newcomer: SocketAddrV4) {
        let waiting = || self.links.iter().filter(|(_, link)| !link.channel.admitted);
        let alike = || waiting().filter(|(_, link)| link.address.ip() == newcomer.ip());
        let oldest = if alike().count() >= UNADMITTED_PER_ADDRESS {
            alike().next()
        } else {
            waiting().next().filter(|_| waiting().count() >= UNADMITTED)
        };
        if let Some(mut connection) =
            oldest.map(|(link, _)| *link).and_then(|l| self.links.remove(&l))
        {
            self.porter.forget(connection.token.0);
            connection.channel.refuse(Reason::new("too_many_handshakes"));
            connection.flush();
        }
    }

    fn part(&mut self, now: Instant, link: LinkId, refusal: Option<Reason>) {
        self.host.handle_disconnected(link);
        let Some(mut connection) = self.links.remove(&link) else { return };
        self.porter.forget(link);
        if connection.channel.peer().is_some_and(|id| self.host.has_removed(id)) {
            self.porter.ban(*connection.address.ip());
        }
        if let Some(reason) = refusal {
            log::info!("refused {}: {}", connection.address, reason.code);
            connection.channel.refuse(reason);
        }
        connection.flush();
        if self.parting.len() < UNADMITTED {
            self.parting.push((connection, now));
        }
    }
}

fn serve(
    host: &mut Host,
    porter: &mut Porter,
    now: Instant,
    link: LinkId,
    connection: &mut Connection,
) -> Result<(), Reason> {
    let channel = &mut connection.channel;
    while let (Some(message), Some(id)) = (channel.receive::<ToHost>()?, channel.peer()) {
        let caller = Caller { link, id, ip: *connection.address.ip() };
        let message = if channel.admitted {
            Some(message)
        } else {
            porter.screen(now, caller, channel, message)?
        };
        if let Some(message) = message {
            host.handle_message(now, link, Visitor { id, local: false, bot: false }, message)?;
            channel.admitted = true;
        }
    }
    if !channel.admitted && now >= connection.opened + HANDSHAKE {
        return Err(Reason::new("handshake_too_slow").with("seconds", HANDSHAKE.as_secs()));
    }
    Ok(())
}
