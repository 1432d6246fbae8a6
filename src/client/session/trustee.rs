//! 托管: one's own program moves for one, and only by one's own choice.

use super::Session;
use crate::client::{Autopilot, Update};
use crate::games::Level;
use crate::reason::Reason;
use crate::table::{Action, Request};

/// Good enough to keep an ally in the game, and too modest to be a way to win one.
const LEVEL: Level = Level::Skill(2);

impl Session {
    pub fn is_entrusted(&self) -> bool {
        self.trustee.is_some()
    }

    pub fn may_entrust(&self) -> bool {
        let state = self.playing().and(self.evening()).and(self.state());
        state.is_some_and(|it| it.may_entrust() && it.reservation.is_none())
    }

    pub(super) fn entrust(&mut self, entrusted: bool) -> Result<(), Reason> {
        // Taking one's seat back never waits for the table.
        self.trustee.take_if(|_| !entrusted);
        self.submit(Action::Ask(Request::Entrust(entrusted)))?;
        if entrusted && self.trustee.is_none() {
            self.trustee = Some(Autopilot::new(LEVEL.into(), self.crew().pace()).into());
        }
        Ok(())
    }

    fn is_known_entrusted(&self) -> bool {
        self.evening().is_some_and(|evening| evening.entrusted.contains(&self.me))
    }

    /// A new host, or a new run of this program, may know otherwise.
    pub(super) fn confirm_trustee(&mut self) {
        if self.is_entrusted() != self.is_known_entrusted() {
            let _refused_like_the_first_time = self.entrust(self.is_entrusted());
        }
    }

    /// It moves only while the table knows of it.
    pub(super) fn mind_trustee(&mut self) {
        let Some(mut trustee) = self.trustee.take().filter(|_| self.playing().is_some()) else {
            return;
        };
        match if self.is_known_entrusted() { trustee.make_moves(self) } else { Ok(()) } {
            Ok(()) => self.trustee = Some(trustee),
            Err(reason) => self.updates.push_back(Update::Trouble(reason)),
        }
    }
}
