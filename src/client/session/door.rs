//! Whom our table lets in while we look for an opponent.

use std::sync::mpsc::Receiver;

use super::Session;
use crate::client::{Command, Update};
use crate::reason::Reason;
use crate::table::PersonId;

impl Session {
    /// Turns newcomers away while we try another table, unless someone is here already. The answer
    /// says whether it does.
    pub(in crate::client) fn shut_door(&self) -> Receiver<bool> {
        self.visit.set_shut(true)
    }

    pub(in crate::client) fn open_door(&self) {
        self.visit.set_shut(false);
    }

    /// For a front end that has come over from another table, and has seen no update of this one.
    pub(in crate::client) fn tell_afresh(&mut self, missed: Vec<Update>) {
        self.updates.clear();
        self.tell_of_joining();
        self.updates.extend(missed);
    }

    /// Invites someone, and keeps the free seats from everyone else until they answer.
    pub fn challenge(&mut self, rival: PersonId) -> Result<(), Reason> {
        self.try_send(Command::Invite(rival))?;
        self.visit.reserve(rival);
        Ok(())
    }
}
