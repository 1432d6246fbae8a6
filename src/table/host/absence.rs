//! Players who are away from a board game: their grace, and what the others may do after it.

use std::time::{Duration, Instant};

use super::room::Room;
use crate::games::{Ending, Reason, Seat};
use crate::table::Event;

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
                play.turn_began += used;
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
        for (seat, _) in absent.into_iter().filter(|(_, grace)| grace.left.is_zero()) {
            if self.running_for(seat).is_err() {
                continue;
            }
            self.append(Event::Claimed(seat));
            match self.state.game.layouts() {
                // The audit has to be able to replay it.
                Some(_) => self.resign(now, seat)?,
                None => self.finish(now, Ending::win("claimed", vec![claimant])),
            }
        }
        Ok(())
    }
}
