//! Bringing a book into line with those of the other programs in the hall.
//!
//! Each tells a summary to one other now and then, and sooner after a change. Of two that differ,
//! each pulls from the other.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::message::{MOST_ITEMS, Message, as_many_as_fit};
use super::pace::Pace;
use super::pull::Pull;
use super::{Book, Item};
use crate::table::Id;

/// Between two summaries: after a change, and doubling up to the last.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// A program whose summary led to nothing is not asked again for the same one so soon.
const PULLED_FOR: Duration = Duration::from_secs(60);
/// At once, so that one that waits for a lost answer holds up no other.
const MOST_PULLS: usize = 4;
/// Each second: questions sent, answers sent, and answers to one program.
const QUESTIONS: u32 = 400;
const ANSWERS: u32 = 800;
const ANSWERS_TO_ONE: u32 = 450;
/// What counts as one more answer: reading so many items. Checking news counts as so many answers.
const ITEMS_PER_ANSWER: usize = 2000;
const NEWS_COST: u32 = 20;
/// Who is told at once: of the programs that have just been met, and of a fresh result.
const MOST_GREETED: usize = 4;
const MOST_TOLD: usize = 3;

struct Peer {
    pace: Pace,
    /// Its latest summary, while that awaits a pull.
    digest: Option<Id<16>>,
    pulled: Option<(Id<16>, Instant)>,
    /// No pull until then, for so long. It grows with each that brought nothing.
    rest: (Instant, Duration),
}

pub struct Exchange {
    pub book: Book,
    peers: BTreeMap<SocketAddrV4, Peer>,
    /// Those whose summaries differ from ours.
    queue: VecDeque<SocketAddrV4>,
    pulls: Vec<Pull>,
    number: u32,
    /// When to tell the next summary, after what pause, and of which edition of the book.
    summary: (Instant, Duration, u64),
    questions: Pace,
    answers: Pace,
    lots: fastrand::Rng,
    outbox: Vec<(SocketAddrV4, Vec<u8>)>,
}

impl Exchange {
    pub fn new(now: Instant, book: Book, seed: u64) -> Self {
        let mut lots = fastrand::Rng::with_seed(seed);
        Self {
            summary: (now, FIRST_PAUSE, book.edition),
            book,
            peers: BTreeMap::new(),
            queue: VecDeque::new(),
            pulls: Vec::new(),
            number: lots.u32(..),
            questions: Pace::new(now, QUESTIONS),
            answers: Pace::new(now, ANSWERS),
            lots,
            outbox: Vec::new(),
        }
    }

    /// The programs that are within reach, in order. Nobody else is heard.
    pub fn set_peers(&mut self, now: Instant, all: &[SocketAddrV4]) {
        self.peers.retain(|address, _| all.binary_search(address).is_ok());
        self.pulls.retain(|pull| self.peers.contains_key(&pull.from));
        let mut new: Vec<_> = all.iter().filter(|it| !self.peers.contains_key(it)).collect();
        self.lots.shuffle(&mut new);
        if self.peers.is_empty() {
            self.hurry(now);
        }
        for (n, &address) in new.into_iter().enumerate() {
            let (pace, rest) = (Pace::new(now, ANSWERS_TO_ONE), (now, Duration::ZERO));
            self.peers.insert(address, Peer { pace, digest: None, pulled: None, rest });
            if n < MOST_GREETED {
                self.tell_summary(address, false);
            }
        }
    }

    /// Takes a result from a table, and tells a few at once, since our program may be about to end.
    pub fn publish(&mut self, wall: u64, result: &[u8]) {
        let Some((.., keys)) = Item::read(result).filter(|_| self.book.accept(wall, result)) else {
            return;
        };
        let cards = keys.iter().filter_map(|key| self.book.signed_card(*key)).map(Item::bytes);
        let news = Message::News(as_many_as_fit([result].into_iter().chain(cards))).encode();
        let told = self.lots.choose_multiple(self.peers.keys(), MOST_TOLD);
        self.outbox.extend(told.into_iter().map(|to| (*to, news.clone())));
    }

