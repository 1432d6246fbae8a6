//! The Windows build under Wine, against Linux hosts. Run `tools/cross windows` first.

mod desktop;
mod prefix;

use std::fs::{self, File};

use crate::support::{Lan, Peer, on_lan};
use prefix::{HOST, Wine};
use serde_json::Value;

#[test]
#[ignore = "needs root for network namespaces, Wine, MinGW, Xvfb, xdotool and the Windows build"]
fn the_windows_build_plays_with_linux() {
    // One test, because making a Windows takes longer than the games.
    on_lan(2, |lan| {
        let wine = Wine::boot(lan);
        a_linux_table_is_found_and_played(lan, &wine);
        piped_json_is_ascii(&wine);
        linux_plays_at_a_windows_table_that_stays_awake(lan, &wine);
        a_cable_between_two_computers_is_enough(lan, &wine);
        desktop::the_window_works(lan, &wine);
    });
}

fn play_out(mut host: Peer, mut guest: Peer) {
    assert_eq!((guest.finish(), host.finish()), (Some(0), Some(0)));
    assert!(!guest.all("moved").is_empty());
    assert_eq!(guest.all("moved"), host.all("moved"));
    assert_eq!(guest.all("over")[0]["winners"], host.all("over")[0]["winners"]);
    assert!(host.all("seats").iter().any(|seats| seats["seats"].to_string().contains("白鹭")));
}

fn a_linux_table_is_found_and_played(lan: &Lan, wine: &Wine) {
    let mut host = lan.start(1, "host morris --name 青竹 --auto random --games 1");
    let id = host.expect("joined")["table"].as_str().unwrap().to_owned();
    let mut list = wine.start("list --wait 2.5");
    assert_eq!(list.finish(), Some(0));
    assert_eq!(list.seen.iter().map(|row| &row["id"]).collect::<Vec<_>>(), [&id]);
    play_out(host, wine.start(&format!("join {id} --name 白鹭 --auto random --games 1")));

    let mut records = wine.start("records --name 白鹭");
    assert_eq!((records.finish(), records.seen.len()), (Some(0), 1));
    assert!(wine.data().join("profiles").is_dir());
}

/// Only ASCII reads the same in every code page, 936 among them.
fn piped_json_is_ascii(wine: &Wine) {
    let printed = wine.lanting("records --name 白鹭 --json").output().unwrap().stdout;
    assert!(printed.is_ascii());
    assert!(serde_json::from_slice::<Value>(&printed).unwrap().to_string().contains("白鹭"));
}

fn linux_plays_at_a_windows_table_that_stays_awake(lan: &Lan, wine: &Wine) {
    let trace = lan.folder(HOST).join("trace");
    let mut host = wine.lanting("host morris --name 白鹭 --auto random --games 1");
    host.env("WINEDEBUG", "-all,warn+ntdll").stderr(File::create(&trace).unwrap());
    let mut host = Peer::start(host);
    let id = host.expect("joined")["table"].as_str().unwrap().to_owned();
    play_out(host, lan.start(1, &format!("join {id} --name 青竹 --auto random --games 1")));

    // Wine only notes each request. This one is ES_CONTINUOUS with ES_SYSTEM_REQUIRED.
    let trace = fs::read_to_string(trace).unwrap();
    let requests: Vec<_> = trace.lines().filter(|it| it.contains("ExecutionState")).collect();
    assert!(requests.len() == 2 && requests[0].contains("0x80000001"), "{requests:?}");
}

fn a_cable_between_two_computers_is_enough(lan: &Lan, wine: &Wine) {
    lan.use_cable_addresses();
    let mut host = wine.start("host morris --name 白鹭");
    assert_eq!(host.expect("joined")["address"], "169.254.2.9:27353");
    assert_eq!(lan.start(1, "list --follow").expect("table")["address"], "169.254.2.9:27353");
    host.end_input();
    assert_eq!(host.finish(), Some(0));
}
