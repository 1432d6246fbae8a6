//! What a front end can ask of a session between two updates.

use std::net::SocketAddrV4;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Session;
use crate::client::Update;
use crate::client::replica::Replica;
use crate::games::clock::Dial;
use crate::games::{Figure, Seat, View};
use crate::net::{Attendee, PeopleHandle};
use crate::store::Record;
use crate::store::ledger::{Hero, Ledger};
use crate::table::{
    Audit, Fault, Incident, Person, PersonId, Portrait, RESERVE, Reservation, TableId, TableState,
};

impl Session {
    pub fn is_muted(&self, id: PersonId) -> bool {
        self.muted.contains(&id)
    }

    pub fn me(&self) -> PersonId {
        self.me
    }

    pub fn table(&self) -> Option<TableId> {
        self.place.table
    }

    /// Where others can reach the table; none at a private one.
    pub fn address(&self) -> Option<SocketAddrV4> {
        self.place.address
    }

    pub fn is_linked(&self) -> bool {
        self.phase.is_linked()
    }

    pub fn awaits_answer(&self) -> bool {
        !self.pending.is_empty() || self.awaits_hint() || self.is_saving()
    }

    /// Whether [`Self::poll`] has more to tell of the state that is shown.
    pub fn has_updates(&self) -> bool {
        !self.updates.is_empty() || self.owes_turn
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
        self.pending.predicted.as_deref()
    }

    /// What replaying the finished game made of its referee, in a game with secret layouts.
    pub fn audit(&self) -> Option<&Audit> {
        self.shown()?.audit.as_ref()
    }

    /// Our seat; at one screen, the first.
    pub fn seat(&self) -> Option<Seat> {
        self.state()?.seat_of(self.me)
    }

    /// False once the visit is over.
    pub fn is_open(&self) -> bool {
        !self.phase.is_closed()
    }

    /// Our seat, while it is in a running game.
    pub fn playing(&self) -> Option<Seat> {
        let seat = self.seat().filter(|_| self.is_open())?;
        let is_in = match self.round() {
            Some(round) => self.state()?.running().is_some() && round.is_in(seat),
            None => self.turn().is_some() && self.view()?.is_in(seat),
        };
        is_in.then_some(seat)
    }

    /// Whether the players share this screen, so that nobody else can come or talk.
    pub fn at_one_screen(&self) -> bool {
        self.state().is_some_and(|it| (0..it.terms.seats).all(|seat| it.holds(self.me, seat)))
    }

    /// Whether the next game would be the last one again.
    pub fn is_rematch(&self) -> bool {
        self.state().is_some_and(|state| match self.view() {
            Some(_) => (0..state.terms.seats).all(|seat| state.played_last_game(seat)),
            None => self.seat().is_some_and(|seat| state.played_last_game(seat)),
        })
    }

    /// Whether the game stands still until a new host has the layouts.
    pub fn is_gathering(&self) -> bool {
        self.is_linked() && self.turn().is_some() && !self.missing().is_empty()
    }

    /// Whether this is a phone that is locked, or out of its lender's reach. Its clock runs.
    pub fn is_dozing(&self, person: &Person) -> bool {
        let dozes = |it: &Attendee| it.presence.portrait == Portrait::PHONE_AWAY;
        person.portrait.is_phone()
            && self.people_handle().view().person(person.id).is_some_and(dozes)
    }

    /// Whether the update needs a toast: it would pass unseen when the chat is behind a tab.
    pub fn is_concerned(&self, update: &Update) -> bool {
        match update {
            Update::Answered { by, withdrawn, .. } => {
                !withdrawn && by.id != self.me() && self.seat().is_some()
            }
            Update::Chat { from, .. } => self.state().is_some_and(|it| it.is_referee(from.id)),
            Update::Unseated(who) => who.id == self.me(),
            Update::Incident { what, who, other } => match what {
                Incident::Seated(_) => who.id == self.me,
                Incident::MadeWay(..) | Incident::Swapped(..) => true,
                Incident::DeclinedSwap(..)
                | Incident::DeclinedBehind(..)
                | Incident::LetBehind(..) => {
                    other.as_ref().is_some_and(|other| other.id == self.me)
                }
                _ => false,
            },
            Update::Configured { .. }
            | Update::LayoutKnown(_)
            | Update::Shuffled
            | Update::Swapped
            | Update::Undone
            | Update::Host { .. }
            | Update::Copied
            | Update::Rewound { .. }
            | Update::Relieved(_)
            | Update::Paused { paused: false }
            | Update::TimeAdded { .. }
            | Update::CalledOff => true,
            _ => false,
        }
    }

