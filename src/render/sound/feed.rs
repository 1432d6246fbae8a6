//! The sound thread. It holds a device only while there is something to hear.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::mixer::Mixer;
use super::{Sound, device, samples};
use crate::store::Volumes;

/// How long after a failure the device is tried again.
const RETRY: Duration = Duration::from_secs(5);
/// A sound this late would only confuse.
const STALE: Duration = Duration::from_millis(400);
/// Seconds of silence before the device is let go. Opening it again delays a sound.
const LINGER: f32 = 90.0;

pub enum Order {
    Play(Sound, Instant),
    Volumes(Volumes),
}

struct Desk {
    inbox: Receiver<Order>,
    mixer: Mixer,
    silent_for: usize,
}

impl Desk {
    fn obey(&mut self, order: Order) {
        match order {
            Order::Play(_, due) if due.elapsed() > STALE => {}
            Order::Play(sound, due) => {
                let delay = due.saturating_duration_since(Instant::now());
                self.mixer.play(sound, samples(delay.as_secs_f32()));
            }
            Order::Volumes(volumes) => self.mixer.set_volumes(volumes),
        }
    }

    /// Sleeps until there is something to hear, and at least until `earliest`. False once the
    /// window has gone.
    fn wait(&mut self, earliest: Instant) -> bool {
        loop {
            let rest = earliest.saturating_duration_since(Instant::now());
            if rest.is_zero() && !self.mixer.is_silent() {
                self.silent_for = 0;
                return true;
            }
            match self.inbox.recv_timeout(if rest.is_zero() { Duration::MAX } else { rest }) {
                Ok(Order::Play(..)) if Instant::now() < earliest => {}
                Ok(order) => self.obey(order),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return false,
            }
        }
    }
}

/// What a device draws its samples from, on whichever thread it likes.
#[derive(Clone)]
pub struct Feed(Arc<Mutex<Desk>>);

impl Feed {
    pub fn fill(&self, block: &mut [f32]) {
        let mut desk = self.desk();
        while let Ok(order) = desk.inbox.try_recv() {
            desk.obey(order);
        }
        desk.silent_for = if desk.mixer.is_silent() { desk.silent_for + block.len() } else { 0 };
        desk.mixer.fill(block);
    }

    pub fn needs_device(&self) -> bool {
        self.desk().silent_for < samples(LINGER)
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn run(inbox: Receiver<Order>) {
    let feed = Feed(Arc::new(Mutex::new(Desk { inbox, mixer: Mixer::new(), silent_for: 0 })));
    let mut earliest = Instant::now();
    while feed.desk().wait(earliest) {
        if let Err(error) = device::play(&feed) {
            log::debug!("no sound: {error}");
            feed.desk().mixer.drop_effects();
            earliest = Instant::now() + RETRY;
        }
    }
}
