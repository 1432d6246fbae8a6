//! A table as its log tells it. The host and every guest fold the same events into this.

use super::{Event, GRACE, Layout, OfferKind, Person, PersonId, Seal, Seated, Setup};
use crate::games::{Ending, Game, Ply, Reason, Referee, Seat, Team, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub seat: Seat,
    pub kind: OfferKind,
    /// The seats that have agreed so far, the offerer's first.
    pub agreed: Vec<Seat>,
}

/// One game, running or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// By seat, as they sat at the start. Only a real-time game starts with empty seats.
    pub players: Vec<Option<Person>>,
    pub opening: String,
    /// By seat, in a game with secret layouts. The layouts come at its end.
    pub seals: Vec<Seal>,
    pub layouts: Vec<Layout>,
    pub plies: Vec<Ply>,
    /// Milliseconds left for each seat when the current turn began; empty in an untimed game.
    pub clocks: Vec<u32>,
    pub offer: Option<Offer>,
    pub undos: u32,
    /// Milliseconds of grace left for each seat, as last announced.
    pub grace: Vec<u32>,
    pub claimed: Vec<Seat>,
    /// By seat, at the end of a game that is played for points.
    pub points: Vec<i32>,
    pub ending: Option<Ending>,
}

#[derive(Clone)]
pub struct TableState {
    pub setup: Setup,
    pub game: &'static dyn Game,
    pub terms: Terms,
    pub host: Person,
    /// Everyone connected, in order of arrival.
    pub present: Vec<Person>,
    pub seats: Vec<Option<Seated>>,
    /// The commitments for a game that is about to start.
    pub seals: Vec<Seal>,
    /// The running game, or the last one until the rules change.
    pub latest: Option<Match>,
}

impl TableState {
    /// Starts reading a log. `event` must be a checkpoint.
    pub fn at(event: &Event) -> Result<Self, Reason> {
        let Event::Checkpoint { setup, host, seats } = event else { return Err(broken()) };
        let (game, terms) = setup.resolve()?;
        let (setup, host) = (setup.clone(), host.clone());
        let mut state = Self {
            setup,
            game,
            terms,
            host,
            present: Vec::new(),
            seats: Vec::new(),
            seals: Vec::new(),
            latest: None,
        };
        state.reseat(seats)?;
        Ok(state)
    }

    pub fn running(&self) -> Option<&Match> {
        self.latest.as_ref().filter(|game| game.ending.is_none())
    }

    /// Whether no game runs or is being dealt.
    pub fn is_idle(&self) -> bool {
        self.running().is_none() && self.seals.is_empty()
    }

    pub fn seated(&self, seat: Seat) -> Option<&Seated> {
        self.seats.get(usize::from(seat))?.as_ref()
    }

    pub fn holds(&self, id: PersonId, seat: Seat) -> bool {
        self.seated(seat).is_some_and(|seated| seated.person.id == id)
    }

    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        (0..self.terms.seats).find(|&seat| self.holds(id, seat))
    }

    pub fn free_seat(&self) -> Option<Seat> {
        (0..self.terms.seats).find(|&seat| self.seated(seat).is_none())
    }

    /// By seat; none for an empty one.
    pub fn teams(&self) -> Vec<Option<Team>> {
        self.seats.iter().map(|seat| Some(seat.as_ref()?.team)).collect()
    }

    pub fn is_present(&self, id: PersonId) -> bool {
        self.present.iter().any(|person| person.id == id)
    }

    /// Whether the seat is kept for someone who is not connected.
    pub fn is_away(&self, seat: Seat) -> bool {
        self.seated(seat).is_some_and(|seated| !self.is_present(seated.person.id))
    }

    /// Everyone connected or holding a seat, some of them twice.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.present.iter().chain(self.seats.iter().flatten().map(|seated| &seated.person))
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people().find(|person| person.id == id)
    }

    pub fn watchers(&self) -> impl Iterator<Item = &Person> {
        self.present.iter().filter(|person| self.seat_of(person.id).is_none())
    }

    /// Whether offers of this kind exist at this table.
    pub fn allows(&self, kind: OfferKind) -> bool {
        match kind {
            OfferKind::Draw => self.game.live().is_none(),
            OfferKind::Undo => self.terms.undo && self.setup.options.undo,
            OfferKind::Restart => self.terms.undo,
        }
    }

    /// Follows one event. It fails on one that no honest host writes.
    pub fn apply(&mut self, event: &Event) -> Result<(), Reason> {
        match event {
            // A reader that is already here knows all that a checkpoint says.
            Event::Checkpoint { .. } | Event::Said { .. } => {}
            Event::Present(people) => people.iter().for_each(|person| self.admit(person)),
            Event::Came(person) => self.admit(person),
            Event::Went(id) | Event::Removed(id) => {
                self.present.retain(|person| person.id != *id);
                self.free_absent_seats();
            }
            Event::Seats { seats, .. } if self.running().is_none() => self.reseat(seats)?,
            Event::Configured { setup, seats } if self.running().is_none() => {
                (self.game, self.terms) = setup.resolve()?;
                self.setup = setup.clone();
                self.latest = None;
                self.reseat(seats)?;
            }
            Event::Sealed(seals) if self.is_idle() => {
                check(seals.len() == self.seats.len() && self.free_seat().is_none())?;
                self.seals.clone_from(seals);
            }
            Event::Started { opening, clocks } => {
                check(
                    self.running().is_none()
                        && self.seals.is_empty() == self.game.layouts().is_none(),
                )?;
                check(self.free_seat().is_none() || self.game.live().is_some())?;
                let players = self.seats.iter().map(|s| s.as_ref().map(|s| s.person.clone()));
                let mut game = Match {
                    players: players.collect(),
                    opening: opening.clone(),
                    seals: std::mem::take(&mut self.seals),
                    layouts: Vec::new(),
                    plies: Vec::new(),
                    clocks: Vec::new(),
                    offer: None,
                    undos: 0,
                    grace: vec![GRACE.as_millis() as u32; self.seats.len()],
                    claimed: Vec::new(),
                    points: Vec::new(),
                    ending: None,
                };
                game.set_clocks(clocks)?;
                self.latest = Some(game);
            }
            _ => {
                let game = self.latest.as_mut().filter(|game| game.ending.is_none());
                game.ok_or_else(broken)?.apply(event)?;
                if let Event::Over { .. } = event {
                    self.seats.iter_mut().flatten().for_each(|s| s.ready = s.person.bot);
                    self.free_absent_seats();
                }
            }
        }
        Ok(())
    }

    fn admit(&mut self, person: &Person) {
        if !self.is_present(person.id) {
            self.present.push(person.clone());
        }
    }

    fn reseat(&mut self, seats: &[Option<Seated>]) -> Result<(), Reason> {
        check(seats.len() == usize::from(self.terms.seats))?;
        self.seats = seats.to_vec();
        self.seals.clear();
        Ok(())
    }

    fn free_absent_seats(&mut self) {
        if self.running().is_none() {
            for seat in &mut self.seats {
                seat.take_if(|seated| self.present.iter().all(|p| p.id != seated.person.id));
            }
        }
    }
}

