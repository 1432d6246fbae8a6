//! Players who are away from a board game: their grace, and what the others may do after it.

use std::time::{Duration, Instant};

use super::room::Room;
use crate::games::{Ending, Level, Seat};
use crate::reason::Reason;
use crate::table::{Event, Id, Nickname, Person, PersonId};

/// The host is called far more often than this, unless it was asleep or stopped.
const BLACKOUT: Duration = Duration::from_millis(1500);

/// One seat's grace, which runs down while its player is away.
#[derive(Clone, Copy)]
pub struct Grace {
    pub left: Duration,
    /// As last announced.
    pub away: bool,
}

impl Room {
    /// Runs the absent players' grace down, and holds their clocks meanwhile.
    pub fn run_grace(&mut self, now: Instant) {
        let gathering = !self.missing().is_empty();
        let Some(play) = &mut self.play else { return };
        let passed = now.saturating_duration_since(std::mem::replace(&mut play.graced, now));
        if passed >= BLACKOUT {
            // Nobody could have moved, so the time costs nobody anything.
            play.turn_began += passed;
            return;
        }
        let mut news = Vec::new();
        for (seat, grace) in (0..).zip(&mut play.graces) {
            let used = if grace.away { passed.min(grace.left) } else { Duration::ZERO };
            grace.left -= used;
            if seat == play.referee.turn() {
                let awaited = self.awaited.keys().any(|&id| self.state.holds(id, seat));
                play.turn_began += if gathering || awaited { passed } else { used };
            }
            let away = play.referee.is_in(seat) && self.state.is_away(seat);
            if std::mem::replace(&mut grace.away, away) != away
                || (!used.is_zero() && grace.left.is_zero())
            {
                news.push(Event::Grace { seat, ms: grace.left.as_millis() as u32 });
            }
        }
        news.into_iter().for_each(|event| self.append(event));
    }

    /// A newcomer cannot know how long ago a grace was announced.
    pub fn repeat_grace(&mut self) {
        let graces = self.play.iter().flat_map(|play| (0..).zip(play.graces.clone()));
        for (seat, grace) in
            graces.filter(|(_, grace)| grace.away && !grace.left.is_zero()).collect::<Vec<_>>()
        {
            self.append(Event::Grace { seat, ms: grace.left.as_millis() as u32 });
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

    pub fn finish_claims(&mut self, now: Instant) {
        for seat in self.state.running().map(|game| game.claimed.clone()).unwrap_or_default() {
            if self.state.game.layouts().is_some() {
                // The audit has to be able to replay it.
                let _out_already = self.resign(now, seat);
            } else {
                let others = (0..self.state.terms.seats).filter(|&other| other != seat);
                self.finish(now, Ending::win("claimed", others.collect()));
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
