//! How soon a hall of 25 tables, each on a host of its own, follows what happens to them.
//! Needs root, for network namespaces: `cargo bench --bench hall`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use support::{Lan, PATIENCE, Peer, Window, on_lan, report};

const TABLES: u32 = 25;
const ROUNDS: u32 = 10;

fn open(lan: &Lan, host: u32) -> Peer {
    let mut table = lan.start(host, "host xiangqi");
    table.expect("joined");
    table
}

/// A new hall, once it lists every table, and how long that took from starting the program.
fn look(lan: &Lan) -> (Peer, Duration) {
    let began = Instant::now();
    let mut hall = lan.start(TABLES + 1, "list --follow");
    let mut ids = std::collections::HashSet::new();
    while ids.len() < TABLES as usize {
        ids.insert(hall.expect("table")["id"].to_string());
    }
    let took = hall.when - began;
    (hall, took)
}

/// From the first frame of a new window until its hall shows a table. Needs Xvfb.
fn look_in_window(lan: &Lan) -> Duration {
    let window = Window::open(lan, TABLES + 1, "--name watcher");
    let shows = |id| {
        let deadline = Instant::now() + PATIENCE;
        while !window.targets().contains_key(id) {
            assert!(Instant::now() < deadline, "{id} never showed");
            std::thread::sleep(Duration::from_millis(2));
        }
        Instant::now()
    };
    let opened = shows("hall.create");
    shows("hall.table.0") - opened
}

fn main() {
    on_lan(TABLES + 1, |lan| {
        let mut tables: Vec<_> = (1..=TABLES).map(|host| open(lan, host)).collect();
        report("all listed in a new hall", (0..ROUNDS).map(|_| look(lan).1).collect());
        let in_window = |_| {
            std::fs::remove_file(lan.folder(TABLES + 1).with_extension("probe"))
                .unwrap_or_default();
            look_in_window(lan)
        };
        report("shown in a new window", (0..ROUNDS).map(in_window).collect());
        let endings: [(_, fn(&mut Peer)); 2] = [
            ("gone after closing", |table| table.send("leave")),
            ("gone after a crash", Peer::kill),
        ];
        for (what, end) in endings {
            let rounds = (1..=ROUNDS).map(|host| {
                let (mut hall, table) = (look(lan).0, &mut tables[host as usize - 1]);
                // The rounds end at different points between two announcements.
                std::thread::sleep(Duration::from_millis(1200 + 113 * u64::from(host)));
                let began = Instant::now();
                end(table);
                hall.expect_where("gone", |gone| gone["id"] == table.seen[0]["table"]);
                table.finish();
                *table = open(lan, host);
                hall.when - began
            });
            report(what, rounds.collect());
        }
    });
}
