//! A tournament's links: the organiser's one port, and each follower's way to it.
//!
//! They carry whole messages as bytes, and know nothing of what those say.

mod follower;
mod gate;
mod handle;
mod pipe;

use std::collections::BTreeMap;
use std::time::Instant;

pub use self::follower::{Follower, FollowerNews};
pub use self::gate::{Gate, GateNews};
pub use self::handle::{FollowerHandle, GateHandle, Give};
use super::discovery::{Discovery, TableCertificate};
use super::transport::connection::Turn;
use super::visit::TableRunner;
use crate::table::{LinkId, PersonId, Summary, TableId};
use crate::tournament::Poster;

/// A referee's key serves one tournament, so the id proves who must answer for it.
pub fn tournament_id(referee: PersonId) -> TableId {
    certificate(referee).table()
}

fn certificate(referee: PersonId) -> TableCertificate {
    TableCertificate::new(referee, [0; 16])
}

/// For the gate or the follower with the same number.
pub enum TournamentOrder {
    Open(Box<Gate>),
    Announce(Box<Summary>, Poster),
    Answer(Vec<LinkId>, Vec<u8>),
    Dismiss(LinkId),
    Follow(Box<Follower>),
    Say(Vec<u8>),
    Close,
}

/// All that this program organises or follows.
#[derive(Default)]
pub struct Tournaments {
    gates: BTreeMap<u64, Gate>,
    followers: BTreeMap<u64, Follower>,
}

impl Tournaments {
    pub fn is_empty(&self) -> bool {
        self.gates.is_empty() && self.followers.is_empty()
    }

    pub fn obey(&mut self, id: u64, order: TournamentOrder, discovery: &Discovery) {
        use TournamentOrder::*;
        match (order, self.gates.get_mut(&id), self.followers.get_mut(&id)) {
            (Open(gate), ..) => drop(self.gates.insert(id, *gate)),
            (Announce(summary, poster), Some(gate), _) => gate.announce(*summary, poster),
            (Answer(links, message), Some(gate), _) => gate.send(&links, &message),
            (Dismiss(link), Some(gate), _) => gate.dismiss(link),
            (Follow(follower), ..) => drop(self.followers.insert(id, *follower)),
            (Say(message), _, Some(follower)) => follower.send(&message),
            (Close, ..) => {
                self.followers.remove(&id);
                self.gates.remove(&id).into_iter().for_each(|gate| gate.close(discovery));
            }
            _ => {}
        }
    }

    /// Hands each caller for a board to its runner. Returns when to call again.
    pub fn pump(
        &mut self,
        turn: &mut Turn,
        discovery: &mut Discovery,
        runners: &mut BTreeMap<u64, TableRunner>,
    ) -> Option<Instant> {
        let gates = self.gates.values_mut().map(|gate| gate.pump(turn, discovery, runners)).min();
        let followers = self.followers.values_mut().map(|follower| follower.pump(turn, discovery));
        followers.chain(gates).min()
    }
}
