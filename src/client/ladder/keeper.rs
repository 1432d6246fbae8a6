//! The ladder's thread: it checks signatures, uses the disk and works out the ratings.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use super::records::OwnRecords;
use super::{Desk, Job, lock};
use crate::bell;
use crate::date;
use crate::ladder::{Book, Card, DAY, Exchange};
use crate::net::{Courier, Parcel};
use crate::reason::Reason;
use crate::store::LadderFile;
use crate::store::ledger::Ladder;

/// The oldest cards give way, so one that is in use is made again now and then.
const CARD_RENEWED: u64 = 30 * DAY;
/// How often to ask who has gone.
const ROLL_CALL: Duration = Duration::from_secs(1);
/// While results come in, the ratings are worked out no more often than this, and take no more than
/// this share of the time.
const SHORTEST_REST: Duration = Duration::from_millis(200);
const REST_PER_WORK: u32 = 10;
const JOBS_AT_ONCE: usize = 16;

pub struct Keeper {
    exchange: Exchange,
    file: LadderFile,
    fault: Option<Reason>,
    records: OwnRecords,
    courier: Courier,
    desk: Arc<Desk>,
    roll_call: Instant,
    /// The edition of the book that the ratings show, and when they may next be worked out.
    rated: (Option<u64>, Instant),
}

impl Keeper {
    pub fn open(file: LadderFile, courier: Courier, desk: Arc<Desk>) -> Self {
        let (now, records) = (Instant::now(), OwnRecords::default());
        let exchange = Exchange::new(now, Book::default(), fastrand::u64(..));
        let (roll_call, rated) = (now, (None, now));
        let mut keeper =
            Self { exchange, file, fault: None, records, courier, desk, roll_call, rated };
        keeper.sync();
        keeper
    }

    pub fn run(mut self, queue: &Receiver<Job>) {
        let mut due = Instant::now();
        loop {
            let first = match queue.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            for job in first.into_iter().chain(queue.try_iter()).take(JOBS_AT_ONCE) {
                if !self.obey(job) {
                    return self.courier.deliver_to(None);
                }
            }
            due = self.work();
        }
    }

    /// Returns whether to go on.
    fn obey(&mut self, job: Job) -> bool {
        let (now, wall) = (Instant::now(), date::millis());
        if let Job::Parcel(_) | Job::Card(_) = job {
            self.desk.parcels.fetch_sub(1, Relaxed);
        }
        match job {
            Job::Parcel(Parcel::Met) => self.call_the_roll(now),
            Job::Parcel(Parcel::Datagram(from, bytes)) => {
                self.exchange.handle(now, wall, from, &bytes)
            }
            Job::OwnCard(own) => self.renew(wall, own.0, &own.1),
            // At once: its owner may be off the ladder, and the game's record is about to be saved.
            Job::Card(card) => {
                self.exchange.book.accept(wall, &card);
                self.save();
            }
            Job::Result(result) => {
                self.call_the_roll(now);
                self.exchange.publish(wall, &result);
            }
            Job::Records(of, ledger) => self.records.set(of, Some(ledger)),
            Job::SignOut(who, _done) => {
                self.records.set(who, None);
                self.courier.send(self.exchange.poll_send());
                self.save();
            }
            Job::CatchUp(_done) => {
                while self.records.offer_some(wall, &mut self.exchange.book) {}
                self.rate();
            }
            Job::Stop => {
                self.save();
                return false;
            }
        }
        true
    }

    /// Does what is due. Returns when to call again.
    fn work(&mut self) -> Instant {
        let now = Instant::now();
        if now >= self.roll_call {
            self.call_the_roll(now);
        }
        let busy = self.records.offer_some(date::millis(), &mut self.exchange.book);
        let due = self.exchange.handle_timeout(now);
        self.courier.send(self.exchange.poll_send());
        if now >= self.rated.1 {
            self.rate();
        }
        match self.rated {
            _ if busy => now,
            (edition, rested) if edition != Some(self.exchange.book.edition) => due.min(rested),
            _ => due,
        }
    }

    fn call_the_roll(&mut self, now: Instant) {
        self.exchange.set_peers(now, &self.courier.programs());
        self.roll_call = now + ROLL_CALL;
    }

    /// A card is made only if it says something new, or every start would be news to the hall.
    fn renew(&mut self, wall: u64, mut card: Card, key: &SigningKey) {
        let book = &mut self.exchange.book;
        if let Some(held) = book.card(card.id) {
            if held.says_the_same(&card) && wall < held.made.saturating_add(CARD_RENEWED) {
                return;
            }
            card.made = card.made.max(held.made.saturating_add(1));
        }
        let signed = card.sign(key);
        // Our own clock may have been put back since the last one.
        book.accept(card.made, &signed);
        let mut cards = lock(&self.desk.cards);
        if let Some(shown) = cards.get_mut(&card.id).filter(|it| it.0.says_the_same(&card)) {
            *shown = (card, signed);
        }
    }

    fn rate(&mut self) {
        if self.rated.0 == Some(self.exchange.book.edition) {
            return;
        }
        self.save();
        let (began, book) = (Instant::now(), &mut self.exchange.book);
        book.sweep();
        let ladder = Arc::new(Ladder::of(book, self.fault.clone()));
        let _old = lock(&self.desk.ladder).replace(ladder);
        bell::ring();
        let rest = (began.elapsed() * REST_PER_WORK).max(SHORTEST_REST);
        self.rated = (Some(book.edition), Instant::now() + rest);
    }

    fn save(&mut self) {
        if !self.exchange.book.unsaved.is_empty() {
            self.sync();
        }
    }

    fn sync(&mut self) {
        let fault = self.file.sync(&mut self.exchange.book).err();
        if let Some(fault) = fault.as_ref().filter(|_| self.fault.is_none()) {
            log::warn!("cannot keep the ladder: {}", fault.code);
        }
        self.fault = fault;
    }
}
