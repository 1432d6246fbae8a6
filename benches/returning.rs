//! How soon a pulled cable shows at both ends, and how soon play resumes once it is back.
//! Needs root, for network namespaces: `cargo bench --bench returning`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use support::{on_lan, report};

const ROUNDS: u64 = 10;

fn main() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host xiangqi --rule clock=off");
        host.expect("joined");
        let mut guest = lan.start(2, "join 10.77.0.1");
        [&mut host, &mut guest].into_iter().for_each(|player| player.send("ready"));
        guest.expect("started");
        let (mut at_guest, mut at_host, mut resumed) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0..ROUNDS {
            // The rounds fall at different points between two heartbeats, and between two redials.
            std::thread::sleep(Duration::from_millis(500 + 53 * round));
            let pulled = Instant::now();
            lan.ip("link set port2 down");
            guest.expect("link");
            host.expect("away");
            at_guest.push(guest.when - pulled);
            at_host.push(host.when - pulled);

            guest.send("say back");
            std::thread::sleep(Duration::from_millis(1000 + 317 * round));
            let plugged = Instant::now();
            lan.ip("link set port2 up");
            guest.expect("chat");
            host.expect("chat");
            resumed.push(host.when.max(guest.when) - plugged);
        }
        report("loss shown at the guest", at_guest);
        report("loss shown at the host", at_host);
        report("waiting command carried out", resumed);
    });
}
