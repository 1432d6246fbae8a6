//! One visit to a table: commands in, updates out.

mod absence;
mod allies;
mod aside;
mod commands;
mod computer;
mod door;
mod evening;
mod follow;
mod guesses;
mod live;
mod parting;
mod phase;
mod queries;
mod results;
mod review;
mod saving;
mod secrets;
mod ticking;
mod trustee;
#[cfg(any(test, fuzzing))]
mod unplugged;
mod updates;

use std::collections::{HashSet, VecDeque};
use std::net::SocketAddrV4;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

pub use self::absence::Absence;
use self::allies::Drafts;
use self::commands::Pending;
use self::computer::Computers;
use self::parting::Parting;
use self::phase::Phase;
use self::saving::{Forfeit, Held};
use self::secrets::Secrets;
use super::bot::Crew;
use super::inbox::Inbox;
use super::lesson::Reviewing;
use super::recorder::Recorder;
use super::replica::Replica;
use super::{Autopilot, Nudge, Update};
use crate::i18n::Lang;
use crate::net::{Tell, VisitHandle};
use crate::reason::Reason;
use crate::table::{Evening, Fault, Finding, PersonId, Setup, Standing, TableId, Wish};

/// How often a session without a link looks at the time.
const GLANCE: Duration = Duration::from_secs(1);

/// Dropping a session is absence, and a game can then be resumed. See [`Self::leave`].
pub struct Session {
    me: PersonId,
    /// Of the messages in its updates, and the names of the computer players that it seats.
    pub lang: Lang,
    phase: Phase,
    visit: VisitHandle,
    inbox: Inbox,
    place: Place,
    told: Told,
    replica: Option<Replica>,
    pending: Pending,
    secrets: Secrets,
    drafts: Drafts,
    reviewing: Reviewing,
    computers: Computers,
    trustee: Option<Box<Autopilot>>,
    evening: Option<Evening>,
    /// When we saw the latest game start, and how many rated games we had by then.
    rated_before: Option<(u64, usize)>,
    /// A computer player has none, and keeps nothing.
    recorder: Option<Recorder>,
    held: Option<Held>,
    /// How the latest game's result stands, and what leaving the running round would cost.
    finding: Option<Box<Finding>>,
    forfeit: Option<Forfeit>,
    parting: Parting,
    muted: HashSet<PersonId>,
    updates: VecDeque<Update>,
    /// A move is handed out before the next turn's legal moves are worked out.
    owes_turn: bool,
}

/// Where we are, and where to be after a lost link.
struct Place {
    table: Option<TableId>,
    /// The table of which this one is a copy, until its ticket has been replaced.
    former: Option<TableId>,
    address: Option<SocketAddrV4>,
    wish: Wish,
    /// The rules for which we were ready when the link was lost between games, and the last game.
    was_ready: Option<(Setup, u64)>,
    /// What is wrong with our link, and since when we have been waiting.
    fault: Option<(Fault, Instant)>,
    /// The table at which we saw the latest game begin.
    began_at: Option<TableId>,
}

/// What was last said, so that a change is said once.
#[derive(Default)]
struct Told {
    /// To the front end.
    host: Option<PersonId>,
    address: Option<SocketAddrV4>,
    game: &'static str,
    ladder: Vec<Option<i32>>,
    /// To the table.
    standing: Standing,
}

impl Session {
    /// A person's own session has their recorder and their client's bell. `visit` starts the visit.
    pub(super) fn open(
        (me, lang): (PersonId, Lang),
        own: Option<(Recorder, SyncSender<()>)>,
        wish: Wish,
        crew: Crew,
        visit: impl FnOnce(Tell) -> Result<VisitHandle, Reason>,
    ) -> Result<Self, Reason> {
        let (recorder, bell) = own.unzip();
        let inbox = Inbox::new(bell);
        let nudge = inbox.nudge.clone();
        Ok(Self {
            me,
            lang,
            phase: Phase::Calling,
            visit: visit(Box::new(move |news| nudge.tell(news)))?,
            inbox,
            place: Place {
                table: None,
                former: None,
                address: None,
                wish,
                was_ready: None,
                fault: None,
                began_at: None,
            },
            told: Told::default(),
            replica: None,
            pending: Pending::default(),
            secrets: Secrets::default(),
            drafts: Drafts::default(),
            reviewing: Reviewing::default(),
            computers: Computers::new(crew),
            trustee: None,
            evening: None,
            rated_before: None,
            recorder,
            held: None,
            finding: None,
            forfeit: None,
            parting: Parting::default(),
            muted: HashSet::new(),
            updates: VecDeque::new(),
            owes_turn: false,
        })
    }

    /// The next update, if there is one. The state moves on only through this and [`Self::wait`].
    /// It never waits, not even for the disk.
    pub fn poll(&mut self) -> Option<Update> {
        while self.updates.is_empty() {
            if std::mem::take(&mut self.owes_turn) {
                self.tell_of_turn();
                continue;
            }
            let Some((news, receipt)) = self.next_news() else {
                self.run_round();
                self.keep_forfeit();
                self.watch_link();
                self.mind_serving();
                self.hear_of_engines();
                self.mind_hint();
                self.mind_trustee();
                self.report_changes();
                self.mind_seconds();
                break;
            };
            self.take(news, receipt);
        }
        self.updates.pop_front()
    }

    /// Like [`Self::poll`], but sleeps until anything arrives, a nudge comes, or the time is up.
    pub fn wait(&mut self, most: Duration) -> Option<Update> {
        self.sleep(most);
        self.poll()
    }

    /// The sleep alone. Returns whether nothing has arrived.
    pub fn sleep(&mut self, most: Duration) -> bool {
        self.report_changes();
        if !self.has_updates() {
            let most = most.min(self.patience());
            match &mut self.held {
                Some(held) => held.wait(most),
                None => self.inbox.wait(most),
            }
        }
        !self.has_updates() && self.held.is_none() && self.inbox.is_empty()
    }

    /// How long the session may be left alone if nothing arrives.
    pub(super) fn patience(&self) -> Duration {
        let counting = self.recorder.as_ref().is_some_and(|it| it.ledger.is_busy());
        match self.phase.lost_since() {
            _ if self.is_live() || counting => live::FRAME,
            Some(_) => GLANCE,
            None => Duration::MAX,
        }
    }

    pub fn nudger(&self) -> Nudge {
        self.inbox.nudge.clone()
    }
}
