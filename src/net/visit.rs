//! A guest on its link: a socket to another computer, or nothing at all to a table of our own.

use std::collections::HashMap;
use std::net::SocketAddrV4;
use std::time::Instant;

use super::connection::{Connection, Turn};
use super::dial::Dialer;
use super::discovery::Discovery;
use super::server::{LINGER, Server};
use super::{Password, Target};
use crate::games::Reason;
use crate::table::{Guest, LinkId, News, PersonId, TableId, ToGuest, Visitor};

/// Which table to visit.
pub enum Route {
    Remote(Target, Option<Password>),
    /// One where we have a seat. It is looked for until the visit is ended.
    Return {
        table: TableId,
        address: SocketAddrV4,
        host: PersonId,
    },
    /// One that this program hosts. It stops when its host's own visit ends.
    Local {
        table: TableId,
        bot: bool,
    },
}

/// What a visit tells its client, in order.
#[derive(Debug)]
pub enum Arrival {
    /// Where others can reach the table. Comes before each admission, unless it has no door.
    Address(SocketAddrV4),
    News(News),
    /// The journal cannot be written. The table goes on without it.
    Trouble(Reason),
}

pub enum Way {
    Remote { dialer: Box<Dialer>, connection: Option<Box<Connection>> },
    Local { table: TableId, visitor: Visitor, link: Option<LinkId> },
}

pub struct Visit {
    pub guest: Guest,
    way: Way,
    tell: Box<dyn Fn(Arrival) + Send>,
    /// When the client let go. Commands already given still get a moment to arrive.
    released: Option<Instant>,
    closed: bool,
}

impl Visit {
    pub fn new(guest: Guest, way: Way, tell: Box<dyn Fn(Arrival) + Send>) -> Self {
        Self { guest, way, tell, released: None, closed: false }
    }

    pub fn release(&mut self, now: Instant) {
        self.released.get_or_insert(now);
    }

    pub fn is_finished(&self, now: Instant) -> bool {
        let waits = self.guest.is_linked() && self.guest.awaits_answer();
        self.closed || self.released.is_some_and(|when| !waits || now >= when + LINGER)
    }

    pub fn finish(self, now: Instant, servers: &mut HashMap<TableId, Server>) {
        if let Way::Local { table, visitor, link } = self.way
            && let Some(server) = servers.get_mut(&table)
        {
            link.into_iter().for_each(|link| server.host.handle_disconnected(link));
            if !visitor.bot {
                server.depart(now);
            }
        }
    }

    /// Moves whatever can move. Returns when to call again.
    pub fn pump(
        &mut self,
        turn: &mut Turn,
        servers: &mut HashMap<TableId, Server>,
        discovery: &Discovery,
    ) -> Option<Instant> {
        if let Err(reason) = self.pump_remote(turn, discovery).and(self.pump_local(turn, servers)) {
            self.guest.close(reason);
        }
        while let Some(news) = self.guest.poll_news().filter(|_| !self.closed) {
            if let News::Admitted { table } = news {
                self.note_admission(table, servers, discovery);
            }
            self.closed = matches!(news, News::Closed(_));
            (self.tell)(Arrival::News(news));
        }
        match &self.way {
            Way::Remote { dialer, connection: None } => dialer.next_round(),
            _ => self.guest.poll_timeout(),
        }
    }

    fn note_admission(
        &mut self,
        table: TableId,
        servers: &HashMap<TableId, Server>,
        discovery: &Discovery,
    ) {
        let address = match &mut self.way {
            Way::Remote { dialer, connection } => connection.as_ref().map(|connection| {
                dialer.admitted(table, connection);
                connection.address
            }),
            Way::Local { .. } => {
                let port = servers.get(&table).and_then(Server::port);
                port.map(|port| SocketAddrV4::new(discovery.address(), port))
            }
        };
        address.into_iter().for_each(|address| (self.tell)(Arrival::Address(address)));
    }

    fn pump_remote(&mut self, turn: &mut Turn, discovery: &Discovery) -> Result<(), Reason> {
        let Way::Remote { dialer, connection } = &mut self.way else { return Ok(()) };
        let (guest, now) = (&mut self.guest, turn.now);
        if !guest.is_linked() {
            *connection = dialer.pump(turn, discovery)?.map(Box::new);
            connection.iter().for_each(|_| guest.handle_connected(now));
        }
        let Some(link) = connection else { return Ok(()) };
        link.read(turn);
        while let Some(message) = link.channel.receive::<ToGuest>()? {
            // Our host has another table open for now, and may yet resume ours.
            if matches!(&message, ToGuest::Closed(why) if why.code == "other_table")
                && dialer.has_visited()
            {
                guest.handle_disconnected();
                break;
            }
            if let ToGuest::Challenge(share) = &message {
                let answer = dialer.password()?.answer(link.channel.binding(), share)?;
                link.channel.send(&answer);
            }
            guest.handle_message(now, message);
        }
        while let Some(message) = guest.poll_send(now) {
            link.channel.send(&message);
        }
        link.flush();
        guest.handle_timeout(now);
        if link.broken.is_some() {
            guest.handle_disconnected();
        }
        turn.again |= !guest.is_linked();
        Ok(())
    }

    fn pump_local(
        &mut self,
        turn: &mut Turn,
        servers: &mut HashMap<TableId, Server>,
    ) -> Result<(), Reason> {
        let Way::Local { table, visitor, link } = &mut self.way else { return Ok(()) };
        let server = servers.get_mut(table).ok_or_else(|| Reason::new("table_closed"))?;
        let (guest, now) = (&mut self.guest, turn.now);
        let link = *link.get_or_insert_with(|| {
            guest.handle_connected(now);
            turn.token().0
        });
        // Our own link cannot fail, so it has no timeout: not even after the lid was closed.
        guest.handle_message(now, ToGuest::Beat);
        while let Some(message) = server.host.poll_send(now, link) {
            guest.handle_message(now, message);
        }
        while let Some(message) = guest.poll_send(now) {
            server.host.handle_message(now, link, *visitor, message)?;
            turn.again = true;
        }
        if let Some(trouble) = server.trouble.take_if(|_| !visitor.bot) {
            (self.tell)(Arrival::Trouble(trouble));
        }
        Ok(())
    }
}
