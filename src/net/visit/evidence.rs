//! Whether a listed table is out of reach because packets are being lost. No socket and no clock
//! here.
//!
//! A firewall is regular: every announcement gets out, no connection gets in, and inquiries are
//! answered always or never. Anything else is loss, or a stalled host.

use std::collections::HashSet;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use crate::net::discovery::{Listing, Pulse};

/// A join that succeeds in this time sends no inquiry.
const FIRST_INQUIRY: Duration = Duration::from_millis(300);
const INQUIRE_EVERY: Duration = Duration::from_millis(100);
/// The replies to this many of the latest inquiries may be on their way.
const IN_FLIGHT: u32 = 3;
/// Losing fewer than one in this many is ordinary on Wi-Fi, and stops no connection.
const HEAVY: u32 = 4;

#[derive(Default)]
pub struct Evidence {
    /// As last listed. It is kept when the hall drops it for its silence.
    table: Option<(Listing, Pulse)>,
    /// Whether a TCP connection has stood.
    pub connected: bool,
    /// The addresses that have given a clear no, which loss does not explain.
    pub rebuffs: HashSet<SocketAddrV4>,
    next_inquiry: Option<Instant>,
    inquiries: u32,
    replies: u32,
    announcements: u32,
    /// The announcements that failed to come before the last one that did.
    missed: u32,
}

impl Evidence {
    /// Takes what the hall has of the table now. Returns where to send an inquiry, if one is due.
    pub fn watch(&mut self, now: Instant, listed: Option<(Listing, Pulse)>) -> Option<Ipv4Addr> {
        if let Some(((_, before), (_, pulse))) = self.table.as_ref().zip(listed.as_ref()) {
            self.replies += pulse.replies.saturating_sub(before.replies);
            if pulse.heard > before.heard {
                self.announcements += 1;
                self.missed += missed_by(pulse.heard, before);
            }
        }
        // A table that goes without greying has said goodbye.
        self.table = listed.or(self.table.take().filter(|(table, _)| table.silent));
        let ip = *self.addresses().first()?.ip();
        if now < *self.next_inquiry.get_or_insert(now + FIRST_INQUIRY) {
            return None;
        }
        (self.next_inquiry, self.inquiries) = (Some(now + INQUIRE_EVERY), self.inquiries + 1);
        Some(ip)
    }

    /// Where the table was last listed.
    pub fn addresses(&self) -> &[SocketAddrV4] {
        self.table.as_ref().map_or(&[], |(table, _)| &table.addresses)
    }

    /// The table, if loss explains why it has not been reached.
    pub fn lossy_table(&self, now: Instant) -> Option<&Listing> {
        let (table, pulse) = self.table.as_ref()?;
        let unanswered = self.inquiries.saturating_sub(IN_FLIGHT).saturating_sub(self.replies);
        let lossy = self.connected
            || (self.replies > 0 && is_heavy(unanswered, self.replies))
            || is_heavy(self.missed + missed_by(now, pulse), self.announcements);
        let rebuffed = table.addresses.iter().all(|address| self.rebuffs.contains(address));
        (lossy && !rebuffed).then_some(table)
    }
}

fn is_heavy(lost: u32, arrived: u32) -> bool {
    lost > 0 && lost.saturating_mul(HEAVY) >= lost + arrived
}

/// How many announcements should have followed the last by `now`. On a busy segment each may be
/// half an interval late.
fn missed_by(now: Instant, last: &Pulse) -> u32 {
    let silence = now.saturating_duration_since(last.heard + last.interval * 3 / 4);
    silence.div_duration_f32(last.interval) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::discovery::tests::{SECOND, summary};
    use crate::table::Id;

    const HOST: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(10, 77, 0, 1), 27353);

    /// Dials for some `tenths` of a second, and says whether loss is then to blame. `announces`
    /// says in which tenths an announcement arrives, and `replies` which inquiries are answered.
    fn blames_loss(
        evidence: &mut Evidence,
        tenths: u32,
        announces: impl Fn(u32) -> bool,
        replies: impl Fn(u32) -> bool,
    ) -> bool {
        let (start, summary) = (Instant::now(), summary("青竹", 2));
        let table = Listing {
            id: Id([0; 12]),
            summary,
            addresses: vec![HOST],
            silent: false,
            after: None,
            poster: None,
        };
        // Replies from before the join do not count.
        let mut pulse = Pulse { heard: start, interval: SECOND, replies: 50 };
        for tenth in 0..=tenths {
            let now = start + SECOND / 10 * tenth;
            pulse.heard = if announces(tenth) { now } else { pulse.heard };
            let listed = Listing { silent: now >= pulse.heard + 3 * SECOND, ..table.clone() };
            let listed = (now < pulse.heard + 6 * SECOND).then_some((listed, pulse));
            if evidence.watch(now, listed).is_some() && replies(evidence.inquiries) {
                (pulse.heard, pulse.replies) = (now, pulse.replies + 1);
            }
        }
        evidence.lossy_table(start + SECOND / 10 * tenths).is_some()
    }

    fn each_second(tenth: u32) -> bool {
        tenth.is_multiple_of(10)
    }

    #[test]
    fn inquiries_show_loss_only_if_some_are_answered_and_many_are_not() {
        let lossy = |replies: fn(u32) -> bool| {
            blames_loss(&mut Evidence::default(), 24, each_second, replies)
        };
        assert!(!lossy(|_| false) && !lossy(|_| true) && !lossy(|n| n % 10 != 0));
        assert!(lossy(|n| n % 2 == 0) && lossy(|n| n == 7));
    }

    #[test]
    fn announcements_show_loss_if_they_stop_or_many_are_missing() {
        let lossy = |tenths, announces: fn(u32) -> bool| {
            blames_loss(&mut Evidence::default(), tenths, announces, |_| false)
        };
        assert!(lossy(24, |_| false) && lossy(100, |_| false));
        assert!(lossy(100, |tenth| tenth % 20 == 0));
        assert!(!lossy(100, |tenth| tenth % 15 == 0));
        // One that is lost only puts the verdict off.
        let all_but_one = |tenth| each_second(tenth) && tenth != 10;
        assert!(lossy(24, all_but_one) && !lossy(50, all_but_one));
    }

    #[test]
    fn a_connection_rules_a_firewall_out_and_a_clear_no_rules_loss_out() {
        let connected = || Evidence { connected: true, ..Evidence::default() };
        assert!(blames_loss(&mut connected(), 24, each_second, |_| true));
        let mut rebuffed = Evidence { rebuffs: [HOST].into(), ..connected() };
        assert!(!blames_loss(&mut rebuffed, 24, |_| false, |_| false));
    }

    #[test]
    fn a_table_that_fell_silent_is_still_tried_but_not_one_that_closed() {
        for (tenths, addresses) in [(70, &[HOST][..]), (10, &[])] {
            let mut evidence = Evidence::default();
            blames_loss(&mut evidence, tenths, |_| false, |_| false);
            evidence.watch(Instant::now(), None);
            assert_eq!(evidence.addresses(), addresses);
        }
    }

    #[test]
    fn a_quick_join_sends_no_inquiry_and_a_slow_one_ten_a_second() {
        for (tenths, inquiries) in [(2, 0), (102, 100)] {
            let mut evidence = Evidence::default();
            blames_loss(&mut evidence, tenths, each_second, |_| false);
            assert_eq!(evidence.inquiries, inquiries);
        }
    }
}
