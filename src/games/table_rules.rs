//! Rules that the table applies and no referee reads. A game lists those that suit it.

use super::{Game, RuleKey, Rules, Seat};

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
/// Those that a form shows as a switch.
pub const SWITCHES: [RuleKey; 3] = [WINNER_STAYS, BEHIND, ALLIES_CHAT];

/// Who is to give a game's odds: the `host` or the `guest`. It only seats the host, and is no part
/// of the table's rules after that, so it holds through a rematch and a change of host.
pub const GIVER: RuleKey = RuleKey { key: "giver", choices: &["", "host", "guest"], free: false };

/// Takes [`GIVER`] out of the rules, and returns the seat that it means for the host.
pub fn take_host_seat(game: &dyn Game, rules: &mut Rules) -> Option<Seat> {
    let seat = match rules.get(&GIVER) {
        "host" => game.giver(rules),
        "guest" => game.giver(rules).map(|giver| giver ^ 1),
        "" => None,
        _ => return None,
    };
    rules.retain(|key, _| key != GIVER.key);
    seat
}
