//! What a program understands beyond the first release, and what each action and event needs.
//!
//! The first release drops a link at an action or event that it does not know, but ignores bytes
//! after a message's last field. So greetings end in their sender's capabilities, and a table
//! uses only what everyone at it has.

use std::ops::BitOr;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Action, Event};
use crate::games::Rules;
use crate::games::table_rules::GIVER;
use crate::reason::{Cause, Reason};

/// A wire type: a bit keeps its meaning for good. The first release has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Capabilities(u64);

impl Capabilities {
    pub const NONE: Self = Self(0);
    /// Has words for the refusals `too_fast`, `log_full` and `peer_too_old`.
    pub const LIMITS: Self = Self(1);
    /// Measures its own clock, signs results, takes a host's call, and follows a table that merges.
    pub const FAIR_PLAY: Self = Self(1 << 1);
    /// Knows the rules that the first release lacks, follows a change of game, and takes part in
    /// the company around a table's seats.
    pub const EVENING: Self = Self(1 << 2);
    /// Follows tournaments, and sits at their boards.
    pub const TOURNAMENT: Self = Self(1 << 3);
    /// Follows lessons, and reviews a game together with its other player.
    pub const LESSON: Self = Self(1 << 4);
    /// Plays Block Battle in the modern style, with its goals and handicaps.
    pub const MODERN: Self = Self(1 << 5);
    /// Stands for a later release's feature: [`Action::Trial`] and [`Event::Trial`].
    #[cfg(test)]
    pub const TRIAL: Self = Self(1 << 6);

    const SHIPPED: u64 = Self::LIMITS.0
        | Self::FAIR_PLAY.0
        | Self::EVENING.0
        | Self::TOURNAMENT.0
        | Self::LESSON.0
        | Self::MODERN.0;
    #[cfg(not(test))]
    pub const OURS: Self = Self(Self::SHIPPED);
    #[cfg(test)]
    pub const OURS: Self = Self(Self::SHIPPED | Self::TRIAL.0);

    pub fn covers(self, needs: Self) -> bool {
        self.0 & needs.0 == needs.0
    }

    /// The first release refuses a table at which a rule is set that it does not know.
    pub(super) fn of_rule(key: &str) -> Self {
        const RELEASED: [&str; 13] = [
            "clock",
            "start",
            "variant",
            "diagonals",
            "all-in-mills",
            "players",
            "sight",
            "move-seconds",
            "seats",
            "items",
            "shapes",
            "previews",
            "hold",
        ];
        match key {
            // Who gives odds only seats the host, and never reaches the log.
            _ if RELEASED.contains(&key) || key == GIVER.key => Self::NONE,
            "style" | "goal" => Self::EVENING | Self::MODERN,
            _ => Self::EVENING,
        }
    }

    pub(super) fn of_rules(rules: &Rules) -> Self {
        rules.iter().fold(Self::NONE, |all, (key, _)| all | Self::of_rule(key))
    }

    /// The nearest refusal for which such a program has words.
    pub(super) fn reword(self, reason: Reason) -> Reason {
        match reason.cause() {
            _ if self.covers(Self::LIMITS) => reason,
            Some(Cause::TooFast) => super::host::too_fast_in_old_words(),
            Some(Cause::LogFull | Cause::PeerTooOld) => {
                Reason::of(Cause::TurnedAway).with("code", reason.code)
            }
            _ => reason,
        }
    }
}

impl BitOr for Capabilities {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Reads a field that was appended to a released message, and that an older sender leaves out.
pub fn appended<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(from).unwrap_or_default())
}

// Neither match has a catch-all, so that a new variant must say what it needs.

impl Action {
    /// What the host must understand for it to be sent.
    pub(super) fn needs_of_host(&self) -> Capabilities {
        if let Self::Ask(_) = self { Capabilities::EVENING } else { self.needs() }
    }

    /// What everyone at the table must understand for it to be carried out.
    pub(super) fn needs(&self) -> Capabilities {
        use Action::*;
        match self {
            Configure { rules, .. } => Capabilities::of_rules(rules),
            Switch { rules, .. } => Capabilities::EVENING | Capabilities::of_rules(rules),
            Rule(_) => Capabilities::TOURNAMENT,
            Handicap(..) => Capabilities::MODERN,
            Ask(_) | Sit(_) | Stand | Ready(_) | Move(_) | Say(_) | Resign | Offer(_)
            | Answer(_) | Leave | Shuffle | Unseat(_) | Commit(_) | Team(..) | Standing(_)
            | Remove(_) | Claim | Relieve(_) | Hint => Capabilities::NONE,
            #[cfg(test)]
            Trial => Capabilities::TRIAL,
        }
    }
}

impl Event {
    /// What a reader must understand, from this event until the next checkpoint.
    pub(super) fn needs(&self) -> Capabilities {
        use Event::*;
        match self {
            Checkpoint { setup, .. } | Configured { setup, .. } => {
                Capabilities::of_rules(&setup.rules)
            }
            Reserved(_) | Paused(_) | TimeAdded { .. } => Capabilities::TOURNAMENT,
            Present(_)
            | Came(_)
            | Went(_)
            | Seats { .. }
            | Said { .. }
            | Started { .. }
            | Moved { .. }
            | Offered { .. }
            | Answered { .. }
            | Undone { .. }
            | Over { .. }
            | Sealed(_)
            | Revealed(_)
            | Scored(_)
            | Removed(_)
            | Grace { .. }
            | Claimed(_)
            | Host(_)
            | Located(..)
            | Barred(_)
            | Copied
            | Missing(_)
            | Relieved { .. }
            | Hinted => Capabilities::NONE,
            #[cfg(test)]
            Trial => Capabilities::TRIAL,
        }
    }
}
