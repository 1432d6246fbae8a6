//! Junqi through the real program, on this computer's loopback.

use crate::support::{Loopback, Peer};
use serde_json::{Value, json};

const LAYOUT: &str = "735194.6.BB1.381.2.56M72432MFM";

fn four_agree_on(games: usize) {
    let hall = Loopback::new();
    let options = |seat| format!("--name p{seat} --seat {seat} --auto random --games {games}");
    let mut players = vec![hall.start(&format!("host junqi {}", options(0)))];
    players[0].expect("joined");
    players.extend((1..4).map(|seat| hall.start(&format!("join 127.0.0.1 {}", options(seat)))));
    for _ in 0..games {
        players
            .iter_mut()
            .for_each(|player| assert_eq!(player.expect("over")["audit"], "consistent"));
        let results = |peer: &Peer| -> Vec<Value> {
            let over = peer.seen.last().unwrap();
            let moves = peer.all("moved").into_iter().cloned();
            moves.chain([json!([over["winners"], over["reason"], over["layouts"]])]).collect()
        };
        assert!(results(&players[0]).len() > 70);
        for player in &players {
            assert_eq!(results(player), results(&players[0]));
            assert_eq!(player.all("refused"), [] as [&Value; 0]);
        }
        players.iter_mut().for_each(|player| player.seen.clear());
    }
    players.iter_mut().for_each(|player| assert_eq!(player.finish(), Some(0)));
}

#[test]
fn four_terminal_players_agree_on_two_games() {
    four_agree_on(2);
}

#[test]
#[ignore = "takes minutes, since every move is synced to the disk"]
fn four_terminal_players_agree_on_a_hundred_games() {
    four_agree_on(100);
}

#[test]
fn a_bad_layout_is_refused_by_its_rule_and_the_last_good_one_comes_back() {
    let hall = Loopback::new();
    let mut host = hall.start("host junqi --rule players=2 --bot 1=random");
    host.send(&format!("layout {}", LAYOUT.to_lowercase()));
    assert_eq!(host.expect("layout")["cells"], LAYOUT);
    let swapped = |a, b| {
        let mut cells = LAYOUT.as_bytes().to_vec();
        cells.swap(a, b);
        String::from_utf8(cells).unwrap()
    };
    let bad = [LAYOUT[1..].to_owned(), swapped(0, 10), swapped(0, 21), swapped(27, 28)];
    let codes = bad.map(|cells| host.refusal(&format!("layout {cells}")));
    for (code, rule) in codes.iter().zip(["length", "bomb", "mine", "flag"]) {
        assert!(code.contains(rule), "{code}");
    }
    host.send("leave");
    host.finish();

    let mut again = hall.start("host junqi --rule players=2 --bot 1=random");
    again.send("ready");
    again.expect("started");
    again.send("resign");
    let over = again.expect("over");
    assert_eq!((&over["layouts"][0], &over["winners"]), (&json!(LAYOUT), &json!([1])));
}

#[test]
fn a_layout_file_goes_out_and_in_and_a_bad_one_changes_nothing() {
    let hall = Loopback::new();
    let file = hall.folder().join("我的 布局.jql");
    let run = |args: &[&str]| {
        hall.command(&[&["layouts", "junqi", "--json"], args].concat()).output().unwrap()
    };
    let path = file.to_str().unwrap();
    assert!(run(&["--export", LAYOUT, path]).status.success());
    let imported: Value = serde_json::from_slice(&run(&["--import", path]).stdout).unwrap();
    assert_eq!(imported, json!({"kind": "saved", "name": "我的 布局", "cells": LAYOUT}));

    let library = run(&[]).stdout;
    let mut bytes = std::fs::read(&file).unwrap();
    bytes.swap(20, 20 + 10);
    std::fs::write(&file, bytes).unwrap();
    let refused = run(&["--import", path]);
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("bomb"));
    assert_eq!(run(&[]).stdout, library);
}

