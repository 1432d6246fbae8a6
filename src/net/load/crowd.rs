//! Hundreds of connections to one table, from one thread. A process each would load the computer
//! more than the host.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpStream};
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;
use socket2::{Domain, Socket, Type};

use super::peer::PATIENCE;
use crate::net::transport::channel::{Channel, Credentials, Side};
use crate::net::transport::header::HEADER;
use crate::table::{Event, Guest, News, Wish};

const MOST_DIALS: usize = 10_000;
/// Strangers come from this many addresses, or the limit for one would leave few connected.
const ADDRESSES: usize = 10;
const REDIAL_EVERY: Duration = Duration::from_millis(500);

pub struct Spectator {
    pub guest: Guest,
    /// One who does not still finishes the handshake, and goes on sending heartbeats.
    pub reads: bool,
    pub bytes: usize,
    pub lines: usize,
    pub moves: usize,
    channel: Channel,
    stream: TcpStream,
}

impl Spectator {
    pub fn port(&self) -> u16 {
        self.stream.local_addr().unwrap().port()
    }

    /// Panics if the host has let go of it.
    fn pump(&mut self, now: Instant, buffer: &mut [u8]) {
        if self.reads || self.channel.peer().is_none() {
            let length = read(&mut self.stream, buffer).expect("a spectator was dropped");
            self.channel.inbox.extend(&buffer[..length]);
            self.bytes += length;
        }
        while let Some(message) = self.channel.receive().unwrap() {
            self.guest.handle_message(now, message);
        }
        if self.channel.peer().is_some() && !self.guest.is_linked() {
            self.guest.handle_connected(now);
        }
        while let Some(news) = self.guest.poll_news() {
            match news {
                News::Entry { entry, .. } => {
                    self.lines += usize::from(matches!(entry.event, Event::Said { .. }));
                    self.moves += usize::from(matches!(entry.event, Event::Moved { .. }));
                }
                News::Closed(reason) | News::Done { refusal: Some(reason) } => panic!("{reason:?}"),
                _ => {}
            }
        }
        while let Some(message) = self.guest.poll_send(now) {
            self.channel.send(&message);
        }
        self.stream.write_all(&std::mem::take(&mut self.channel.outbox)).unwrap();
    }
}

pub struct Crowd {
    pub table: SocketAddrV4,
    pub spectators: Vec<Spectator>,
    /// How many strangers have connected so far.
    pub dialled: usize,
    strangers: Vec<TcpStream>,
    wanted: usize,
    redial: Instant,
    dice: fastrand::Rng,
}

impl Crowd {
    pub fn new(table: SocketAddrV4) -> Self {
        assert!(table.ip().is_loopback());
        Self {
            table,
            spectators: Vec::new(),
            dialled: 0,
            strangers: Vec::new(),
            wanted: 0,
            redial: Instant::now(),
            dice: fastrand::Rng::with_seed(1),
        }
    }

    pub fn add_spectator(&mut self, reads: bool) {
        let key = SigningKey::from_bytes(&std::array::from_fn(|_| self.dice.u8(..)));
        let name = format!("看客{}", self.spectators.len()).into();
        self.spectators.push(Spectator {
            guest: Guest::new(&name, None, Wish::Watch, self.dice.u64(..)),
            reads,
            bytes: 0,
            lines: 0,
            moves: 0,
            channel: Channel::new(Side::Guest, &Credentials::new(&key).unwrap()).unwrap(),
            stream: self.connect(Ipv4Addr::LOCALHOST, reads),
        });
    }

    /// Connects this many who never get in, and from now on replaces those whom the host drops.
    pub fn keep_strangers(&mut self, count: usize) {
        self.wanted = count;
        self.strangers.retain_mut(|stream| read(stream, &mut [0; 1024]).is_some());
        while self.strangers.len() < count {
            assert!(self.dialled < MOST_DIALS, "too many strangers were dropped");
            let from = Ipv4Addr::new(127, 0, 0, 2 + (self.dialled / 4 % ADDRESSES) as u8);
            let mut stream = self.connect(from, true);
            let noise: Vec<u8> = (0..1000).map(|_| self.dice.u8(..)).collect();
            let words = match self.dialled % 4 {
                0 => Vec::new(),
                1 => noise,
                // A frame that never ends, and a handshake that is begun and left.
                2 => [&HEADER[..], &1024_u16.to_be_bytes(), &noise].concat(),
                _ => [&HEADER[..], &32_u16.to_be_bytes(), &noise[..32]].concat(),
            };
            // The host may have dropped it already.
            let _ = stream.write_all(&words);
            self.strangers.push(stream);
            self.dialled += 1;
            // So that the listener's backlog does not overflow, and no spectator falls silent.
            if self.dialled.is_multiple_of(32) {
                self.pump();
            }
        }
        self.redial = Instant::now() + REDIAL_EVERY;
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            assert!(Instant::now() < deadline, "{what} never came");
            if Instant::now() >= self.redial {
                self.keep_strangers(self.wanted);
            }
            self.pump();
        }
    }

    /// Keeps every connection alive while `work` blocks.
    #[track_caller]
    pub fn during<T: Send>(&mut self, work: impl FnOnce() -> T + Send) {
        std::thread::scope(|scope| {
            let work = scope.spawn(work);
            self.until("the players' answer", |_| work.is_finished());
        });
    }

    fn pump(&mut self) {
        let mut buffer = [0; 16 * 1024];
        self.spectators.iter_mut().for_each(|one| one.pump(Instant::now(), &mut buffer));
        std::thread::sleep(Duration::from_millis(2));
    }

    fn connect(&self, from: Ipv4Addr, roomy: bool) -> TcpStream {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        if !roomy {
            // With the loopback's own huge segments, the host's socket would take megabytes.
            socket.set_tcp_mss(1460).unwrap();
            socket.set_recv_buffer_size(4096).unwrap();
        }
        socket.bind(&SocketAddr::from((from, 0)).into()).unwrap();
        socket.connect_timeout(&self.table.into(), PATIENCE).unwrap();
        socket.set_tcp_nodelay(true).unwrap();
        socket.set_nonblocking(true).unwrap();
        socket.into()
    }
}

/// How many bytes came; none once the other end has closed.
fn read(stream: &mut TcpStream, buffer: &mut [u8]) -> Option<usize> {
    match stream.read(buffer) {
        Ok(length) => Some(length).filter(|&length| length > 0),
        Err(error) => (error.kind() == ErrorKind::WouldBlock).then_some(0),
    }
}
