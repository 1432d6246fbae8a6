//! The thread that writes what a profile's sessions keep, so that no front end waits for the disk.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::LedgerWorker;
use super::ladder::LadderWorker;
use super::result_keeper::{LateResults, ResultKeeper};
use crate::bell;
use crate::games::{Game, Seat};
use crate::net::{Mailbox, Opener};
use crate::reason::Reason;
use crate::store::guesses::{self, Marks};
use crate::store::{Kept, Profile, Record, SavedLayouts, Store, Ticket};
use crate::table::{Finding, GameId, Mail, Seal, TableId};

/// How long a game's end waits for the other side's signature.
const SIGNING: Duration = Duration::from_millis(1500);
/// How long a host stays for a player who can get the result nowhere else.
const CARRYING: Duration = Duration::from_secs(90);
/// Beyond so many waiting, other people's mail is dropped: they send it again.
const MOST_MAIL: usize = 2048;

pub enum Chore {
    SaveRecord(Box<Record>),
    /// The record of a round that is still running, which no rating takes in yet.
    KeepForfeit(Box<Record>),
    /// Puts into the receipt how this game's result stands: now, or once its players have spoken.
    AskResult(GameId),
    AwaitResult(GameId),
    /// Done once these players have this game's result, or have been given up.
    CarryResult(GameId, Vec<Seat>),
    SaveTicket(Ticket),
    RemoveTicket(TableId),
    KeepTournament(Box<Kept>),
    /// The one to begin this game with next time.
    KeepLayout(&'static dyn Game, String),
    KeepPeer(Ipv4Addr),
    /// No rank clears the piece's mark.
    KeepGuess {
        seals: Vec<Seal>,
        piece: String,
        rank: Option<String>,
    },
    /// Read here, so that it follows the writes that are still waiting.
    RecallGuesses(Vec<Seal>, Sender<Marks>),
}

/// What came of some chores.
#[derive(Default)]
pub struct Receipt {
    /// If a record was among them: its file, unless saving failed.
    pub record: Option<Option<PathBuf>>,
    pub finding: Option<Box<Finding>>,
    pub troubles: Vec<Reason>,
}

type Done = Box<dyn FnOnce(Receipt) + Send>;

/// What a receipt waits for.
enum Awaited {
    Signatures(GameId),
    Delivery(GameId, Vec<Seat>),
}

enum Job {
    Chores(Vec<Chore>, Done),
    Mail(Mail),
}

/// The thread ends with the last copy of this.
#[derive(Clone)]
pub struct Recorder {
    /// The profile's.
    pub folder: PathBuf,
    pub ledger: LedgerWorker,
    pub ladder: LadderWorker,
    pub late: LateResults,
    pub opener: Opener,
    jobs: Sender<Job>,
    mail: Arc<AtomicUsize>,
}

impl Recorder {
    pub fn start(profile: &Profile, store: Store, keeper: ResultKeeper) -> Result<Self, Reason> {
        let (me, ladder, offered) = (profile.id(), keeper.ladder.clone(), keeper.ladder.clone());
        let offer = Box::new(move |ledger| offered.take_records(me, ledger));
        let (opener, profile) = (Opener::new(&profile.key()), profile.folder());
        let ((jobs, queue), ledger) = (channel(), LedgerWorker::start(profile, offer));
        let (folder, late, mail) = (profile.into(), keeper.late.clone(), Arc::default());
        let recorder = Self { folder, ledger, ladder, late, opener, jobs, mail };
        let Self { folder, ledger, mail, .. } = recorder.clone();
        let worker = Worker { folder, store, ledger, keeper, mail, waiting: Vec::new() };
        let thread =
            std::thread::Builder::new().name("recorder".into()).spawn(move || worker.run(&queue));
        thread.map(|_| recorder).map_err(|error| Reason::new("no_thread").with("cause", error))
    }

    /// The way from the network to this profile's results.
    pub fn mailbox(&self) -> Mailbox {
        let (jobs, waiting) = (self.jobs.clone(), self.mail.clone());
        Box::new(move |mail| {
            if matches!(mail, Mail::Report(_)) || waiting.load(Relaxed) < MOST_MAIL {
                waiting.fetch_add(1, Relaxed);
                let _signed_out = jobs.send(Job::Mail(mail));
            }
        })
    }

