//! Standard input and Ctrl-C, for a loop that also waits for a table.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::Thread;

use super::input;
use crate::client::{Nudge, Session};
use crate::reason::Reason;

/// Wakes the thread that made it, from any other: from its wait for a session, or from parking.
#[derive(Clone)]
pub struct Bell {
    session: Arc<Mutex<Option<Nudge>>>,
    thread: Thread,
    interrupted: Arc<AtomicBool>,
}

impl Bell {
    /// Ctrl-C rings it from now on.
    pub fn new() -> Self {
        let (session, interrupted) = Default::default();
        let bell = Self { session, thread: std::thread::current(), interrupted };
        let alarm = bell.clone();
        super::on_interrupt(move || {
            alarm.interrupted.store(true, Relaxed);
            alarm.ring();
        });
        bell
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    pub fn hang(&self, session: &Session) {
        *self.session.lock().unwrap_or_else(PoisonError::into_inner) = Some(session.nudger());
    }

    pub fn ring(&self) {
        self.session.lock().unwrap_or_else(PoisonError::into_inner).iter().for_each(Nudge::nudge);
        self.thread.unpark();
    }

    /// Reads standard input on a thread of its own, a few lines ahead.
    pub fn read_lines(&self) -> Receiver<Result<String, Reason>> {
        let ((sender, lines), bell) = (sync_channel(16), self.clone());
        std::thread::spawn(move || {
            let mut stdin = std::io::stdin().lock();
            while input::read_line(&mut stdin).is_some_and(|line| sender.send(line).is_ok()) {
                bell.ring();
            }
            drop(sender);
            bell.ring();
        });
        lines
    }
}
