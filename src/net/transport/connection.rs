//! A channel on its socket, which never blocks.

use std::collections::HashSet;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddrV4};
use std::time::Instant;

use mio::event::Source;
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};

use super::channel::Channel;

/// Read no more than this from one peer in a turn, so that a flood starves nobody.
const READ_BYTES: usize = 16 * 1024;
/// Queue no more messages while this much waits to be written.
const BACKLOG_BYTES: usize = 16 * 1024;

/// One turn of the network thread: the time, and which sockets have news.
pub struct Turn {
    pub now: Instant,
    pub ready: HashSet<Token>,
    /// Work is left over, so the next turn must not wait.
    pub again: bool,
    pub registry: Registry,
    pub tokens: usize,
    /// The lowest byte of the tokens that are made now, so that an event tells whom to wake.
    pub mark: u8,
}

impl Turn {
    pub fn token(&mut self) -> Token {
        self.tokens += 1;
        Token(self.tokens << u8::BITS | usize::from(self.mark))
    }

    /// Does something for one visit, whose sockets then bear its mark.
    pub fn for_visit<T>(&mut self, visit: u64, act: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.mark, Self::mark_of(visit));
        let done = act(self);
        self.mark = outer;
        done
    }

    /// Never 0, which is everyone else's. Visits that share one only wake each other.
    pub fn mark_of(visit: u64) -> u8 {
        (visit % u64::from(u8::MAX)) as u8 + 1
    }

    /// Whether there is news, and all of it is on the sockets of visits.
    pub fn is_for_visits(&self) -> bool {
        !self.ready.is_empty() && self.ready.iter().all(|token| token.0 as u8 != 0)
    }

    pub fn watch(&mut self, source: &mut impl Source, interest: Interest) -> io::Result<Token> {
        let token = self.token();
        self.registry.register(source, token, interest)?;
        Ok(token)
    }
}

pub struct Connection {
    pub channel: Channel,
    pub address: SocketAddrV4,
    pub opened: Instant,
    pub token: Token,
    /// Why nothing more will arrive. What did arrive is still in the channel.
    pub broken: Option<io::Error>,
    stream: TcpStream,
    readable: bool,
    tuned: bool,
}

impl Connection {
    pub fn new(
        turn: &mut Turn,
        mut stream: TcpStream,
        address: SocketAddrV4,
        channel: Channel,
    ) -> io::Result<Self> {
        let token = turn.watch(&mut stream, Interest::READABLE | Interest::WRITABLE)?;
        let opened = turn.now;
        Ok(Self {
            channel,
            address,
            opened,
            token,
            broken: None,
            stream,
            readable: true,
            tuned: false,
        })
    }

    /// Gives it a token with the turn's mark.
    pub fn remark(&mut self, turn: &mut Turn) -> io::Result<()> {
        self.token = turn.token();
        turn.registry.reregister(
            &mut self.stream,
            self.token,
            Interest::READABLE | Interest::WRITABLE,
        )
    }

    pub fn has_room(&self) -> bool {
        self.channel.outbox.len() < BACKLOG_BYTES
    }

    /// Call it before turns without a [`Self::read`]: the system tells of news only once.
    pub fn set_aside(&mut self) {
        self.readable = true;
    }

    pub fn read(&mut self, turn: &mut Turn) {
        self.readable |= turn.ready.remove(&self.token);
        if !self.readable || self.broken.is_some() {
            return;
        }
        // Windows takes socket options only once the connection stands.
        self.tuned = self.tuned || self.stream.set_nodelay(true).is_ok();
        let mut buffer = [0; READ_BYTES];
        let mut filled = 0;
        // Finding the socket empty now saves a whole turn. An end waits until its words are heard.
        while self.readable && filled < READ_BYTES {
            match self.stream.read(&mut buffer[filled..]) {
                Ok(0) if filled > 0 => break,
                Ok(0) => {
                    self.broken = Some(ErrorKind::UnexpectedEof.into());
                    break;
                }
                Ok(length) => filled += length,
                Err(error) if error.kind() == ErrorKind::Interrupted => break,
                Err(error) if filled > 0 && error.kind() != ErrorKind::WouldBlock => break,
                Err(error) => {
                    self.readable = false;
                    self.fail(error);
                }
            }
        }
        self.channel.inbox.extend(&buffer[..filled]);
        turn.again |= self.readable;
    }

    /// Returns whether everything has been written.
    pub fn flush(&mut self) -> bool {
        while !self.channel.outbox.is_empty() {
            match self.stream.write(&self.channel.outbox) {
                Ok(0) => return false,
                Ok(length) => drop(self.channel.outbox.drain(..length)),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                // The peer's last words may be unread, so it is for reading to find the end.
                Err(error) if error.kind() != ErrorKind::ConnectionRefused => return false,
                Err(error) => {
                    self.fail(error);
                    return false;
                }
            }
        }
        true
    }

    /// Writes what is left and drops what arrives, until the peer closes too. Closing with bytes
    /// unread would reset the connection, and could destroy our last message on its way.
    pub fn wind_down(&mut self, turn: &mut Turn) {
        self.read(turn);
        self.channel.inbox.clear();
        if self.flush() {
            let _ = self.stream.shutdown(Shutdown::Write);
        }
    }

    fn fail(&mut self, error: io::Error) {
        self.broken = match error.kind() {
            ErrorKind::WouldBlock => None,
            // Still connecting, or else the socket knows why not.
            ErrorKind::NotConnected => self.stream.take_error().ok().flatten(),
            _ => Some(error),
        };
    }
}
