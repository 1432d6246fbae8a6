//! The links between the voters of a running game. Each calls every other, so that a firewall or a
//! new address at one end still leaves a link, and the two ends keep the same one.

use std::collections::BTreeMap;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::calls::Calls;
use crate::net::discovery::TableCertificate;
use crate::net::transport::channel::Credentials;
use crate::net::transport::connection::{Connection, Turn};
use crate::table::{Event, Node, PersonId, ToHost, Vote};

const ROUND: Duration = Duration::from_millis(300);
/// Voters speak twice a second. A link this quiet gives way to a new one; later it is dropped.
const DOUBTFUL: Duration = Duration::from_millis(800);
const DEAD: Duration = Duration::from_millis(2500);
/// The longest that a move waits to go back to its mover, while the other voters save it.
const MOVER_WAITS: Duration = Duration::from_millis(2);

/// What voters say to each other. A wire type: variants are only ever appended.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VoterMessage {
    Vote(Vote),
    /// From the host: the right to announce the table, should the receiver take it over.
    Certificate(TableCertificate),
}

struct Link {
    connection: Connection,
    caller: PersonId,
    heard: Instant,
    granted: bool,
}

pub struct VoterLinks {
    me: PersonId,
    links: BTreeMap<PersonId, Link>,
    calls: Calls,
    next_round: Option<Instant>,
    /// Until when the last mover is told nothing.
    pub held: Option<Instant>,
}

impl VoterLinks {
    pub fn new(me: PersonId, credentials: Credentials) -> Self {
        Self {
            me,
            links: BTreeMap::new(),
            calls: Calls::new(credentials),
            next_round: None,
            held: None,
        }
    }

    /// Takes a link on which another voter has called.
    pub fn answer(&mut self, now: Instant, node: &mut Node, connection: Connection) {
        if let Some(caller) = connection.channel.peer() {
            self.keep(now, node, caller, caller, connection);
        }
    }

    /// Gives the node what has come, and returns any certificates. `places` says where to call.
    pub fn receive(
        &mut self,
        turn: &mut Turn,
        node: &mut Node,
        places: impl FnOnce(&Node) -> Vec<(PersonId, SocketAddrV4)>,
    ) -> Vec<TableCertificate> {
        let (now, fellows) = (turn.now, node.fellows().collect::<Vec<_>>());
        let lacks = |id: &PersonId| fellows.contains(id) && !self.links.contains_key(id);
        if fellows.iter().any(lacks) && self.next_round.is_none_or(|due| now >= due) {
            self.next_round = Some(now + ROUND);
            let places: Vec<_> = places(node).into_iter().filter(|(id, _)| lacks(id)).collect();
            places.into_iter().for_each(|(id, address)| self.calls.dial(turn, id, address));
        }
        for (id, mut call) in self.calls.poll(turn) {
            node.handle_reached(now, id);
            if let Some(table) = node.table() {
                call.channel.send(&ToHost::Voter(table));
                self.keep(now, node, id, self.me, call);
            }
        }
        let mut certificates = Vec::new();
        self.links.retain(|&id, link| {
            link.connection.read(turn);
            loop {
                match link.connection.channel.receive() {
                    Ok(Some(VoterMessage::Vote(vote))) => node.handle_vote(now, id, vote),
                    Ok(Some(VoterMessage::Certificate(certificate))) => {
                        certificates.push(certificate)
                    }
                    Ok(None) => break,
                    Err(_) => return false,
                }
                (link.heard, self.held) = (now, self.held.and(Some(now)));
            }
            fellows.contains(&id) && link.connection.broken.is_none() && now < link.heard + DEAD
        });
        certificates
    }

    /// `grant` is given while we may announce the table.
    pub fn transmit(
        &mut self,
        now: Instant,
        node: &mut Node,
        grant: Option<impl Fn(PersonId) -> Option<TableCertificate>>,
    ) {
        // Whoever made the move has seen it already, and may share a disk or the air with the others.
        let (held, mut has_move) = (self.held.take(), false);
        let mover = node.last_mover();
        let (later, first): (Vec<_>, Vec<_>) =
            self.links.iter_mut().partition(|(id, _)| Some(**id) == mover);
        for (&id, Link { connection, granted, .. }) in first.into_iter().chain(later) {
            if Some(id) == mover && held.map_or(has_move, |until| now < until) {
                self.held = held.or(Some(now + MOVER_WAITS));
                continue;
            }
            if let Some(grant) = grant.as_ref().filter(|_| !*granted) {
                *granted = true;
                grant(id).into_iter().for_each(|certificate| {
                    connection.channel.send(&VoterMessage::Certificate(certificate))
                });
            }
            while connection.has_room()
                && let Some(vote) = node.poll_vote(now, id)
            {
                let last = vote.page.as_ref().and_then(|(_, page)| page.last());
                has_move |= last.is_some_and(|entry| matches!(entry.event, Event::Moved { .. }));
                connection.channel.send(&VoterMessage::Vote(vote));
            }
            connection.flush();
        }
    }

    /// Of two calls that cross, the one from the lower key stays.
    fn keep(
        &mut self,
        now: Instant,
        node: &mut Node,
        id: PersonId,
        caller: PersonId,
        mut connection: Connection,
    ) {
        if self.links.get(&id).is_some_and(|old| old.caller < caller && now < old.heard + DOUBTFUL)
        {
            return;
        }
        connection.channel.admitted = true;
        self.links.insert(id, Link { connection, caller, heard: now, granted: false });
        self.calls.cancel(id);
        node.handle_linked(id);
    }
}
