//! The links between the voters of a running game. Each calls every other, so that a firewall or a
//! new address at one end still leaves a link, and the two ends keep the same one.

use std::collections::BTreeMap;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use serde::{Deserialize, Serialize};

use super::channel::{Channel, Credentials, Side};
use super::connection::{Connection, Turn};
use super::discovery::Deed;
use crate::table::{Node, PersonId, ToHost, Vote};

const ROUND: Duration = Duration::from_millis(300);
/// A call that has heard nothing is repeated, since TCP's own retries back off.
const SECOND_TRY: Duration = Duration::from_millis(800);
const CALLING: Duration = Duration::from_secs(3);
/// Voters speak twice a second. A link this quiet gives way to a new one; later it is dropped.
const DOUBTFUL: Duration = Duration::from_millis(800);
const DEAD: Duration = Duration::from_millis(2500);

/// What voters say to each other. A wire type: variants are only ever appended.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Envoy {
    Vote(Vote),
    /// From the host: the right to announce the table, should the receiver take it over.
    Deed(Deed),
}

struct Tie {
    connection: Connection,
    caller: PersonId,
    heard: Instant,
    granted: bool,
}

pub struct Caucus {
    me: PersonId,
    credentials: Credentials,
    ties: BTreeMap<PersonId, Tie>,
    calls: Vec<(PersonId, Connection)>,
    next_round: Option<Instant>,
}

impl Caucus {
    pub fn new(me: PersonId, credentials: Credentials) -> Self {
        Self { me, credentials, ties: BTreeMap::new(), calls: Vec::new(), next_round: None }
    }

    /// Takes a link on which another voter has called.
    pub fn answer(&mut self, now: Instant, node: &mut Node, connection: Connection) {
        if let Some(caller) = connection.channel.peer() {
            self.tie(now, node, caller, caller, connection);
        }
    }

    /// Gives the node what has come, and returns any deeds. `places` says where to call.
    pub fn receive(
        &mut self,
        turn: &mut Turn,
        node: &mut Node,
        places: impl FnOnce(&Node) -> Vec<(PersonId, SocketAddrV4)>,
    ) -> Vec<Deed> {
        let (now, fellows) = (turn.now, node.fellows().collect::<Vec<_>>());
        let lacks = |id: &PersonId| fellows.contains(id) && !self.ties.contains_key(id);
        if fellows.iter().any(lacks) && self.next_round.is_none_or(|due| now >= due) {
            self.next_round = Some(now + ROUND);
            let places: Vec<_> = places(node).into_iter().filter(|(id, _)| lacks(id)).collect();
            places.into_iter().for_each(|(id, address)| self.call(turn, id, address));
        }
        for (id, mut call) in std::mem::take(&mut self.calls) {
            call.read(turn);
            let sound =
                matches!(call.channel.receive::<Envoy>(), Ok(None)) && call.broken.is_none();
            match (call.channel.peer(), node.table()) {
                _ if !sound || now >= call.opened + CALLING => {}
                (Some(peer), Some(table)) if peer == id => {
                    call.channel.send(&ToHost::Voter(table));
                    self.tie(now, node, id, self.me, call);
                }
                (Some(_), _) => {}
                (None, _) => {
                    call.flush();
                    self.calls.push((id, call));
                }
            }
        }
        let mut deeds = Vec::new();
        self.ties.retain(|&id, tie| {
            tie.connection.read(turn);
            loop {
                match tie.connection.channel.receive() {
                    Ok(Some(Envoy::Vote(vote))) => node.handle_vote(now, id, vote),
                    Ok(Some(Envoy::Deed(deed))) => deeds.push(deed),
                    Ok(None) => break,
                    Err(_) => return false,
                }
                tie.heard = now;
            }
            fellows.contains(&id) && tie.connection.broken.is_none() && now < tie.heard + DEAD
        });
        deeds
    }

    /// `grant` is given while we may announce the table.
    pub fn transmit(
        &mut self,
        now: Instant,
        node: &mut Node,
        grant: Option<impl Fn(PersonId) -> Option<Deed>>,
    ) {
        for (&id, Tie { connection, granted, .. }) in &mut self.ties {
            if let Some(grant) = grant.as_ref().filter(|_| !*granted) {
                *granted = true;
                grant(id).into_iter().for_each(|deed| connection.channel.send(&Envoy::Deed(deed)));
            }
            while connection.has_room()
                && let Some(vote) = node.poll_vote(now, id)
            {
                connection.channel.send(&Envoy::Vote(vote));
            }
            connection.flush();
        }
    }

    fn call(&mut self, turn: &mut Turn, id: PersonId, address: SocketAddrV4) {
        let hopeful =
            |call: &Connection| call.channel.is_answered() || turn.now < call.opened + SECOND_TRY;
        if self.calls.iter().any(|(_, call)| call.address == address && hopeful(call)) {
            return;
        }
        let Ok(channel) = Channel::new(Side::Guest, &self.credentials) else { return };
        let stream = TcpStream::connect(address.into());
        let call = stream.and_then(|stream| Connection::new(turn, stream, address, channel));
        self.calls.extend(call.ok().map(|call| (id, call)));
    }

    /// Of two calls that cross, the one from the lower key stays.
    fn tie(
        &mut self,
        now: Instant,
        node: &mut Node,
        id: PersonId,
        caller: PersonId,
        mut connection: Connection,
    ) {
        if self.ties.get(&id).is_some_and(|old| old.caller < caller && now < old.heard + DOUBTFUL) {
            return;
        }
        connection.channel.admitted = true;
        self.ties.insert(id, Tie { connection, caller, heard: now, granted: false });
        self.calls.retain(|(called, _)| *called != id);
        node.handle_linked(id);
    }
}
