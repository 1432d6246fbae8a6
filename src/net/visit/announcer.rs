//! Announcing a table while its host is here, and the settings that are saved for it.

use std::time::Instant;

use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::listener::Listener;
use crate::entropy;
use crate::net::discovery::{Advert, Discovery, TableCertificate};
use crate::reason::Reason;
use crate::table::{Id, Node, PersonId, PublicView, Summary, TableId};

/// What a runner keeps in its journal, beside the table's own frames.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HostConfig {
    /// Where it listened; none for a table that nobody else can find.
    pub port: Option<u16>,
    pub password: String,
    pub certificate: Option<TableCertificate>,
}

pub struct Announcer {
    key: SigningKey,
    pub host_config: HostConfig,
    /// With the table that it speaks for.
    advert: Option<(TableId, Advert)>,
    public: PublicView,
}

impl Announcer {
    pub fn new(key: SigningKey, host_config: HostConfig) -> Self {
        Self { key, host_config, advert: None, public: PublicView::default() }
    }

    pub fn me(&self) -> PersonId {
        Id(self.key.verifying_key().to_bytes())
    }

    /// A new table's id, and the right to announce it.
    pub fn found(me: PersonId) -> Result<TableCertificate, Reason> {
        Ok(TableCertificate::new(me, entropy::bytes()?))
    }

    /// Returns whether the certificate is ours to use, and the first for this table.
    pub fn accepts(&self, certificate: &TableCertificate, node: &Node) -> bool {
        let fitting =
            Some(certificate.table()) == node.table() && certificate.holder() == self.me();
        fitting && self.certificate(node).is_none() && certificate.is_sound()
    }

    pub fn keep(&mut self, certificate: Option<TableCertificate>, node: &mut Node) {
        self.host_config.certificate = certificate;
        node.keep_host_config(postcard::to_stdvec(&self.host_config).unwrap_or_default());
    }

    /// How to pass our right on, while we use it.
    pub fn grant(
        &self,
        node: &Node,
    ) -> Option<impl Fn(PersonId) -> Option<TableCertificate> + use<'_>> {
        let certificate = self.certificate(node).filter(|_| self.advert.is_some())?;
        Some(|to| certificate.grant(&self.key, to))
    }

    /// Returns when to call again.
    pub fn announce(
        &mut self,
        now: Instant,
        node: &Node,
        listener: &mut Listener,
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
            // With no certificate, the table is listed as reopened under an id of ours.
            let certificate =
                self.certificate(node).cloned().or_else(|| Self::found(self.me()).ok())?;
            listener.alias = Some(certificate.table()).filter(|&id| id != table);
            // A resumed table's announcements must outnumber those from before.
            let number = crate::date::millis();
            let mut advert = Advert::new(self.key.clone(), certificate, listener.port, number);
            advert.after = listener.alias.map(|_| table).or(node.original());
            self.advert = Some((table, advert));
        }
        let (_, advert) = self.advert.as_mut()?;
        advert.term = term;
        let summary = Summary { locked: listener.admission.is_locked(), ..summary };
        // Only final moves, and none that a password guards.
        let thumbnail = || self.public.thumbnail(node.state().filter(|_| !summary.locked)?);
        Some(discovery.advertise(now, advert, &summary, thumbnail))
    }

    fn certificate(&self, node: &Node) -> Option<&TableCertificate> {
        self.host_config
            .certificate
            .as_ref()
            .filter(|certificate| Some(certificate.table()) == node.table())
    }
}
