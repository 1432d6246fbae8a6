//! Announcing a table while its host is here, and the host_config that give the right to.

use std::time::{Instant, SystemTime};

use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::discovery::{Advert, Deed, Discovery};
use super::door::Door;
use crate::entropy;
use crate::reason::Reason;
use crate::table::{Id, Node, PersonId, Summary, TableId};

/// What a station keeps in its journal, beside the table's own frames.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HostConfig {
    /// Where it listened; none for a table that nobody else can find.
    pub port: Option<u16>,
    pub password: String,
    pub deed: Option<Deed>,
}

pub struct Herald {
    key: SigningKey,
    pub host_config: HostConfig,
    /// With the table that it speaks for.
    advert: Option<(TableId, Advert)>,
}

impl Herald {
    pub fn new(key: SigningKey, host_config: HostConfig) -> Self {
        Self { key, host_config, advert: None }
    }

    pub fn me(&self) -> PersonId {
        Id(self.key.verifying_key().to_bytes())
    }

    /// A new table's id, and the right to announce it.
    pub fn found(me: PersonId) -> Result<Deed, Reason> {
        Ok(Deed::new(me, entropy::bytes()?))
    }

    /// Returns whether the deed is ours to use, and the first for this table.
    pub fn accepts(&self, deed: &Deed, node: &Node) -> bool {
        let fitting = Some(deed.table()) == node.table() && deed.holder() == self.me();
        fitting && self.deed(node).is_none() && deed.is_sound()
    }

    pub fn keep(&mut self, deed: Option<Deed>, node: &mut Node) {
        self.host_config.deed = deed;
        node.keep_host_config(postcard::to_stdvec(&self.host_config).unwrap_or_default());
    }

    /// How to pass our right on, while we use it.
    pub fn grant(&self, node: &Node) -> Option<impl Fn(PersonId) -> Option<Deed> + use<'_>> {
        let deed = self.deed(node).filter(|_| self.advert.is_some())?;
        Some(|to| deed.grant(&self.key, to))
    }

    /// Returns when to call again.
    pub fn announce(
        &mut self,
        now: Instant,
        node: &Node,
        door: &mut Door,
        discovery: &mut Discovery,
    ) -> Option<Instant> {
        let news = node.announcement().zip(node.table());
        let stale =
            |(table, _): &mut (TableId, Advert)| news.as_ref().is_none_or(|n| n.1 != *table);
        // A table that has passed to another keeps its row.
        let passed =
            node.host().map_or(node.fellows().next().is_some() && !node.has_departed(), |host| {
                host.state().host.id != self.me()
            });
        if let Some((_, advert)) = self.advert.take_if(stale).filter(|_| !passed) {
            discovery.withdraw(advert);
        }
        let ((summary, term), table) = news?;
        if self.advert.is_none() {
            // With no deed, the table is listed as reopened under an id of ours.
            let deed = self.deed(node).cloned().or_else(|| Self::found(self.me()).ok())?;
            door.alias = Some(deed.table()).filter(|&id| id != table);
            // A resumed table's announcements must outnumber those from before.
            let number = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |t| t.as_millis() as u64);
            let mut advert = Advert::new(self.key.clone(), deed, door.port, number);
            advert.after = door.alias.map(|_| table).or(node.original());
            self.advert = Some((table, advert));
        }
        let (_, advert) = self.advert.as_mut()?;
        advert.term = term;
        let summary = Summary { locked: door.porter.is_locked(), ..summary };
        Some(discovery.advertise(now, advert, &summary))
    }

    fn deed(&self, node: &Node) -> Option<&Deed> {
        self.host_config.deed.as_ref().filter(|deed| Some(deed.table()) == node.table())
    }
}
