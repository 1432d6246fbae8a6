//! The phones that a lender knows: letting them in, and finding each by its cookie.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

use super::door::{self, Door};
use super::line::{Farewell, Line};
use super::phone;
use crate::bell;
use crate::client::{ClientHandle, Identity};
use crate::entropy;
use crate::net::Activity;
use crate::reason::{Cause, Reason};
use crate::store::{GuestBook, GuestEntry, Keys, Store};
use crate::table::{Id, Nickname, PersonId, Portrait, Throttle};

pub const MOST_PHONES: usize = 32;
/// Each newcomer is a folder on the lender's disk.
pub const NEWCOMERS: usize = 2 * MOST_PHONES;
const NEWCOMERS_SPAN: Duration = Duration::from_secs(600);
pub const MOST_CLAIMS: usize = 4;
const CLAIM_LASTS: Duration = Duration::from_secs(180);

/// What a phone's cookie holds.
pub type Secret = Id<24>;

/// A phone as its lender sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub id: PersonId,
    pub name: Nickname,
    /// It is locked, or out of reach.
    pub away: bool,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Stranger,
    /// It has asked for a profile back, and the lender has yet to answer.
    Waiting,
    Guest,
}

/// A phone's request to have a profile back.
struct Claim {
    entry: GuestEntry,
    name: Nickname,
    since: Instant,
}

pub struct Guests {
    pub client: ClientHandle,
    pub store: Store,
    lender: Mutex<Nickname>,
    /// Held across each change that waits for the disk. `state` never is.
    writing: Mutex<Throttle>,
    state: Mutex<State>,
}

struct State {
    keys: Keys,
    entries: Vec<GuestEntry>,
    door: Door,
    claims: Vec<Claim>,
    /// With each its thread, which may have ended.
    lines: HashMap<PersonId, (Arc<Line>, JoinHandle<()>)>,
    closed: bool,
}

fn hash(secret: &Secret) -> Id<32> {
    Id(Sha256::digest(secret.0).into())
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    fn here(&self) -> impl Iterator<Item = &Arc<Line>> {
        self.lines.values().map(|(line, _)| line).filter(|line| !line.has_ended())
    }

    fn check_room(&self) -> Result<(), Reason> {
        match self.here().count() {
            _ if self.closed => Err(Reason::new("phone_stopped")),
            MOST_PHONES.. => Err(Reason::new("phone_full").with("most", MOST_PHONES)),
            _ => Ok(()),
        }
    }

    fn claims(&mut self) -> &mut Vec<Claim> {
        self.claims.retain(|claim| claim.since.elapsed() < CLAIM_LASTS);
        &mut self.claims
    }
}

impl Guests {
    pub fn open(owner: &Identity) -> Result<Self, Reason> {
        let store = owner.profile.guests();
        let GuestBook { keys, guests: entries } = GuestBook::load(&store)?;
        let keys = keys.map_or_else(door::new_keys, Ok)?;
        let (door, claims, lines) = Default::default();
        let state = State { keys: keys.clone(), entries, door, claims, lines, closed: false };
        let (client, lender) = (owner.client(), owner.profile.name().clone().into());
        let guests = Self { client, store, lender, writing: Mutex::default(), state: state.into() };
        guests.set_keys(Some(keys)).map(|()| guests)
    }

    pub fn lender(&self) -> Nickname {
        lock(&self.lender).clone()
    }

    pub fn set_lender(&self, name: &Nickname) {
        lock(&self.lender).clone_from(name);
    }

    pub fn keys(&self) -> Keys {
        lock(&self.state).keys.clone()
    }

    pub fn set_keys(&self, keys: Option<Keys>) -> Result<(), Reason> {
        let _writing = lock(&self.writing);
        let mut state = lock(&self.state);
        state.closed |= keys.is_none();
        state.keys = keys.clone().unwrap_or_else(|| state.keys.clone());
        let book = GuestBook { keys, guests: state.entries.clone() };
        drop(state);
        book.save(&self.store)
    }

    /// Gives a profile to a cookie, or to none. Any phone that has it now is sent away.
    fn assign(
        &self,
        id: PersonId,
        cookie: Option<Id<32>>,
        farewell: Farewell,
    ) -> Result<(), Reason> {
        let mut state = lock(&self.state);
        state.entries.retain(|entry| entry.id != id);
        state.entries.extend(cookie.map(|cookie| GuestEntry { id, cookie }));
        state.lines.get(&id).into_iter().for_each(|(line, _)| line.end(farewell));
        let keys = (!state.closed).then(|| state.keys.clone());
        let book = GuestBook { keys, guests: state.entries.clone() };
        drop(state);
        book.save(&self.store)
    }

    pub fn check_key(&self, from: IpAddr, key: &str) -> Result<(), Reason> {
        let State { door, keys, .. } = &mut *lock(&self.state);
        door.check(Instant::now(), from, keys, key)
    }

