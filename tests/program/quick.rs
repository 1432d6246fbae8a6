//! Quick match between real programs, and a game that is put aside.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{Loopback, Peer, first_release, on_lan};

/// Waits until the game begins, and returns the one table of which the player was told.
#[track_caller]
fn table_of(player: &mut Peer) -> String {
    player.expect("started");
    assert_eq!(player.seen[0]["event"], "joined");
    assert_eq!(player.all("joined").len(), 1);
    player.seen[0]["table"].to_string()
}

fn is_full(seats: &Value) -> bool {
    seats["seats"].as_array().unwrap().iter().all(Value::is_string)
}

#[test]
fn those_who_ask_at_once_play_at_one_table() {
    for (game, count) in [("xiangqi", 2), ("junqi", 4), ("blocks", 2)] {
        let hall = Loopback::new();
        let start = |n| hall.start(&format!("quick {game} --name p{n} --auto random"));
        let mut players: Vec<_> = (0..count).map(start).collect();
        let mut tables = Vec::new();
        for player in &mut players {
            player.expect("started");
            assert_eq!(player.seen[0]["event"], "joined");
            tables.push(player.all("joined").pop().unwrap()["table"].clone());
        }
        assert!(tables.iter().all(|table| *table == tables[0]), "{game}: {tables:?}");
    }
}

#[test]
fn one_who_waits_is_joined_and_both_leave_after_their_game() {
    let hall = Loopback::new();
    let mut first = hall.start("quick morris --name a --auto random --games 1");
    assert_eq!(first.expect("joined")["seat"], 0);
    let mut second = hall.start("quick morris --name b --auto random --games 1");
    assert_eq!(table_of(&mut first), table_of(&mut second));
    for player in [&mut first, &mut second] {
        assert_eq!((player.finish(), player.all("over").len()), (Some(0), 1));
    }
}

#[test]
fn it_passes_over_other_tables_and_takes_a_usual_one_that_opens_later() {
    let hall = Loopback::new();
    let others = ["xiangqi --password secret", "xiangqi --rule clock=off", "morris"];
    let start = |(n, args)| hall.start(&format!("host {args} --name h{n}"));
    let mut others: Vec<_> = others.iter().enumerate().map(start).collect();
    let tables: Vec<_> = others.iter_mut().map(|it| it.expect("joined")["table"].clone()).collect();
    let mut seeker = hall.start("quick xiangqi --name s --auto random");
    assert!(!tables.contains(&seeker.expect("joined")["table"]));

    let mut host = hall.start("host xiangqi --name h --auto random");
    assert_eq!(seeker.expect("joined")["table"], host.expect("joined")["table"]);
    seeker.expect("started");
}

#[test]
fn a_host_that_has_stalled_traps_nobody() {
    let hall = Loopback::new();
    let mut stalled = hall.start("host xiangqi --name h");
    let table = stalled.expect("joined")["table"].clone();
    let mut waiting = hall.start("quick xiangqi --name a");
    waiting.expect_where("seats", is_full);
    // It is listed with a free seat again, and then answers no more.
    let mut list = hall.start("list --follow");
    list.expect("table");
    waiting.send("leave");
    list.expect_where("table", |it| it["seats"][1].is_null());
    stalled.signal("-STOP");
    let mut pair = ["b", "c"].map(|it| hall.start(&format!("quick xiangqi --name {it} --auto 1")));
    for player in &mut pair {
        player.expect("started");
        assert!(player.all("joined").iter().all(|joined| joined["table"] != table));
    }
}

#[test]
fn an_unknown_game_or_level_is_a_usage_error() {
    let hall = Loopback::new();
    for args in ["quick chess", "quick xiangqi --auto 9"] {
        assert_eq!(hall.start(args).finish(), Some(2), "{args}");
    }
}

#[test]
#[ignore = "needs root and iproute2, for network namespaces"]
fn twenty_who_ask_at_once_are_all_paired() {
    on_lan(20, |lan| {
        let start = |n| lan.start_as(n, &format!("p{n}"), "quick xiangqi");
        let mut players: Vec<_> = (0..20).map(start).collect();
        let mut tables = BTreeMap::<_, usize>::new();
        for player in &mut players {
            player.expect_where("seats", is_full);
            let table = player.all("joined").pop().unwrap()["table"].to_string();
            *tables.entry(table).or_default() += 1;
        }
        assert_eq!(Vec::from_iter(tables.into_values()), [2; 10]);
    });
}

#[test]
#[ignore = "needs root, iproute2 and nftables, for network namespaces"]
fn a_host_that_cannot_be_reached_becomes_the_guest() {
    let walls = ["tcp flags syn / syn,ack", "iifname eth0 tcp dport 27353"];
    on_lan(2, |lan| {
        for wall in walls {
            lan.filter(1, "wall", wall);
            let mut walled = lan.start_as(0, "walled", "quick xiangqi --auto random");
            let first = walled.expect("joined")["table"].to_string();
            let mut open = lan.start_as(1, "open", "quick xiangqi --auto random");
            let table = table_of(&mut open);
            assert_ne!(table, first);
            assert_eq!(walled.expect("joined")["table"].to_string(), table);
            walled.expect("started");
            for mut player in [walled, open] {
                player.send("leave");
                player.finish();
            }
            lan.unfilter(1, "wall");
        }
    });
}

#[test]
#[ignore = "needs the git history, to build the first release"]
fn it_sits_down_at_a_table_of_the_first_release() {
    let hall = Loopback::new();
    let args = ["host", "xiangqi", "--name", "old", "--auto", "random"];
    let mut host = Peer::start(hall.command_of(first_release().as_ref(), &args));
    let table = host.expect("joined")["table"].to_string();
    assert_eq!(table_of(&mut hall.start("quick xiangqi --name new --auto random")), table);
}

#[test]
fn a_game_with_the_computer_is_taken_up_with_its_clock_as_it_was() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --name a --bot 1=random --rule clock=0.1");
    host.send("ready");
    host.expect("started");
    host.send("move a0a1");
    host.expect_where("moved", |moved| moved["n"] == 2);
    host.end_input();
    host.finish();
    // Longer than the whole clock.
    std::thread::sleep(std::time::Duration::from_secs(7));
    let mut host = hall.start("resume --name a");
    host.expect("turn");
    host.send("move a1a2");
    host.expect_where("moved", |moved| moved["n"] == 4);
}
