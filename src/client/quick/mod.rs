//! Quick match: a seat with anyone who wants the same game.

mod seeker;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use self::seeker::{Failure, Here, Place, Seeker, Step};
use super::{Command, Identity, Session, Update};
use crate::bell;
use crate::games::{Game, Rules, Seat};
use crate::net::{Listing, PeopleView, Target};
use crate::reason::{Cause, Reason};
use crate::table::{Options, PersonId, Portrait, Setup, TableId, Title, Wish};

/// A table that has not let us in by then is given up, however it fails.
const LONGEST_VISIT: Duration = Duration::from_secs(4);

/// The search goes on while the table that it has found is short of players, so it may find a
/// second one. It is over once a game begins there, or its person does something else with it.
pub struct QuickMatch {
    game: &'static dyn Game,
    /// For a table of our own.
    options: Options,
    seeker: Seeker,
    /// Where we sit, while the front end knows nothing of it.
    held: Option<Hidden>,
    visit: Option<(Place, Visit)>,
    found: Option<TableId>,
    over: bool,
}

enum Visit {
    /// Our own table is being shut, so that nobody sits down with someone who is leaving.
    Shutting(Receiver<bool>),
    Calling(Box<Hidden>, Instant),
}

impl Identity {
    /// How many people a quick match could join at once.
    pub fn people_waiting(&self, game: &dyn Game) -> usize {
        let (hall, people) = (self.hall(), self.people());
        let open = hall.tables.iter().filter(|it| choice(it, game, self.id(), &people).is_some());
        open.flat_map(|it| it.summary.seats.iter().flatten()).filter(|it| !it.is_bot()).count()
    }

    /// `options` are those of the table that is opened if nobody waits.
    pub fn quick_match(
        &self,
        game: &'static dyn Game,
        options: Options,
    ) -> Result<QuickMatch, Reason> {
        let needed = needed(game, game.terms(&Rules::default())?.seats);
        let seeker = Seeker::new(needed, self.hall_is_known(), fastrand::u64(..));
        Ok(QuickMatch { game, options, seeker, held: None, visit: None, found: None, over: false })
    }
}

impl QuickMatch {
    /// How often to call [`Self::step`].
    pub const PACE: Duration = Duration::from_millis(25);

    pub fn game(&self) -> &'static dyn Game {
        self.game
    }

    /// The table of the session that it returned last.
    pub fn found(&self) -> Option<TableId> {
        self.found
    }

    /// Whether another table is being tried, which must be seen through.
    pub fn is_visiting(&self) -> bool {
        self.visit.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Never waits. `shown` is the session that it returned last. It returns one to take that
    /// one's place, whose next update is `Joined`.
    pub fn step(
        &mut self,
        identity: &Identity,
        shown: Option<&mut Session>,
    ) -> Result<Option<Session>, Reason> {
        identity.net().check()?;
        if shown.is_none() || self.visit.is_some() {
            bell::within(Self::PACE);
        }
        if let Some(held) = &mut self.held {
            match held.follow() {
                Some(reason) if held.opened && held.session.state().is_none() => {
                    return Err(reason);
                }
                None if held.session.state().is_none() => return Ok(None),
                None if held.session.is_linked() && suits(&held.session, self.game) => {}
                _ => self.held = None,
            }
        }
        if let Some(session) = shown.as_deref().filter(|_| !self.over) {
            let invites = identity.people().online.iter().any(|person| person.invited);
            self.over = invites || !suits(session, self.game);
        }
        if self.over {
            self.visit = None;
            shown.into_iter().for_each(|session| session.open_door());
            return Ok(None);
        }
        let mut held = self.held.take();
        let (now, from_shown) = (Instant::now(), shown.is_some());
        let current = shown.or(held.as_mut().map(|held| &mut held.session));
        if let Some((place, visit)) = self.visit.take() {
            let arrived = self.pursue(identity, current, place, visit)?;
            if from_shown {
                return Ok(arrived.map(|it| self.reveal(it)));
            }
            self.held = arrived.or(held);
            return Ok(None);
        }
        let here = current.as_deref().and_then(here);
        let (hall, people) = (identity.hall(), identity.people());
        let others = hall.tables.iter().filter(|it| here.is_none_or(|at| at.place.table != it.id));
        let places = others.filter_map(|it| choice(it, self.game, identity.id(), &people));
        let places: Vec<_> = places.collect();
        // With nowhere to go, only a change in the hall can matter.
        if !places.is_empty() {
            bell::within(2 * Self::PACE);
        }
        match self.seeker.next(now, here, places) {
            Step::Wait => {}
            Step::Settle => return Ok(held.map(|it| self.reveal(it))),
            Step::Open => {
                let setup = Setup::new(self.game, Title::default(), Rules::default(), self.options);
                held = Some(Hidden::new(identity.host(setup, None, Wish::Any, &[])?, true));
            }
            Step::Visit(place) => {
                let visit = match current.filter(|session| session.hosts()) {
                    Some(own) => Visit::Shutting(own.shut_door()),
                    None => call(identity, place)?,
                };
                self.visit = Some((place, visit));
            }
        }
        self.held = held;
        Ok(None)
    }

    fn reveal(&mut self, Hidden { mut session, kept, .. }: Hidden) -> Session {
        self.found = session.table();
        session.tell_afresh(kept);
        session
    }

    /// Returns the new session once it has a seat, and then leaves the `current` one.
    fn pursue(
        &mut self,
        identity: &Identity,
        current: Option<&mut Session>,
        place: Place,
        visit: Visit,
    ) -> Result<Option<Hidden>, Reason> {
        let (mut guest, since) = match visit {
            Visit::Calling(guest, since) => (guest, since),
            Visit::Shutting(shut) => {
                self.visit = match shut.try_recv() {
                    Ok(true) => Some((place, call(identity, place)?)),
                    Err(TryRecvError::Empty) => Some((place, Visit::Shutting(shut))),
                    // Someone has just come to us.
                    Ok(false) | Err(TryRecvError::Disconnected) => None,
                };
                return Ok(None);
            }
        };
        let refusal = guest.follow();
        let served = current.as_deref().is_some_and(|it| it.is_linked() && it.lacking() == 0);
        let listed = identity.hall().tables.iter().any(|it| it.id == place.table);
        let failure = match refusal.map(|reason| reason.cause()) {
            Some(Some(Cause::TableClosed | Cause::OtherTable | Cause::NotHosting)) => Failure::Busy,
            Some(_) => Failure::Unreachable,
            None if served => Failure::Busy,
            None if suits(&guest.session, self.game) => {
                if let Some(former) = current {
                    let seated = former.seat().and_then(|seat| former.state()?.seated(seat));
                    // A layout is for its owner to confirm.
                    if seated.is_some_and(|it| it.ready) && self.game.layouts().is_none() {
                        guest.session.send(Command::Ready(true));
                    }
                    former.send(Command::Leave);
                }
                return Ok(Some(*guest));
            }
            None if guest.session.state().is_some() || !listed => Failure::Busy,
            None if since.elapsed() >= LONGEST_VISIT => Failure::Unreachable,
            None => {
                self.visit = Some((place, Visit::Calling(guest, since)));
                return Ok(None);
            }
        };
        guest.session.send(Command::Leave);
        current.into_iter().for_each(|session| session.open_door());
        self.seeker.fail(Instant::now(), place, failure);
        Ok(None)
    }
}