    pub fn standing(&self, secret: Option<&Secret>) -> Standing {
        let (mut state, cookie) = (lock(&self.state), secret.map(hash));
        if state.entries.iter().any(|entry| Some(entry.cookie) == cookie) {
            return Standing::Guest;
        }
        let waits = state.claims().iter().any(|claim| Some(claim.entry.cookie) == cookie);
        if waits { Standing::Waiting } else { Standing::Stranger }
    }

    /// Makes a profile for a phone that has shown a key. With `claims`, the phone asks for the one
    /// that has this nickname already. This waits for the disk.
    pub fn enter(&self, name: &str, claims: bool) -> Result<Secret, Reason> {
        let (name, secret) = (Nickname::new(name)?, Id(entropy::bytes()?));
        let mut newcomers = lock(&self.writing);
        if name.to_lowercase() == self.lender().to_lowercase() {
            return Err(Reason::new("phone_lenders_name"));
        }
        if let Some(id) = self.store.roster().find(&name).map(|account| account.id()) {
            let mut state = lock(&self.state);
            let rival = state.claims().iter().any(|claim| claim.entry.id == id);
            let in_use = state.here().any(|line| line.id == id && !line.is_away());
            if in_use || rival && claims {
                return Err(Reason::new("phone_name_in_use").with("name", name));
            } else if !claims {
                return Err(Reason::of(Cause::PhoneNameKnown).with("name", name));
            } else if state.claims.len() >= MOST_CLAIMS {
                return Err(Reason::new("phone_busy"));
            }
            let entry = GuestEntry { id, cookie: hash(&secret) };
            state.claims.push(Claim { entry, name, since: Instant::now() });
            bell::ring();
            return Ok(secret);
        }
        lock(&self.state).check_room()?;
        if !newcomers.admit(Instant::now(), NEWCOMERS, NEWCOMERS_SPAN) {
            return Err(Reason::new("phone_busy"));
        }
        let register = || {
            let id = self.store.register(name, Portrait::PHONE, None)?.profile.id();
            self.assign(id, Some(hash(&secret)), Farewell::Removed)
        };
        register().map(|()| secret).map_err(|reason| phone::veiled(&reason))
    }

    /// The way to a phone's thread, which this starts if need be.
    pub fn line(self: &Arc<Self>, secret: Option<&Secret>) -> Result<Arc<Line>, Reason> {
        let (mut state, cookie) = (lock(&self.state), secret.map(hash));
        let entry = state.entries.iter().find(|entry| Some(entry.cookie) == cookie);
        let id = entry.ok_or_else(|| Reason::of(Cause::PhoneStranger))?.id;
        if let Some(line) = state.here().find(|line| line.id == id) {
            return Ok(line.clone());
        }
        state.check_room()?;
        let (line, orders) = Line::new(id)?;
        let last = state.lines.remove(&id).map(|(_, thread)| thread);
        let (guests, own) = (self.clone(), line.clone());
        let thread = std::thread::Builder::new().name("phone".into()).spawn(move || {
            // It still has the profile.
            let _ = last.map(JoinHandle::join);
            phone::run(&guests, &own, &orders);
        });
        let thread = thread.map_err(|error| Reason::new("no_thread").with("cause", error))?;
        state.lines.retain(|_, (_, thread)| !thread.is_finished());
        state.lines.insert(id, (line.clone(), thread));
        Ok(line)
    }

    pub fn online(&self) -> Vec<Guest> {
        let mut guests: Vec<_> = lock(&self.state).here().filter_map(|line| line.guest()).collect();
        guests.sort_by(|a, b| (*a.name).cmp(&b.name));
        guests
    }

    pub fn claims(&self) -> Vec<(PersonId, Nickname)> {
        lock(&self.state).claims().iter().map(|it| (it.entry.id, it.name.clone())).collect()
    }

    pub fn answer_claim(&self, id: PersonId, granted: bool) -> Result<(), Reason> {
        let _writing = lock(&self.writing);
        let is_it = |claim: &Claim| claim.entry.id == id;
        let cookie =
            lock(&self.state).claims().iter().find(|it| is_it(it)).map(|it| it.entry.cookie);
        let cookie = cookie.filter(|_| granted);
        let saved = cookie.map_or(Ok(()), |_| self.assign(id, cookie, Farewell::Replaced));
        // Only now, or the waiting page could find itself a stranger in between.
        lock(&self.state).claims.retain(|claim| !is_it(claim));
        saved
    }

    pub fn remove(&self, id: PersonId) -> Result<(), Reason> {
        let _writing = lock(&self.writing);
        self.assign(id, None, Farewell::Removed)
    }

    /// Tells every phone, and waits until all that they owe is on the disk.
    pub fn close(&self) {
        let mut state = lock(&self.state);
        state.closed = true;
        let lines = std::mem::take(&mut state.lines);
        drop(state);
        lines.values().for_each(|(line, _)| line.end(Farewell::Stopped));
        lines.into_values().for_each(|(_, thread)| drop(thread.join()));
    }
}
