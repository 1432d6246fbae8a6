//! A runner's own calls: to guests who may be unable to call it, and to see whom it can reach.

use std::collections::BTreeMap;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::calls::Calls;
use super::listener::Listener;
use crate::net::Config;
use crate::net::discovery::{Discovery, Listing};
use crate::net::transport::channel::Credentials;
use crate::net::transport::connection::Turn;
use crate::table::{Node, PersonId, Rival, ToHost};

const ROUND: Duration = Duration::from_millis(200);
/// A missed guest is called this often at first, and later less so.
const EAGERLY: Duration = Duration::from_millis(400);
const EAGER_FOR: Duration = Duration::from_secs(20);
const NOW_AND_THEN: Duration = Duration::from_secs(2);

pub struct Caller {
    config: Config,
    calls: Calls,
    dialled: BTreeMap<PersonId, Instant>,
    next_round: Option<Instant>,
}

impl Caller {
    pub fn new(config: Config, credentials: Credentials) -> Self {
        Self { config, calls: Calls::new(credentials), dialled: BTreeMap::new(), next_round: None }
    }

    /// `places` says where the other players were last seen.
    pub fn pump(
        &mut self,
        turn: &mut Turn,
        node: &mut Node,
        (listener, discovery): (&mut Listener, &Discovery),
        places: impl FnOnce(&Node) -> Vec<(PersonId, SocketAddrV4)>,
    ) {
        let now = turn.now;
        for (id, mut call) in self.calls.poll(turn) {
            node.handle_reached(now, id);
            let missed = node.to_call(now).iter().any(|(missed, ..)| *missed == id);
            if let Some(table) = node.table().filter(|_| missed) {
                call.channel.send(&ToHost::Call { table, port: listener.port });
                listener.adopt(call);
            }
        }
        if self.next_round.is_some_and(|due| now < due) {
            return;
        }
        self.next_round = Some(now + ROUND);
        self.dialled.retain(|_, when| now < *when + NOW_AND_THEN);
        let mut wanted: Vec<_> = node.to_probe().map(|id| (id, None, NOW_AND_THEN)).collect();
        for (id, address, since) in node.to_call(now) {
            wanted.push((
                id,
                address,
                if now < since + EAGER_FOR { EAGERLY } else { NOW_AND_THEN },
            ));
        }
        if let Some(rival) = weigh_rivals(now, node, discovery) {
            wanted.push((rival.summary.host.id, Some(rival.addresses[0]), NOW_AND_THEN));
        }
        wanted
            .retain(|(id, _, pause)| self.dialled.get(id).is_none_or(|&when| now >= when + *pause));
        let places = if wanted.is_empty() { Vec::new() } else { places(node) };
        for (id, address, _) in wanted {
            self.dialled.insert(id, now);
            let known =
                places.iter().filter(|(there, _)| *there == id).map(|(_, address)| *address);
            for address in
                address.into_iter().chain(known).filter(|&it| self.config.permit(it).is_ok())
            {
                self.calls.dial(turn, id, address);
            }
        }
    }
}

/// Shows a host the other tables of its company. Returns the one to which it is drawn.
fn weigh_rivals(now: Instant, node: &mut Node, discovery: &Discovery) -> Option<Listing> {
    let hall = &discovery.hall;
    let related = node
        .lineage()
        .flat_map(|table| hall.successors(table).into_iter().chain(hall.listing(table)));
    let listings: Vec<_> = related.filter(|listing| !listing.silent).collect();
    let rival = |Listing { id, summary, after, .. }: &Listing| {
        let seated = summary.seats.iter().flatten().filter(|person| !person.is_bot()).count();
        let people = seated + usize::from(summary.watching);
        Rival { table: *id, after: *after, host: summary.host.id, people, playing: summary.playing }
    };
    let drawn = node.handle_rivals(now, &listings.iter().map(rival).collect::<Vec<_>>())?;
    listings.into_iter().find(|listing| listing.id == drawn)
}