impl Match {
    /// A referee at the start of this game, given its secret layouts if it has any.
    pub(super) fn first_referee(
        &self,
        state: &TableState,
        layouts: &[Layout],
    ) -> Result<Box<dyn Referee>, Reason> {
        let rules = &state.setup.rules;
        let Some(dealer) = state.game.layouts() else { return state.game.referee(rules, None) };
        let texts: Vec<_> = layouts.iter().map(|layout| &*layout.text).collect();
        dealer.deal(
            rules,
            &texts,
            state.game.view(rules, &self.opening)?.turn().unwrap_or_default(),
        )
    }

    pub fn player(&self, seat: Seat) -> Option<&Person> {
        self.players.get(usize::from(seat))?.as_ref()
    }

    fn apply(&mut self, event: &Event) -> Result<(), Reason> {
        let seats = self.players.len();
        let taken: Vec<Seat> =
            (0..seats as Seat).filter(|&seat| self.player(seat).is_some()).collect();
        let is_seat = |seat: &Seat| taken.contains(seat);
        match event {
            Event::Moved { ply, clocks } => {
                check(is_seat(&ply.seat) && self.layouts.is_empty())?;
                self.set_clocks(clocks)?;
                // Moving instead of answering declines, and any move outdates an undo.
                self.offer.take_if(|o| o.kind == OfferKind::Undo || !o.agreed.contains(&ply.seat));
                self.plies.push(ply.clone());
            }
            Event::Offered { seat, kind } => {
                check(is_seat(seat))?;
                self.offer = Some(Offer { seat: *seat, kind: *kind, agreed: vec![*seat] });
            }
            Event::Answered { seat, accept } => {
                check(is_seat(seat))?;
                self.offer.as_mut().ok_or_else(broken)?.agreed.push(*seat);
                self.offer.take_if(|_| !accept);
            }
            Event::Undone { keep, clocks } => {
                self.set_clocks(clocks)?;
                self.plies.truncate(*keep as usize);
                self.offer = None;
                self.undos = self.undos.saturating_add(1);
            }
            Event::Revealed(layouts) => {
                check(layouts.len() == seats && self.layouts.is_empty())?;
                self.layouts.clone_from(layouts);
            }
            Event::Grace { seat, ms } => {
                *self.grace.get_mut(usize::from(*seat)).ok_or_else(broken)? = *ms
            }
            Event::Claimed(seat) => {
                check(is_seat(seat) && !self.claimed.contains(seat))?;
                self.claimed.push(*seat);
            }
            Event::Scored(points) => {
                check(points.len() == seats)?;
                self.points.clone_from(points);
            }
            Event::Over { ending, clocks } => {
                check(ending.winners.iter().all(is_seat))?;
                self.set_clocks(clocks)?;
                self.offer = None;
                self.ending = Some(ending.clone());
            }
            _ => return Err(broken()),
        }
        Ok(())
    }

    fn set_clocks(&mut self, clocks: &[u32]) -> Result<(), Reason> {
        check(clocks.is_empty() || clocks.len() == self.players.len())?;
        self.clocks = clocks.to_vec();
        Ok(())
    }
}

fn check(holds: bool) -> Result<(), Reason> {
    if holds { Ok(()) } else { Err(broken()) }
}

fn broken() -> Reason {
    Reason::new("broken_log")
}
