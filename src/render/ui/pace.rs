//! When the next frame is made, and whether it is worth showing.
//!
//! miniquad reads the system's events only between frames that are shown. So an idle window makes
//! a frame now and then to look for news, and shows it only if it differs or events are waiting.

use std::time::{Duration, Instant};

use crate::render::desktop::has_events;

const BUSY_FRAME: Duration = Duration::from_micros(16_000);
/// Leaves half of 100 ms for showing the news.
const IDLE_FRAME: Duration = Duration::from_millis(50);
/// Where events cannot be seen coming, every frame is shown, so under a fifth as many are made.
const BLIND_FRAME: Duration = Duration::from_millis(85);
const GLANCE: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Pace {
    /// The next frame comes with no sleep before it.
    pub hurried: bool,
    /// This frame is shown even if it is the same as the last.
    pub owed: bool,
}

impl Pace {
    /// Sleeps until the frame after the one that `began` is due.
    pub fn wait(&mut self, began: Instant, busy: bool) {
        let sleep_out = |frame: Duration| std::thread::sleep(frame.saturating_sub(began.elapsed()));
        self.owed = true;
        if std::mem::take(&mut self.hurried) {
            return;
        }
        sleep_out(BUSY_FRAME);
        if busy {
            return;
        }
        loop {
            match has_events() {
                None => return sleep_out(BLIND_FRAME),
                Some(true) => return,
                Some(false) if began.elapsed() >= IDLE_FRAME => return self.owed = false,
                Some(false) => sleep_out(IDLE_FRAME.min(began.elapsed() + GLANCE)),
            }
        }
    }
}
