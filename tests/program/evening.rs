//! An evening at one table, between terminals on this computer's loopback.

use serde_json::{Value, json};

use crate::support::{Loopback, Peer};

const LAYOUT: &str = "735194.6.BB1.381.2.56M72432MFM";
const OTHER_LAYOUT: &str = "375194.6.BB1.381.2.56M72432MFM";

/// They are called p0 and up. The first hosts, and each has joined before the next comes.
fn gather<const N: usize>(hall: &Loopback, table: &str) -> [Peer; N] {
    std::array::from_fn(|n| {
        let enter = if n == 0 { format!("host {table}") } else { "join 127.0.0.1".into() };
        let mut peer = hall.start(&format!("{enter} --name p{n}"));
        peer.expect("joined");
        peer
    })
}

fn start(players: &mut [Peer]) {
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| _ = player.expect("started"));
}

#[track_caller]
fn see(peer: &mut Peer, event: &str, field: &str, value: Value) -> Value {
    peer.expect_where(event, |it| it[field] == value)
}

#[test]
fn a_table_goes_through_every_game_with_its_person_and_its_computer() {
    let hall = Loopback::new();
    let [mut host] = gather(&hall, "xiangqi --bot 1=random --friendly");
    let mut spectator = hall.start("join 127.0.0.1 --watch --name w");
    spectator.expect("joined");
    assert_eq!(spectator.refusal("game morris"), "not_host");
    assert_eq!(host.refusal("game go"), "unknown_game");
    assert_eq!(host.refusal("game morris players=2"), "unknown_rule");
    let games = ["blocks", "junqi players=2", "morris", "xiangqi"];
    for (played, game) in (1..).zip(games) {
        host.send(&format!("game {game}"));
        let id = game.split(' ').next().unwrap();
        assert_eq!(see(&mut spectator, "rules", "game", json!(id))["rules"]["friendly"], "on");
        host.send("ready");
        host.expect("started");
        if id != "blocks" {
            let turn = host.expect_where("turn", |turn| turn["legal"].is_array());
            host.send(&format!("move {}", turn["legal"][0].as_str().unwrap()));
            host.expect("moved");
            host.expect_where("turn", |turn| turn["legal"].is_array());
        }
        host.send("resign");
        let evening = spectator.expect("evening");
        let own = evening["scores"].as_array().unwrap().iter().find(|it| it["name"] == "p0");
        assert_eq!(own.unwrap()["losses"], played);
    }
    assert_eq!(host.all("refused").len(), 2);
}

#[test]
fn the_queue_and_the_score_outlast_the_host() {
    let hall = Loopback::new();
    let [mut first, mut second, mut third, mut fourth] =
        gather(&hall, "xiangqi --rule winner-stays=on");
    third.send("queue");
    see(&mut fourth, "evening", "queue", json!(["p2"]));
    fourth.send("queue");
    see(&mut first, "evening", "queue", json!(["p2", "p3"]));
    [&mut first, &mut second].into_iter().for_each(|player| player.send("ready"));
    first.expect("started");
    first.send("resign");
    see(&mut third, "seats", "seats", json!(["p2", "p1"]));
    see(&mut third, "evening", "queue", json!(["p3", "p0"]));

    first.send("leave");
    for peer in [&mut second, &mut third, &mut fourth] {
        peer.expect("host");
    }
    second.send("swap 0");
    see(&mut third, "evening", "swaps", json!([{"from": 1, "with": 0}]));
    third.send("swap 1");
    see(&mut third, "seats", "seats", json!(["p1", "p2"]));
    [&mut second, &mut third].into_iter().for_each(|player| player.send("ready"));
    third.expect("started");
    third.send("resign");
    let evening = see(&mut fourth, "evening", "queue", json!(["p2"]));
    let champion = evening["scores"].as_array().unwrap().iter().find(|it| it["name"] == "p1");
    assert_eq!(champion.unwrap()["streak"], 2);
}

#[test]
fn allies_lay_out_in_sight_of_each_other_and_whisper() {
    let hall = Loopback::new();
    let mut peers: [_; 4] = gather(&hall, "junqi --rule sight=team --rule allies-chat=on");
    for layout in [LAYOUT, OTHER_LAYOUT] {
        peers[1].send(&format!("layout {layout}"));
        assert_eq!(see(&mut peers[3], "ally_layout", "cells", json!(layout))["seat"], 1);
    }
    start(&mut peers);
    peers[1].send("whisper 我先炸左边");
    assert_eq!(peers[3].expect("whisper")["text"], "我先炸左边");
    peers[1].send("say 请多指教");
    for opponent in [0, 2] {
        let peer = &mut peers[opponent];
        peer.expect("chat");
        assert!(peer.all("whisper").is_empty());
        assert!(peer.all("ally_layout").iter().all(|it| it["seat"] == 2 - opponent));
    }
}

#[test]
fn a_spectator_sits_behind_a_player_whose_program_then_moves_for_them() {
    let hall = Loopback::new();
    let table = "junqi --rule players=2 --rule behind=on --rule move-seconds=off";
    let mut peers: [_; 3] = gather(&hall, table);
    start(&mut peers[..2]);
    let [opponent, player, spectator] = &mut peers;
    let unknown = |state: Value| {
        let armies = state["position"].as_str().unwrap().split([' ', '/']).take(2);
        armies.map(|army| army.matches('?').count()).collect::<Vec<_>>()
    };
    assert_eq!(unknown(spectator.expect("state")), [25, 25]);
    spectator.send("behind 1");
    see(player, "evening", "behind", json!([{"name": "p2", "seat": 1, "agreed": null}]));
    player.send("behind yes p2");
    assert_eq!(unknown(spectator.expect("state")), [25, 0]);
    assert_eq!(spectator.refusal("behind 0"), "behind_one_side");

    let reply = |opponent: &mut Peer| {
        let turn = opponent.expect_where("turn", |turn| turn["legal"].is_array());
        opponent.send(&format!("move {}", turn["legal"][0].as_str().unwrap()));
    };
    player.send("entrust on");
    see(spectator, "evening", "entrusted", json!([1]));
    for _ in 0..2 {
        reply(opponent);
        see(spectator, "moved", "seat", json!(0));
        see(spectator, "moved", "seat", json!(1));
    }
    player.send("entrust off");
    see(spectator, "evening", "entrusted", json!([]));
    reply(opponent);
    let n = see(spectator, "moved", "seat", json!(0))["n"].take();
    // Longer than the computer would think.
    std::thread::sleep(std::time::Duration::from_secs(1));
    player.send("resign");
    assert_eq!(
        spectator.expect_where("moved", |it| it["n"] == n.as_u64().unwrap() + 1)["move"],
        "resign"
    );
}
