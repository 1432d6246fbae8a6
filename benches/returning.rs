//! How soon a pulled cable shows at both ends, how soon play resumes once it is back, and how soon
//! a lost host is replaced.
//! Needs root, for network namespaces: `cargo bench --bench returning`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use support::{Lan, Peer, on_lan, report};

const ROUNDS: u64 = 10;

fn main() {
    on_lan(4, |lan| {
        let killed = (0..ROUNDS).map(|round| succession(lan, round, "killed", Peer::kill));
        report("new host after kill -9", killed.collect());
        let pull = |_: &mut Peer| lan.ip("link set port1 down");
        let pulled = (0..ROUNDS).map(|round| succession(lan, round, "pulled", pull));
        report("new host after a pulled cable", pulled.collect());
        pulled_cable(lan);
    });
}

/// From the fault of a host who watches, until both players and a spectator know of a new one.
fn succession(lan: &Lan, round: u64, series: &str, fault: impl Fn(&mut Peer)) -> Duration {
    // New profiles, which have no game to return to.
    let start = |at, args: &str| lan.start_as(at, &format!("{series}{round}"), args);
    let mut host = start(0, "host xiangqi --watch");
    let table = host.expect("joined")["table"].as_str().unwrap().to_owned();
    let mut guests = [(1, "--seat 0"), (2, "--seat 1"), (3, "--watch")]
        .map(|(at, part)| start(at, &format!("join {table} {part}")));
    guests[..2].iter_mut().for_each(|player| player.send("ready"));
    guests.iter_mut().for_each(|guest| drop(guest.expect("state")));
    std::thread::sleep(Duration::from_millis(500 + 53 * round));
    let began = Instant::now();
    fault(&mut host);
    guests.iter_mut().for_each(|guest| drop(guest.expect("host")));
    lan.ip("link set port1 up");
    guests.iter().map(|guest| guest.when - began).max().unwrap()
}

fn pulled_cable(lan: &Lan) {
    let mut host = lan.start(1, "host xiangqi --rule clock=off --name red");
    host.expect("joined");
    let mut guest = lan.start(2, "join 10.77.0.1 --name black");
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
}
