//! Inviting someone from the hall to this table.

use super::Session;
use crate::net::{PeopleHandle, Venue};
use crate::reason::{Cause, Reason};
use crate::table::PersonId;

impl Session {
    pub fn people_handle(&self) -> &PeopleHandle {
        &self.visit.net.people
    }

    /// Anyone at a table may invite. Its password, if it has one, is still asked at the door.
    pub fn invite(&self, to: PersonId) -> Result<(), Reason> {
        let open = self.state().zip(self.table).filter(|_| !self.closed);
        let (state, table) = open.ok_or_else(|| Reason::of(Cause::TableClosed))?;
        let address = self.address.ok_or_else(|| Reason::new("invite_private"))?;
        if state.is_present(to) {
            return Err(Reason::new("invitee_here"));
        }
        self.people_handle()
            .invite(to, Venue { table, game: state.game.id().to_owned().into(), address })
    }
}
