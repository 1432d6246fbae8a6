//! Getting from one program what it has and we lack. Only stretches whose digests differ are opened.

use std::collections::BTreeMap;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::book::digest_of;
use super::message::{MOST_ITEMS, MOST_MARKS, MOST_PARTS, Message, Question, Reply};
use super::{Book, Mark};
use crate::table::Id;

/// Questions that may await their answers.
const WINDOW: usize = 32;
/// One is repeated after this long, and every other time after that much longer.
const RETRY: Duration = Duration::from_millis(150);
const SILENCE: Duration = Duration::from_millis(1500);
/// Then another program gets its turn. It is enough to look through a full book.
const LONGEST: Duration = Duration::from_secs(15);
/// More than an honest program's answers leave open.
const MOST_OPEN: usize = 4096;

pub(super) struct Pull {
    pub from: SocketAddrV4,
    /// What its summary said.
    pub digest: Id<16>,
    pub gained: bool,
    began: Instant,
    heard: Instant,
    /// Both are taken from the end, so cards come first, and then the latest results.
    stretches: Vec<(Mark, Mark)>,
    /// With the signers that each was said to have.
    wanted: Vec<(Mark, u8)>,
    awaited: BTreeMap<u32, Awaited>,
}

struct Awaited {
    question: Question,
    /// What it fetches.
    asked: Vec<(Mark, u8)>,
    /// When to ask again, and how often it has been asked.
    due: Instant,
    tries: u32,
}

impl Pull {
    pub fn new(now: Instant, from: SocketAddrV4, digest: Id<16>) -> Self {
        Self {
            from,
            digest,
            gained: false,
            began: now,
            heard: now,
            stretches: vec![(Mark::first(0, 0), Mark::END)],
            wanted: Vec::new(),
            awaited: BTreeMap::new(),
        }
    }

    pub fn is_through(&self) -> bool {
        self.awaited.is_empty() && !self.has_more()
    }

    pub fn is_over(&self, now: Instant) -> bool {
        self.is_through() || now >= self.deadline()
    }

    /// The next question that is due. A new one gets `number`.
    pub fn ask(&mut self, (now, number): (Instant, u32), book: &Book) -> Option<Message> {
        let overdue = self.awaited.iter_mut().find(|(_, it)| now >= it.due);
        if let Some((&number, Awaited { question, due, tries, .. })) = overdue {
            *tries += 1;
            *due = now + RETRY * tries.div_ceil(2);
            return Some(Message::Ask(number, question.clone()));
        }
        if self.awaited.len() >= WINDOW {
            return None;
        }
        // Another pull may have brought some meanwhile.
        let wanted = std::iter::from_fn(|| self.wanted.pop());
        let wanted = wanted.filter(|(mark, signers)| book.wants(u64::MAX, *mark, *signers));
        let asked: Vec<_> = wanted.take(MOST_ITEMS).collect();
        let question = match asked.is_empty() {
            true => self.stretches.pop().map(|(from, to)| Question::Survey(from, to))?,
            false => Question::Fetch(asked.iter().map(|(mark, _)| *mark).collect()),
        };
        self.awaited.insert(
            number,
            Awaited { question: question.clone(), asked, due: now + RETRY, tries: 1 },
        );
        Some(Message::Ask(number, question))
    }

    /// When there is next something to ask, or to give up.
    pub fn due(&self, now: Instant) -> Instant {
        let fresh =
            (self.awaited.len() < WINDOW && self.has_more() || self.is_through()).then_some(now);
        let retries = self.awaited.values().map(|it| it.due);
        retries.chain(fresh).fold(self.deadline(), Instant::min)
    }

    pub fn take(&mut self, (now, wall): (Instant, u64), book: &mut Book, n: u32, reply: Reply) {
        let Some(Awaited { question, asked, .. }) = self.awaited.remove(&n) else { return };
        self.heard = now;
        match (question, reply) {
            (Question::Survey(from, to), Reply::Parts(parts)) if parts.len() <= MOST_PARTS => {
                let ends = parts.iter().skip(1).map(|(first, _)| *first).chain([to]);
                // Parts that overlap could have the whole book read for each.
                if parts.is_sorted_by_key(|(first, _)| *first) {
                    let differing = parts.iter().zip(ends).filter(|&(&(first, digest), end)| {
                        from <= first && end <= to && digest_of(book.between(first, end)) != digest
                    });
                    self.stretches.extend(differing.map(|((first, _), end)| (*first, end)));
                }
            }
            (Question::Survey(..), Reply::Marks(marks)) if marks.len() <= MOST_MARKS => {
                let new = marks.into_iter().filter(|(it, signers)| book.wants(wall, *it, *signers));
                self.wanted.extend(new);
            }
            (Question::Fetch(_), Reply::Items(items)) => {
                for item in items.iter().take(asked.len()) {
                    self.gained |= book.accept(wall, item);
                }
                self.wanted.extend(asked.into_iter().skip(items.len().max(1)));
            }
            _ => {}
        }
        self.stretches.truncate(MOST_OPEN);
        self.wanted.truncate(MOST_OPEN);
    }

    fn has_more(&self) -> bool {
        !self.stretches.is_empty() || !self.wanted.is_empty()
    }

    fn deadline(&self) -> Instant {
        (self.heard + SILENCE).min(self.began + LONGEST)
    }
}
