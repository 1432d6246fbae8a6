//! Refereeing a running game: moves, clocks and its end.

use std::time::{Duration, Instant};

use super::room::Room;
use crate::games::{Clock, Ending, Reason, Referee, Seat};
use crate::table::Event;

/// What the host holds about a running game beyond the log.
pub struct Play {
    pub referee: Box<dyn Referee>,
    pub turn_began: Instant,
    /// The seats that have made offers since the last move, once for each.
    pub offers: Vec<Seat>,
}

impl Room {
    pub fn start(&mut self, now: Instant) {
        let referee = match self.state.game.referee(&self.state.setup.rules, None) {
            Ok(referee) => referee,
            Err(reason) => return ::log::error!("checked rules do not start a game: {reason:?}"),
        };
        let clocks = match self.state.terms.clock {
            Clock::Off => Vec::new(),
            Clock::Total { start_ms, .. } => vec![start_ms; self.state.seats.len()],
        };
        self.checkpoint();
        self.append(Event::Started { opening: referee.opening(), clocks });
        self.play = Some(Play { referee, turn_began: now, offers: Vec::new() });
        self.finish_if_over(now);
    }

    pub fn running(&mut self) -> Result<&mut Play, Reason> {
        self.play.as_mut().ok_or_else(|| Reason::new("no_game"))
    }

    pub fn play_move(&mut self, now: Instant, seat: Seat, text: &str) -> Result<(), Reason> {
        let mut clocks = self.clocks(now);
        let play = self.running()?;
        if play.referee.turn() != seat {
            return Err(Reason::new("not_your_turn"));
        }
        let ply = play.referee.play(text)?;
        play.turn_began = now;
        play.offers.clear();
        if let (Some(left), Clock::Total { increment_ms, .. }) =
            (clocks.get_mut(usize::from(seat)), self.state.terms.clock)
        {
            *left = left.saturating_add(increment_ms);
        }
        self.append(Event::Moved { ply, clocks });
        self.finish_if_over(now);
        Ok(())
    }

    pub fn resign(&mut self, now: Instant, seat: Seat) -> Result<(), Reason> {
        self.running()?.referee.resign(seat);
        self.finish_if_over(now);
        Ok(())
    }

    pub fn check_clock(&mut self, now: Instant) {
        if self.flag_falls().is_some_and(|deadline| now >= deadline)
            && let Some(play) = &mut self.play
        {
            play.referee.time_out();
            self.finish_if_over(now);
        }
    }

    /// When the seat to move runs out of time.
    pub fn flag_falls(&self) -> Option<Instant> {
        let play = self.play.as_ref()?;
        let left = self.state.running()?.clocks.get(usize::from(play.referee.turn()))?;
        Some(play.turn_began + Duration::from_millis((*left).into()))
    }

    pub fn turn_ms(&self, now: Instant) -> u32 {
        let run = self.play.as_ref().map(|play| now.saturating_duration_since(play.turn_began));
        run.map_or(0, |run| run.as_millis().try_into().unwrap_or(u32::MAX))
    }

    /// The clocks, with the current turn charged so far.
    pub fn clocks(&self, now: Instant) -> Vec<u32> {
        let mut clocks = self.state.running().map(|game| game.clocks.clone()).unwrap_or_default();
        let turn = self.play.as_ref().map(|play| usize::from(play.referee.turn()));
        if let Some(left) = turn.and_then(|turn| clocks.get_mut(turn)) {
            *left = left.saturating_sub(self.turn_ms(now));
        }
        clocks
    }

    fn finish_if_over(&mut self, now: Instant) {
        if let Some(ending) = self.play.as_ref().and_then(|play| play.referee.ending()) {
            self.finish(now, ending);
        }
    }

    pub fn finish(&mut self, now: Instant, ending: Ending) {
        let clocks = self.clocks(now);
        if self.play.take().is_some() {
            self.append(Event::Over { ending, clocks });
        }
    }
}