    /// Returns at once. Chores are done in order, and then `done` is called on the thread.
    pub fn submit(&self, chores: Vec<Chore>, done: impl FnOnce(Receipt) + Send + 'static) {
        let _dropped_with_done = self.jobs.send(Job::Chores(chores, Box::new(done)));
    }

    pub fn wait_until_idle(&self) {
        let (done, idle) = channel();
        self.submit(Vec::new(), move |_| done.send(()).unwrap_or_default());
        let _or_the_thread_has_died = idle.recv();
    }
}

struct Worker {
    folder: PathBuf,
    store: Store,
    ledger: LedgerWorker,
    keeper: ResultKeeper,
    mail: Arc<AtomicUsize>,
    /// Each with the time at which it waits no longer.
    waiting: Vec<(Awaited, Instant, Receipt, Done)>,
}

impl Worker {
    fn run(mut self, queue: &Receiver<Job>) {
        loop {
            let retry = self.keeper.work(&self.ledger);
            let now = Instant::now();
            for (awaited, due, mut receipt, done) in std::mem::take(&mut self.waiting) {
                let has_come = match &awaited {
                    Awaited::Signatures(game) => {
                        receipt.finding = self.keeper.finding(*game).map(Box::new);
                        let standing = receipt.finding.as_ref().map(|it| &it.confirmation);
                        standing.is_some_and(|it| it.confirmed || it.objection.is_some())
                    }
                    Awaited::Delivery(game, seats) => self.keeper.is_delivered(*game, seats),
                };
                if has_come || now >= due {
                    done(receipt);
                } else {
                    self.waiting.push((awaited, due, receipt, done));
                }
            }
            let due = self.waiting.iter().map(|(_, due, ..)| *due).chain(retry).min();
            match queue
                .recv_timeout(due.map_or(Duration::MAX, |due| due.saturating_duration_since(now)))
            {
                Ok(Job::Chores(chores, done)) => {
                    self.do_all(chores, done);
                    bell::ring();
                }
                Ok(Job::Mail(mail)) => {
                    self.mail.fetch_sub(1, Relaxed);
                    self.keeper.take(mail);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn do_all(&mut self, chores: Vec<Chore>, done: Done) {
        let (folder, mut receipt, mut awaited) = (&self.folder, Receipt::default(), None);
        for chore in chores {
            let result = match chore {
                Chore::SaveRecord(record) => {
                    let saved = record.save(folder);
                    receipt.record = Some(saved.clone().ok());
                    self.ledger.refresh();
                    saved.map(drop)
                }
                Chore::KeepForfeit(record) => record.save(folder).map(drop),
                Chore::AskResult(game) => {
                    receipt.finding = self.keeper.finding(game).map(Box::new);
                    Ok(())
                }
                Chore::AwaitResult(game) => {
                    awaited = Some((Awaited::Signatures(game), SIGNING));
                    Ok(())
                }
                Chore::CarryResult(game, seats) => {
                    self.keeper.carry(game);
                    awaited = Some((Awaited::Delivery(game, seats), CARRYING));
                    Ok(())
                }
                Chore::SaveTicket(ticket) => ticket.save(folder),
                Chore::RemoveTicket(table) => {
                    Ticket::remove(folder, table);
                    Ok(())
                }
                Chore::KeepLayout(game, text) => {
                    SavedLayouts::edit(folder, game, |it| it.last = Some(text)).map(drop)
                }
                Chore::KeepTournament(kept) => kept.save(folder),
                Chore::KeepPeer(ip) => self.store.remember_peer(ip),
                Chore::KeepGuess { seals, piece, rank } => {
                    guesses::keep(folder, seals, piece, rank)
                }
                Chore::RecallGuesses(seals, asker) => {
                    guesses::load(folder, &seals).map(|marks| asker.send(marks).unwrap_or_default())
                }
            };
            receipt.troubles.extend(result.err());
        }
        match awaited {
            Some((what, most)) => self.waiting.push((what, Instant::now() + most, receipt, done)),
            None => done(receipt),
        }
    }
}
