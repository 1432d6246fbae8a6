//! Wakes the window, which sleeps until something may have changed.
//!
//! A thread that leaves something for it [rings](ring), or sends through a [`channel`]. Code that
//! the window runs, and that waits for a time, asks through [`is_due`] or [`within`]. Without a
//! window none of this does anything.

use std::cell::Cell;
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Silent,
    /// Those that come in quick succession may share a frame.
    Soft,
    Loud,
}

static RUNG: AtomicU8 = AtomicU8::new(0);
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

thread_local! {
    static LISTENS: Cell<bool> = const { Cell::new(false) };
    static ALARM: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Makes this thread the window's. `wake` ends its sleep, or else the next one.
pub fn listen(wake: Box<dyn Fn() + Send + Sync>) {
    LISTENS.set(WAKE.set(wake).is_ok());
}

/// Whether this thread is the window's.
pub fn listens() -> bool {
    LISTENS.get()
}

/// Call it after the change can be seen.
pub fn ring() {
    sound(Ring::Soft);
}

/// For what a player waits for, such as a move.
pub fn ring_loud() {
    sound(Ring::Loud);
}

fn sound(ring: Ring) {
    if let Some(wake) = WAKE.get()
        && RUNG.fetch_max(ring as u8, SeqCst) < ring as u8
    {
        wake();
    }
}

/// Asks for a frame no later than this.
pub fn within(time: Duration) {
    at(Instant::now() + time);
}

pub fn at(when: Instant) {
    ALARM.set(Some(ALARM.get().map_or(when, |alarm| alarm.min(when))));
}

/// Whether `when` has come. If not, there will be a frame then.
pub fn is_due(now: Instant, when: Instant) -> bool {
    if now < when {
        at(when);
    }
    now >= when
}

/// The loudest ring since the last frame began, and the earliest time that was asked for.
pub fn heard() -> (Ring, Option<Instant>) {
    ([Ring::Silent, Ring::Soft, Ring::Loud][usize::from(RUNG.load(SeqCst))], ALARM.get())
}

/// A frame begins, which answers all that is due.
pub fn answer(now: Instant) {
    RUNG.store(0, SeqCst);
    ALARM.set(ALARM.get().filter(|&alarm| now < alarm));
}

/// A channel that rings at each message, and when its sender goes.
pub fn channel<T>() -> (Sender<T>, mpsc::Receiver<T>) {
    let (sender, receiver) = mpsc::channel();
    (Sender { sender, _last: Farewell }, receiver)
}

pub struct Sender<T> {
    sender: mpsc::Sender<T>,
    /// After the sender, so that the window finds the channel closed.
    _last: Farewell,
}

impl<T> Sender<T> {
    pub fn send(&self, message: T) -> Result<(), mpsc::SendError<T>> {
        self.sender.send(message).inspect(|()| ring())
    }
}

struct Farewell;

impl Drop for Farewell {
    fn drop(&mut self) {
        ring();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_earliest_time_that_is_still_to_come_is_kept() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let due = [0, 3, 2, 4].map(|seconds| is_due(start, start + seconds * second));
        assert_eq!(due, [true, false, false, false]);
        answer(start + second);
        assert_eq!(heard().1, Some(start + 2 * second));
        answer(start + 2 * second);
        assert_eq!(heard().1, None);
    }
}
