//! The ladder of one program, which all its identities share, on a thread of its own.

mod keeper;
mod records;
mod words;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use ed25519_dalek::SigningKey;

use self::keeper::Keeper;
pub use self::words::{ladder_progress, ladder_rules, rating_text};
use super::Identity;
use crate::date;
use crate::games::Game;
use crate::ladder::{Card, Item};
use crate::net::{NetHandle, Parcel};
use crate::store::ledger::{Ladder, Ledger};
use crate::store::{Profile, Store};
use crate::table::{Finding, PersonId};

/// Beyond so many waiting, datagrams are dropped: they are sent again.
const MOST_PARCELS: usize = 512;

enum Job {
    Parcel(Parcel),
    /// Of someone who is signed in here.
    OwnCard(Box<(Card, SigningKey)>),
    /// Another's, which came with their signature of a result.
    Card(Vec<u8>),
    Result(Vec<u8>),
    Records(PersonId, Arc<Ledger>),
    /// The sender is dropped once all that came before is sent and saved.
    SignOut(PersonId, Sender<()>),
    /// The same once every record has been looked at, and the ratings are up to date.
    CatchUp(Sender<()>),
    Stop,
}

#[derive(Default)]
struct Desk {
    ladder: Mutex<Option<Arc<Ladder>>>,
    /// Of those who are signed in here, also as signed.
    cards: Mutex<BTreeMap<PersonId, (Card, Vec<u8>)>>,
    parcels: AtomicUsize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it ends the thread.
pub(super) struct LadderThread {
    pub worker: LadderWorker,
    thread: Option<JoinHandle<()>>,
}

impl LadderThread {
    /// Returns at once.
    pub fn start(store: &Store, net: &NetHandle) -> Self {
        let ((jobs, queue), desk) = (channel(), Arc::<Desk>::default());
        let (worker, courier) = (LadderWorker { desk: desk.clone(), jobs }, net.courier());
        let LadderWorker { desk: counter, jobs } = worker.clone();
        courier.deliver_to(Some(Box::new(move |parcel| {
            if counter.parcels.load(Relaxed) < MOST_PARCELS {
                counter.parcels.fetch_add(1, Relaxed);
                let _stopped = jobs.send(Job::Parcel(parcel));
            }
        })));
        let file = store.ladder_file();
        let run = move || Keeper::open(file, courier, desk).run(&queue);
        let thread = thread::Builder::new().name("ladder".into()).spawn(run);
        let thread = thread.map_err(|error| log::error!("cannot start the ladder: {error}")).ok();
        Self { worker, thread }
    }
}

impl Drop for LadderThread {
    fn drop(&mut self) {
        self.worker.give(Job::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

#[derive(Clone)]
pub struct LadderWorker {
    desk: Arc<Desk>,
    jobs: Sender<Job>,
}

impl LadderWorker {
    /// None until its file has been read. Cheap enough for every frame.
    pub(super) fn ladder(&self) -> Option<Arc<Ladder>> {
        lock(&self.desk.ladder).clone()
    }

    pub(super) fn rating(&self, game: &dyn Game, person: PersonId) -> Option<i32> {
        self.ladder()?.rating(game, person)
    }

    /// Says how a profile is to be shown, and whether. Cheap enough for every frame.
    pub(super) fn show(&self, profile: &Profile, listed: bool) {
        let (id, name, portrait) = (profile.id(), profile.name().clone(), profile.portrait());
        let card = Card { made: date::millis(), id, name, portrait, listed };
        let mut cards = lock(&self.desk.cards);
        if cards.get(&id).is_none_or(|(shown, _)| !shown.says_the_same(&card)) {
            let key = profile.key();
            cards.insert(id, (card.clone(), card.sign(&key)));
            self.give(Job::OwnCard((card, key).into()));
        }
    }

    /// Signed; empty if they have none.
    pub(super) fn card_of(&self, id: PersonId) -> Vec<u8> {
        lock(&self.desk.cards).get(&id).map(|(_, signed)| signed.clone()).unwrap_or_default()
    }

    pub(super) fn take_card(&self, card: Vec<u8>) {
        if !card.is_empty() && self.desk.parcels.load(Relaxed) < 2 * MOST_PARCELS {
            self.desk.parcels.fetch_add(1, Relaxed);
            self.give(Job::Card(card));
        }
    }

    pub(super) fn take_finding(&self, Finding { start, course, confirmation, .. }: &Finding) {
        if confirmation.confirmed {
            self.give(Job::Result(Item::result(start, course, &confirmation.signatures)));
        }
    }

    pub(super) fn take_records(&self, of: PersonId, ledger: Arc<Ledger>) {
        self.give(Job::Records(of, ledger));
    }

    /// Waits until what they have brought is sent and saved.
    pub(super) fn sign_out(&self, who: PersonId) {
        lock(&self.desk.cards).remove(&who);
        self.wait_for(|done| Job::SignOut(who, done));
    }

    fn wait_for(&self, job: impl FnOnce(Sender<()>) -> Job) {
        let (done, wait) = channel();
        self.give(job(done));
        let _dropped_when_done = wait.recv();
    }

    fn give(&self, job: Job) {
        let _stopped = self.jobs.send(job);
    }
}

impl Identity {
    /// None until its file has been read. Cheap enough for every frame.
    pub fn ladder(&self) -> Option<Arc<Ladder>> {
        self.recorder.ladder.ladder()
    }

    /// Anybody's rating on the ladder, if they have a place. Cheap enough for every frame.
    pub fn ladder_rating(&self, game: &dyn Game, person: PersonId) -> Option<i32> {
        self.recorder.ladder.rating(game, person)
    }

    /// Waits until the ladder has this profile's own results, and all that has come so far.
    pub fn current_ladder(&self) -> Arc<Ladder> {
        self.ledger_worker().wait_until_idle();
        self.recorder.ladder.wait_for(Job::CatchUp);
        self.ladder().unwrap_or_default()
    }

    pub fn is_on_ladder(&self) -> bool {
        self.listed != Some(false)
    }

    /// The caller keeps it in the settings.
    pub fn set_on_ladder(&mut self, listed: bool) {
        self.listed = Some(listed);
        self.show_on_ladder();
    }

    pub(super) fn show_on_ladder(&self) {
        self.listed.inspect(|listed| self.recorder.ladder.show(&self.profile, *listed));
    }
}
