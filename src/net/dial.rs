//! Reaching another computer's table: its addresses race, again and again until one answers.

use std::io::ErrorKind;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use mio::net::TcpStream;

use super::channel::{Channel, Credentials, Side};
use super::connection::{Connection, Turn};
use super::discovery::Discovery;
use super::server::HANDSHAKE;
use super::{Config, Password, Target};
use crate::games::Reason;
use crate::table::{PersonId, TableId, ToGuest};

const ROUND: Duration = Duration::from_millis(300);
/// How long a first join goes on when every address has said no, or none is known.
const PATIENCE: Duration = Duration::from_secs(2);
/// An attempt that has heard nothing for this long gets company: TCP's own retries back off.
const SECOND_TRY: Duration = Duration::from_millis(800);
/// A table whose announcements arrive, but which has not answered by now, is behind a firewall.
const FIREWALL: Duration = Duration::from_millis(2400);

pub struct Dialer {
    config: Config,
    target: Target,
    credentials: Credentials,
    password: Option<Password>,
    password_tried: bool,
    /// Whether any attempt has met a program of our version.
    answered: bool,
    /// The table and its host's key, from the hall or from having been there.
    table: Option<TableId>,
    host: Option<PersonId>,
    /// Where the table was when we were last let in.
    visited: Option<SocketAddrV4>,
    attempts: Vec<Connection>,
    began: Option<Instant>,
    next_round: Option<Instant>,
    failure: Option<Reason>,
}

impl Dialer {
    pub fn new(
        config: Config,
        target: Target,
        credentials: Credentials,
        password: Option<Password>,
    ) -> Self {
        Self {
            config,
            target,
            credentials,
            password,
            password_tried: false,
            answered: false,
            table: target.table(),
            host: None,
            visited: None,
            attempts: Vec::new(),
            began: None,
            next_round: None,
            failure: None,
        }
    }

    /// From now on only this table and this host will do.
    pub fn admitted(&mut self, table: TableId, connection: &Connection) {
        (self.table, self.host) = (Some(table), connection.channel.peer());
        (self.visited, self.began, self.failure) = (Some(connection.address), None, None);
    }

    /// Looks for a table at which we have been before.
    pub fn returning(mut self, address: SocketAddrV4, host: PersonId) -> Self {
        (self.visited, self.host) = (Some(address), Some(host));
        self
    }

    /// A false host would get a guess with each answer, so a stranger is given only one.
    pub fn password(&mut self) -> Result<Password, Reason> {
        let trusted = self.visited.is_some() || !std::mem::replace(&mut self.password_tried, true);
        self.password.clone().filter(|_| trusted).ok_or_else(|| Reason::new("password_needed"))
    }

    pub fn has_visited(&self) -> bool {
        self.visited.is_some()
    }

    pub fn next_round(&self) -> Option<Instant> {
        self.next_round
    }

    /// Gives the first connection whose handshake succeeds. An error is final.
    pub fn pump(
        &mut self,
        turn: &mut Turn,
        discovery: &Discovery,
    ) -> Result<Option<Connection>, Reason> {
        let now = turn.now;
        let began = *self.began.get_or_insert(now);
        if self.next_round.is_none_or(|due| now >= due) {
            let addresses = self.addresses(discovery);
            self.next_round = Some(now + ROUND);
            for address in addresses {
                let hopeful = |attempt: &Connection| {
                    attempt.channel.is_answered() || now < attempt.opened + SECOND_TRY
                };
                if !self
                    .attempts
                    .iter()
                    .any(|attempt| attempt.address == address && hopeful(attempt))
                {
                    self.dial(turn, self.config.permit(address)?)?;
                }
            }
        }
        for mut attempt in std::mem::take(&mut self.attempts) {
            let progress = self.advance(turn, &mut attempt);
            self.answered |= attempt.channel.is_answered();
            match progress {
                Ok(true) => {
                    self.attempts.clear();
                    return Ok(Some(attempt));
                }
                Ok(false) => self.attempts.push(attempt),
                Err(reason) => self.failure = Some(reason),
            }
        }
        let seen = self.table.and_then(|table| discovery.hall.listing(table));
        let walled = seen.filter(|table| !table.silent && !self.answered);
        let patience = match self.visited {
            Some(_) => return Ok(None),
            None if walled.is_some() => FIREWALL,
            None if self.attempts.is_empty() => PATIENCE,
            None => HANDSHAKE + ROUND,
        };
        match (walled, &self.failure) {
            _ if now < began + patience => Ok(None),

            (Some(table), _) => {
                Err(Reason::new("host_firewall").with("name", table.summary.host.label()))
            }
            (None, Some(reason)) => Err(reason.clone()),
            (None, None) => Err(Reason::new("table_not_found")),
        }
    }

    fn addresses(&mut self, discovery: &Discovery) -> Vec<SocketAddrV4> {
        let direct = self.visited.or(match self.target {
            Target::Table(_) => None,
            Target::Address(address) => Some(address),
            Target::Computer(ip) => Some(SocketAddrV4::new(ip, self.config.port)),
        });
        if let (Target::Computer(ip), None, Some(usual)) = (self.target, self.table, direct)
            && self.next_round.is_some()
        {
            // The usual port has had its round. It may be taken there, and the table have another.
            discovery.ask(usual);
            let mut tables = discovery.hall.listings();
            tables.retain(|table| table.addresses.iter().any(|address| *address.ip() == ip));
            let best = tables.iter().min_by_key(|table| !table.addresses.contains(&usual));
            self.table = best.map(|table| table.id);
        }
        let Some(listing) = self.table.and_then(|table| discovery.hall.listing(table)) else {
            return direct.into_iter().collect();
        };
        self.host.get_or_insert(listing.summary.host.id);
        listing.addresses.into_iter().chain(self.visited).collect()
    }

    fn dial(&mut self, turn: &mut Turn, address: SocketAddrV4) -> Result<(), Reason> {
        let channel = Channel::new(Side::Guest, &self.credentials)?;
        let stream = TcpStream::connect(address.into());
        match stream.and_then(|stream| Connection::new(turn, stream, address, channel)) {
            Ok(attempt) => self.attempts.push(attempt),
            Err(error) => self.failure = Some(unreachable(address, error.kind())),
        }
        Ok(())
    }

    /// Returns whether the handshake is through.
    fn advance(&self, turn: &mut Turn, attempt: &mut Connection) -> Result<bool, Reason> {
        attempt.read(turn);
        if attempt.channel.receive::<ToGuest>()?.is_some() {
            return Err(Reason::new("malformed_frame"));
        }
        if let Some(peer) = attempt.channel.peer() {
            let expected = self.host.is_none_or(|host| host == peer);
            return if expected { Ok(true) } else { Err(Reason::new("wrong_host")) };
        }
        attempt.flush();
        match &attempt.broken {
            Some(error) => Err(unreachable(attempt.address, error.kind())),
            None if turn.now < attempt.opened + HANDSHAKE => Ok(false),
            None => Err(unreachable(attempt.address, ErrorKind::TimedOut)),
        }
    }
}

fn unreachable(address: SocketAddrV4, why: ErrorKind) -> Reason {
    let reason = match why {
        ErrorKind::ConnectionRefused => Reason::new("nobody_there"),
        ErrorKind::NetworkUnreachable | ErrorKind::HostUnreachable => Reason::new("no_route"),
        _ => Reason::new("no_answer"),
    };
    reason.with("address", address)
}
