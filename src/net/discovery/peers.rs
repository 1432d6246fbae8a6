//! Computers that broadcasts do not reach, and when to ask each. No socket and no clock here.

use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

const MOST_PEERS: usize = 48;
/// A peer with a table is asked often enough to keep it listed.
const WHILE_HOSTING: Duration = Duration::from_secs(1);
const OTHERWISE: Duration = Duration::from_secs(4);
/// Hearsay is dropped after this many questions in a row without an answer.
const TRIES: u32 = 3;
/// Hearsay may name anybody, so it earns a computer's silence only so many questions a second.
const TO_STRANGERS_EVERY: Duration = Duration::from_millis(125);

struct Peer {
    address: SocketAddrV4,
    /// Our own user named it or has played there.
    chosen: bool,
    answered: bool,
    unanswered: u32,
    asked: Option<Instant>,
}

#[derive(Default)]
pub struct Peers {
    peers: Vec<Peer>,
    stranger_asked: Option<Instant>,
}

impl Peers {
    pub fn add(&mut self, address: SocketAddrV4, chosen: bool) {
        match self.peers.iter().position(|peer| peer.address == address) {
            Some(at) => self.peers[at].chosen |= chosen,
            None if chosen || self.peers.len() < MOST_PEERS => {
                self.peers.push(Peer {
                    address,
                    chosen,
                    answered: false,
                    unanswered: 0,
                    asked: None,
                });
            }
            None => {}
        }
    }

    pub fn heard(&mut self, from: SocketAddrV4) {
        for peer in self.peers.iter_mut().filter(|peer| peer.address == from) {
            (peer.answered, peer.unanswered) = (true, 0);
        }
    }

    pub fn has(&self, address: SocketAddrV4) -> bool {
        self.peers.iter().any(|peer| peer.address == address)
    }

    /// Whether some peer is still waiting for its first question.
    pub fn is_eager(&self) -> bool {
        self.peers.iter().any(|peer| peer.asked.is_none())
    }

    /// Who to ask now. `hosts` says whether a peer has a table in the hall.
    pub fn due(&mut self, now: Instant, hosts: impl Fn(SocketAddrV4) -> bool) -> Vec<SocketAddrV4> {
        let mut due = Vec::new();
        self.peers.retain_mut(|peer| {
            let new = !peer.answered && peer.unanswered < TRIES;
            let pause = if new || hosts(peer.address) { WHILE_HOSTING } else { OTHERWISE };
            let stranger = !peer.chosen && !peer.answered;
            let held_back =
                stranger && self.stranger_asked.is_some_and(|last| now < last + TO_STRANGERS_EVERY);
            if held_back || peer.asked.is_some_and(|asked| now < asked + pause) {
                return true;
            }
            if !peer.chosen && peer.unanswered >= TRIES {
                return false;
            }
            self.stranger_asked = stranger.then_some(now).or(self.stranger_asked);
            (peer.asked, peer.unanswered) = (Some(now), peer.unanswered.saturating_add(1));
            due.push(peer.address);
            true
        });
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silent_hearsay_is_asked_slowly_and_briefly_but_a_chosen_peer_for_good() {
        let (mut peers, start) = (Peers::default(), Instant::now());
        let address = |host| SocketAddrV4::new([10, 0, 0, host].into(), 1);
        (0..200).for_each(|host| peers.add(address(host), host == 199));
        let mut asked_in = |second: u64| -> Vec<_> {
            let times =
                (0..100).map(|step| start + Duration::from_millis(1000 * second + 10 * step));
            times.flat_map(|now| peers.due(now, |_| false)).collect()
        };
        let seconds: Vec<_> = (0..60).map(&mut asked_in).collect();
        assert!(seconds.iter().all(|asked| asked.len() <= 9));
        assert_eq!(seconds.concat().iter().filter(|&&asked| asked == address(7)).count(), 3);
        assert_eq!(seconds[52..].concat(), [address(199); 2]);
    }
}
