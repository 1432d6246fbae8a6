//! A guest's link to a host on another computer.

use std::net::SocketAddrV4;
use std::time::Instant;

use super::dialer::Dialer;
use crate::net::discovery::Discovery;
use crate::net::transport::connection::{Connection, Turn};
use crate::reason::{Cause, Reason};
use crate::table::{Node, PersonId, TableId, ToGuest};

/// Answers that send a returning guest on to the next address.
const ELSEWHERE: [Cause; 3] = [Cause::OtherTable, Cause::NotHosting, Cause::HostLost];
/// Refusals that say nothing of the table, so that a returning guest just tries again.
const PASSING: [Cause; 3] = [Cause::TurnedAway, Cause::HandshakeTooSlow, Cause::TooManyHandshakes];

pub struct Uplink {
    pub dialer: Dialer,
    connection: Option<Connection>,
}

impl Uplink {
    pub fn new(dialer: Dialer) -> Self {
        Self { dialer, connection: None }
    }

    pub fn peer(&self) -> Option<PersonId> {
        self.connection.as_ref()?.channel.peer()
    }

    pub fn next_round(&self) -> Option<Instant> {
        self.dialer.next_round().filter(|_| self.connection.is_none())
    }

    /// Returns the host's address, unless the host is ourselves.
    pub fn admitted(&mut self, table: TableId, at_home: bool) -> Option<SocketAddrV4> {
        let connection = self.connection.as_ref().filter(|_| !at_home);
        self.dialer.admitted(table, connection);
        connection.map(|connection| connection.address)
    }

    /// Takes a link on which a host has called us, and on which we are now the guest.
    pub fn answer(&mut self, now: Instant, node: &mut Node, mut connection: Connection, port: u16) {
        // Its call has crossed ours, on which we have already greeted it.
        if node.guest.is_linked() && self.peer() == connection.channel.peer() {
            return;
        }
        connection.address.set_port(port);
        connection.channel.admitted = true;
        connection.set_aside();
        self.connection = Some(connection);
        node.guest.handle_connected(now);
    }

    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    /// An error ends the visit.
    pub fn pump(
        &mut self,
        turn: &mut Turn,
        node: &mut Node,
        discovery: &Discovery,
    ) -> Result<(), Reason> {
        let now = turn.now;
        if node.host().is_some() || node.is_at_home() || node.guest.is_closed() {
            self.hang_up();
            return Ok(());
        }
        if !node.guest.is_linked() {
            self.connection = None;
            self.connection = self.dialer.pump(turn, node, discovery)?;
            self.connection.iter().for_each(|_| node.guest.handle_connected(now));
        }
        let Some(link) = &mut self.connection else { return Ok(()) };
        link.read(turn);
        while let Some(message) = link.channel.receive::<ToGuest>().transpose() {
            let message = message.unwrap_or_else(ToGuest::Closed);
            match &message {
                ToGuest::Closed(why)
                    if PASSING.iter().any(|&cause| why.is(cause)) && self.dialer.has_visited() =>
                {
                    node.guest.handle_disconnected();
                    break;
                }
                ToGuest::Closed(why)
                    if ELSEWHERE.iter().any(|&cause| why.is(cause))
                        && self.dialer.has_visited() =>
                {
                    let host = node.state().map(|state| state.host.id);
                    // A host who has lost only its voters is still there.
                    let voting = node.fellows().next().is_some() && !why.is(Cause::OtherTable);
                    if link.channel.peer() != host {
                        node.handle_heard(now);
                    } else if !voting {
                        node.handle_host_gone(now);
                    }
                    if why.is(Cause::HostLost) {
                        node.handle_host_missed(now);
                    }
                    node.guest.handle_disconnected();
                    break;
                }
                ToGuest::Challenge(share) => {
                    let answer = self.dialer.password()?.answer(link.channel.binding(), share)?;
                    link.channel.send(&answer);
                }
                _ => {}
            }
            node.guest.handle_message(now, message);
            if !node.guest.is_linked() {
                break;
            }
        }
        node.guest.handle_timeout(now);
        if link.broken.is_some() {
            node.guest.handle_disconnected();
        }
        turn.again |= !node.guest.is_linked();
        Ok(())
    }

    pub fn transmit(&mut self, now: Instant, node: &mut Node) {
        let Some(link) = self.connection.as_mut().filter(|_| !node.is_at_home()) else { return };
        loop {
            while link.has_room()
                && let Some(message) = node.guest.poll_send(now)
            {
                link.channel.send(&message);
            }
            let more = !link.has_room();
            if !(link.flush() && more) {
                break;
            }
        }
    }
}
