//! Calls to people, from dialling to the end of the handshake.

use std::net::SocketAddrV4;
use std::time::Duration;

use mio::net::TcpStream;

use crate::net::transport::channel::{Channel, Credentials, Side};
use crate::net::transport::connection::{Connection, Turn};
use crate::table::{PersonId, ToGuest};

/// A call that has heard nothing is repeated, since TCP's own retries back off.
const SECOND_TRY: Duration = Duration::from_millis(800);
const CALLING: Duration = Duration::from_secs(3);

pub struct Calls {
    credentials: Credentials,
    /// Each with the key that must answer, if that is known.
    pending: Vec<(Option<PersonId>, Connection)>,
}

impl Calls {
    pub fn new(credentials: Credentials) -> Self {
        Self { credentials, pending: Vec::new() }
    }

    /// Does nothing while a call to this address may still succeed.
    pub fn dial(&mut self, turn: &mut Turn, id: PersonId, address: SocketAddrV4) {
        self.call(turn, Some(id), address);
    }

    pub fn dial_anyone(&mut self, turn: &mut Turn, address: SocketAddrV4) {
        self.call(turn, None, address);
    }

    fn call(&mut self, turn: &mut Turn, id: Option<PersonId>, address: SocketAddrV4) {
        let hopeful =
            |call: &Connection| call.channel.is_answered() || turn.now < call.opened + SECOND_TRY;
        if self.pending.iter().any(|(_, call)| call.address == address && hopeful(call)) {
            return;
        }
        let Ok(channel) = Channel::new(Side::Guest, &self.credentials) else { return };
        let stream = TcpStream::connect(address.into());
        let call = stream.and_then(|stream| Connection::new(turn, stream, address, channel));
        self.pending.extend(call.ok().map(|call| (id, call)));
    }

    pub fn cancel(&mut self, id: PersonId) {
        self.pending.retain(|(called, _)| *called != Some(id));
    }

    pub fn cancel_all(&mut self) {
        self.pending.clear();
    }

    /// The calls that the right person has just answered.
    pub fn poll(&mut self, turn: &mut Turn) -> Vec<(PersonId, Connection)> {
        let mut answered = Vec::new();
        for (id, mut call) in std::mem::take(&mut self.pending) {
            call.read(turn);
            let sound =
                matches!(call.channel.receive::<ToGuest>(), Ok(None)) && call.broken.is_none();
            call.flush();
            match call.channel.peer() {
                _ if !sound || turn.now >= call.opened + CALLING => {}
                Some(peer) => {
                    answered.extend(id.is_none_or(|id| id == peer).then_some((peer, call)))
                }
                None => self.pending.push((id, call)),
            }
        }
        answered
    }
}
