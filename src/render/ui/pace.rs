//! When the next frame is made, and whether it is worth showing.
//!
//! miniquad reads the system's events only between frames that are shown. So an idle window sleeps
//! inside its frame, and when events come it shows one only to have them fetched.

use std::time::{Duration, Instant};

use crate::bell::{self, Ring};
use crate::render::desktop::{Sleeper, Stir};

pub const BUSY_FRAME: Duration = Duration::from_micros(16_000);
/// Between two frames for soft rings, and before an echo.
const SOON: Duration = Duration::from_millis(50);
/// Where events cannot be seen coming, every frame is shown, so under a fifth as many are made.
const BLIND_FRAME: Duration = Duration::from_millis(85);
/// Whatever has forgotten to ring shows after this.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

/// Why a frame is made. The letters are the probe's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Cause {
    Busy = b'b',
    Blind = b'p',
    /// Only to fetch what waits: a key or the pointer, or else any event.
    Input = b'i',
    Events = b'v',
    News = b'n',
    Alarm = b'a',
    /// A screen may show only in its next frame what it has learnt in this one.
    Echo = b'e',
    Nothing = b'f',
}

pub struct Pace {
    sleeper: Option<Sleeper>,
    /// The next frame comes with no sleep before it.
    pub hurried: bool,
    pub cause: Cause,
    /// This frame's picture differs from the last.
    pub changed: bool,
}

impl Pace {
    pub fn new() -> Self {
        let (thread, found) = (std::thread::current(), Sleeper::new());
        let (sleeper, wake) = found.unzip();
        bell::listen(wake.unwrap_or_else(|| Box::new(move || thread.unpark())));
        Self { sleeper, hurried: false, cause: Cause::Busy, changed: true }
    }

    /// Whether this frame is shown even if it is the same as the last.
    pub fn is_owed(&self) -> bool {
        self.is_whole() || self.cause == Cause::Input
    }

    /// Whether all of it is painted, and not only what has changed.
    pub fn is_whole(&self) -> bool {
        matches!(self.cause, Cause::Busy | Cause::Blind | Cause::Events)
    }

    /// Whether only a ring, an event or a time that was asked for will bring the next frame.
    pub fn is_at_rest(&self, busy: bool) -> bool {
        !(busy || self.hurried || echoes(self.cause, self.changed))
    }

    /// Sleeps until the frame after the one that `began` is due.
    pub fn wait(&mut self, began: Instant, busy: bool) {
        let fetched = matches!(self.cause, Cause::Input | Cause::Events);
        let hurried = std::mem::take(&mut self.hurried);
        self.cause = match () {
            _ if busy || hurried => Cause::Busy,
            _ if fetched => Cause::News,
            _ => self.sleep(began),
        };
        if !(fetched || hurried) {
            std::thread::sleep(BUSY_FRAME.saturating_sub(began.elapsed()));
        }
        bell::answer(Instant::now());
    }

    fn sleep(&self, began: Instant) -> Cause {
        loop {
            let (due, cause) = next(began, echoes(self.cause, self.changed), bell::heard());
            let Some(sleeper) = &self.sleeper else {
                match due.min(began + BLIND_FRAME).checked_duration_since(Instant::now()) {
                    Some(rest) => std::thread::park_timeout(rest),
                    None => return Cause::Blind,
                }
                continue;
            };
            let rest = due.saturating_duration_since(Instant::now());
            match sleeper.sleep(rest.as_micros().div_ceil(1000) as u32) {
                Some(Stir::Input) => return Cause::Input,
                Some(Stir::Other) => return Cause::Events,
                None if rest.is_zero() => return cause,
                None => {}
            }
        }
    }
}

fn echoes(cause: Cause, changed: bool) -> bool {
    // Each blind frame is soon followed by another anyway.
    cause != Cause::Blind && (changed || !matches!(cause, Cause::Echo | Cause::Nothing))
}

/// When the frame after the one that `began` is due, unless an event comes first.
fn next(began: Instant, echo: bool, (ring, alarm): (Ring, Option<Instant>)) -> (Instant, Cause) {
    let (rest, cause) = match ring {
        Ring::Loud => (Duration::ZERO, Cause::News),
        Ring::Soft => (SOON, Cause::News),
        Ring::Silent if echo => (SOON, Cause::Echo),
        Ring::Silent => (LONGEST_SLEEP, Cause::Nothing),
    };
    match alarm {
        Some(alarm) if alarm < began + rest => (alarm, Cause::Alarm),
        _ => (began + rest, cause),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_comes_at_the_first_of_its_causes() {
        let began = Instant::now();
        let after = |millis| began + Duration::from_millis(millis);
        for (echo, ring, alarm, (due, cause)) in [
            (false, Ring::Silent, None, (1000, Cause::Nothing)),
            (false, Ring::Silent, Some(400), (400, Cause::Alarm)),
            (false, Ring::Silent, Some(5000), (1000, Cause::Nothing)),
            (true, Ring::Silent, Some(400), (50, Cause::Echo)),
            (true, Ring::Soft, Some(20), (20, Cause::Alarm)),
            (false, Ring::Soft, None, (50, Cause::News)),
            (true, Ring::Loud, Some(20), (0, Cause::News)),
        ] {
            assert_eq!(next(began, echo, (ring, alarm.map(after))), (after(due), cause));
        }
    }

    #[test]
    fn an_echo_that_changes_nothing_is_the_last() {
        assert!(echoes(Cause::News, false) && echoes(Cause::Echo, true));
        assert!(!echoes(Cause::Echo, false) && !echoes(Cause::Nothing, false));
    }
}
