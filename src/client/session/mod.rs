//! One visit to a table, as a front end sees it.

mod absence;
mod computer;
mod follow;
mod invite;
mod layout;
mod live;
mod standing;
mod succession;

use std::collections::{HashSet, VecDeque};
use std::net::SocketAddrV4;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

pub use self::absence::Absence;
use self::computer::Advice;
use super::bot::Crew;
use super::replica::Replica;
use super::{LedgerWorker, Update};
use crate::games::{Seat, View};
use crate::net::VisitHandle;
use crate::reason::{Cause, Reason};
use crate::store::Store;
use crate::table::{
    Action, Audit, ChatLine, News, OfferKind, PersonId, Seal, Setup, Standing, TableId, TableState,
    VisibleLayouts, Wish,
};

/// How long parting waits for the table's last word.
const PARTING: Duration = Duration::from_secs(1);
const LONGEST_MOVE: usize = 64;

/// Ends another thread's [`Session::wait`] early.
#[derive(Clone)]
pub struct Nudge(Sender<Option<News>>);

impl Nudge {
    pub fn nudge(&self) {
        let _ = self.0.send(None);
    }
}

/// Dropping a session is absence, and a game can then be resumed. See [`Self::leave`].
pub struct Session {
    me: PersonId,
    visit: VisitHandle,
    arrivals: Receiver<Option<News>>,
    nudge: Nudge,
    /// The profile's folder. A computer player has none, and keeps no records.
    folder: Option<PathBuf>,
    table: Option<TableId>,
    /// The table of which this one is a copy, until its ticket has been replaced.
    former: Option<TableId>,
    address: Option<SocketAddrV4>,
    replica: Option<Replica>,
    visible: VisibleLayouts,
    /// Our layout for the next game, and the seals that we have given for it.
    layout: Option<String>,
    seals: Vec<Seal>,
    /// Everyone's seals as last announced and at which index, which a copy of the table may show again.
    sealed: (u64, Vec<Seal>),
    pub(super) ledger_worker: Option<LedgerWorker>,
    /// The standing that the table has from us.
    reported: Standing,
    opened: Instant,
    muted: HashSet<PersonId>,
    /// Where to note the host's computer once we are in.
    pub(super) store: Option<Store>,
    /// The host that we last told of, and the one to whom we agreed to show our layout.
    host: Option<PersonId>,
    confided: Option<PersonId>,
    pub(super) crew: Crew,
    advice: Advice,
    /// The computer players that we have started since we last came in.
    local_guests: HashSet<PersonId>,
    /// Since when the table has been out of reach.
    lost: Option<Instant>,
    /// The rules for which we were ready when the link was lost between games, and the last game.
    was_ready: Option<(Setup, u64)>,
    /// We came for an unfinished game.
    resumed: bool,
    joined: bool,
    linked: bool,
    /// The history is through on this link.
    current: bool,
    closed: bool,
    wish: Wish,
    /// The commands that await their answers, oldest first; true for a move.
    unanswered: VecDeque<bool>,
    predicted: Option<Box<dyn View>>,
    updates: VecDeque<Update>,
}

impl Session {
    /// `visit` starts the visit, given the way to tell the session what arrives.
    pub(super) fn open(
        me: PersonId,
        folder: Option<PathBuf>,
        wish: Wish,
        crew: Crew,
        visit: impl FnOnce(Box<dyn Fn(News) + Send>) -> Result<VisitHandle, Reason>,
    ) -> Result<Self, Reason> {
        let (sender, arrivals) = channel();
        let nudge = Nudge(sender.clone());
        Ok(Self {
            me,
            visit: visit(Box::new(move |news| drop(sender.send(Some(news)))))?,
            arrivals,
            nudge,
            folder,
            table: None,
            former: None,
            was_ready: None,
            address: None,
            replica: None,
            visible: VisibleLayouts::default(),
            layout: None,
            seals: Vec::new(),
            sealed: (0, Vec::new()),
            ledger_worker: None,
            reported: Standing::default(),
            opened: Instant::now(),
            muted: HashSet::new(),
            store: None,
            host: None,
            confided: None,
            crew,
            advice: Advice::default(),
            local_guests: HashSet::new(),
            lost: None,
            resumed: false,
            joined: false,
            linked: false,
            current: false,
            closed: false,
            wish,
            unanswered: VecDeque::new(),
            predicted: None,
            updates: VecDeque::new(),
        })
    }

    /// The next update, if there is one. The state moves on only through this and [`Self::wait`].
    pub fn poll(&mut self) -> Option<Update> {
        while self.updates.is_empty() {
            match self.arrivals.try_recv() {
                Ok(news) => news.into_iter().for_each(|news| self.take(news)),
                Err(_) => {
                    self.run_round();
                    self.watch_link();
                    self.hear_of_engines();
                    self.mind_hint();
                    self.report_standing();
                    break;
                }
            }
        }
        self.updates.pop_front()
    }

    /// Like [`Self::poll`], but sleeps until anything arrives, a nudge comes, or the time is up.
    pub fn wait(&mut self, most: Duration) -> Option<Update> {
        let counting = self.ledger_worker.as_ref().is_some_and(LedgerWorker::is_busy);
        self.report_standing();
        let most = match self.lost {
            _ if self.is_live() || counting => most.min(live::FRAME),
            Some(_) => most.min(PARTING),
            None => most,
        };
        if self.updates.is_empty()
            && let Ok(Some(news)) = self.arrivals.recv_timeout(most)
        {
            self.take(news);
        }
        self.poll()
    }

