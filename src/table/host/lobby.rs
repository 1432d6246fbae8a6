//! Coming, sitting, readying, and the host's powers between games.

use std::time::{Duration, Instant};

use super::room::Room;
use super::rounds::Repute;
use crate::games::{Seat, Stance};
use crate::reason::{Cause, Reason};
use crate::table::{Event, Person, PersonId, Reseating, Seated, Wish};

const MOST_WATCHERS: usize = 256;
/// Computer players are always ready. Between games of their own, a person gets this long to stop.
const BREATHER: Duration = Duration::from_millis(500);
/// Or, where the window seats them, to take a seat.
const ROUND_BREATHER: Duration = Duration::from_secs(8);

impl Room {
    /// Lets someone in. The inner result says whether their wish for a seat came true.
    pub fn admit(&mut self, person: Person, wish: Wish) -> Result<Result<(), Reason>, Reason> {
        let (id, (person, wish)) = (person.id, self.usher(person, wish));
        if self.has_removed(id) {
            return Err(Reason::of(Cause::Removed));
        }
        self.awaited.remove(&id);
        self.give_seat_back(id);
        let seated = self.state.seat_of(id).is_some();
        if !self.state.is_present(id) {
            let sits = match wish {
                Wish::Seat(seat) => self.state.seats.get(usize::from(seat)) == Some(&None),
                _ => wish != Wish::Watch && self.state.free_seat().is_some(),
            };
            let watches = !(seated || (sits && self.state.is_idle()));
            if watches && !self.may_watch(id) {
                return Err(Reason::new("no_watchers"));
            }
            if watches && self.state.watchers().count() >= MOST_WATCHERS {
                return Err(Reason::new("too_many_watchers").with("most", MOST_WATCHERS));
            }
            self.append(Event::Came(self.introduce(person)));
        }
        Ok(match wish {
            _ if seated => Ok(()),
            Wish::Watch => Ok(()),
            Wish::Seat(seat) => self.sit(id, seat),
            Wish::Any => match self.state.free_seat() {
                Some(seat) => self.sit(id, seat),
                None => Err(Reason::new("table_full")),
            },
            Wish::All => self.sit_everywhere(id),
        })
    }

    pub fn introduce(&self, mut person: Person) -> Person {
        let known = || self.state.people().chain([&self.state.host]);
        if let Some(known) = known().find(|known| known.id == person.id) {
            return known.clone();
        }
        let taken: Vec<String> = known().map(Person::label).collect();
        while taken.contains(&person.label()) || known().any(|it| it.resembles(&person)) {
            person.namesake += 1;
        }
        person
    }

    pub fn sit(&mut self, id: PersonId, seat: Seat) -> Result<(), Reason> {
        match self.occupant(seat)? {
            Some(seated) if seated.person.id == id => return Ok(()),
            Some(_) if self.state.free_seat().is_none() => return Err(Reason::new("table_full")),
            Some(other) => return Err(Reason::new("seat_taken").with("name", other.person.label())),
            None => {}
        }
        let person = self.state.person(id).cloned().ok_or_else(|| Reason::new("not_seated"))?;
        let stance =
            self.state.seat_of(id).and_then(|old| self.state.seated(old)).map(|old| old.stance);
        let seated = Seated { stance: stance.unwrap_or_default(), ..self.newly_seated(person) };
        self.reseat(Reseating::Chosen, |seats| {
            vacate(seats, id);
            seats[usize::from(seat)] = Some(seated);
        })
    }

    pub fn newly_seated(&self, person: Person) -> Seated {
        let Repute { standing, tonight } =
            self.standings.get(&person.id).copied().unwrap_or_default();
        Seated { ready: person.is_bot(), person, stance: Stance::default(), standing, tonight }
    }

    fn sit_everywhere(&mut self, id: PersonId) -> Result<(), Reason> {
        self.require_host(id)?;
        let seated = Seated { ready: true, ..self.newly_seated(self.state.host.clone()) };
        self.reseat(Reseating::Chosen, |seats| seats.fill(Some(seated)))
    }

    pub fn stand(&mut self, id: PersonId) -> Result<(), Reason> {
        self.acting_seat(id, None)?;
        self.reseat(Reseating::Chosen, |seats| vacate(seats, id))
    }

