//! The way from other threads to a tournament's session or to a lesson.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};

use crate::bell;

/// A front end that is further behind loses its links, and catches up when it reads again.
const MOST_UNREAD: usize = 2048;

type Ring = Box<dyn Fn() + Send>;

pub struct Post<Mail> {
    sender: SyncSender<Mail>,
    /// Wakes whoever waits for mail.
    bell: Arc<Mutex<Option<Ring>>>,
}

impl<Mail> Post<Mail> {
    pub fn new() -> (Self, Receiver<Mail>) {
        let (sender, inbox) = sync_channel(MOST_UNREAD);
        (Self { sender, bell: Arc::default() }, inbox)
    }

    /// Returns whether there was room, and still a reader.
    pub fn tell(&self, mail: Mail) -> bool {
        let sent = self.sender.try_send(mail).is_ok();
        self.bell.lock().unwrap_or_else(PoisonError::into_inner).iter().for_each(|ring| ring());
        bell::ring();
        sent
    }

    pub fn set_bell(&self, ring: Ring) {
        *self.bell.lock().unwrap_or_else(PoisonError::into_inner) = Some(ring);
    }
}

impl<Mail> Clone for Post<Mail> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), bell: self.bell.clone() }
    }
}
