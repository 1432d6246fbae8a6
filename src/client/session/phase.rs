//! How far a visit has come.

use std::time::Instant;

/// From `Present` on, the front end has been told `Joined`, and has a table to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Not let in yet.
    Calling,
    /// Out of reach before we have seen the table. With `resumes` we came for an unfinished game.
    Seeking {
        since: Instant,
        resumes: bool,
    },
    /// Let in, and reading the table's history in silence.
    Entering {
        resumes: bool,
    },
    Present,
    Lost {
        since: Instant,
    },
    /// Let in again, and reading what we missed.
    Returning,
    Closed {
        at: Instant,
        joined: bool,
    },
}

impl Phase {
    pub fn admitted(self) -> Self {
        match self {
            Self::Closed { .. } => self,
            _ if self.is_joined() => Self::Returning,
            _ => Self::Entering { resumes: self.resumes() },
        }
    }

    /// The history is through. Without a link, it is that of our own journal.
    pub fn caught_up(self, now: Instant) -> Self {
        match self {
            Self::Closed { .. } => self,
            _ if self.is_linked() => Self::Present,
            _ => Self::Lost { since: self.lost_since().unwrap_or(now) },
        }
    }

    pub fn lost(self, since: Instant) -> Self {
        match self {
            Self::Closed { .. } => self,
            _ if self.is_joined() => Self::Lost { since },
            _ => Self::Seeking { since, resumes: self.resumes() },
        }
    }

    pub fn closed(self, now: Instant) -> Self {
        Self::Closed { at: self.stopped_at().unwrap_or(now), joined: self.is_joined() }
    }

    pub fn is_joined(self) -> bool {
        matches!(
            self,
            Self::Present | Self::Lost { .. } | Self::Returning | Self::Closed { joined: true, .. }
        )
    }

    pub fn is_linked(self) -> bool {
        matches!(self, Self::Entering { .. } | Self::Present | Self::Returning)
    }

    pub fn is_closed(self) -> bool {
        matches!(self, Self::Closed { .. })
    }

    /// Whether we are still on our way back to an unfinished game.
    pub fn resumes(self) -> bool {
        matches!(self, Self::Seeking { resumes: true, .. } | Self::Entering { resumes: true })
    }

    pub fn lost_since(self) -> Option<Instant> {
        match self {
            Self::Seeking { since, .. } | Self::Lost { since } => Some(since),
            _ => None,
        }
    }

    /// Since when the clocks have stood still for us.
    pub fn stopped_at(self) -> Option<Instant> {
        if let Self::Closed { at, .. } = self { Some(at) } else { self.lost_since() }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_visit_is_joined_from_its_first_catching_up_and_never_reopens() {
        let (first, later) = (Instant::now(), Instant::now() + Duration::from_secs(1));
        let entering = Phase::Calling.admitted().lost(first).admitted();
        assert_eq!(entering, Phase::Entering { resumes: false });
        assert!(!entering.closed(first).is_joined());
        let lost = entering.caught_up(first).lost(first);
        assert_eq!(lost.admitted().caught_up(later), Phase::Present);
        let closed = lost.closed(later);
        assert_eq!(closed, Phase::Closed { at: first, joined: true });
        assert_eq!(closed.admitted().caught_up(later).lost(later), closed);
    }

    #[test]
    fn a_game_that_is_resumed_from_the_journal_has_been_lost_since_we_began_to_look() {
        let (since, later) = (Instant::now(), Instant::now() + Duration::from_secs(5));
        let seeking = Phase::Seeking { since, resumes: true };
        assert!(seeking.admitted().lost(later).resumes());
        assert_eq!(seeking.caught_up(later), Phase::Lost { since });
    }
}
