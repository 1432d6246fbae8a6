//! Being without a host: whose fault that seems to be, and claiming the game alone.

use std::time::{Duration, Instant};

use super::Node;
use crate::games::Ending;
use crate::reason::{Cause, Reason};
use crate::table::{Course, Fault, HOSTLESS, News, STALL};

#[derive(Clone, Copy)]
pub(super) struct Outage {
    /// From when on we have been awake, online and without a host.
    pub since: Instant,
    /// Since when the fault has seemed to be the host's.
    pub orphaned: Option<Instant>,
    /// The host has said that it goes; its program is known to have ended.
    pub goodbye: bool,
    closed: bool,
    /// Some other computer has been heard meanwhile.
    heard: bool,
}

impl Outage {
    pub fn new(now: Instant, goodbye: bool) -> Self {
        Self {
            since: now,
            orphaned: goodbye.then_some(now),
            goodbye,
            closed: goodbye,
            heard: false,
        }
    }
}

impl Node {
    /// How long we must have lost the host before we say so to others, and take a copy of the table.
    pub(super) fn patience(&self) -> Duration {
        if self.plays_fair() { STALL } else { HOSTLESS }
    }

    /// The host's computer says that the table is not there.
    pub fn handle_host_gone(&mut self, now: Instant) {
        if let Some(outage) = &mut self.outage {
            (outage.closed, outage.orphaned) = (true, outage.orphaned.or(Some(now)));
        }
    }

    /// Another guest has lost the host too, which a short stall would also explain.
    pub fn handle_host_missed(&mut self, now: Instant) {
        let patience = if self.plays_fair() { STALL } else { Duration::ZERO };
        if let Some(outage) = self.outage.as_mut().filter(|outage| now >= outage.since + patience) {
            outage.orphaned.get_or_insert(now);
        }
    }

    /// A computer other than the host's was heard at this time, so our own network worked.
    pub fn handle_heard(&mut self, when: Instant) {
        if let Some(outage) = self.outage.as_mut().filter(|outage| when > outage.since) {
            outage.heard = true;
        }
    }

    /// Whether we have been awake, online and without a host for this long.
    pub fn has_waited(&self, now: Instant, time: Duration) -> bool {
        self.outage.is_some_and(|outage| now >= outage.since + time)
    }

    /// With no host to referee it, a claim ends the game here alone, and the visit with it.
    pub fn claim_alone(&mut self, now: Instant) -> Result<(), Reason> {
        self.take_news(now);
        let state = self.state().filter(|_| self.host.is_none());
        let (state, outage) = state.zip(self.outage).ok_or_else(|| Reason::new("host_present"))?;
        let game = state
            .running()
            .filter(|_| state.game.live().is_none())
            .ok_or_else(|| Reason::new("no_game"))?;
        let seat = state.seat_of(self.me).ok_or_else(|| Reason::new("not_seated"))?;
        // It is the referee who is missing, and perhaps not the opponent.
        if state.terms.seats != 2 || state.reservation.is_some() {
            return Err(Reason::new("host_away"));
        }
        if !self.account.surroundings.online {
            return Err(Reason::new("no_network"));
        }
        let (absent, waited) = (seat ^ 1, now.saturating_duration_since(outage.since));
        if let Some(left) = game.next_grace(absent).checked_sub(waited).filter(|it| !it.is_zero()) {
            return Err(Reason::new("grace_running").with("seconds", left.as_secs() + 1));
        }
        let course = Course {
            claimed: vec![absent],
            ending: Some(Ending::claimed(absent)),
            ..Course::of(game)
        };
        self.report_end(now, course.clone());
        self.conclude(course);
        Ok(())
    }

    /// Shows our player an end that is in no log.
    pub(super) fn conclude(&mut self, course: Course) {
        self.account.close();
        self.news.push_back(News::Concluded(course.into()));
        self.guest.close(Reason::of(Cause::Left));
    }

    pub(super) fn mind_outage(&mut self, now: Instant) {
        if self.is_deserted(now) && !self.guest.is_closed() {
            self.guest.close(Reason::of(Cause::TableClosed));
            self.take_news(now);
        }
        let fault = match self.outage {
            _ if !self.account.surroundings.online => Some((Fault::OwnNetwork, None)),
            None => None,
            Some(outage) if outage.closed => Some((Fault::HostClosed, Some(outage.since))),
            Some(outage) if outage.heard => Some((Fault::HostNetwork, Some(outage.since))),
            Some(outage) => Some((Fault::Unknown, Some(outage.since))),
        };
        if std::mem::replace(&mut self.account.fault, fault) != fault {
            self.news
                .push_back(News::Fault(fault.map(|(fault, since)| (fault, since.unwrap_or(now)))));
        }
    }
}
