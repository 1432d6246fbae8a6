//! The projector's place at one table. Its picture outlasts a lost link.

use std::time::{Duration, Instant};

use super::reel::Reel;
use crate::bell;
use crate::client::{Session, Update};
use crate::games::clock::Dial;
use crate::reason::{Cause, Reason};
use crate::table::TableId;
use crate::tournament::Outcome;

const RETRY: Duration = Duration::from_secs(3);
/// A session that has had no link for so long is replaced, as its table may have moved.
const PATIENCE: Duration = Duration::from_secs(12);

pub struct Onlooker {
    pub table: TableId,
    pub reel: Reel,
    pub session: Option<Session>,
    /// Whether the reel is more than the rules' first position.
    pub has_seen: bool,
    /// By seat, as last known.
    pub dials: Vec<Option<Dial>>,
    /// At a tournament's board, as soon as the organiser has it.
    pub outcome: Option<Outcome>,
    /// The host has sent us away. Each visit has a new key, so it is up to us to stay away.
    pub removed: bool,
    /// When to give up on the session, or to try again without one.
    due: Instant,
}

impl Onlooker {
    pub fn new(now: Instant, table: TableId, reel: Reel) -> Self {
        let (session, has_seen, dials, removed) = Default::default();
        Self { table, reel, session, has_seen, dials, outcome: None, removed, due: now }
    }

    /// Starts a visit if one is due, unless `visit` knows that there is no table to go to.
    pub fn connect(&mut self, now: Instant, visit: &dyn Fn() -> Option<Result<Session, Reason>>) {
        if self.removed || !bell::is_due(now, self.due) {
            return;
        }
        self.session = visit().and_then(|it| it.inspect_err(|why| log::info!("{why:?}")).ok());
        self.due = now + if self.session.is_some() { PATIENCE } else { RETRY };
    }

    pub fn listen(&mut self, now: Instant) {
        let Some(session) = &mut self.session else { return };
        loop {
            let update = session.poll();
            if let Some(state) = session.state() {
                self.reel.hear(now, state, session.round());
                self.has_seen = true;
            }
            match update {
                Some(Update::Closed(why)) => {
                    (self.removed, self.due) = (why.reason.is(Cause::Removed), now + RETRY)
                }
                Some(_) => {}
                None => break,
            }
        }
        if session.is_linked() {
            self.due = now + PATIENCE;
        }
        if let Some(state) = session.state().filter(|_| !self.reel.has_ended()) {
            let clock = state.terms.clock;
            let full = |seat| Some(clock.dial(clock.start_ms(seat)?, Duration::ZERO));
            self.dials = (0..state.terms.seats).map(|it| session.dial(it).or(full(it))).collect();
        }
    }

    pub fn is_linked(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_linked)
    }
}
