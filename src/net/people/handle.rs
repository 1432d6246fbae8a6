//! The handle through which a front end takes part in the hall's talk.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use ed25519_dalek::SigningKey;
use mio::Waker;

use super::{People, PeopleView};
use crate::bell;
use crate::net::discovery::{Presence, Venue};
use crate::reason::Reason;
use crate::table::PersonId;

/// Front ends speak through this too, so that a refusal comes at once.
#[derive(Clone)]
pub struct SharedPeople(Arc<Mutex<People>>);

impl SharedPeople {
    pub fn new(people: People) -> Self {
        Self(Arc::new(Mutex::new(people)))
    }

    pub fn lock(&self) -> MutexGuard<'_, People> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each method is [`People`]'s own, for one person and at the present time.
#[derive(Clone)]
pub struct PeopleHandle {
    pub(in crate::net) me: PersonId,
    pub(in crate::net) people: SharedPeople,
    pub(in crate::net) waker: Arc<Waker>,
}

impl PeopleHandle {
    /// Cheap enough for every frame.
    pub fn view(&self) -> Arc<PeopleView> {
        let mut people = self.people.lock();
        if bell::listens() {
            people.shown = Some(self.me);
        }
        people.view(self.me)
    }

    pub fn appear(&self, key: SigningKey, presence: Presence) {
        self.with(|people, now| people.appear(now, key, presence));
    }

    pub fn say(&self, text: &str) -> Result<(), Reason> {
        self.with(|people, now| people.say(now, self.me, text))
    }

    pub fn invite(&self, to: PersonId, venue: Venue) -> Result<(), Reason> {
        self.with(|people, now| people.invite(now, self.me, to, venue))
    }

    pub fn answer(&self, from: PersonId, accept: bool) {
        self.with(|people, now| people.answer(now, self.me, from, accept));
    }

    pub fn mute(&self, id: PersonId, muted: bool) {
        self.people.lock().mute(self.me, id, muted);
    }

    pub fn is_muted(&self, id: PersonId) -> bool {
        self.people.lock().is_muted(self.me, id)
    }

    fn with<R>(&self, change: impl FnOnce(&mut People, Instant) -> R) -> R {
        let result = change(&mut self.people.lock(), Instant::now());
        let _ = self.waker.wake();
        result
    }
}