#[test]
fn a_spectators_position_holds_no_rank_and_judge_gives_outcomes() {
    let hall = Loopback::new();
    let opening = |layout: &str| {
        let mut host =
            hall.start("host junqi --rule players=2 --rule move-seconds=off --watch --name h");
        let address = host.expect("joined")["address"].as_str().unwrap().to_owned();
        let mut players =
            ["a", "b"].map(|name| hall.start(&format!("join {address} --name {name}")));
        players.iter_mut().for_each(|player| player.send(&format!("layout {layout}\nready")));
        (host.expect("state")["position"].clone(), host.expect("turn")["seat"].clone())
    };
    // The first mover is drawn by lot, so of three games two begin alike.
    let mirrored: String =
        LAYOUT.as_bytes().chunks(5).flat_map(|row| row.iter().rev().map(|&c| c as char)).collect();
    let games = [LAYOUT, &mirrored, &LAYOUT.replacen("73", "37", 1)].map(opening);
    for (a, b) in [(0, 1), (0, 2), (1, 2)].into_iter().filter(|&(a, b)| games[a].1 == games[b].1) {
        assert_eq!(games[a].0, games[b].0);
    }

    let position = format!("{LAYOUT}/{LAYOUT} 0");
    let judge = ["judge", "junqi", "--json", "--rule", "players=2", "--position", &position];
    let output = hall.command(&judge).args(["--moves", "g6-g12 pass resign"]).output().unwrap();
    let judged: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        json!([judged["outcomes"], judged["winners"]]),
        json!([["lose", "pass", "resign"], [1]])
    );
}

#[test]
fn a_host_whose_input_ended_resumes_with_its_secrets_and_its_bots() {
    let hall = Loopback::new();
    let mut host = hall.start("host junqi --name h --bot 1=random --bot 2=random --bot 3=random");
    host.send("ready");
    for _ in 0..3 {
        let turn = host.expect_where("turn", |turn| turn["legal"].is_array());
        host.send(&format!("move {}", turn["legal"][0].as_str().unwrap()));
    }
    host.expect_where("turn", |turn| turn["legal"].is_array());
    let moves: Vec<_> = host.all("moved").iter().map(|moved| moved["move"].clone()).collect();
    host.end_input();
    assert_eq!((host.finish(), host.all("over").len()), (Some(0), 0));

    let mut again = hall.start("resume --name h --auto random --games 1");
    assert_eq!(again.expect("joined")["table"], host.seen[0]["table"]);
    assert_eq!(again.expect("state")["moves"], json!(moves));
    assert_eq!(again.expect("over")["audit"], "consistent");
    assert_eq!((again.finish(), hall.start("resume --name h").finish()), (Some(0), Some(1)));
}

/// Plays the computer on the two-sided board, and returns the game's `over`.
fn two_sided_game(hall: &Loopback, last: impl FnOnce(&mut Peer)) -> Value {
    let mut host = hall.start("host junqi --rule players=2 --rule board=two-sided --bot 1=1");
    host.send("ready");
    host.expect_where("turn", |turn| turn["legal"].is_array());
    last(&mut host);
    let over = host.expect("over");
    host.send("leave");
    assert_eq!(host.finish(), Some(0));
    over
}

#[test]
fn a_game_on_the_two_sided_board_is_audited_and_its_record_replays() {
    let hall = Loopback::new();
    let over = two_sided_game(&hall, |host| {
        assert_eq!(host.refusal("move i7-i6"), "junqi_no_point");
        host.send("resign");
    });
    assert_eq!(over["audit"], "consistent");
    let mut replay = hall.start(&format!("replay {}", over["record"].as_str().unwrap()));
    assert_eq!(replay.finish(), Some(0));
    let game = &replay.seen[0];
    assert_eq!(json!([game["rules"]["board"], game["winners"]]), json!(["two-sided", [1]]));
}

#[test]
fn the_replay_of_a_claimed_game_does_not_say_resigned() {
    let hall = Loopback::new();
    let over = two_sided_game(&hall, |host| host.send("resign"));
    // A claim leaves the same plies, and the seat among the claimed.
    let text = std::fs::read_to_string(over["record"].as_str().unwrap()).unwrap();
    let (head, body) = text.split_once('\n').unwrap();
    let mut record: Value = serde_json::from_str(body).unwrap();
    record["claimed"] = json!([0]);
    let path = hall.folder().join("claimed.lanting");
    std::fs::write(&path, format!("{head}\n{record}")).unwrap();

    let path = path.to_str().unwrap();
    let mut replay = hall.start(&format!("replay {path} --lang en"));
    assert_eq!(replay.finish(), Some(0));
    let said = json!([replay.seen[0]["reason"], replay.seen[0]["message"]]);
    assert_eq!(said, json!(["resign", "Red did not come back"]));
    let plain = hall.command(&["replay", path, "--lang", "en"]).output().unwrap().stdout;
    let plain = String::from_utf8(plain).unwrap();
    assert!(plain.contains("Red  Stayed away") && !plain.contains("esigned"), "{plain}");
}
