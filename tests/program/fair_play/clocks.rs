//! Whose time a stall, a restart or a sleep takes.

use super::*;
use crate::support::on_lan;

fn ms_left(player: &mut Peer) -> u64 {
    player.expect_where("turn", |turn| turn["legal"].is_array())["ms_left"].as_u64().unwrap()
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_hosts_stalls_cost_its_guest_neither_time_nor_grace() {
    on_lan(2, |lan| {
        let mut players = lan.duel("5+0", 0);
        let mut thought = Duration::ZERO;
        for file in ['a', 'c', 'e', 'g', 'i'] {
            players[0].send(&format!("move {file}3{file}4"));
            ms_left(&mut players[1]);
            lan.stall(1, true);
            players[1].send(&format!("move {file}6{file}5"));
            thought += players[1].when.elapsed();
            sleep(4);
            lan.stall(1, false);
            players[0].expect_where("moved", |moved| moved["seat"] == 1);
        }
        players[0].send("move b0c2");
        let charged = Duration::from_millis(300_000 - ms_left(&mut players[1]));
        // A busy computer adds a little. Each stall used to add 1.8 s.
        assert!(charged < thought + Duration::from_secs(3), "{charged:?} for {thought:?}");
        lan.stall(1, true);
        assert_eq!(players[0].expect("away")["ms_left"], 60_000);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_whose_cable_is_out_says_so_and_wins_neither_by_claim_nor_on_time() {
    on_lan(2, |lan| {
        let mut players = lan.duel("0.4+0", 3);
        lan.pull_cable(1, true);
        sleep(90);
        players[0].send("claim");
        lan.pull_cable(1, false);
        let refusal = players[0].expect("refused");
        assert!(
            refusal["reason"] == "no_network" || refusal["reason"] == "grace_running",
            "{refusal}"
        );
        assert_eq!(players[0].all("fault")[0]["fault"], "own_network");
        finish(&mut players, 3);
        lan.all_hold(&[0, 1], rated_mate());
    });
}

#[test]
fn a_host_who_restarts_on_its_own_turn_keeps_what_it_has_used() {
    let hall = Loopback::new();
    let mut players = hall.duel("0.1+0", 2);
    sleep(3);
    players[0].kill();
    players[0] = Campus::start(&hall, 0, "resume");
    let left = ms_left(&mut players[0]);
    assert!(left < 4000, "{left}");
    hall.all_hold(&[0, 1], json!([[1], "timeout", true, null]));
}

#[test]
fn a_mover_keeps_what_it_has_used_when_the_host_sleeps_and_another_takes_over() {
    let hall = Loopback::new();
    let (host, mut players) = hall.refereed("1+0");
    sleep(4);
    host.signal("-STOP");
    players[1].expect("host");
    host.signal("-CONT");
    play(&mut players, 3..5);
    let left = ms_left(&mut players[1]);
    assert!(left < 56_000, "{left}");
}

#[test]
fn a_move_limit_and_a_countdown_survive_a_restart() {
    for (clock, spent) in [("10+0 --rule move-limit=9", false), ("0.01+0 --rule countdown=9", true)]
    {
        let hall = Loopback::new();
        let mut players = hall.duel(clock, 3);
        sleep(4);
        players[1].kill();
        players[1] = Campus::start(&hall, 1, "resume");
        let turn = players[1].expect("turn");
        assert!(turn["ms_left"].as_u64().unwrap() < 7000, "{turn}");
        assert_eq!(turn["total_ms_left"] == 0, spent);
        hall.all_hold(&[0, 1], json!([[0], "timeout", true, null]));
    }
}

#[test]
fn a_move_limit_and_a_countdown_survive_a_change_of_host() {
    for clock in ["10+0 --rule move-limit=20", "0.01+0 --rule countdown=20"] {
        let hall = Loopback::new();
        let (mut host, mut players) = hall.refereed(clock);
        sleep(4);
        host.kill();
        let address = players[0].expect("host")["address"].as_str().unwrap().to_owned();
        // Only the mover knows what the move has taken so far.
        players[1].expect("host");
        let mut watcher = Campus::start(&hall, 3, &format!("join {address} --watch"));
        let left = watcher.expect("turn")["ms_left"].as_u64().unwrap();
        assert!(left < 17_000, "{left}");
        hall.all_hold(&[1, 2], json!([[0], "timeout", true, null]));
    }
}
