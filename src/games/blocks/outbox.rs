//! A player's reports, kept until the host has confirmed them.

use std::collections::VecDeque;

use super::judge::MOST_AHEAD;
use super::wire::Report;

#[derive(Default)]
pub(super) struct Outbox {
    sent: VecDeque<Report>,
    unsent: VecDeque<Report>,
    /// The host cannot have our stream past this tick.
    pub furthest: u32,
}

impl Outbox {
    pub fn push(&mut self, report: Report) {
        self.unsent.push_back(report);
    }

    /// The host has our stream up to `tick`.
    pub fn confirm(&mut self, tick: u32) {
        self.sent.retain(|report| report.from >= tick);
        self.unsent.retain(|report| report.from >= tick);
    }

    /// What was on its way has been lost with the link.
    pub fn send_again(&mut self) {
        self.sent.append(&mut self.unsent);
        std::mem::swap(&mut self.sent, &mut self.unsent);
    }

    /// All that a host would take if its clock still stood at `clock`, as one report.
    pub fn take(&mut self, clock: u32) -> Option<Report> {
        let in_time = |it: &&Report| it.from + it.stretch.ticks <= clock.saturating_add(MOST_AHEAD);
        let count = self.unsent.iter().take_while(in_time).count();
        self.sent.extend(self.unsent.range(..count).cloned());
        let report = self.unsent.drain(..count).reduce(join)?;
        self.furthest = self.furthest.max(report.from + report.stretch.ticks);
        Some(report)
    }
}

fn join(mut first: Report, next: Report) -> Report {
    let ticks = first.stretch.ticks;
    first.stretch.steps.extend(next.stretch.steps.iter().map(|&(at, input)| (ticks + at, input)));
    first.stretch.ticks += next.stretch.ticks;
    Report { hash: next.hash, ..first }
}
