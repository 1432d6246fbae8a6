//! Tournaments through kills, firewalls and stalls.

use serde_json::json;

use super::{await_entry, begin, enter, organise, play, points};
use crate::support::{Loopback, Peer, on_lan};

#[test]
fn a_game_that_goes_on_without_the_organiser_hands_its_result_in() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "xiangqi --rounds 2");
    let [mut a, mut b] = enter(&hall, &code, ["甲", "乙"], "");
    desk.send("start");
    let mut players = begin([&mut a, &mut b]);
    play(&mut players, &["h2e2", "h9g7"]);
    desk.kill();
    players.iter_mut().for_each(|player| drop(player.expect("host")));
    play(&mut players, &["h0g2", "i9h9"]);
    players[1].send("resign");
    assert_eq!(players[0].expect("over")["winners"], json!([0]));
    // Only the loser is there to tell, and after a restart.
    players[1].expect("over");
    drop((a, b));
    let mut desk = hall.start("tournament resume --name 社长");
    assert_eq!(desk.expect("paired")["boards"], json!([["甲", "乙"]]));
    let _loser = hall.start("tournament resume --name 乙");
    assert_eq!(points(&desk.expect("standings")), [("甲", 2), ("乙", 0)]);
    let path = hall.folder().join("games.pgn");
    desk.send(&format!("export {}", path.display()));
    desk.expect("exported");
    assert!(std::fs::read_to_string(path).unwrap().contains("车９平８"));
}

#[test]
fn a_round_whose_games_had_not_begun_is_seated_anew() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "xiangqi --rounds 1");
    let [mut a, mut b] = enter(&hall, &code, ["甲", "乙"], "");
    desk.send("start");
    [&mut a, &mut b].into_iter().for_each(|player| drop(player.expect("joined")));
    desk.kill();
    let mut desk = hall.start("tournament resume --name 社长");
    let [first, _] = begin([&mut a, &mut b]);
    first.send("resign");
    assert_eq!(points(&desk.expect("standings")), [("乙", 2), ("甲", 0)]);
}

#[test]
fn junqi_waits_for_its_referee_and_no_player_is_shown_the_layouts() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "junqi --rule players=2 --rounds 1");
    let [mut a, mut b] = enter(&hall, &code, ["甲", "乙"], "");
    desk.send("start");
    begin([&mut a, &mut b]);
    desk.kill();
    // Longer than voters wait before they elect.
    std::thread::sleep(std::time::Duration::from_secs(5));
    drop(b);
    let mut desk = hall.start("tournament resume --name 社长");
    let mut b = hall.start("tournament resume --name 乙");
    b.expect("state");
    a.expect_where("link", |link| link["up"] == true);
    a.send("resign");
    assert_eq!(points(&desk.expect("standings")), [("乙", 2), ("甲", 0)]);
    assert_eq!(b.expect("over")["confirmed"], true);
    assert!([a, b].iter().all(|it| it.all("host").is_empty() && it.all("offer").is_empty()));
}

#[test]
fn an_entrant_who_was_killed_finds_their_game_again() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "xiangqi --rounds 1");
    let [mut a, mut b] = enter(&hall, &code, ["甲", "乙"], "");
    desk.send("start");
    play(&mut begin([&mut a, &mut b]), &["h2e2", "h9g7"]);
    drop(a);
    let mut a = hall.start(&format!("tournament join {code} --name 甲"));
    assert_eq!(a.expect("state")["moves"], json!(["h2e2", "h9g7"]));
    play(&mut [&mut a, &mut b], &["h0g2"]);
}

