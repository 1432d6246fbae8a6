//! A table as its log tells it. The host and every guest fold the same events into this.

use std::collections::BTreeMap;
use std::net::SocketAddrV4;
use std::time::Duration;

use super::{
    Ban, Capabilities, Entry, Event, Match, OfferKind, Person, PersonId, Reservation, Seal, Seated,
    Setup, Stamp,
};
use crate::games::{Clock, Game, Seat, Stance, Team, Terms};
use crate::reason::{Cause, Reason};

/// Well over what an honest host lets in.
const MOST_PRESENT: usize = 1024;
/// Beyond so many, the oldest ban lapses.
const MOST_BANS: usize = 1024;

#[derive(Clone)]
pub struct TableState {
    pub setup: Setup,
    pub game: &'static dyn Game,
    pub terms: Terms,
    pub host: Person,
    /// The host before this one, and how many there have been.
    pub former_host: Option<PersonId>,
    pub term: u32,
    /// Where those listen who may become the host, and some spectators, whom a new host may call.
    pub addresses: BTreeMap<PersonId, SocketAddrV4>,
    pub bans: Vec<Ban>,
    /// Everyone connected, in order of arrival.
    pub present: Vec<Person>,
    pub seats: Vec<Option<Seated>>,
    /// The commitments for a game that is about to start.
    pub seals: Vec<Seal>,
    /// The running game, or the last one until the rules change.
    pub latest: Option<Match>,
    /// What a newcomer must understand to read the log from its latest checkpoint.
    pub needs: Capabilities,
    /// At a tournament's board, where alone a game can be paused.
    pub reservation: Option<Reservation>,
    pub paused: bool,
}

impl TableState {
    /// Starts reading a log. `event` must be a checkpoint.
    pub fn at(event: &Event) -> Result<Self, Reason> {
        let Event::Checkpoint { setup, host, term, seats } = event else { return Err(broken()) };
        let (game, terms) = setup.resolve()?;
        let (setup, host) = (setup.clone(), host.clone());
        let mut state = Self {
            setup,
            game,
            terms,
            host,
            former_host: None,
            term: *term,
            addresses: BTreeMap::new(),
            bans: Vec::new(),
            present: Vec::new(),
            seats: Vec::new(),
            seals: Vec::new(),
            latest: None,
            needs: event.needs(),
            reservation: None,
            paused: false,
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
        self.seats.iter().map(|seat| Some(seat.as_ref()?.stance.team)).collect()
    }

    /// Likewise.
    pub fn stances(&self) -> Vec<Option<Stance>> {
        self.seats.iter().map(|seat| Some(seat.as_ref()?.stance)).collect()
    }

    /// 0 where there are none, as at a tournament's board.
    pub fn most_handicap(&self) -> u8 {
        let live = self.game.live().filter(|_| self.reservation.is_none());
        live.map_or(0, |live| live.most_handicap(&self.setup.rules))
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

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.seated(seat).is_some_and(|seated| seated.person.is_bot())
    }

    /// The absent player for whom the computer plays this seat.
    pub fn relieved(&self, seat: Seat) -> Option<&Person> {
        let player = self.running()?.player(seat)?;
        (!self.holds(player.id, seat) && self.is_bot(seat)).then_some(player)
    }

    /// Whether the person in this seat held it in the latest game.
    pub fn played_last_game(&self, seat: Seat) -> bool {
        let player = self.latest.as_ref().and_then(|game| game.player(seat));
        player.is_some_and(|player| self.holds(player.id, seat))
    }

    /// The people who hold seats, in their order.
    pub fn players(&self) -> impl Iterator<Item = PersonId> {
        let seated = self.seats.iter().flatten().map(|seated| &seated.person);
        seated.filter(|person| !person.is_bot()).map(|person| person.id)
    }

    /// Whether a game runs between this person and computers alone. One that stands in for an
    /// absent player does not count as a computer.
    pub fn plays_computer(&self, id: PersonId) -> bool {
        let players = || self.running().into_iter().flat_map(|game| game.players.iter().flatten());
        players().filter(|player| !player.is_bot()).map(|player| player.id).eq([id])
            && players().any(Person::is_bot)
    }

    pub fn check_hint(&self, id: PersonId) -> Result<(), Reason> {
        match self.running() {
            None => Err(Reason::new("no_game")),
            Some(_) if self.game.live().is_some() => Err(Reason::new("no_turns")),
            Some(_) if !self.plays_computer(id) => Err(Reason::new("hint_forbidden")),
            Some(_) => Ok(()),
        }
    }

    /// The host, and everyone who may come to host this table or a copy of it.
    pub fn heirs(&self) -> Vec<PersonId> {
        let voters = self.latest.iter().flat_map(|game| &game.voters).copied();
        distinct([self.host.id].into_iter().chain(self.players()).chain(voters))
    }

    /// The players who are here, and whose layouts a new host lacks.
    pub fn asked(&self) -> Vec<Seat> {
        let missing = self.running().into_iter().flat_map(|game| &game.missing).copied();
        missing.filter(|&seat| !self.is_away(seat) && !self.is_bot(seat)).collect()
    }

    /// Whether a new host lacks layouts, and all whom it asked have agreed.
    pub fn layouts_are_due(&self) -> bool {
        let Some(game) = self.running().filter(|game| !game.missing.is_empty()) else {
            return false;
        };
        let offer = game.offer.as_ref().filter(|offer| offer.kind == OfferKind::Takeover);
        self.asked().iter().all(|seat| offer.is_some_and(|offer| offer.agreed.contains(seat)))
    }

    /// Whether offers of this kind exist at this table.
    pub fn allows(&self, kind: OfferKind) -> bool {
        match kind {
            OfferKind::Draw => self.game.live().is_none(),
            OfferKind::Undo => self.terms.undo && self.setup.options.undo,
            OfferKind::Restart => self.terms.undo && self.reservation.is_none(),
            OfferKind::Takeover => !self.asked().is_empty(),
        }
    }

    /// Follows one entry. It fails on one that no honest host writes.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Reason> {
        self.apply_event(&entry.event)?;
        if let (Event::Started { .. }, Some(game)) = (&entry.event, &mut self.latest) {
            game.stamp = Stamp::of(entry);
            // A lender's phones fall with it, and would give one computer several votes.
            if game.stamp.is_some_and(|stamp| stamp.phones_abstain) {
                let phones = game.players.iter().flatten().filter(|it| it.portrait.is_phone());
                let phones: Vec<_> = phones.map(|person| person.id).collect();
                game.voters.retain(|id| *id == self.host.id || !phones.contains(id));
            }
            // A player who took a tournament's board over would see the opponents' layouts.
            if self.reservation.is_some() && self.game.layouts().is_some() {
                game.voters.retain(|id| *id == self.host.id);
            }
        }
        Ok(())
    }