    /// What the game has to say on the update just handed out: each a message, and the name in it.
    pub fn remarks(&self, update: &Update) -> Vec<(&'static str, String)> {
        let game = self.state().and_then(|state| state.latest.as_ref());
        let (Update::Moved { .. }, Some(view), Some(game)) = (update, self.view(), game) else {
            return Vec::new();
        };
        let named = |(seat, key)| Some((key, game.player(seat)?.name_in(self.lang)));
        view.remarks(&game.claimed).into_iter().filter_map(named).collect()
    }

    /// The seat to move, while a game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.shown()?.turn()
    }

    /// Whether a seat that we hold is to move.
    pub fn is_my_turn(&self) -> bool {
        let mine = |(state, turn): (&TableState, _)| state.holds(self.me, turn);
        self.state().zip(self.turn()).is_some_and(mine)
            && self.missing().is_empty()
            && !self.is_paused()
    }

    /// At a tournament's board.
    pub fn reservation(&self) -> Option<&Reservation> {
        self.state()?.reservation.as_ref()
    }

    /// Whether the referee has stopped play and the clocks.
    pub fn is_paused(&self) -> bool {
        self.state().is_some_and(|state| state.paused && !state.is_spent())
    }

    /// How long the current turn has run. Without a link only our own clock runs, and never out.
    pub fn turn_time(&self) -> Duration {
        self.turn_time_at(Instant::now())
    }

    pub(super) fn turn_time_at(&self, now: Instant) -> Duration {
        let Some(replica) = self.shown() else { return Duration::ZERO };
        let own = self.is_my_turn() && !self.phase.is_closed();
        let now = self.pending.moved.filter(|_| own).unwrap_or(now);
        let Some(stopped) = self.phase.stopped_at() else { return replica.turn_time(now) };
        let clock = replica.state.terms.clock;
        let held =
            self.turn().and_then(|seat| replica.state.running()?.clocks.get(usize::from(seat)));
        let most = held
            .filter(|_| own)
            .map(|&ms| Duration::from_millis(clock.allowed_ms(ms).into()).saturating_sub(RESERVE));
        replica
            .turn_time(now)
            .min(most.unwrap_or_default())
            .max(replica.turn_time(stopped.min(now)))
    }

    /// What seems to be wrong with our link, or with this computer's network.
    pub fn fault(&self) -> Option<Fault> {
        self.place.fault.filter(|_| !self.phase.is_closed()).map(|(fault, _)| fault)
    }

    /// Whether a move of ours has yet to be answered.
    pub fn has_moved(&self) -> bool {
        self.pending.moved.is_some()
    }

    /// A seat's clock now; none in an untimed game, or before any game.
    pub fn dial(&self, seat: Seat) -> Option<Dial> {
        let state = self.state()?;
        let held = *state.latest.as_ref()?.clocks.get(usize::from(seat))?;
        let running = if self.turn() == Some(seat) { self.turn_time() } else { Duration::ZERO };
        Some(state.terms.clock.dial(held, running))
    }

    /// Until a seat's move is out of time.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        self.dial(seat).map(|dial| dial.turn)
    }

    pub(super) fn shown(&self) -> Option<&Replica> {
        self.replica.as_ref().filter(|_| self.phase.is_joined())
    }

    pub fn hosts(&self) -> bool {
        self.state().is_some_and(|state| state.host.id == self.me)
    }

    /// The seats whose layouts a new host lacks. Nobody moves until there are none.
    pub fn missing(&self) -> &[Seat] {
        self.state().and_then(TableState::running).map_or(&[], |game| &game.missing)
    }

    /// The latest game, once it is over.
    pub fn finished_game(&self) -> Option<Record> {
        let replica = self.shown()?;
        replica.record(&replica.state, self.place.table?)
    }

    /// This profile's standing at the table's game. A game counts a moment after its end.
    pub fn hero(&self) -> Option<Hero> {
        self.ledger()?.hero(self.state()?.game, self.me).cloned()
    }

    /// None until the profile's records have been read.
    pub fn ledger(&self) -> Option<Arc<Ledger>> {
        self.recorder.as_ref()?.ledger.ledger()
    }

    /// One's own best at a goal of the table's game.
    pub fn best(&self, goal: &str) -> Option<Figure> {
        self.ledger()?.bests(self.state()?.game, goal, self.me).first().map(|best| best.0)
    }

    /// Anybody's rating on the ladder of the table's game, if they have a place.
    pub fn ladder_rating(&self, person: PersonId) -> Option<i32> {
        self.recorder.as_ref()?.ladder.rating(self.state()?.game, person)
    }

    /// The same by seat.
    pub(super) fn ladder_ratings(&self) -> Vec<Option<i32>> {
        let seats = self.state().into_iter().flat_map(|state| &state.seats);
        seats.map(|seat| self.ladder_rating(seat.as_ref()?.person.id)).collect()
    }

    /// The profile's folder.
    pub fn folder(&self) -> Option<&Path> {
        Some(&self.recorder.as_ref()?.folder)
    }

    pub fn people_handle(&self) -> PeopleHandle {
        self.visit.net.people(self.me)
    }
}