/// Each of the organiser's writes in turn is the last thing that it does.
#[test]
fn the_organiser_may_die_at_any_write() {
    let script = ["add 甲", "add 乙", "add 丙", "start", "result 1 1-0", "start", "result 1 draw"];
    for step in 1.. {
        let hall = Loopback::new();
        let mut command = hall.command(&["tournament", "host", "xiangqi", "--rounds", "2"]);
        command.env("LANTING_DIE_AT", step.to_string()).args(["--name", "社长"]);
        let mut desk = Peer::start(command);
        script.iter().for_each(|line| _ = desk.try_send(line));
        desk.end_input();
        if desk.finish() == Some(0) {
            return assert!(step > script.len(), "only {step} steps");
        }
        if desk.seen.is_empty() {
            continue;
        }
        // Whatever was shown has been kept.
        let mut again = hall.start("tournament resume --name 社长");
        assert_eq!(again.expect("tournament")["id"], desk.seen[0]["id"]);
        again.send("standings");
        let standings = again.expect("standings");
        let names =
            desk.all("entrants").last().map_or(0, |it| it["names"].as_array().unwrap().len());
        let sum = |it| points(it).iter().map(|(_, points)| points).sum::<u64>();
        assert!(points(&standings).len() >= names, "step {step}");
        assert!(standings["round"].as_u64().unwrap() >= desk.all("paired").len() as u64);
        assert!(sum(&standings) >= desk.all("standings").last().map_or(0, |it| sum(it)));
    }
}

#[test]
#[ignore = "needs root"]
fn games_behind_firewalls_wait_for_an_organiser_who_returns_at_another_address() {
    on_lan(3, |lan| {
        // Windows lets in the answers to a broadcast.
        let rule = "iifname eth0 meta l4proto tcp ct state new";
        [2, 3].into_iter().for_each(|host| lan.filter(host, "firewall", rule));
        let mut desk = lan.start(1, "tournament host xiangqi --rounds 2 --name 社长");
        let code = desk.expect("tournament")["code"].as_str().unwrap().to_owned();
        let [mut a, mut b] = [(2, "甲"), (3, "乙")].map(|(host, name)| {
            let mut peer = lan.start(host, &format!("tournament join {code} --name {name}"));
            await_entry(&mut peer, name);
            peer
        });
        desk.send("start");
        let mut players = begin([&mut a, &mut b]);
        play(&mut players, &["h2e2", "h9g7"]);
        let listening = lan.command(1, "ss").arg("-Htln").output().unwrap().stdout;
        assert_eq!(String::from_utf8(listening).unwrap().lines().count(), 1);

        desk.kill();
        players[0].expect_where("link", |link| link["up"] == false);
        assert_eq!(players[0].refusal("claim"), "tournament_board");
        lan.ip(
            "-n h1 address flush dev eth0\n-n h1 address add 10.77.0.99/24 broadcast + dev eth0",
        );
        let mut desk = lan.start(1, "tournament resume --name 社长");
        assert_eq!(desk.expect("paired")["round"], 1);
        play(&mut players, &["h0g2", "i9h9"]);
        players[1].send("resign");
        assert_eq!(points(&desk.expect("standings")), [("甲", 2), ("乙", 0)]);

        // One of them misses the start of a round.
        lan.stall(2, true);
        desk.send("start");
        std::thread::sleep(std::time::Duration::from_secs(8));
        lan.stall(2, false);
        let [first, _] = begin([&mut a, &mut b]);
        first.send("resign");
        assert_eq!(desk.expect("standings")["final"], true);
    });
}

/// The referee starts the game, and neither player hears of it: so neither can vote on a move.
#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_game_whose_start_reached_nobody_gets_a_new_table() {
    on_lan(2, |lan| {
        let mut desk = lan.start(1, "tournament host xiangqi --rounds 1 --name 社长");
        let code = desk.expect("tournament")["code"].as_str().unwrap().to_owned();
        let [mut a, mut b] = ["甲", "乙"].map(|name| {
            let mut peer = lan.start(2, &format!("tournament join {code} --name {name}"));
            await_entry(&mut peer, name);
            peer
        });
        desk.send("start");
        [&mut a, &mut b].into_iter().for_each(|player| drop(player.expect("joined")));
        a.send("ready");
        b.expect_where("seats", |seats| seats["ready"][0] == true);
        lan.filter(2, "deaf", "ip saddr 10.77.0.1");
        b.send("ready");
        std::thread::sleep(std::time::Duration::from_secs(12));
        lan.unfilter(2, "deaf");
        let [first, _] = begin([&mut a, &mut b]);
        first.send("resign");
        assert_eq!(points(&desk.expect("standings")), [("乙", 2), ("甲", 0)]);
    });
}
