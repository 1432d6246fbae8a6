//! How much one person, and a whole table, may write into the log.

use std::time::{Duration, Instant};

use super::room::Room;
use crate::reason::{Cause, Reason};
use crate::table::{Action, PersonId, Throttle};

/// So many of one person's commands may change the table in so long.
const COMMANDS: usize = 60;
const SPAN: Duration = Duration::from_secs(10);
/// In one game. Spectators fall silent first, so that they cannot use up the players' share.
const WATCHERS_BYTES: usize = 8 << 20;
const PLAYERS_BYTES: usize = 16 << 20;
/// With more entries than this waiting, the disk is stuck.
const MOST_UNSAVED: u64 = 4096;

/// What one person has lately written. So that programs can play at full speed, each game starts
/// it afresh, and a move earns a command back.
#[derive(Default)]
pub struct Allowance {
    written: Throttle,
    games: u64,
}

impl Allowance {
    /// `games` is how many the table has started.
    pub fn check(&mut self, now: Instant, games: u64) -> Result<(), Reason> {
        if games != self.games {
            *self = Self { games, ..Self::default() };
        }
        if self.written.has_room(now, COMMANDS, SPAN) {
            return Ok(());
        }
        Err(Reason::of(Cause::TooFast).with("most", COMMANDS).with("seconds", SPAN.as_secs()))
    }

    pub fn charge(&mut self, now: Instant, is_move: bool) {
        if is_move { self.written.refund() } else { self.written.count(now) }
    }
}

/// The first release knows only the limit on chat.
pub fn too_fast_in_old_words() -> Reason {
    Reason::new("chat_too_fast").with("lines", COMMANDS).with("seconds", SPAN.as_secs())
}

/// These bring a game nearer its end, so the rules limit them, and nothing else may.
pub fn is_free(action: &Action) -> bool {
    matches!(action, Action::Move(_) | Action::Resign | Action::Claim | Action::Leave)
}

impl Room {
    /// Whether the log can take more on this person's account.
    pub fn check_room(&self, id: PersonId) -> Result<(), Reason> {
        let matters = id == self.state.host.id || self.state.seat_of(id).is_some();
        let most = if matters { PLAYERS_BYTES } else { WATCHERS_BYTES };
        let stuck = !matters && self.log.unsaved() > MOST_UNSAVED;
        if stuck || self.log.bytes_since_checkpoint() > most {
            return Err(Reason::of(Cause::LogFull));
        }
        Ok(())
    }
}
