//! A runner's listener, and the links of those who come to it.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use mio::net::TcpListener;
use mio::{Interest, Token};

use super::admission::{Admission, Caller};
use crate::net::Config;
use crate::net::discovery::SHORT_PORTS;
use crate::net::transport::channel::{Channel, Credentials, Side};
use crate::net::transport::connection::{Connection, Turn};
use crate::reason::{Cause, Reason};
use crate::table::{LinkId, Node, TableId, ToHost, Visitor};

/// From connecting to being let in.
pub const HANDSHAKE: Duration = Duration::from_secs(5);
/// How long a last message may take to leave.
pub const LINGER: Duration = Duration::from_secs(1);
const UNADMITTED_PER_ADDRESS: usize = 32;
const UNADMITTED: usize = 384;

pub struct Listener {
    listener: TcpListener,
    pub port: u16,
    token: Option<Token>,
    knocked: bool,
    credentials: Credentials,
    pub admission: Admission,
    /// The id under which the hall lists the table, if that is not its own.
    pub alias: Option<TableId>,
    links: BTreeMap<LinkId, Connection>,
    parting: Vec<(Connection, Instant)>,
}

impl Listener {
    /// Takes the port that it had before, or one near the discovery port for a short code's sake,
    /// or any. A guest counts down, to leave the usual port to a table on the same computer.
    pub fn open(
        config: Config,
        hosts: bool,
        before: Option<u16>,
        credentials: Credentials,
        admission: Admission,
    ) -> io::Result<Self> {
        let bind = |port| TcpListener::bind(SocketAddrV4::new(config.listens_on(), port).into());
        let offsets: Vec<_> = if hosts {
            (0..SHORT_PORTS).collect()
        } else {
            (SHORT_PORTS / 2..SHORT_PORTS).rev().collect()
        };
        let near = offsets.into_iter().filter_map(|offset| config.port.checked_add(offset));
        let found = before.into_iter().chain(near).find_map(|port| bind(port).ok());
        let listener = found.map_or_else(|| bind(0), Ok)?;
        Ok(Self {
            port: listener.local_addr()?.port(),
            listener,
            token: None,
            knocked: false,
            credentials,
            admission,
            alias: None,
            links: BTreeMap::new(),
            parting: Vec::new(),
        })
    }

    /// Whether every last message has left.
    pub fn is_quiet(&self) -> bool {
        self.parting.is_empty()
    }

    /// Serves a guest on a link that we have opened ourselves.
    pub fn adopt(&mut self, mut connection: Connection) {
        connection.set_aside();
        self.links.insert(connection.token.0, connection);
    }

    /// Gives the node what has come. Returns the links on which a voter or a host has called.
    pub fn receive(&mut self, turn: &mut Turn, node: &mut Node) -> Vec<(Calling, Connection)> {
        self.accept(turn);
        let (mut ended, mut others) = (Vec::new(), Vec::new());
        for (&link, connection) in &mut self.links {
            connection.read(turn);
            let nameless = connection.channel.peer().is_none();
            let calling = serve(node, &mut self.admission, self.alias, turn.now, connection);
            if let Some(id) = connection.channel.peer().filter(|_| nameless) {
                node.handle_called(turn.now, id);
            }
            match calling {
                Ok(None) if connection.broken.is_none() => {}
                Ok(None) => ended.push((link, None)),
                Ok(Some(calling)) => others.push((calling, link)),
                Err(reason) => ended.push((link, Some(reason))),
            }
        }
        for (link, reason) in ended {
            self.part(turn.now, node, link, reason);
        }
        others
            .into_iter()
            .filter_map(|(calling, link)| Some((calling, self.links.remove(&link)?)))
            .collect()
    }

