//! Passes, which show that a datagram is recent and really comes from its address.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use blake2::Blake2sMac256;
use blake2::digest::{KeyInit, Mac};

use crate::net::discovery::Pass;
use crate::table::Id;

/// Well over three of the longest intervals between two words.
pub const PASS_LIFE: Duration = Duration::from_secs(300);

pub const NO_PASS: Pass = Id([0; 12]);

/// Keeps nothing for a pass, so a stranger costs no memory.
pub struct Issuer {
    secret: [u8; 32],
    began: Instant,
}

impl Issuer {
    pub fn new(secret: [u8; 32], began: Instant) -> Self {
        Self { secret, began }
    }

    pub fn issue(&self, now: Instant, ip: Ipv4Addr) -> Pass {
        let second = (now.saturating_duration_since(self.began).as_secs() as u32).to_be_bytes();
        let tag = self.mac(second, ip).finalize().into_bytes();
        Id(std::array::from_fn(|at| if at < 4 { second[at] } else { tag[at - 4] }))
    }

    pub fn honours(&self, now: Instant, ip: Ipv4Addr, Id([a, b, c, d, tag @ ..]): Pass) -> bool {
        let issued = Duration::from_secs(u32::from_be_bytes([a, b, c, d]).into());
        now.saturating_duration_since(self.began) < issued + PASS_LIFE
            && self.mac([a, b, c, d], ip).verify_truncated_left(&tag).is_ok()
    }

    fn mac(&self, second: [u8; 4], ip: Ipv4Addr) -> Blake2sMac256 {
        Blake2sMac256::new(&self.secret.into()).chain_update(second).chain_update(ip.octets())
    }
}