/// Whether we sit there and wait for a first game of the kind that we want.
fn suits(session: &Session, game: &dyn Game) -> bool {
    let seated = session.state().filter(|_| session.is_open() && session.seat().is_some());
    seated.is_some_and(|state| {
        let played = state.latest.as_ref().and_then(|game| game.seat_of(session.me()));
        is_usual(&state.setup, game) && state.is_idle() && played.is_none()
    })
}

/// A session whose updates the front end has not seen.
struct Hidden {
    session: Session,
    /// It is at a table that we have opened.
    opened: bool,
    /// The updates that its state does not tell.
    kept: Vec<Update>,
}

impl Hidden {
    fn new(session: Session, opened: bool) -> Self {
        Self { session, opened, kept: Vec::new() }
    }

    /// Returns why the visit has ended, if it has just done so.
    fn follow(&mut self) -> Option<Reason> {
        while let Some(update) = self.session.poll() {
            match update {
                Update::Closed(why) => return Some(why.reason),
                Update::Chat { .. } | Update::Trouble(_) => self.kept.push(update),
                _ => {}
            }
        }
        None
    }
}

fn call(identity: &Identity, place: Place) -> Result<Visit, Reason> {
    let session = identity.join(Target::Table(place.table), None, Wish::Any)?;
    Ok(Visit::Calling(Hidden::new(session, false).into(), Instant::now()))
}

/// How many seats must be taken. A real-time game starts with some empty.
pub(super) fn needed(game: &dyn Game, seats: Seat) -> usize {
    usize::from(if game.live().is_some() { seats.min(2) } else { seats })
}

fn is_usual(setup: &Setup, game: &dyn Game) -> bool {
    setup.game == game.id()
        && setup.resolve().is_ok()
        && game.rule_keys().iter().all(|key| setup.rules.get(key) == key.choices[0])
}

fn here(session: &Session) -> Option<Here> {
    let state = session.state()?;
    // Without a link there is nobody to wait with.
    let taken = if session.is_linked() { state.seats.iter().flatten().count() } else { 1 };
    let place = Place { table: session.table()?, host: state.host.id, taken };
    Some(Here { place, tied: session.hosts() && state.present.len() > 1 })
}

/// A listed table, if someone who wants `game` would sit there.
fn choice(listing: &Listing, game: &dyn Game, me: PersonId, people: &PeopleView) -> Option<Place> {
    let table = &listing.summary;
    let seated = || table.seats.iter().flatten();
    let dozes =
        people.person(table.host.id).is_some_and(|it| it.presence.portrait == Portrait::PHONE_AWAY);
    let open = !listing.silent && !dozes && !table.locked && !table.playing;
    let ours = table.host.id == me || seated().any(|person| person.id == me);
    let waits = seated().any(|person| !person.is_bot()) && table.seats.contains(&None);
    let place = Place { table: listing.id, host: table.host.id, taken: seated().count() };
    (open && !ours && waits && is_usual(&table.setup, game)).then_some(place)
}
