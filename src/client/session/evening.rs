//! The evening as the host tells it, and what a game has done to one's rating.

use super::Session;
use crate::client::Update;
use crate::client::api::EveningNews;
use crate::games::Seat;
use crate::reason::Reason;
use crate::table::{Evening, Incident, Person};

impl Session {
    /// None under a host who keeps none: that of the first release.
    pub fn evening(&self) -> Option<&Evening> {
        self.evening.as_ref().filter(|_| self.phase.is_joined())
    }

    pub(super) fn take_evening(&mut self, evening: Option<Evening>) {
        let old = std::mem::replace(&mut self.evening, evening);
        if old.unwrap_or_default() != self.evening.clone().unwrap_or_default() {
            self.tell_of_evening();
        }
    }

    pub(super) fn tell_of_evening(&mut self) {
        if let Some(state) = self.state() {
            let news = EveningNews::of(&self.evening.clone().unwrap_or_default(), state);
            self.tell(Update::Evening(news.into()));
        }
    }

    pub(super) fn take_incident(&mut self, incident: Incident) {
        let Some(state) = self.state() else { return };
        let played = |id| state.latest.as_ref()?.players.iter().flatten().find(|it| it.id == id);
        let person = |id| state.person(id).or_else(|| played(id)).cloned();
        let (who, other) = incident.people();
        if let Some(who) = person(who) {
            self.tell(Update::Incident { what: incident, who, other: other.and_then(person) });
        }
    }

    /// Counts from 1.
    pub fn place_in_queue(&self) -> Option<usize> {
        self.evening()?.place_in_queue(self.me)
    }

    /// Whether we stand, and have no seat to take but by queueing.
    pub fn may_queue(&self) -> bool {
        let full = |it: &crate::table::TableState| it.free_seat().is_none() || !it.is_idle();
        self.is_open()
            && self.seat().is_none()
            && self.evening().is_some()
            && self.reservation().is_none()
            && self.state().is_some_and(full)
    }

    /// The seat of someone who has asked to swap with us.
    pub fn asked_to_swap(&self) -> Option<Seat> {
        let swap = self.evening()?.swaps.iter().find(|swap| swap.with == self.me)?;
        self.state()?.seat_of(swap.from)
    }

    /// The seat that we have asked for.
    pub fn wished_swap(&self) -> Option<Seat> {
        let swap = self.evening()?.swaps.iter().find(|swap| swap.from == self.me)?;
        self.state()?.seat_of(swap.with)
    }

    /// Someone who has asked to sit behind us.
    pub fn asked_behind(&self) -> Option<&Person> {
        let seat = self.playing()?;
        let asks =
            self.evening()?.behind.iter().find(|it| it.seat == seat && it.agreed.is_none())?;
        self.state()?.person(asks.person)
    }

    /// The seat whose player we have asked, and who has yet to answer.
    pub fn wished_behind(&self) -> Option<Seat> {
        let mut behind = self.evening()?.behind.iter();
        Some(behind.find(|it| it.person == self.me && it.agreed.is_none())?.seat)
    }

    /// The seat behind which we have last been let to sit.
    pub fn sits_behind(&self) -> Option<Seat> {
        self.evening()?.seats_before(self.me).last()
    }

    pub fn check_behind(&self, seat: Seat) -> Result<(), Reason> {
        let known = self.evening().zip(self.shown()).filter(|_| self.is_open());
        let (evening, replica) = known.ok_or_else(|| Reason::new("update_there"))?;
        evening.check_behind(&replica.state, &|seat| replica.is_in(seat), (self.me, seat))
    }

    /// Our rating or points after the latest game, and what that game changed. It is known a
    /// moment after the result counts.
    pub fn rating_change(&self) -> Option<(i32, i32)> {
        let (game, hero) = (self.state()?.latest.as_ref()?, self.hero()?);
        game.ending.as_ref().and(game.seat_of(self.me))?;
        let (started, before) = self.rated_before?;
        let counts = self.signing().is_none_or(|signing| signing.confirmed);
        let (ended, score) = *hero.history.last().filter(|_| counts && hero.games() > before)?;
        let earlier = hero.history.iter().rev().nth(1).map_or(hero.first_score(), |it| it.1);
        (ended >= started).then_some((score, score - earlier))
    }

    pub(super) fn note_start(&mut self) {
        let games = self.hero().map_or(0, |hero| hero.games());
        self.rated_before = Some((crate::store::Record::now(), games));
    }
}
