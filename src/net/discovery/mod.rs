//! Finding tables, and being found, by UDP.

mod advert;
mod beacon;
mod hall;
mod sockets;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

pub use self::advert::Advert;
use self::beacon::Beacon;
pub use self::hall::{Hall, Listing};
use self::sockets::Sockets;
use super::Config;
use super::connection::Turn;
use super::header::Mismatch;
use crate::games::Reason;
use crate::table::Summary;

/// An opening hall asks at these times, in milliseconds, in case a question is lost.
const QUESTIONS: [u64; 3] = [0, 250, 1000];
const ASK_AGAIN: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_secs(2);
const ANSWERS_PER_REFRESH: usize = 400;
/// How long a peer of another version is mentioned after it was last heard.
const MISMATCH_SHOWN: Duration = Duration::from_secs(10);

/// The hall as a front end shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallView {
    /// Oldest first.
    pub tables: Vec<Listing>,
    /// This computer's addresses, the likeliest to reach a classmate first. Never empty.
    pub addresses: Vec<Ipv4Addr>,
    /// Why some tables may be missing.
    pub notice: Option<Reason>,
}

pub struct Discovery {
    pub hall: Hall,
    sockets: Sockets,
    /// Asked by unicast again and again, since their broadcasts do not reach here.
    peers: Vec<SocketAddrV4>,
    /// When to broadcast a question, latest first.
    questions: Vec<Instant>,
    ask_again: Instant,
    refresh: Instant,
    answers: usize,
    /// Who awaits an answer in this turn, and how long it may be.
    askers: Vec<(SocketAddrV4, usize)>,
    mismatch: Option<(Reason, Instant)>,
}

impl Discovery {
    pub fn open(turn: &mut Turn, config: Config) -> io::Result<Self> {
        let mut sockets = Sockets::open(turn, config)?;
        sockets.refresh(turn);
        Ok(Self {
            hall: Hall::default(),
            sockets,
            peers: Vec::new(),
            questions: questions(turn.now),
            ask_again: turn.now + ASK_AGAIN,
            refresh: turn.now + REFRESH,
            answers: 0,
            askers: Vec::new(),
            mismatch: None,
        })
    }

    pub fn view(&self) -> HallView {
        let full = self.hall.is_full().then(|| Reason::new("hall_full"));
        let notice = full.or_else(|| Some(self.mismatch.as_ref()?.0.clone()));
        HallView { tables: self.hall.listings(), addresses: self.sockets.addresses(), notice }
    }

    /// The address to give to others.
    pub fn address(&self) -> Ipv4Addr {
        self.sockets.addresses()[0]
    }

    pub fn ask(&self, peer: SocketAddrV4) {
        self.sockets.ask(&beacon::question(), peer);
    }

    pub fn follow(&mut self, peer: SocketAddrV4) {
        self.ask(peer);
        self.peers.push(peer);
    }

    /// Hears what has come and asks what is due. Returns when to call again.
    pub fn pump(&mut self, turn: &mut Turn) -> Instant {
        let now = turn.now;
        if now >= self.refresh {
            (self.refresh, self.answers) = (now + REFRESH, 0);
            if self.sockets.refresh(turn) {
                self.questions = questions(now);
            }
            self.mismatch.take_if(|(_, heard)| now >= *heard + MISMATCH_SHOWN);
            self.hall.changed = true;
        }
        let mut ask = self.questions.pop_if(|due| now >= *due).is_some();
        if now >= self.ask_again {
            self.ask_again = now + ASK_AGAIN;
            ask |= self.sockets.is_deaf();
            self.peers.iter().for_each(|&peer| self.ask(peer));
        }
        if ask {
            self.sockets.broadcast(&beacon::question());
        }
        self.askers.clear();
        for (from, bytes) in self.sockets.receive(turn) {
            self.hear(now, from, &bytes);
        }
        self.hall.expire(now);
        // Often enough to grey and drop silent tables on time.
        let tick = now + if self.hall.len() > 0 { Duration::from_millis(100) } else { ASK_AGAIN };
        self.questions.iter().fold(tick.min(self.ask_again), |first, &due| first.min(due))
    }

    /// Announces a table if that is due, and answers this turn's questions. Returns when to call
    /// again.
    pub fn advertise(&mut self, now: Instant, advert: &mut Advert, summary: &Summary) -> Instant {
        let interval = advert::interval(self.hall.len());
        if now >= advert.due(now, summary, interval) {
            self.sockets.broadcast(&advert.broadcast(now, summary.clone(), interval));
        }
        if !self.askers.is_empty() {
            let answer = advert.answer(summary.clone(), interval);
            for (asker, _) in self.askers.iter().filter(|(_, length)| answer.len() <= *length) {
                self.sockets.answer(&answer, *asker);
            }
        }
        advert.due(now, summary, interval)
    }

    pub fn withdraw(&self, advert: Advert) {
        self.sockets.broadcast(&advert.goodbye());
    }

    fn hear(&mut self, now: Instant, from: SocketAddrV4, bytes: &[u8]) {
        let other = match beacon::decode(bytes) {
            Ok(Beacon::Statement(statement)) => return self.hall.hear(now, *from.ip(), *statement),
            Ok(Beacon::Question) if self.answers < ANSWERS_PER_REFRESH => {
                self.answers += 1;
                return self.askers.push((from, bytes.len()));
            }
            Ok(Beacon::Question) | Err(Mismatch::Foreign) => return,
            Err(Mismatch::Older) => Reason::new("older_peer"),
            Err(Mismatch::Newer) => Reason::new("newer_peer"),
        };
        self.hall.changed |= self.mismatch.is_none();
        self.mismatch = Some((other.with("address", from.ip()), now));
    }
}

fn questions(from: Instant) -> Vec<Instant> {
    QUESTIONS.iter().rev().map(|&ms| from + Duration::from_millis(ms)).collect()
}
