//! A listening socket, and what anyone who listens does with callers who are not let in.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use mio::net::TcpListener;
use mio::{Interest, Token};

use crate::net::Config;
use crate::net::discovery::SHORT_PORTS;
use crate::net::transport::channel::{Channel, Credentials, Side};
use crate::net::transport::connection::{Connection, Turn};
use crate::reason::{Cause, Reason};
use crate::table::LinkId;

/// From connecting to being let in.
pub const HANDSHAKE: Duration = Duration::from_secs(5);
/// How long a last message may take to leave.
pub const LINGER: Duration = Duration::from_secs(1);
const UNADMITTED: usize = 384;

pub struct Port {
    socket: TcpListener,
    pub number: u16,
    token: Option<Token>,
    knocked: bool,
    credentials: Credentials,
}

impl Port {
    /// Takes the port that it had before, or one near the discovery port for a short code's sake,
    /// or any. A guest counts down, to leave the usual port to a table on the same computer.
    pub fn open(
        config: Config,
        hosts: bool,
        before: Option<u16>,
        credentials: Credentials,
    ) -> io::Result<Self> {
        let bind = |port| TcpListener::bind(SocketAddrV4::new(config.listens_on(), port).into());
        let offsets: Vec<_> = if hosts {
            (0..SHORT_PORTS).collect()
        } else {
            (SHORT_PORTS / 2..SHORT_PORTS).rev().collect()
        };
        let near = offsets.into_iter().filter_map(|offset| config.port.checked_add(offset));
        let found = before.into_iter().chain(near).find_map(|port| bind(port).ok());
        let socket = found.map_or_else(|| bind(0), Ok)?;
        let number = socket.local_addr()?.port();
        Ok(Self { socket, number, token: None, knocked: false, credentials })
    }

    /// The next caller, at the start of their handshake.
    pub fn accept(&mut self, turn: &mut Turn) -> Option<Connection> {
        if self.token.is_none() {
            self.token = turn.watch(&mut self.socket, Interest::READABLE).ok();
        }
        self.knocked |= self.token.is_some_and(|token| turn.ready.remove(&token));
        while self.knocked {
            let (stream, address) = match self.socket.accept() {
                Ok((stream, SocketAddr::V4(address))) => (stream, address),
                Ok(_) => continue,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    // Out of file descriptors, say: the socket stays ready, for the next turn.
                    self.knocked = error.kind() != ErrorKind::WouldBlock;
                    return None;
                }
            };
            let Ok(channel) = Channel::new(Side::Host, &self.credentials) else { continue };
            if let Ok(connection) = Connection::new(turn, stream, address, channel) {
                return Some(connection);
            }
        }
        None
    }
}

/// The oldest unfinished handshake, if a newcomer would make too many: one machine must not keep
/// others out. `links` has the oldest first.
pub fn crowded_out<'a>(
    links: impl Iterator<Item = &'a Connection> + Clone,
    newcomer: &Connection,
    most_per_address: usize,
) -> Option<LinkId> {
    let waiting = || links.clone().filter(|link| !link.channel.admitted);
    let alike = || waiting().filter(|link| link.address.ip() == newcomer.address.ip());
    let oldest = if alike().count() >= most_per_address {
        alike().next()
    } else {
        waiting().next().filter(|_| waiting().count() >= UNADMITTED)
    };
    oldest.map(|link| link.token.0)
}

pub fn check_pace(now: Instant, connection: &Connection) -> Result<(), Reason> {
    if connection.channel.admitted || now < connection.opened + HANDSHAKE {
        return Ok(());
    }
    Err(Reason::of(Cause::HandshakeTooSlow).with("seconds", HANDSHAKE.as_secs()))
}

/// Links that have ended, while their last messages leave.
#[derive(Default)]
pub struct Farewells(Vec<(Connection, Instant)>);

impl Farewells {
    pub fn add(&mut self, now: Instant, mut connection: Connection, refusal: Option<Reason>) {
        if let Some(reason) = refusal {
            log::info!("refused {}: {}", connection.address, reason.code);
            connection.channel.refuse(reason);
        }
        connection.flush();
        if self.0.len() < UNADMITTED {
            self.0.push((connection, now));
        }
    }

    pub fn pump(&mut self, turn: &mut Turn) {
        self.0.retain_mut(|(connection, since)| {
            connection.wind_down(turn);
            connection.broken.is_none() && turn.now < *since + LINGER
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
