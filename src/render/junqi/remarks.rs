//! What a ply is worth mentioning among the chat.

use crate::games::Seat;
use crate::games::junqi::{Exit, Outcome, Step};
use crate::render::table::Remark;
use crate::table::Match;

pub fn of(step: &Step, game: &Match) -> Vec<Remark> {
    let ruling = &step.ruling;
    let skip = if ruling.timeout { "junqi-note-timeout" } else { "junqi-note-pass" };
    let skipped = (ruling.outcome == Outcome::Pass).then_some((step.seat, skip));
    let flags = ruling.flags.iter().map(|&(seat, _)| (seat, "junqi-note-flag"));
    // A claim has its own notice, and "resigned" would contradict it.
    let exits = ruling.exits.iter().filter(|(seat, _)| !game.claimed.contains(seat));
    let exits = exits.map(|&(seat, exit)| match exit {
        Exit::Flag => (seat, "junqi-note-out-flag"),
        Exit::NoMoves => (seat, "junqi-note-out-stuck"),
        Exit::Timeouts => (seat, "junqi-note-out-timeouts"),
        Exit::Resigned => (seat, "junqi-note-out-resigned"),
    });
    let remark = |(seat, key): (Seat, _)| Some(Remark { key, name: game.player(seat)?.label() });
    skipped.into_iter().chain(flags).chain(exits).filter_map(remark).collect()
}
