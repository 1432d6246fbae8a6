//! The thread that writes what a profile's sessions keep, so that no front end waits for the disk.

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};

use super::LedgerWorker;
use crate::games::Game;
use crate::reason::Reason;
use crate::store::guesses::{self, Marks};
use crate::store::{Library, Record, Store, Ticket};
use crate::table::{Seal, TableId};

pub enum Chore {
    SaveRecord(Box<Record>),
    SaveTicket(Ticket),
    RemoveTicket(TableId),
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
    pub troubles: Vec<Reason>,
}

type Job = (Vec<Chore>, Box<dyn FnOnce(Receipt) + Send>);

/// The thread ends with the last copy of this.
#[derive(Clone)]
pub struct Recorder {
    /// The profile's.
    pub folder: PathBuf,
    pub ledger: LedgerWorker,
    jobs: Sender<Job>,
}

impl Recorder {
    pub fn start(profile: &Path, store: Store) -> Result<Self, Reason> {
        let (jobs, queue) = channel::<Job>();
        let recorder = Self { folder: profile.into(), ledger: LedgerWorker::start(profile), jobs };
        let (folder, ledger) = (recorder.folder.clone(), recorder.ledger.clone());
        let work = move || {
            for (chores, done) in queue {
                let mut receipt = Receipt::default();
                for chore in chores {
                    let result = match chore {
                        Chore::SaveRecord(record) => {
                            let saved = record.save(&folder);
                            receipt.record = Some(saved.clone().ok());
                            ledger.refresh();
                            saved.map(drop)
                        }
                        Chore::SaveTicket(ticket) => ticket.save(&folder),
                        Chore::RemoveTicket(table) => {
                            Ticket::remove(&folder, table);
                            Ok(())
                        }
                        Chore::KeepLayout(game, text) => {
                            Library::edit(&folder, game, |it| it.last = Some(text)).map(drop)
                        }
                        Chore::KeepPeer(ip) => store.remember_peer(ip),
                        Chore::KeepGuess { seals, piece, rank } => {
                            guesses::keep(&folder, seals, piece, rank)
                        }
                        Chore::RecallGuesses(seals, asker) => guesses::load(&folder, &seals)
                            .map(|marks| asker.send(marks).unwrap_or_default()),
                    };
                    receipt.troubles.extend(result.err());
                }
                done(receipt);
            }
        };
        let thread = std::thread::Builder::new().name("recorder".into()).spawn(work);
        thread.map(|_| recorder).map_err(|error| Reason::new("no_thread").with("cause", error))
    }

    /// Returns at once. Chores are done in order, and then `done` is called on the thread.
    pub fn submit(&self, chores: Vec<Chore>, done: impl FnOnce(Receipt) + Send + 'static) {
        let _dropped_with_done = self.jobs.send((chores, Box::new(done)));
    }

    pub fn wait_until_idle(&self) {
        let (done, idle) = channel();
        self.submit(Vec::new(), move |_| done.send(()).unwrap_or_default());
        let _or_the_thread_has_died = idle.recv();
    }
}
