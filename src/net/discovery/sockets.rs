//! Discovery's UDP sockets.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};

use mio::net::UdpSocket;
use mio::{Interest, Token};
use socket2::{Domain, Socket, Type};

use super::beacon::DATAGRAM_BYTES;
use super::interfaces::{self, Interface, Interfaces};
use crate::net::transport::connection::Turn;
use crate::net::{Config, Reach};

/// With `--net loopback`, this many ports stand in for a broadcast.
const LOOPBACK_PORTS: u16 = 16;
/// Read no more from one socket in a turn, so that a flood does not stall the tables.
const DATAGRAMS_PER_TURN: usize = 32;

pub struct Datagram {
    pub from: SocketAddrV4,
    /// It came to the discovery port, where a statement is a broadcast.
    pub overheard: bool,
    pub bytes: Vec<u8>,
}

struct Udp {
    socket: UdpSocket,
    token: Token,
    readable: bool,
}

pub struct Sockets {
    config: Config,
    /// On the discovery port; none while another program has that to itself.
    listener: Option<Udp>,
    /// On a port of our own, since of the programs that share a port only one hears a unicast.
    own: Udp,
    /// Only a socket bound to an interface's address broadcasts there whatever the routes say.
    senders: Vec<(Interface, Udp)>,
    /// Those of the senders.
    pub interfaces: Interfaces,
}

impl Sockets {
    pub fn open(turn: &mut Turn, config: Config) -> io::Result<Self> {
        let own = Udp::bind(turn, SocketAddrV4::new(config.listens_on(), 0), false)?;
        Ok(Self {
            config,
            listener: None,
            own,
            senders: Vec::new(),
            interfaces: Interfaces::default(),
        })
    }

    /// The port from which `ask` sends.
    pub fn own_port(&self) -> u16 {
        self.own.socket.local_addr().map_or(0, |address| address.port())
    }

    /// Whether announcements cannot be heard, so that the hall must keep asking.
    pub fn is_deaf(&self) -> bool {
        self.listener.is_none()
    }

    /// Whether this is a single other computer that our broadcasts may not reach.
    pub fn is_far(&self, ip: Ipv4Addr) -> bool {
        let many = ip.is_broadcast() || ip.is_multicast() || ip.is_unspecified();
        let subnet = self.interfaces.all().iter().any(|it| it.broadcast() == Some(ip));
        !many && !subnet && !self.interfaces.is_own(ip)
    }

    /// Follows changes of network. Returns whether there is a new one.
    pub fn refresh(&mut self, turn: &mut Turn) -> bool {
        let Config { reach, port } = self.config;
        if self.listener.is_none() {
            let count = if reach == Reach::Lan { 1 } else { LOOPBACK_PORTS };
            let ip = self.config.listens_on();
            let bind =
                |port| Udp::bind(turn, SocketAddrV4::new(ip, port), reach == Reach::Lan).ok();
            self.listener = (port..=port.saturating_add(count - 1)).find_map(bind);
        }
        if reach == Reach::Loopback {
            return false;
        }
        let mut old = std::mem::take(&mut self.senders);
        let mut fresh = false;
        for interface in interfaces::list() {
            if let Some(at) = old.iter().position(|(known, _)| known.ip == interface.ip) {
                let (known, udp) = old.swap_remove(at);
                fresh |= interface.up && known != interface;
                self.senders.push((interface, udp));
            } else if let Ok(udp) = Udp::bind(turn, SocketAddrV4::new(interface.ip, 0), false) {
                fresh = true;
                self.senders.push((interface, udp));
            }
        }
        self.interfaces.replace(self.senders.iter().map(|(it, _)| it.clone()).collect());
        fresh
    }

    pub fn broadcast(&self, bytes: &[u8]) {
        let port = self.config.port;
        if self.config.reach == Reach::Loopback {
            for port in port..=port.saturating_add(LOOPBACK_PORTS - 1) {
                self.own.send(bytes, SocketAddrV4::new(Ipv4Addr::LOCALHOST, port));
            }
        }
        for (interface, udp) in &self.senders {
            // The subnet's broadcast is lost where masks differ, and some routers drop the other.
            let everyone = Some(Ipv4Addr::BROADCAST).filter(|_| !interface.ip.is_loopback());
            for ip in interface.broadcast().into_iter().chain(everyone) {
                udp.send(bytes, SocketAddrV4::new(ip, port));
            }
        }
    }

    pub fn ask(&self, bytes: &[u8], peer: SocketAddrV4) {
        if let Ok(peer) = self.config.permit(peer) {
            self.own.send(bytes, peer);
        }
    }

    /// From the port that was asked, which is what a stateful firewall expects.
    pub fn answer(&self, bytes: &[u8], asker: SocketAddrV4) {
        if let (Some(listener), Ok(asker)) = (&self.listener, self.config.permit(asker)) {
            listener.send(bytes, asker);
        }
    }

    pub fn receive(&mut self, turn: &mut Turn) -> Vec<Datagram> {
        let mut datagrams = Vec::new();
        self.listener.iter_mut().for_each(|udp| udp.receive(turn, true, &mut datagrams));
        for udp in self.senders.iter_mut().map(|(_, udp)| udp).chain([&mut self.own]) {
            udp.receive(turn, false, &mut datagrams);
        }
        datagrams
    }
}

impl Udp {
    fn bind(turn: &mut Turn, address: SocketAddrV4, shared: bool) -> io::Result<Self> {
        let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
        socket.set_reuse_address(shared)?;
        #[cfg(target_vendor = "apple")]
        socket.set_reuse_port(shared)?;
        socket.set_broadcast(true)?;
        socket.set_nonblocking(true)?;
        // A full hall answers all at once.
        let _ = socket.set_recv_buffer_size(1 << 20);
        socket.bind(&address.into())?;
        let mut socket = UdpSocket::from_std(socket.into());
        let token = turn.watch(&mut socket, Interest::READABLE)?;
        Ok(Self { socket, token, readable: false })
    }

    fn send(&self, bytes: &[u8], to: SocketAddrV4) {
        if let Err(error) = self.socket.send_to(bytes, to.into()) {
            log::debug!("cannot send to {to}: {error}");
        }
    }

    fn receive(&mut self, turn: &mut Turn, overheard: bool, datagrams: &mut Vec<Datagram>) {
        self.readable |= turn.ready.remove(&self.token);
        for _ in 0..DATAGRAMS_PER_TURN {
            if !self.readable {
                return;
            }
            let mut buffer = [0; DATAGRAM_BYTES];
            match self.socket.recv_from(&mut buffer) {
                Ok((length, SocketAddr::V4(from))) => {
                    datagrams.push(Datagram { from, overheard, bytes: buffer[..length].into() })
                }
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.readable = false,
                // Windows reports here an earlier send to a closed port, and an overlong datagram.
                Err(error) => log::debug!("cannot receive: {error}"),
            }
        }
        turn.again |= self.readable;
    }
}
