//! Keeps a profile's ledger up to date, on a thread of its own.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::bell;
use crate::games::Game;
use crate::store::ledger::{Index, Ledger, Progress};
use crate::table::{PersonId, Standing};

/// The thread ends with the last copy of this.
#[derive(Clone)]
pub struct LedgerWorker {
    desk: Arc<Desk>,
    bell: Sender<()>,
}

#[derive(Default)]
struct Desk {
    ledger: Mutex<Option<Arc<Ledger>>>,
    progress: Progress,
    /// The refreshes that have been asked for and are not done.
    due: AtomicUsize,
}

impl LedgerWorker {
    /// Returns at once. `profile` is the profile's folder, and `tell` gets each new ledger.
    pub fn start(profile: &Path, tell: Box<dyn Fn(Arc<Ledger>) + Send>) -> Self {
        let (bell, rings) = channel();
        let ledger_worker = Self { desk: Arc::default(), bell };
        let (desk, profile) = (ledger_worker.desk.clone(), profile.to_owned());
        std::thread::spawn(move || {
            let mut index = Index::open(&profile);
            while rings.recv().is_ok() {
                let asked = 1 + rings.try_iter().count();
                let ledger = Arc::new(index.refresh(&desk.progress));
                tell(ledger.clone());
                let _old =
                    desk.ledger.lock().unwrap_or_else(PoisonError::into_inner).replace(ledger);
                desk.due.fetch_sub(asked, Ordering::SeqCst);
                bell::ring();
            }
        });
        ledger_worker.refresh();
        ledger_worker
    }

    /// Has the records' folder looked through again.
    pub fn refresh(&self) {
        self.desk.due.fetch_add(1, Ordering::SeqCst);
        let _ = self.bell.send(());
    }

    pub fn is_busy(&self) -> bool {
        self.desk.due.load(Ordering::SeqCst) > 0
    }

    /// Gives up after a minute, in case the thread has died.
    pub fn wait_until_idle(&self) {
        let pauses = std::iter::repeat_n(Duration::from_millis(2), 30_000);
        pauses.take_while(|_| self.is_busy()).for_each(std::thread::sleep);
    }

    /// The latest; none until the records have been read once. Cheap enough for every frame.
    pub fn ledger(&self) -> Option<Arc<Ledger>> {
        self.desk.ledger.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// How many new files are read, of how many.
    pub fn progress(&self) -> (usize, usize) {
        self.desk.progress.files()
    }

    pub fn standing(&self, game: &dyn Game, id: PersonId) -> Standing {
        self.ledger().map(|ledger| ledger.standing(game, id)).unwrap_or_default()
    }
}