    /// `wall` is the time in milliseconds since 1970.
    pub fn handle(&mut self, now: Instant, wall: u64, from: SocketAddrV4, bytes: &[u8]) {
        let Some((peer, message)) = self.peers.get_mut(&from).zip(Message::decode(bytes)) else {
            return;
        };
        let cost = match message {
            Message::Answer(number, reply) => {
                if let Some(pull) = self.pulls.iter_mut().find(|pull| pull.from == from) {
                    pull.take((now, wall), &mut self.book, number, reply);
                }
                return;
            }
            _ if !peer.pace.has_room(now) || !self.answers.has_room(now) => return,
            Message::Summary { digest, .. } if digest == self.book.digest() => {
                (peer.digest, peer.rest) = (None, (now, Duration::ZERO));
                1
            }
            Message::Summary { digest, answer } => {
                if peer.pulled.is_none_or(|(done, when)| done != digest || now >= when + PULLED_FOR)
                {
                    peer.digest = Some(digest);
                    if !self.queue.contains(&from) {
                        self.queue.push_back(from);
                    }
                }
                if !answer {
                    self.tell_summary(from, true);
                }
                1
            }
            Message::Ask(number, question) => {
                let (reply, read) = question.answer(&self.book);
                self.outbox.push((from, Message::Answer(number, reply).encode()));
                1 + (read / ITEMS_PER_ANSWER) as u32
            }
            Message::News(items) => {
                items.iter().take(MOST_ITEMS).for_each(|item| _ = self.book.accept(wall, item));
                NEWS_COST
            }
        };
        self.answers.spend(now, cost);
        self.peers.get_mut(&from).into_iter().for_each(|peer| peer.pace.spend(now, cost));
    }

    /// Does what is due. Returns when to call again.
    pub fn handle_timeout(&mut self, now: Instant) -> Instant {
        if self.summary.2 != self.book.edition {
            self.hurry(now);
        }
        if now >= self.summary.0 {
            self.book.sweep();
            let pause = self.summary.1;
            self.summary = (now + pause, (2 * pause).min(LONGEST_PAUSE), self.book.edition);
            if let Some(&to) = self.lots.choice(self.peers.keys()) {
                self.tell_summary(to, false);
            }
        }
        let ended = self.pulls.extract_if(.., |pull| pull.is_over(now));
        ended.collect::<Vec<_>>().into_iter().for_each(|pull| self.finish(now, pull));
        let rested = self.begin_pulls(now);
        // In turn, so that none starves another.
        let mut idle = 0;
        while idle < self.pulls.len() && self.questions.has_room(now) {
            self.pulls.rotate_left(1);
            self.number = self.number.wrapping_add(1);
            idle += 1;
            if let Some(question) = self.pulls[0].ask((now, self.number), &self.book) {
                self.questions.spend(now, 1);
                self.outbox.push((self.pulls[0].from, question.encode()));
                idle = 0;
            }
        }
        let paced = now + self.questions.wait(now);
        let pulls = self.pulls.iter().map(|pull| pull.due(now).max(paced));
        pulls.chain(rested).fold(self.summary.0, Instant::min)
    }

    pub fn poll_send(&mut self) -> Vec<(SocketAddrV4, Vec<u8>)> {
        std::mem::take(&mut self.outbox)
    }

    fn hurry(&mut self, now: Instant) {
        self.summary = (self.summary.0.min(now + FIRST_PAUSE), FIRST_PAUSE, self.book.edition);
    }

    fn tell_summary(&mut self, to: SocketAddrV4, answer: bool) {
        self.outbox.push((to, Message::Summary { digest: self.book.digest(), answer }.encode()));
    }

    /// Returns when one of those who wait will have rested.
    fn begin_pulls(&mut self, now: Instant) -> Option<Instant> {
        let Self { queue, peers, pulls, book, .. } = self;
        queue.retain(|&from| {
            let Some(peer) = peers.get_mut(&from) else { return false };
            let Some(digest) = peer.digest.filter(|it| *it != book.digest()) else { return false };
            // A newcomer gets a hall's one ladder once.
            let waits = now < peer.rest.0
                || pulls.len() >= MOST_PULLS
                || pulls.iter().any(|pull| pull.from == from || pull.digest == digest);
            if !waits {
                peer.digest = None;
                pulls.push(Pull::new(now, from, digest));
            }
            waits
        });
        queue.iter().map(|from| peers[from].rest.0).filter(|until| now < *until).min()
    }

    fn finish(&mut self, now: Instant, pull: Pull) {
        let Some(peer) = self.peers.get_mut(&pull.from) else { return };
        let rest = (2 * peer.rest.1).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        peer.rest = if pull.gained { (now, Duration::ZERO) } else { (now + rest, rest) };
        if pull.is_through() {
            peer.digest.take_if(|digest| *digest == pull.digest);
            peer.pulled = Some((pull.digest, now));
        } else {
            // If it is still there, its answer puts it at the back of the queue.
            self.tell_summary(pull.from, false);
        }
    }
}
