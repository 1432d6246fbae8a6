//! A loopback hall's sixteen ports. Tests whose ports overlap would see each other's tables.

use std::net::UdpSocket;
use std::sync::atomic::{AtomicU16, Ordering};

pub struct Ports {
    pub first: u16,
    /// Keeps other tests off them, in any process.
    _claim: UdpSocket,
}

impl Ports {
    pub fn claim() -> Self {
        static HALLS: AtomicU16 = AtomicU16::new(0);
        let claim = |_| {
            // Below the ports that systems hand out.
            let first = 10_000 + HALLS.fetch_add(1, Ordering::Relaxed) % 1000 * 16;
            Some(Self { first, _claim: UdpSocket::bind(("127.0.0.1", first + 15)).ok()? })
        };
        (0..1000).find_map(claim).expect("no free ports")
    }
}
