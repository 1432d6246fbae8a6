//! Players who are away from a board game: their grace, and what the others may do after it.

use std::time::{Duration, Instant};

use super::clock::MOST_LAG;
use super::room::Room;
use crate::games::{Ending, Level, Seat};
use crate::reason::Reason;
use crate::table::game::grace_with;
use crate::table::{BLACKOUT, Event, Id, Nickname, Person, PersonId};

/// One seat's absences.
#[derive(Clone, Copy)]
pub struct Grace {
    /// What is left for all of them, and until this one can be claimed.
    allowance: Duration,
    pub left: Duration,
    /// As last announced.
    pub away: bool,
    /// What is left of [`MOST_LAG`].
    pub lag: Duration,
}

impl Grace {
    pub fn new(allowance: Duration) -> Self {
        Self { allowance, left: grace_with(allowance), away: false, lag: MOST_LAG }
    }

    fn announce(self, seat: Seat) -> Event {
        let time = if self.away { self.left } else { self.allowance };
        Event::Grace { seat, ms: time.as_millis() as u32 }
    }
}

impl Room {
    /// Runs the absent players' grace down, and holds the clock while nobody could move.
    pub fn run_grace(&mut self, now: Instant) {
        let held = self.is_held();
        let Some(play) = &mut self.play else { return };
        let passed = now.saturating_duration_since(std::mem::replace(&mut play.graced, now));
        if held || passed >= BLACKOUT {
            play.clock.hold(now);
        }
        // While the fault is ours, nobody else is away.
        let excused = passed >= BLACKOUT || !self.surroundings.online || self.state.paused;
        let mut news = Vec::new();
        for (seat, grace) in (0..).zip(&mut play.graces) {
            let before = *grace;
            if grace.away && !excused {
                grace.left = grace.left.saturating_sub(passed);
                grace.allowance = grace.allowance.saturating_sub(passed);
            }
            grace.away = play.referee.is_in(seat) && self.state.is_away(seat);
            if excused || !grace.away {
                grace.left = grace_with(grace.allowance);
            }
            let ran_out = grace.left.is_zero() && !before.left.is_zero();
            if grace.away != before.away || (grace.away && (ran_out || grace.left > before.left)) {
                news.push(grace.announce(seat));
            }
        }
        news.into_iter().for_each(|event| self.append(event));
    }

    /// The host's own player has been away for so long.
    pub fn note_own_absence(&mut self, time: Duration) {
        let seat = self.state.seat_of(self.state.host.id);
        if let Some((seat, play)) = seat.zip(self.play.as_mut()) {
            let grace = &mut play.graces[usize::from(seat)];
            grace.allowance = grace.allowance.saturating_sub(time);
            let event = grace.announce(seat);
            self.append(event);
        }
    }

    /// A newcomer cannot know how long ago a grace was announced.
    pub fn repeat_grace(&mut self) {
        let graces = self.play.iter().flat_map(|play| (0..).zip(play.graces.clone()));
        for (seat, grace) in
            graces.filter(|(_, grace)| grace.away && !grace.left.is_zero()).collect::<Vec<_>>()
        {
            self.append(grace.announce(seat));
        }
    }

    /// Puts out every player who is away and has no grace left.
    pub fn claim(&mut self, now: Instant, claimant: Seat) -> Result<(), Reason> {
        for seat in self.overdue(claimant)? {
            if self.running_for(seat).is_ok() {
                self.append(Event::Claimed(seat));
                self.finish_claims(now);
            }
        }
        Ok(())
    }

    /// The other player has given this table up, and has ended the game without it.
    pub fn concede(&mut self, now: Instant, claimed: Option<Seat>) {
        match claimed.filter(|_| self.play.is_some()) {
            Some(seat) => {
                self.append(Event::Claimed(seat));
                self.finish_claims(now);
            }
            None => self.finish(now, Ending::void("host_gone")),
        }
    }

    pub fn finish_claims(&mut self, now: Instant) {
        for seat in self.state.running().map(|game| game.claimed.clone()).unwrap_or_default() {
            if self.state.game.layouts().is_some() {
                // The audit has to be able to replay it.
                let _out_already = self.resign(now, seat);
            } else {
                self.finish(now, Ending::claimed(seat));
            }
        }
    }

    /// Gives each such seat to a computer player, which the host's program then runs.
    pub fn relieve(&mut self, asker: Seat, name: &str) -> Result<(), Reason> {
        let (name, missing) = (Nickname::new(name)?, self.missing());
        let mut seats = self.overdue(asker)?;
        seats.retain(|seat| !missing.contains(seat) && !self.state.is_bot(*seat));
        if seats.is_empty() {
            return Err(Reason::new("layouts_missing"));
        }
        let levels = self.state.game.levels();
        let level = levels.get(levels.len() / 2).copied().unwrap_or(Level::Random);
        for seat in seats {
            let id = Id(std::array::from_fn(|_| self.lots.u8(..)));
            let by = self.introduce(Person { bot: Some(level), ..Person::new(id, name.clone()) });
            self.append(Event::Relieved { seat, by });
        }
        Ok(())
    }

    /// A player for whom the computer stood in has come back.
    pub fn give_seat_back(&mut self, id: PersonId) {
        let players = self.state.running().map(|game| game.players.clone()).unwrap_or_default();
        for (seat, player) in (0..).zip(players) {
            if let Some(by) = player.filter(|by| by.id == id && !self.state.holds(id, seat)) {
                self.append(Event::Relieved { seat, by });
            }
        }
    }

    /// The seats whose players are away and have no grace left; never none.
    fn overdue(&mut self, claimant: Seat) -> Result<Vec<Seat>, Reason> {
        let graces = (0..).zip(self.running_for(claimant)?.graces.clone());
        if !self.surroundings.online {
            return Err(Reason::new("no_network"));
        }
        let absent: Vec<_> = graces.filter(|(_, grace)| grace.away).collect();
        let soonest = absent
            .iter()
            .map(|(_, grace)| grace.left)
            .min()
            .ok_or_else(|| Reason::new("nobody_away"))?;
        if !soonest.is_zero() {
            return Err(Reason::new("grace_running").with("seconds", soonest.as_secs() + 1));
        }
        Ok(absent
            .into_iter()
            .filter(|(_, grace)| grace.left.is_zero())
            .map(|(seat, _)| seat)
            .collect())
    }
}
