//! What lies between a phone's thread and its HTTP requests.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::Serialize;
use tokio::sync::{oneshot, watch};

use super::ask::{Ask, Batch};
use super::guests::{Guest, lock};
use super::review::Download;
use crate::bell;
use crate::client::Nudge;
use crate::entropy;
use crate::i18n::Lang;
use crate::reason::{Cause, Reason};
use crate::table::{PersonId, Throttle};

/// A page that is in sight speaks every two seconds.
const SILENCE: Duration = Duration::from_secs(7);
/// A reload takes less than this.
const BLINK: Duration = Duration::from_millis(1500);
/// In [`SPAN`]. Two thumbs at Block Battle make about a third as many.
pub const MOST_ASKS: usize = 600;
pub const MOST_COSTLY: usize = 20;
pub const SPAN: Duration = Duration::from_secs(5);
const MOST_WAITING: usize = 256;

/// The parts of a phone's screen, each as JSON. A page is sent those that have changed, so one that
/// is slow costs no memory, and one that comes back needs no history.
pub type Parts = BTreeMap<&'static str, Arc<str>>;

#[derive(Default)]
pub struct Screen {
    pub parts: Parts,
    /// The number of the stream that is served, and its page. An older one ends.
    pub stream: (u64, u32),
    /// The latest stream of which the thread has heard.
    pub greeted: u64,
    pub farewell: Option<Farewell>,
}

/// Why a page hears no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Farewell {
    Stopped,
    Removed,
    /// Another tab, or another phone, has the profile now.
    Replaced,
    /// It was away for long, and is signed in again when it comes back.
    Idle,
    Failed,
}

pub enum Order {
    /// A page has connected, with the stream of this number.
    Open(u64, Lang),
    Asks(Vec<Ask>),
    Record(usize, oneshot::Sender<Result<Download, Reason>>),
    /// There is something to look at: news of a lesson, or the line's end.
    Wake,
}

pub type Bell = Box<dyn Fn() + Send>;

pub struct Line {
    pub id: PersonId,
    /// Tells this thread from the phone's earlier ones.
    pub run: u32,
    pub screen: watch::Sender<Screen>,
    orders: SyncSender<Order>,
    state: Mutex<State>,
}

struct State {
    /// From when on the phone counts as away.
    present_until: Instant,
    /// The page that has last asked, and the highest number that it has used.
    asked: (u32, u64),
    asks: Throttle,
    costly: Throttle,
    nudge: Option<Nudge>,
    guest: Option<Guest>,
}

impl Line {
    pub fn new(id: PersonId) -> Result<(Arc<Self>, Receiver<Order>), Reason> {
        let (orders, receiver) = sync_channel(MOST_WAITING);
        let (asked, asks, costly, nudge, guest) = Default::default();
        let present_until = Instant::now() + SILENCE;
        let state = State { present_until, asked, asks, costly, nudge, guest }.into();
        let (run, screen) = (entropy::number()? as u32, watch::Sender::default());
        Ok((Self { id, run, screen, orders, state }.into(), receiver))
    }

    pub fn give(&self, order: Order) -> Result<(), Reason> {
        self.orders.try_send(order).map_err(|_| too_fast())?;
        lock(&self.state).nudge.iter().for_each(Nudge::nudge);
        Ok(())
    }

    /// Wakes the thread of a phone that is at no table.
    pub fn bell(&self) -> Bell {
        let orders = self.orders.clone();
        Box::new(move || _ = orders.try_send(Order::Wake))
    }

    /// Counts a request that makes the lender work.
    pub fn charge(&self) -> Result<(), Reason> {
        let admitted = lock(&self.state).costly.admit(Instant::now(), MOST_COSTLY, SPAN);
        if admitted { Ok(()) } else { Err(too_fast()) }
    }

    /// Counts a request that costs no more than an ask.
    pub fn count_tap(&self) -> Result<(), Reason> {
        let admitted = lock(&self.state).asks.admit(Instant::now(), MOST_ASKS, SPAN);
        if admitted { Ok(()) } else { Err(too_fast()) }
    }

    /// Passes on those asks that are new. One that is refused is never carried out.
    pub fn take(&self, now: Instant, Batch { page, run, asks }: Batch) -> Result<(), Reason> {
        if run != self.run || page != self.screen.borrow().stream.1 {
            return Err(Reason::of(Cause::PhoneStale));
        }
        let mut state = lock(&self.state);
        state.present_until = now + SILENCE;
        let mut fresh = Vec::new();
        for (number, ask) in asks {
            if state.asked.0 == page && number <= state.asked.1 {
                continue;
            }
            state.asked = (page, number);
            let State { asks, costly, .. } = &mut *state;
            let admitted = asks.admit(now, MOST_ASKS, SPAN)
                && (!ask.is_costly() || costly.admit(now, MOST_COSTLY, SPAN));
            fresh.push(admitted.then_some(ask));
        }
        drop(state);
        let (asked, admitted) = (fresh.len(), Vec::from_iter(fresh.into_iter().flatten()));
        let all = admitted.len() == asked;
        if !admitted.is_empty() {
            self.give(Order::Asks(admitted))?;
        }
        if all { Ok(()) } else { Err(too_fast()) }
    }

    /// Returns the new stream's number.
    pub fn open_stream(&self, page: u32, lang: Lang) -> Result<u64, Reason> {
        self.charge()?;
        lock(&self.state).present_until = Instant::now() + SILENCE;
        self.screen.send_modify(|screen| screen.stream = (screen.stream.0 + 1, page));
        let number = self.screen.borrow().stream.0;
        self.give(Order::Open(number, lang)).map(|()| number)
    }

    pub fn close_stream(&self, number: u64) {
        if self.screen.borrow().stream.0 == number {
            lock(&self.state).present_until = Instant::now() + BLINK;
        }
    }

    /// For how long the phone has been away, if it is.
    pub fn absence(&self) -> Option<Duration> {
        Instant::now().checked_duration_since(lock(&self.state).present_until)
    }

    pub fn is_away(&self) -> bool {
        self.absence().is_some()
    }

    pub fn guest(&self) -> Option<Guest> {
        lock(&self.state).guest.clone()
    }

    /// From the thread: how it stands, and what wakes it.
    pub fn report(&self, guest: Guest, nudge: Option<Nudge>) {
        let mut state = lock(&self.state);
        if state.guest.as_ref() != Some(&guest) {
            bell::ring();
        }
        (state.guest, state.nudge) = (Some(guest), nudge);
    }

    pub fn show(&self, greeted: u64, parts: impl IntoIterator<Item = (&'static str, String)>) {
        self.screen.send_if_modified(|screen| {
            let mut changed = std::mem::replace(&mut screen.greeted, greeted) != greeted;
            for (name, json) in parts {
                if screen.parts.get(name).is_none_or(|shown| **shown != json) {
                    screen.parts.insert(name, json.into());
                    changed = true;
                }
            }
            changed
        });
    }

    pub fn end(&self, farewell: Farewell) {
        self.screen.send_modify(|screen| _ = screen.farewell.get_or_insert(farewell));
        bell::ring();
        let _it_looks_at_each_tick = self.give(Order::Wake);
    }

    pub fn farewell(&self) -> Option<Farewell> {
        self.screen.borrow().farewell
    }

    pub fn has_ended(&self) -> bool {
        self.farewell().is_some()
    }

    /// Stands for a phone that has been locked for so long.
    #[cfg(test)]
    pub fn backdate(&self, by: Duration) {
        lock(&self.state).present_until = Instant::now() - by;
    }
}

fn too_fast() -> Reason {
    Reason::of(Cause::PhoneTooFast)
}