    pub fn nudger(&self) -> Nudge {
        self.nudge.clone()
    }

    /// Asks the table for something. A refusal comes back as an update.
    pub fn act(&mut self, action: Action) {
        if action == Action::Claim && self.lost.is_some() && !self.closed {
            let claimed = self.claim_alone();
            return self.updates.extend(claimed.err().map(Update::Refused));
        }
        self.note_consent(&action);
        let seat = self.acting_seat(&action);
        let readies = action == Action::Ready(true);
        match self.foresee(seat, &action).and_then(|()| Ok(readies && self.commit()?)) {
            Ok(committed) => {
                self.unanswered.push_back(matches!(action, Action::Move(_)));
                if !committed {
                    self.visit.submit(seat, action);
                }
            }
            Err(reason) => self.updates.push_back(Update::Refused(reason)),
        }
    }

    /// Resigns any running game and goes; a host hands the table on. It waits a moment for the last
    /// updates, so that the game's record is saved, and shows each to `last`.
    pub fn leave(&mut self, mut last: impl FnMut(&Self, Update)) {
        let deadline = Instant::now() + PARTING;
        if self.linked {
            self.act(Action::Leave);
        }
        while (self.linked || !self.updates.is_empty()) && Instant::now() < deadline {
            if let Some(update) = self.wait(deadline.saturating_duration_since(Instant::now())) {
                last(self, update);
            }
        }
    }

    /// Hides a person's chat from us for this visit. Nobody else is told.
    pub fn mute(&mut self, id: PersonId, muted: bool) {
        if muted {
            self.muted.insert(id)
        } else {
            self.muted.remove(&id)
        };
    }

    pub fn is_muted(&self, id: PersonId) -> bool {
        self.muted.contains(&id)
    }

    pub fn me(&self) -> PersonId {
        self.me
    }

    pub fn table(&self) -> Option<TableId> {
        self.table
    }

    /// Where others can reach the table; none at a private one.
    pub fn address(&self) -> Option<SocketAddrV4> {
        self.address
    }

    pub fn is_linked(&self) -> bool {
        self.linked
    }

    pub fn awaits_answer(&self) -> bool {
        !self.unanswered.is_empty() || self.awaits_hint()
    }

    /// None until `Joined`, and there ever after.
    pub fn state(&self) -> Option<&TableState> {
        self.shown().map(|replica| &replica.state)
    }

    /// The latest game as confirmed by the host; before any game, the position that it starts at.
    pub fn view(&self) -> Option<&dyn View> {
        self.shown()?.view.as_deref()
    }

    /// The game with our own move made, while the host has yet to confirm it.
    pub fn predicted(&self) -> Option<&dyn View> {
        self.predicted.as_deref()
    }

    /// What replaying the finished game made of its referee, in a game with secret layouts.
    pub fn audit(&self) -> Option<&Audit> {
        self.shown()?.audit.as_ref()
    }

    /// Our seat; at one screen, the first.
    pub fn seat(&self) -> Option<Seat> {
        self.state()?.seat_of(self.me)
    }

    /// The seat to move, while a game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.shown()?.turn()
    }

    /// Whether a seat that we hold is to move.
    pub fn is_my_turn(&self) -> bool {
        let mine = |(state, turn): (&TableState, _)| state.holds(self.me, turn);
        self.state().zip(self.turn()).is_some_and(mine) && self.missing().is_empty()
    }

    /// How long the current turn has run, by the host's clock.
    pub fn turn_time(&self) -> Duration {
        let until = self.lost.unwrap_or_else(Instant::now);
        self.shown().map_or(Duration::ZERO, |replica| replica.turn_time(until))
    }

    /// A seat's time left now; none in an untimed game, or before any game.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let left = *self.state()?.latest.as_ref()?.clocks.get(usize::from(seat))?;
        let running = if self.turn() == Some(seat) { self.turn_time() } else { Duration::ZERO };
        Some(Duration::from_millis(left.into()).saturating_sub(running))
    }

    fn shown(&self) -> Option<&Replica> {
        self.replica.as_ref().filter(|_| self.joined)
    }

    /// Someone who holds several seats acts for the one to move, and undoes the last move.
    fn acting_seat(&self, action: &Action) -> Option<Seat> {
        let state = self.state()?;
        let game = state.running()?;
        let meant = match action {
            Action::Offer(OfferKind::Undo) => game.plies.last().map(|ply| ply.seat),
            _ => self.turn(),
        };
        meant.filter(|&seat| state.holds(self.me, seat)).or(self.seat())
    }

    /// Refuses what is sure to be refused or could not be sent, and shows our own move at once.
    fn foresee(&mut self, seat: Option<Seat>, action: &Action) -> Result<(), Reason> {
        match action {
            _ if self.closed => Err(Reason::of(Cause::TableClosed)),
            Action::Say(text) => ChatLine::new(text).map(drop),
            Action::Configure { rules, .. } => {
                self.state().map_or(Ok(()), |state| state.game.terms(rules).map(drop))
            }
            Action::Move(text) if text.len() > LONGEST_MOVE => Err(Reason::new("move_too_long")),
            Action::Move(text)
                if seat.is_some() && seat == self.turn() && self.predicted.is_none() =>
            {
                // The host has the last word: it may know of moves that have yet to arrive here.
                self.predicted = self.view().and_then(|view| {
                    let (ply, mut ahead) = (view.predict(text).ok()??, view.duplicate());
                    ahead.apply(&ply).ok().map(|()| ahead)
                });
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
