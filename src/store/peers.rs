//! The computers at whose tables people here have played, to be asked for tables next time.

use std::net::Ipv4Addr;

use super::Store;
use super::document::Format;
use crate::reason::Reason;

const FORMAT: Format = Format { kind: "peers", version: 1 };
const MOST_PEERS: usize = 16;

impl Store {
    /// The latest first.
    pub fn peers(&self) -> Result<Vec<Ipv4Addr>, Reason> {
        Ok(FORMAT.read(&self.root.join("peers"))?.unwrap_or_default())
    }

    pub fn remember_peer(&self, peer: Ipv4Addr) -> Result<(), Reason> {
        let older = self.peers()?.into_iter().filter(|&known| known != peer);
        let peers: Vec<_> = [peer].into_iter().chain(older).take(MOST_PEERS).collect();
        FORMAT.write(&self.root.join("peers"), &peers)
    }
}