    pub fn transmit(&mut self, turn: &mut Turn, node: &mut Node) {
        let (now, mut ended) = (turn.now, Vec::new());
        // A crowd of spectators must not hold up the players.
        let seated = |(link, _): &(&LinkId, _)| node.host().is_some_and(|host| host.seats(**link));
        let (players, others): (Vec<_>, Vec<_>) = self.links.iter_mut().partition(seated);
        for (&link, connection) in players.into_iter().chain(others) {
            while connection.has_room()
                && let Some(message) = node.poll_reply(now, link)
            {
                connection.channel.send(&message);
            }
            let more = !connection.has_room();
            turn.again |= connection.flush() && more;
            ended.extend((connection.channel.admitted && !node.serves(link)).then_some(link));
        }
        for link in ended {
            self.part(now, node, link, None);
        }
        self.parting.retain_mut(|(connection, since)| {
            connection.wind_down(turn);
            connection.broken.is_none() && now < *since + LINGER
        });
    }

    fn accept(&mut self, turn: &mut Turn) {
        if self.token.is_none() {
            self.token = turn.watch(&mut self.listener, Interest::READABLE).ok();
        }
        self.knocked |= self.token.is_some_and(|token| turn.ready.remove(&token));
        while self.knocked {
            let (stream, address) = match self.listener.accept() {
                Ok((stream, SocketAddr::V4(address))) => (stream, address),
                Ok(_) => continue,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    // Out of file descriptors, say: the listener stays ready, for the next turn.
                    self.knocked = error.kind() != ErrorKind::WouldBlock;
                    return;
                }
            };
            let Ok(channel) = Channel::new(Side::Host, &self.credentials) else { continue };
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
            self.admission.forget(connection.token.0);
            connection.channel.refuse(Reason::of(Cause::TooManyHandshakes));
            connection.flush();
        }
    }

    fn part(&mut self, now: Instant, node: &mut Node, link: LinkId, refusal: Option<Reason>) {
        node.handle_hangup(now, link);
        let Some(mut connection) = self.links.remove(&link) else { return };
        self.admission.forget(link);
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

/// Who is on a link, other than a guest.
pub enum Calling {
    Voter,
    /// With the port at which it listens.
    Host(u16),
}

fn serve(
    node: &mut Node,
    admission: &mut Admission,
    alias: Option<TableId>,
    now: Instant,
    connection: &mut Connection,
) -> Result<Option<Calling>, Reason> {
    let (link, ip, channel) =
        (connection.token.0, *connection.address.ip(), &mut connection.channel);
    while let (Some(mut message), Some(id)) = (channel.receive::<ToHost>()?, channel.peer()) {
        if channel.admitted && !node.serves(link) {
            // The host that let it in is no more, and the link is about to end.
            break;
        }
        if !channel.admitted {
            if let ToHost::Voter(table) = message {
                let fellow = node.table() == Some(table) && node.fellows().any(|voter| voter == id);
                return if fellow {
                    Ok(Some(Calling::Voter))
                } else {
                    Err(Reason::of(Cause::OtherTable))
                };
            }
            if let ToHost::Call { table, port } = message {
                let taken = node.takes_call(id, table).then_some(Some(Calling::Host(port)));
                return taken.ok_or_else(|| Reason::of(Cause::OtherTable));
            }
            if let ToHost::Hello(hello) = &mut message {
                hello.table.take_if(|table| Some(*table) == alias);
                // Before the password, which a guest of our last table would take for its own.
                let other = hello.table.is_some()
                    && ![node.table(), node.original()].contains(&hello.table);
                if other && node.host().is_some() {
                    return Err(Reason::of(Cause::OtherTable));
                }
            }
            let host = node.host().ok_or_else(|| node.refusal(now))?;
            if host.has_removed(id) {
                return Err(Reason::of(Cause::Removed));
            }
            let caller = Caller { link, id, ip, known: host.knows(id), barred: host.bars(ip) };
            let Some(greeting) = admission.screen(now, caller, channel, message)? else { continue };
            message = greeting;
        }
        node.handle_request(now, link, Visitor { id, ip: Some(ip), bot: None }, message)?;
        channel.admitted = true;
    }
    if !channel.admitted && now >= connection.opened + HANDSHAKE {
        return Err(Reason::of(Cause::HandshakeTooSlow).with("seconds", HANDSHAKE.as_secs()));
    }
    Ok(None)
}
