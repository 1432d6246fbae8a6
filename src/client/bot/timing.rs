//! How long a computer player takes over a move.

use std::time::Duration;

use crate::games::clock::{Dial, Total};
use crate::games::{Clock, Level, Terms};

/// How long past its time an outside engine may take at a table.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// The most that levels 1 to 5 think, in a game of two.
const THOUGHT_MS: [u64; 5] = [200, 300, 500, 1000, 2000];
/// Kept back for the disk and for a busy computer.
const RESERVE: Duration = Duration::from_secs(1);
const MOVE_RESERVE: Duration = Duration::from_millis(100);
/// A clock is shared out as if so many moves always remained.
const MOVES_AHEAD: u32 = 30;

/// Whom the moves are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Terminal,
    /// The eye needs a moment between one move and the next.
    Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub thought: Duration,
    /// The least that the whole move takes.
    pub pause: Duration,
    /// When an outside engine must be given up, for the seat to move in time without it.
    pub limit: Option<Duration>,
}

impl Timing {
    /// `dial` is the seat's clock, if there is one.
    pub fn of(level: Level, pace: Pace, terms: Terms, dial: Option<Dial>) -> Self {
        // A grade takes its own share of full strength's time.
        let skill = if let Level::Grade(_) = level { Some(5) } else { level.skill() };
        let (thought, pause) = match (skill, pace) {
            (None, _) => (0, 0),
            (Some(skill), pace) => (
                THOUGHT_MS[usize::from(skill.clamp(1, 5) - 1)],
                if pace == Pace::Window { fastrand::u64(550..950) } else { 20 },
            ),
        };
        // A person waits for three computers in a row.
        let thought = if terms.seats > 2 { thought / 2 } else { thought };
        let share = dial.map_or(Duration::MAX, |dial| share(terms.clock, dial));
        let within = |ms| Duration::from_millis(ms).min(share);
        Self {
            thought: within(thought).max(Duration::from_millis(1)),
            pause: within(pause),
            limit: dial.map(|dial| dial.turn / 2),
        }
    }

    pub fn millis(self) -> u32 {
        self.thought.as_millis() as u32
    }
}

/// What one move may take of a clock.
fn share(clock: Clock, dial: Dial) -> Duration {
    let of_move = |time: Duration| time.saturating_sub(MOVE_RESERVE) / 3;
    let millis = |ms: u32| Duration::from_millis(ms.into());
    let (Clock::Total(Total { increment_ms, countdown_ms, .. }), Some(left)) = (clock, dial.total)
    else {
        return of_move(dial.turn);
    };
    let spare = left.saturating_sub(RESERVE);
    let of_total = (spare / MOVES_AHEAD + millis(increment_ms / 2)).min(spare / 4);
    of_total.max(of_move(millis(countdown_ms.unwrap_or(0)))).min(of_move(dial.turn))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timing(level: Level, clock: Clock, left: Option<Duration>) -> Timing {
        let terms = Terms { seats: 2, clock, undo: true, swap_sides: true };
        Timing::of(
            level,
            Pace::Window,
            terms,
            left.map(|it| clock.dial(it.as_millis() as u32, Duration::ZERO)),
        )
    }

    #[test]
    fn a_clock_outlasts_a_long_game_with_a_slow_disk() {
        for (start_ms, increment_ms) in [(6000, 0), (60_000, 0), (600, 1000), (600_000, 5000)] {
            let clock = Clock::Total(Total { start_ms, increment_ms, ..Total::default() });
            let mut left = Duration::from_millis(start_ms.into());
            for n in 0..200 {
                let Timing { thought, pause, .. } = timing(Level::Skill(5), clock, Some(left));
                let spent = thought.max(pause) + Duration::from_millis(4);
                assert!(spent < left, "{clock:?}, move {n}");
                left = left - spent + Duration::from_millis(increment_ms.into());
            }
        }
        let left = Duration::from_millis(400);
        let hurried = timing(Level::Skill(5), Clock::PerMove { ms: 400 }, Some(left));
        assert_eq!([hurried.thought, hurried.pause], [left / 4; 2]);
    }

    #[test]
    fn a_move_keeps_within_its_limit_and_uses_its_countdown() {
        let total = Total { start_ms: 600_000, ..Total::default() };
        let thought = |total, held| {
            timing(Level::Skill(5), Clock::Total(total), Some(Duration::from_secs(held))).thought
        };
        assert_eq!(thought(Total { limit_ms: Some(1000), ..total }, 600).as_millis(), 300);
        assert_eq!(thought(Total { countdown_ms: Some(3100), ..total }, 0).as_millis(), 1000);
    }

    #[test]
    fn only_random_moves_at_once() {
        assert!(timing(Level::Random, Clock::Off, None).pause.is_zero());
        assert!(timing(Level::Skill(1), Clock::Off, None).pause >= Duration::from_millis(500));
        // A level comes from the log, and so from a peer.
        assert_eq!(timing(Level::Skill(200), Clock::Off, None).thought.as_secs(), 2);
    }
}