    pub fn ready(&mut self, id: PersonId, ready: bool) -> Result<(), Reason> {
        if ready && self.state.game.layouts().is_some() {
            return Err(Reason::new("seal_needed"));
        }
        self.mark_ready(id, ready)
    }

    pub fn mark_ready(&mut self, id: PersonId, ready: bool) -> Result<(), Reason> {
        self.acting_seat(id, None)?;
        self.reseat(Reseating::Chosen, |seats| {
            seats.iter_mut().flatten().filter(|s| s.person.id == id).for_each(|s| s.ready = ready);
        })
    }

    pub fn shuffle(&mut self, id: PersonId) -> Result<(), Reason> {
        self.require_host(id)?;
        let mut lots = self.lots.fork();
        self.reseat(Reseating::Shuffled, |seats| {
            lots.shuffle(seats);
            unready(seats);
        })
    }

    pub fn unseat(&mut self, id: PersonId, seat: Seat) -> Result<(), Reason> {
        self.require_host(id)?;
        self.require_no_game()?;
        let seated = self.occupant(seat)?.ok_or_else(|| Reason::new("seat_empty"))?;
        if seated.ready && !seated.person.is_bot() {
            return Err(Reason::new("player_ready").with("name", seated.person.label()));
        }
        let player = seated.person.id;
        self.reseat(Reseating::Unseated(player), |seats| vacate(seats, player))
    }

    pub fn start_if_ready(&mut self, now: Instant) {
        let state = &self.state;
        let ready = state.seats.iter().flatten().all(|seated| seated.ready);
        if !state.is_idle() || !ready || !state.is_present(state.host.id) || !self.may_start() {
            return;
        }
        let only_bots = state.seats.iter().flatten().all(|seated| seated.person.is_bot());
        let breather = if state.game.live().is_some() { ROUND_BREATHER } else { BREATHER };
        if only_bots && self.ended.is_some_and(|ended| now < ended + breather) {
            return;
        }
        if let Some(live) = state.game.live() {
            return self.start_round(now, live);
        }
        if state.free_seat().is_some() {
            return;
        }
        if state.game.layouts().is_some() {
            return self.seal(now);
        }
        if let Some(seats) = self.swapped_for_rematch() {
            self.append(Event::Seats { seats, why: Reseating::Swapped });
        }
        self.start(now);
    }

    /// The seats with the sides changed, if the next game would be the last one again.
    pub fn swapped_for_rematch(&self) -> Option<Vec<Option<Seated>>> {
        let state = &self.state;
        let rematch = (0..state.terms.seats).all(|seat| state.played_last_game(seat));
        let mut seats = state.seats.clone();
        seats.rotate_right(1);
        (rematch && state.terms.swap_sides && seats != state.seats).then_some(seats)
    }

    pub fn occupant(&self, seat: Seat) -> Result<Option<&Seated>, Reason> {
        let last = self.state.terms.seats - 1;
        let found = self.state.seats.get(usize::from(seat)).map(Option::as_ref);
        found.ok_or_else(|| Reason::new("no_such_seat").with("seat", seat).with("last", last))
    }

    pub fn reseat(
        &mut self,
        why: Reseating,
        change: impl FnOnce(&mut [Option<Seated>]),
    ) -> Result<(), Reason> {
        self.require_no_game()?;
        let mut seats = self.state.seats.clone();
        change(&mut seats);
        if seats != self.state.seats || why != Reseating::Chosen {
            self.append(Event::Seats { seats, why });
        }
        Ok(())
    }

    pub fn require_host(&self, id: PersonId) -> Result<(), Reason> {
        if id == self.state.host.id { Ok(()) } else { Err(Reason::new("not_host")) }
    }

    pub fn require_no_game(&self) -> Result<(), Reason> {
        if self.state.is_idle() { Ok(()) } else { Err(Reason::new("game_running")) }
    }
}

fn vacate(seats: &mut [Option<Seated>], id: PersonId) {
    for seat in seats {
        seat.take_if(|seated| seated.person.id == id);
    }
}

pub fn unready(seats: &mut [Option<Seated>]) {
    seats.iter_mut().flatten().for_each(|seated| seated.ready = seated.person.is_bot());
}
