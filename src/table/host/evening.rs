//! Keeping the [`Evening`], and telling it to those who understand it.

use std::collections::{BTreeMap, HashMap};
use std::time::Instant;

use super::Host;
use super::reader::Reader;
use super::room::Room;
use crate::games::{Seat, Verdict};
use crate::reason::Reason;
use crate::table::{Capabilities, Evening, Event, Incident, PersonId, Request, Score, ToGuest};

/// The evening, and what only the host needs for it.
#[derive(Default)]
pub struct Circle {
    pub evening: Evening,
    told: Evening,
    pub incidents: Vec<Incident>,
    /// Who had a seat when last looked at.
    pub sitters: Vec<PersonId>,
    /// Since when a lost link has kept someone from their seat, or from their place in the queue.
    pub seats_kept: BTreeMap<PersonId, Instant>,
    pub places_kept: BTreeMap<PersonId, Instant>,
    /// Each player's latest draft, and for whom it is.
    pub drafts: HashMap<PersonId, (PersonId, Vec<u8>)>,
    /// Where in the log the game was last changed.
    pub switched: Option<u64>,
}

impl Host {
    /// Carries on what the last host told us, as far as an honest one would have let it grow.
    pub fn inheriting(mut self, evening: &Evening) -> Self {
        let (mut evening, seats) = (evening.clone(), self.room.state.seats.len());
        evening.queue.truncate(Evening::MOST_QUEUED);
        evening.scores.truncate(Evening::MOST_SCORES);
        evening.behind.truncate(Evening::MOST_BEHIND);
        evening.swaps.truncate(seats);
        evening.entrusted.truncate(seats);
        self.room.circle.evening = evening;
        self.room.circle.sitters = self.room.state.players().collect();
        self
    }

    pub(super) fn grant(
        &mut self,
        now: Instant,
        id: PersonId,
        request: Request,
    ) -> Result<(), Reason> {
        let room = &mut self.room;
        let seat = room.acting_seat(id, None);
        match request {
            Request::Queue(true) => room.join_queue(id),
            Request::Queue(false) => {
                room.leave_queue(id);
                Ok(())
            }
            Request::Swap(other) => room.ask_to_swap(seat?, other),
            Request::KeepSeat => room.keep_seat(id),
            Request::Behind(player) => room.ask_behind(id, player),
            Request::AnswerBehind(asker, agreed) => room.answer_behind(seat?, asker, agreed),
            Request::Entrust(entrusted) => room.entrust(id, seat?, entrusted),
            Request::Whisper(text) => self.whisper(now, seat?, &text),
            Request::Draft { to, envelope } => self.pass_draft((id, seat?), to, envelope),
        }
    }

    /// The links of those who understand the evening, and of whom `hears` is true.
    pub(super) fn audience(
        &mut self,
        hears: impl Fn(PersonId) -> bool,
    ) -> impl Iterator<Item = &mut Reader> {
        let room = &self.room;
        let hears = move |id| hears(id) && room.knows_evening(id);
        self.readers.values_mut().filter(move |reader| reader.person.is_some_and(&hears))
    }

    pub(super) fn tell_evening(&mut self) {
        let Circle { evening, told, incidents, .. } = &mut self.room.circle;
        if evening == told && incidents.is_empty() {
            return;
        }
        told.clone_from(evening);
        let (evening, incidents) = (evening.clone(), std::mem::take(incidents));
        let end = self.room.log.end();
        for reader in self.audience(|_| true) {
            reader.send_evening(end, evening.clone());
            for &incident in &incidents {
                if reader.has_room_for_notes() {
                    reader.send_after(end, ToGuest::Incident(incident));
                }
            }
        }
    }
}

impl Room {
    pub fn knows_evening(&self, id: PersonId) -> bool {
        self.stamps.is_some() && self.capabilities_of(id).covers(Capabilities::EVENING)
    }

    /// What someone who has just come needs to be told.
    pub fn evening_for(&self, id: PersonId) -> Vec<ToGuest> {
        if !self.knows_evening(id) {
            return Vec::new();
        }
        let Circle { evening, drafts, .. } = &self.circle;
        let draft = |from| {
            let (_, envelope) = drafts.get(&from).filter(|(to, _)| *to == id)?;
            Some(ToGuest::Draft { from, envelope: envelope.clone() })
        };
        let drafts = self.state.players().filter_map(draft);
        [ToGuest::Evening(evening.clone())].into_iter().chain(drafts).collect()
    }

    /// Follows an event that has just been written.
    pub fn follow_evening(&mut self, event: &Event) {
        match event {
            Event::Over { .. } => self.keep_score(),
            Event::Seats { .. } | Event::Configured { .. } => self.forget_stale_drafts(),
            Event::Started { .. } => self.circle.drafts.clear(),
            _ => {}
        }
    }

    /// Drops the wishes that can no longer come true, and fills the seats from the queue.
    pub fn settle_evening(&mut self, now: Instant) {
        let (state, play) = (&self.state, &self.play);
        let is_in = |seat: Seat| play.as_ref().is_some_and(|play| play.referee.is_in(seat));
        let evening = &mut self.circle.evening;
        let sits = |id| state.is_idle() && state.seat_of(id).is_some();
        evening.swaps.retain(|swap| sits(swap.from) && sits(swap.with));
        evening.entrusted.retain(|&id| state.seat_of(id).is_some_and(is_in));
        evening.behind.retain(|it| match it.agreed {
            Some(_) => play.is_some(),
            None => is_in(it.seat) && state.is_present(it.person),
        });
        self.mind_queue(now);
    }

    fn keep_score(&mut self) {
        let Some(game) = &self.state.latest else { return };
        let Some(ending) = game.ending.as_ref().filter(|it| it.verdict != Verdict::Void) else {
            return;
        };
        let players =
            (0..).zip(&game.players).filter_map(|(seat, it)| Some((seat, it.as_ref()?.id)));
        let players: Vec<(Seat, _)> = players.collect();
        if players.iter().all(|(_, id)| *id == players[0].1) {
            return;
        }
        let evening = &mut self.circle.evening;
        for (seat, person) in players {
            let none = Score { person, wins: 0, draws: 0, losses: 0, streak: 0 };
            let mut score = evening.score(person).unwrap_or(none);
            let raise = |count: &mut u16| *count = count.saturating_add(1);
            match ending.verdict {
                Verdict::Win if ending.winners.contains(&seat) => {
                    raise(&mut score.wins);
                    raise(&mut score.streak);
                }
                Verdict::Win => {
                    raise(&mut score.losses);
                    score.streak = 0;
                }
                _ => raise(&mut score.draws),
            }
            evening.scores.retain(|score| score.person != person);
            evening.scores.push(score);
        }
        evening.scores.drain(..evening.scores.len().saturating_sub(Evening::MOST_SCORES));
    }
}
