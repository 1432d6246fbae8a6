//! When and what a hosted table announces. No socket and no clock here.

use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use super::beacon::{self, Announcement, Statement};
use super::certificate::TableCertificate;
use super::traffic::Traffic;
use crate::table::{Summary, TableId};
use crate::tournament::Poster;

/// An announcement is two broadcasts, so a hall at this pace sends 44 a second, and leaves a
/// few of the segment's 50 for changes and questions.
const INTERVAL_PER_TABLE: Duration = Duration::from_millis(45);
const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);

/// What the leads leave of a datagram. An announcement that is longer goes without its thumbnail,
/// and then without its standings. One that would not even fit alone loses the end of its title.
const ROOM: usize = beacon::DATAGRAM_BYTES - 8 - 4 * super::MOST_LEADS;

pub fn interval(tables: usize) -> Duration {
    (INTERVAL_PER_TABLE * tables as u32).max(SHORTEST_INTERVAL)
}

pub struct Advert {
    key: SigningKey,
    certificate: TableCertificate,
    number: u64,
    pub port: u16,
    /// To be raised with each change of host.
    pub term: u64,
    /// The table that this one reopens. Halls weigh the claim when they first hear this table.
    pub after: Option<TableId>,
    pub poster: Option<Poster>,
    /// The last broadcast, with its term and poster.
    last: Option<(Instant, Summary, (u64, Option<Poster>))>,
    /// From when until when the next has given way to other tables.
    held: Option<(Instant, Instant)>,
}

impl Advert {
    /// `key` is the certificate's holder's. `number` must exceed any that the table has used in its term.
    pub fn new(key: SigningKey, certificate: TableCertificate, port: u16, number: u64) -> Self {
        Self {
            key,
            certificate,
            number,
            port,
            term: 0,
            after: None,
            poster: None,
            last: None,
            held: None,
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn table(&self) -> TableId {
        self.certificate.table()
    }

    /// When the next broadcast is due. A change other than a move is announced early.
    pub fn due(&self, now: Instant, summary: &Summary, interval: Duration) -> Instant {
        let Some((when, last, rest)) = &self.last else { return now };
        if let Some((_, until)) = self.held {
            return until;
        }
        let changed = *rest != (self.term, self.poster)
            || *summary != Summary { moves: summary.moves, ..last.clone() };
        *when + if changed { (interval - SHORTEST_INTERVAL) / 2 + interval / 10 } else { interval }
    }

    /// Whether to broadcast now.
    pub fn speaks(
        &mut self,
        now: Instant,
        summary: &Summary,
        interval: Duration,
        traffic: &Traffic,
    ) -> bool {
        now >= self.due(now, summary, interval)
            && !(traffic.is_busy(now) && self.give_way(now, interval))
    }

    /// Puts a due broadcast off a little, unless it is the first or has waited half an interval.
    /// The wait is random, so that those who wait do not all speak at once.
    fn give_way(&mut self, now: Instant, interval: Duration) -> bool {
        let since = self.held.map_or(now, |(since, _)| since);
        let until = now + (interval / 10).mul_f32(0.1 + fastrand::f32());
        self.held = (self.last.is_some() && until < since + interval / 2).then_some((since, until));
        self.held.is_some()
    }

    pub fn broadcast(&mut self, now: Instant, summary: Summary, interval: Duration) -> Vec<u8> {
        self.held = None;
        self.last =
            Some((now, Summary { thumbnail: None, ..summary.clone() }, (self.term, self.poster)));
        self.answer(summary, interval)
    }

    pub fn answer(&mut self, summary: Summary, interval: Duration) -> Vec<u8> {
        self.number += 1;
        let next_ms = interval.as_millis() as u32;
        let mut open = Announcement::new(self.port, next_ms, summary, self.after);
        open.poster = self.poster;
        let bytes =
            |open: &Announcement| postcard::experimental::serialized_size(open).unwrap_or(0);
        let whole = self.sign(Some(open.clone()));
        let Some(excess) = whole.len().checked_sub(ROOM + 1) else { return whole };
        let room = bytes(&open).saturating_sub(excess + 1);
        open.thumbnail = None;
        if bytes(&open) > room {
            open.summary.standings.clear();
        }
        let excess = bytes(&open).saturating_sub(room + beacon::DATAGRAM_BYTES - ROOM);
        let title = &mut open.summary.setup.title;
        let kept = title.floor_char_boundary(title.len().saturating_sub(excess));
        *title = title[..kept].to_owned().into();
        self.sign(Some(open))
    }

    pub fn goodbye(mut self) -> Vec<u8> {
        self.number += 1;
        self.sign(None)
    }

    fn sign(&self, open: Option<Announcement>) -> Vec<u8> {
        let (certificate, term, number) = (self.certificate.clone(), self.term, self.number);
        beacon::sign(Statement { certificate, term, number, open }, &self.key)
    }
}
