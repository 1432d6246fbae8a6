//! Waiting for a seat, and losers making way.

use std::time::Instant;

use super::evening::Circle;
use super::room::Room;
use crate::games::table_rules::WINNER_STAYS;
use crate::games::{Seat, Verdict};
use crate::reason::Reason;
use crate::table::{Evening, GRACE, Incident, PersonId, Reseating, STALL};

impl Room {
    pub fn join_queue(&mut self, id: PersonId) -> Result<(), Reason> {
        let Circle { evening, incidents, .. } = &mut self.circle;
        if self.state.seat_of(id).is_some() {
            return Err(Reason::new("queue_seated"));
        }
        if evening.queue.contains(&id) {
            return Ok(());
        }
        if evening.queue.len() >= Evening::MOST_QUEUED {
            return Err(Reason::new("queue_full").with("most", Evening::MOST_QUEUED));
        }
        evening.queue.push(id);
        incidents.push(Incident::Queued(id));
        Ok(())
    }

    /// Nothing is kept for someone who goes on purpose.
    pub fn leave_queue(&mut self, id: PersonId) {
        self.circle.evening.queue.retain(|queued| *queued != id);
        self.circle.sitters.retain(|sitter| *sitter != id);
    }

    pub fn mind_queue(&mut self, now: Instant) {
        self.keep_places(now);
        if self.circle.evening.queue.is_empty() || !self.state.is_idle() {
            return;
        }
        let free = |room: &Self| room.state.seats.iter().filter(|seat| seat.is_none()).count();
        while free(self) > self.circle.seats_kept.len()
            && let Some((next, seat)) = self.next_in_queue(|_| true).zip(self.state.free_seat())
            && self.sit(next, seat).is_ok()
        {
            self.leave_queue(next);
            self.circle.incidents.push(Incident::Seated(next));
        }
        if self.state.setup.rules.is_on(&WINNER_STAYS) {
            (0..self.state.terms.seats).for_each(|seat| _ = self.make_way(seat));
        }
        self.circle.sitters = self.state.players().collect();
    }

    /// A stall must cost nobody a seat or a place in the queue.
    fn keep_places(&mut self, now: Instant) {
        let (state, removed) = (&self.state, |id| self.state.bans.iter().any(|ban| ban.id == id));
        let Circle { evening, sitters, seats_kept, places_kept, .. } = &mut self.circle;
        let missing = |id: &PersonId| !state.is_present(*id) && state.seat_of(*id).is_none();
        for id in sitters.drain(..).filter(missing) {
            seats_kept.insert(id, now);
        }
        sitters.extend(state.players());
        seats_kept.retain(|id, since| missing(id) && !removed(*id) && now < *since + STALL);
        for id in evening.queue.iter().filter(|id| missing(id)) {
            places_kept.entry(*id).or_insert(now);
        }
        places_kept.retain(|id, _| missing(id) && evening.queue.contains(id));
        evening.queue.retain(|id| {
            let lapsed = places_kept.get(id).is_some_and(|since| now >= *since + GRACE);
            state.seat_of(*id).is_none() && !removed(*id) && !lapsed
        });
    }

    fn next_in_queue(&self, fits: impl Fn(PersonId) -> bool) -> Option<PersonId> {
        let is_here = |id| self.state.is_present(id) && !self.awaited.contains_key(&id);
        self.circle.evening.queue.iter().copied().find(|&id| is_here(id) && fits(id))
    }

    /// Gives a loser's seat to the next who did not play, and queues the loser.
    fn make_way(&mut self, seat: Seat) -> Option<()> {
        let game = self.state.latest.as_ref().filter(|_| self.state.played_last_game(seat))?;
        game.ending
            .as_ref()
            .filter(|it| it.verdict == Verdict::Win && !it.winners.contains(&seat))?;
        let next = self.next_in_queue(|id| game.seat_of(id).is_none())?;
        let loser = self.state.seated(seat)?.person.clone();
        let seated = self.newly_seated(self.state.person(next)?.clone());
        self.reseat(Reseating::Chosen, |seats| seats[usize::from(seat)] = Some(seated)).ok()?;
        self.leave_queue(next);
        self.circle.evening.queue.extend((!loser.is_bot()).then_some(loser.id));
        self.circle.incidents.push(Incident::MadeWay(loser.id, next));
        Some(())
    }
}
