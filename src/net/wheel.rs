//! Who takes the [`Driver`]'s next turn. As a rule the network thread does. But waking it costs
//! more than a turn, so while it sleeps, a thread with a move in its hands takes the turn itself.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use mio::{Events, Poll, Waker};

use super::driver::{Driver, Order};
use super::wake;

pub struct Wheel {
    /// None once the network thread has stopped serving. A turn that panics poisons it.
    driver: Mutex<Option<Driver>>,
    pub waker: Arc<Waker>,
    /// The orders that are given and not yet obeyed.
    pub queued: AtomicUsize,
}

impl Wheel {
    pub fn new(driver: Option<Driver>, waker: Arc<Waker>) -> Self {
        Self { driver: Mutex::new(driver), waker, queued: AtomicUsize::new(0) }
    }

    /// The network thread. It returns once it has been told to stop.
    pub fn run(&self, mut poll: Poll, orders: &Receiver<Order>) {
        let served = catch_unwind(AssertUnwindSafe(|| self.serve(&mut poll, orders)));
        let driver = self.driver.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(driver) = driver.filter(|_| !matches!(served, Ok(Some(())))) {
            driver.give_up(orders);
        }
    }

    /// None after a fault.
    fn serve(&self, poll: &mut Poll, orders: &Receiver<Order>) -> Option<()> {
        let mut events = Events::with_capacity(1024);
        // On Windows the request belongs to the thread that makes it, and ends when it is dropped.
        let mut awake = None;
        loop {
            let mut held = self.driver.lock().ok()?;
            let driver = held.as_mut()?;
            let orders = orders.try_iter().inspect(|_| _ = self.queued.fetch_sub(1, SeqCst));
            let Some(due) = driver.take_turn(&events, orders) else { return Some(()) };
            match driver.is_shared() {
                true => _ = awake.get_or_insert_with(wake::request),
                false => awake = None,
            }
            drop(held);
            if let Err(error) =
                poll.poll(&mut events, Some(due.saturating_duration_since(Instant::now())))
                && error.kind() != io::ErrorKind::Interrupted
            {
                log::error!("the network thread cannot wait: {error}");
                return None;
            }
        }
    }

    /// Never waits. Runs `turn` only if the network thread sleeps and has nothing waiting for it,
    /// and wakes that thread unless `turn` says that nothing is left to do.
    pub fn lend(&self, turn: &mut dyn FnMut(&mut Driver) -> bool) {
        let attempt = || {
            let mut held = self.driver.try_lock().ok()?;
            held.as_mut().filter(|it| self.queued.load(SeqCst) == 0 && it.is_resting()).map(turn)
        };
        if !matches!(catch_unwind(AssertUnwindSafe(attempt)), Ok(Some(true))) {
            let _ = self.waker.wake();
        }
    }
}