    fn apply_event(&mut self, event: &Event) -> Result<(), Reason> {
        match event {
            // A reader that is already here knows all that a checkpoint says.
            Event::Checkpoint { .. } => {
                check(self.running().is_none())?;
                self.needs = Capabilities::NONE;
            }
            #[cfg(test)]
            Event::Trial => {}
            Event::Said { .. } => {}
            Event::Reserved(reservation) => {
                check(reservation.seats.len() == self.seats.len() && self.is_idle())?;
                self.reservation = Some((**reservation).clone());
            }
            Event::Paused(paused) => {
                check(self.reservation.is_some())?;
                self.paused = *paused;
            }
            Event::Present(people) => people.iter().try_for_each(|person| self.admit(person))?,
            Event::Came(person) => self.admit(person)?,
            Event::Host(host) => {
                self.former_host = Some(std::mem::replace(&mut self.host, host.clone()).id);
                self.term = self.term.saturating_add(1);
            }
            Event::Located(id, address) => {
                let heirs = self.heirs();
                self.addresses.insert(*id, *address);
                let is_here = |id: &PersonId| self.present.iter().any(|person| person.id == *id);
                self.addresses.retain(|id, _| heirs.contains(id) || is_here(id));
            }
            Event::Barred(bans) => {
                let new: Vec<_> = bans.iter().filter(|ban| !self.bans.contains(ban)).collect();
                self.bans.extend(new);
                self.bans.drain(..self.bans.len().saturating_sub(MOST_BANS));
            }
            Event::Relieved { seat, by } => {
                let game = self.latest.as_mut().filter(|game| game.ending.is_none());
                game.ok_or_else(broken)?.relieved = true;
                let seated = self.seats.get_mut(usize::from(*seat)).and_then(Option::as_mut);
                seated.ok_or_else(broken)?.person = by.clone();
            }
            Event::Went(id) | Event::Removed(id) => {
                self.present.retain(|person| person.id != *id);
                self.free_absent_seats();
            }
            Event::Seats { seats, .. } if self.running().is_none() => self.reseat(seats)?,
            Event::Configured { setup, seats } if self.running().is_none() => {
                check(self.reservation.is_none())?;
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
                let timed = self.terms.clock != Clock::Off;
                check(clocks.len() == if timed { self.seats.len() } else { 0 })?;
                let seals = std::mem::take(&mut self.seals);
                self.latest = Some(Match {
                    clocks: clocks.clone(),
                    voters: match self.game.live() {
                        Some(_) => Vec::new(),
                        None => distinct([self.host.id].into_iter().chain(self.players())),
                    },
                    ..Match::new(players.collect(), opening.clone(), seals)
                });
            }
            _ => {
                let game = self.latest.as_mut().filter(|game| game.ending.is_none());
                game.ok_or_else(broken)?.apply(event, self.host.id)?;
                if let &Event::Grace { seat, ms } = event
                    && !self.is_away(seat)
                    && let Some(game) = &mut self.latest
                {
                    game.allowances[usize::from(seat)] = Duration::from_millis(ms.into());
                }
                if let (Event::Missing(_), true) = (event, self.asked().is_empty()) {
                    let offer = self.latest.as_mut().map(|game| &mut game.offer);
                    offer
                        .and_then(|offer| offer.take_if(|offer| offer.kind == OfferKind::Takeover));
                }
                if let Event::Over { .. } = event {
                    self.seats.iter_mut().flatten().for_each(|s| s.ready = s.person.is_bot());
                    self.free_absent_seats();
                }
            }
        }
        self.needs = self.needs | event.needs();
        Ok(())
    }

    fn admit(&mut self, person: &Person) -> Result<(), Reason> {
        if !self.is_present(person.id) {
            check(self.present.len() < MOST_PRESENT)?;
            self.present.push(person.clone());
        }
        Ok(())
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

fn distinct(ids: impl Iterator<Item = PersonId>) -> Vec<PersonId> {
    ids.fold(Vec::new(), |mut seen, id| {
        seen.extend((!seen.contains(&id)).then_some(id));
        seen
    })
}

pub(super) fn check(holds: bool) -> Result<(), Reason> {
    if holds { Ok(()) } else { Err(broken()) }
}

pub(super) fn broken() -> Reason {
    Reason::of(Cause::BrokenLog)
}
