//! How soon thirty computers with different results hold one ladder and what they send for it, and
//! how soon a full ladder opens and reaches a newcomer.
//! Needs root and nftables: `cargo bench --bench ladder`. `LANTING_BENCH_SMALL=1` only tries it out.

#[path = "../tests/support/mod.rs"]
mod support;

use std::net::UdpSocket;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use support::{Lan, Loopback, Results, ladder_rows, on_lan, peak_megabytes, report};

struct Size {
    computers: u32,
    each: usize,
    full: usize,
    people: usize,
    rounds: usize,
}

const FULL: Size = Size { computers: 30, each: 100, full: 100_000, people: 2000, rounds: 5 };
const SMALL: Size = Size { computers: 4, each: 20, full: 2000, people: 100, rounds: 1 };
const PLAYERS: usize = 60;
const LONGEST: Duration = Duration::from_secs(300);
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// A program that starts broadcasts three questions to two addresses, with or without a ladder.
const START_EVERY: Duration = Duration::from_millis(200);
const QUIET: Duration = Duration::from_secs(20);

/// What a host's data folder holds, by a program that is in no hall.
fn rows(lan: &Lan, host: u32) -> Vec<Value> {
    ladder_rows(lan.start(host, "ladder --wait 0 --port 9 --name reader"))
}

fn length(lan: &Lan, host: u32) -> u64 {
    std::fs::metadata(lan.folder(host).join("ladder")).map_or(0, |file| file.len())
}

/// Each item is written once, so a host has them all when its file has the length of the whole.
fn wait_for(
    lan: &Lan,
    hosts: impl Iterator<Item = u32> + Clone,
    bytes: u64,
    mut meanwhile: impl FnMut(),
) {
    let deadline = Instant::now() + LONGEST;
    while hosts.clone().any(|host| length(lan, host) < bytes) {
        assert!(Instant::now() < deadline, "they still differ");
        std::thread::sleep(LOOK_EVERY);
        meanwhile();
    }
}

/// The bytes of the ladder's datagrams that have reached host 1, with their headers.
fn received() -> u64 {
    let list = ["netns", "exec", "h1", "nft", "list", "table", "ip", "count"];
    let text = String::from_utf8(Command::new("ip").args(list).output().unwrap().stdout).unwrap();
    text.split("bytes ").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

/// From starting the first program until the last has saved it all. Prints what was sent.
fn converge(lan: &Lan, size: &Size, switch: &UdpSocket, listen_on: bool) -> Duration {
    let (hosts, count) = (1..=size.computers, size.computers as usize);
    let whole = Loopback::new();
    Results::among(PLAYERS, 0..count * size.each).write(whole.folder());
    let mut bytes = std::fs::metadata(whole.folder().join("ladder")).unwrap().len();
    for host in hosts.clone() {
        std::fs::remove_dir_all(lan.folder(host)).unwrap_or_default();
        let own = (host as usize - 1..count * size.each).step_by(count);
        Results::among(PLAYERS, own).write(&lan.folder(host));
        // Its own card is made now, and is one more item for all.
        let before = length(lan, host);
        ladder_rows(lan.start(host, "ladder --wait 0 --port 9 --name p"));
        bytes += length(lan, host) - before;
    }
    let drain = || std::iter::from_fn(|| switch.recv(&mut [0]).ok()).count();
    drain();
    let (began, mut heard) = (Instant::now(), vec![0; 2 * LONGEST.as_secs() as usize]);
    let mut listen = || heard[began.elapsed().as_secs() as usize] += drain();
    let start = |host| {
        let program = lan.start(host, "people --follow --name p");
        for _ in 0..START_EVERY.div_duration_f32(LOOK_EVERY).round() as u32 {
            std::thread::sleep(LOOK_EVERY);
            listen();
        }
        program
    };
    let online: Vec<_> = hosts.clone().map(start).collect();
    wait_for(lan, hosts.clone(), bytes, listen);
    let took = began.elapsed();
    let (all, most) = (heard.iter().sum::<usize>(), heard.iter().max().unwrap());
    println!("broadcasts meanwhile: {all}, at most {most} in a second");
    if listen_on {
        std::thread::sleep(QUIET);
        let (before, _) = (received(), drain());
        assert!(before > 0, "the ladder's datagrams are not counted");
        std::thread::sleep(QUIET);
        let [bytes, broadcasts] =
            [(received() - before) as f64, drain() as f64].map(|count| count / QUIET.as_secs_f64());
        println!(
            "in agreement, a second: {bytes:.1} bytes to a computer, {broadcasts:.1} broadcasts"
        );
    }
    drop(online);
    let wanted = ladder_rows(whole.start("ladder --wait 0"));
    hosts.for_each(|host| assert!(!wanted.is_empty() && rows(lan, host) == wanted, "host {host}"));
    took
}

fn full(lan: &Lan, size: &Size) {
    (1..=2).for_each(|host| std::fs::remove_dir_all(lan.folder(host)).unwrap());
    Results::among(size.people, 0..size.full).write(&lan.folder(1));
    let wanted = rows(lan, 1);
    assert_eq!(wanted.len(), size.people);
    let open = |_| {
        let began = Instant::now();
        assert_eq!(rows(lan, 1).len(), size.people);
        began.elapsed()
    };
    report(&format!("{} results opened and printed", size.full), (0..10).map(open).collect());

    let (bytes, _holder) = (length(lan, 1), lan.start(1, "people --follow --name reader"));
    let (began, newcomer) = (Instant::now(), lan.start(2, "people --follow --name p"));
    wait_for(lan, 2..=2, bytes, || ());
    report("all of them at a newcomer", vec![began.elapsed()]);
    println!("the newcomer's memory: {:.0} MB", peak_megabytes(newcomer.id()));
    assert!(rows(lan, 2) == wanted);
}

/// Thirty who all talk would fill the kernel's table of neighbours, which all namespaces share.
/// Entries that are set by hand do not count towards it.
fn introduce(lan: &Lan, hosts: u32) {
    for host in 1..=hosts {
        lan.ip(&format!("-n h{host} link set eth0 address 02:00:00:00:00:{host:02x}"));
        for other in (1..=hosts).filter(|other| *other != host) {
            let entry = format!("10.77.0.{other} lladdr 02:00:00:00:00:{other:02x} dev eth0");
            lan.ip(&format!("-n h{host} neighbour replace {entry} nud permanent"));
        }
    }
}

fn main() {
    let size = if std::env::var_os("LANTING_BENCH_SMALL").is_some() { SMALL } else { FULL };
    on_lan(size.computers, |lan| {
        introduce(lan, size.computers);
        lan.ip("address add 10.77.0.254/24 broadcast + dev switch");
        let switch = UdpSocket::bind("0.0.0.0:27353").unwrap();
        switch.set_nonblocking(true).unwrap();
        for host in 1..=size.computers {
            lan.filter(host, "wall", "iifname eth0 ct state new udp dport != 27353");
        }
        // The kind of datagram follows UDP's header and Lanting's.
        lan.ip("netns exec h1 nft add table ip count
                netns exec h1 nft add chain ip count in { type filter hook input priority 0 ; }
                netns exec h1 nft add rule ip count in ip protocol udp @th,112,8 7 counter");
        let times = (0..size.rounds).map(|round| converge(lan, &size, &switch, round == 0));
        let what = format!("{} x {} results, one ladder", size.computers, size.each);
        report(&what, times.collect());
        full(lan, &size);
    });
}
