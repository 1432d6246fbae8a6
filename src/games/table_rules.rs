//! Rules that the table applies and no referee reads. A game lists those that suit it.

use super::RuleKey;

const fn switch(key: &'static str) -> RuleKey {
    RuleKey { key, choices: &["off", "on"], free: false }
}

/// No game counts for a rating or for points.
pub const FRIENDLY: RuleKey = switch("friendly");
/// After a game the losers make way for those who queue.
pub const WINNER_STAYS: RuleKey = switch("winner-stays");
/// A spectator or a fallen ally may see what a player sees, if that player agrees.
pub const BEHIND: RuleKey = switch("behind");
/// Allies may talk unheard by the others.
pub const ALLIES_CHAT: RuleKey = switch("allies-chat");
