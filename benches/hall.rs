//! What 100 tables on one LAN broadcast, and how soon a hall follows what happens to them; and
//! how soon twenty people who ask for a quick match at once are paired.
//! Needs root, for network namespaces: `cargo bench --bench hall`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::HashSet;
use std::net::UdpSocket;
use std::time::{Duration, Instant};

use serde_json::Value;
use support::{Lan, PATIENCE, Peer, on_lan, report};

const TABLES: u32 = 100;
/// More would overflow the kernel's table of neighbours, which all namespaces share.
const HOSTS: u32 = 25;
const COUNTED_SECONDS: usize = 30;
const SEEKERS: usize = 20;
const ROUNDS: u32 = 10;

fn open(lan: &Lan, n: u32) -> Peer {
    let mut table = lan.start_as((n % HOSTS) as usize, &format!("p{n}"), "host xiangqi");
    table.expect("joined");
    table
}

/// A new hall, once it lists every table, and how long that took from starting the program.
fn look(lan: &Lan) -> (Peer, Duration) {
    let began = Instant::now();
    let mut hall = lan.start(HOSTS + 1, "list --follow");
    let mut ids = HashSet::new();
    while ids.len() < TABLES as usize {
        ids.insert(hall.expect("table")["id"].to_string());
    }
    let took = hall.when - began;
    (hall, took)
}

/// What the switch hears in each of some seconds.
fn count_broadcasts(lan: &Lan) -> Vec<u32> {
    lan.ip("address add 10.77.0.254/24 broadcast + dev switch");
    let socket = UdpSocket::bind("0.0.0.0:27353").unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let (began, mut counts) = (Instant::now(), vec![0; COUNTED_SECONDS]);
    loop {
        socket.recv(&mut [0]).unwrap();
        let Some(count) = counts.get_mut(began.elapsed().as_secs() as usize) else { return counts };
        *count += 1;
    }
}

/// From starting the first program until the last of them sits at a full table.
fn pair_all(lan: &Lan) -> Duration {
    let began = Instant::now();
    let ask = |n| lan.start_as(n, &format!("q{n}"), "quick xiangqi");
    let mut people: Vec<_> = (0..SEEKERS).map(ask).collect();
    let is_full = |it: &Value| it["seats"].as_array().unwrap().iter().all(Value::is_string);
    let pair = |it: &mut Peer| it.expect_where("seats", is_full)["seat_ids"].to_string();
    assert_eq!(people.iter_mut().map(pair).collect::<HashSet<_>>().len(), SEEKERS / 2);
    people.iter().map(|it| it.when - began).max().unwrap()
}

fn main() {
    on_lan(HOSTS + 1, |lan| {
        report("twenty paired by quick match", (0..ROUNDS).map(|_| pair_all(lan)).collect());
        let mut tables: Vec<_> = (0..TABLES).map(|n| open(lan, n)).collect();
        std::thread::sleep(Duration::from_secs(10));
        let counts = count_broadcasts(lan);
        let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
        println!("broadcasts a second: mean {mean:.1}, most {}", counts.iter().max().unwrap());
        let listed = |_| {
            std::thread::sleep(Duration::from_secs(1));
            look(lan).1
        };
        report("all listed in a new hall", (0..ROUNDS).map(listed).collect());

        let endings: [(_, fn(&mut Peer)); 2] = [
            ("gone after closing", |table| table.send("leave")),
            ("gone after a crash", Peer::kill),
        ];
        let mut hall = look(lan).0;
        for (what, end) in endings {
            let mut ended = tables.split_off(tables.len() - ROUNDS as usize);
            let began = Instant::now();
            ended.iter_mut().for_each(end);
            let gone = |_| {
                hall.expect_where("gone", |gone| {
                    ended.iter().any(|it| it.seen[0]["table"] == gone["id"])
                });
                hall.when - began
            };
            report(what, (0..ROUNDS).map(gone).collect());
        }
    });
}
