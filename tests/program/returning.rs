//! Games that outlive a campus network, between real processes on a private LAN.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::support::{Lan, Peer, QUICK_MATE, on_lan};
use serde_json::{Value, json};

/// Red hosts on host 1 and black is on host 2. Three moves are made, so black is to move.
fn playing(lan: &Lan, options: &str) -> [Peer; 2] {
    let mut host = lan.start(1, &format!("host xiangqi {options}"));
    host.expect("joined");
    let mut players = [host, lan.start(2, "join 10.77.0.1 --password 芝麻")];
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| drop(player.expect("started")));
    play(&mut players, 0..3);
    players
}

fn play(players: &mut [Peer; 2], plies: std::ops::Range<usize>) {
    for n in plies {
        players[n % 2].send(&format!("move {}", QUICK_MATE[n]));
        for player in players.iter_mut() {
            let moved = player.expect("moved");
            assert_eq!(json!([moved["n"], moved["move"]]), json!([n + 1, QUICK_MATE[n]]));
        }
    }
}

fn finish(mut players: [Peer; 2]) {
    play(&mut players, 3..7);
    players.iter_mut().for_each(|player| assert_eq!(player.expect("over")["reason"], "checkmate"));
}

fn resume(lan: &Lan, host: u32) -> Peer {
    let mut peer = lan.start(host, "resume");
    assert_eq!(peer.expect("joined")["seat"], host - 1);
    assert_eq!(peer.expect("state")["moves"], json!(QUICK_MATE[..3]));
    peer
}

fn link(up: bool) -> impl Fn(&Value) -> bool {
    move |link| link["up"] == up
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_cable_pulled_for_longer_than_the_clock_has_left() {
    on_lan(2, |lan| {
        let mut players = playing(lan, "--rule clock=0.4+0");
        lan.ip("link set port2 down");
        players[1].expect_where("link", link(false));
        assert_eq!(players[0].expect("away")["seat"], 1);
        assert_eq!(players[0].refusal("claim"), "grace_running");
        std::thread::sleep(Duration::from_secs(30));
        lan.ip("link set port2 up");
        players[1].expect_where("link", link(true));
        assert_eq!(players[0].expect("back")["seat"], 1);
        finish(players);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_changed_address_at_either_end() {
    on_lan(2, |lan| {
        let mut players = playing(lan, "--rule clock=off");
        for host in [2, 1] {
            lan.ip(&format!(
                "-n h{host} address flush dev eth0
                 -n h{host} address add 10.77.0.10{host}/24 broadcast + dev eth0"
            ));
            players[1].expect_where("link", link(true));
        }
        finish(players);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_stopped_and_continued_host_or_guest() {
    on_lan(2, |lan| {
        let mut players = playing(lan, "--rule clock=off");
        for (stopped, notice) in [(1, "away"), (0, "link")] {
            players[stopped].signal("-STOP");
            players[1 - stopped].expect(notice);
            players[stopped].signal("-CONT");
            players[1].expect_where("link", link(true));
        }
        finish(players);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn killing_the_guest_then_the_host_then_everyone() {
    on_lan(3, |lan| {
        let mut players = playing(lan, "--password 芝麻");
        let mut watcher = lan.start(3, "join 10.77.0.1 --watch --password 芝麻");
        let table = watcher.expect("joined")["table"].clone();
        for host in [2, 1] {
            players[host as usize - 1].kill();
            players[host as usize - 1] = resume(lan, host);
        }
        players[1].expect_where("link", link(true));

        players.iter_mut().for_each(Peer::kill);
        // The guest is back first, and waits.
        players[1] = lan.start(2, "resume");
        players[0] = resume(lan, 1);
        players[1].expect("state");
        let mut list = lan.start(3, "list --wait 2");
        list.finish();
        assert_eq!(
            list.seen.iter().map(|row| json!([row["id"], row["locked"]])).collect::<Vec<_>>(),
            [json!([table, true])]
        );
        finish(players);
        assert_eq!(watcher.expect("over")["reason"], "checkmate");
        assert_eq!(watcher.all("moved").len(), 4);
        assert_eq!([1, 2].map(|host| lan.start(host, "resume").finish()), [Some(1); 2]);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_fifth_of_all_packets_lost() {
    on_lan(2, |lan| {
        let players = playing(lan, "--rule clock=off");
        [1, 2].into_iter().for_each(|host| lan.filter(host, "faults", "numgen random mod 5 0"));
        finish(players);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and vde-switch and vde-wirefilter"]
fn two_hundred_milliseconds_of_delay_each_way() {
    const DELAY: Duration = Duration::from_millis(200);
    on_lan(2, |lan| {
        let mut cable = lan.delay(2, DELAY);
        let mut players = playing(lan, "--password 芝麻");
        // A guest's own line comes back by way of the host. No slow computer can fail this.
        let sent = Instant::now();
        players[1].send("say 慢");
        players[1].expect("chat");
        let round_trip = players[1].when - sent;
        assert!(round_trip >= 2 * DELAY, "the delay is not in force: {round_trip:?}");
        players[1].kill();
        players[1] = resume(lan, 2);
        finish(players);
        cable.kill().unwrap();
        cable.wait().unwrap();
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn broadcasts_dropped() {
    on_lan(2, |lan| {
        [1, 2].into_iter().for_each(|host| lan.filter(host, "faults", "meta pkttype broadcast"));
        let mut players = playing(lan, "--rule clock=off");
        assert_eq!(lan.start(2, "list --follow").expect("table")["playing"], true);
        players[1].kill();
        players[1] = resume(lan, 2);
        finish(players);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_full_disk_at_the_host() {
    on_lan(2, |lan| {
        std::fs::create_dir(lan.folder(1)).unwrap();
        let mount = Command::new("mount")
            .args(["-t", "tmpfs", "-o", "size=256k", "tmpfs"])
            .arg(lan.folder(1))
            .status();
        assert!(mount.unwrap().success());
        let mut players = playing(lan, "--rule clock=off");
        assert!(std::fs::write(lan.folder(1).join("film"), vec![0; 1 << 20]).is_err());
        // Enough to run past the journal's last block.
        for (n, line) in (0..10).map(|n| (n % 2, format!("say {}", "满".repeat(200)))) {
            players[n].send(&line);
            players.iter_mut().for_each(|player| drop(player.expect("chat")));
        }
        let profile = std::fs::read_dir(lan.folder(1).join("profiles"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();
        assert_eq!(
            std::fs::read_dir(profile.join("journals")).unwrap().count(),
            0,
            "a stale journal stayed"
        );
        finish(players);
    });
}

/// Makes the first legal move when the turn comes, and returns the `moved` event.
fn make_a_move(player: &mut Peer) -> Value {
    let turn = player.expect_where("turn", |turn| turn["legal"].is_array());
    player.send(&format!("move {}", turn["legal"][0].as_str().unwrap()));
    player.expect("moved")
}

/// Why the only game on a host's record does not count.
fn unrated(lan: &Lan, host: u32) -> Value {
    let mut records = lan.start(host, "records");
    records.finish();
    assert_eq!(records.seen.len(), 1, "{:?}", records.seen);
    records.seen[0]["unrated"].clone()
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn after_a_minute_the_computer_keeps_a_seat_until_its_player_returns() {
    on_lan(2, |lan| {
        let [mut host, mut guest] = playing(lan, "--rule clock=off");
        lan.ip("link set port2 down");
        host.expect("away");
        assert_eq!(host.refusal("relieve"), "grace_running");
        std::thread::sleep(Duration::from_secs(61));
        host.send("relieve");
        let stand_in = host.expect("moved");
        assert_eq!(json!([stand_in["n"], stand_in["seat"]]), json!([4, 1]));
        lan.ip("link set port2 up");
        assert_eq!(guest.expect("moved"), stand_in);
        assert_eq!(make_a_move(&mut host), guest.expect("moved"));
        assert_eq!(make_a_move(&mut guest), host.expect("moved"));
        host.send("resign");
        for (host, player) in [(1, &mut host), (2, &mut guest)] {
            assert_eq!(player.expect("over")["winners"], json!([1]));
            assert_eq!(unrated(lan, host), "computer");
        }
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn after_a_minute_a_guest_goes_on_at_a_copy_where_the_dead_host_may_sit_again() {
    on_lan(2, |lan| {
        let [mut host, mut guest] = playing(lan, "--rule clock=off");
        host.kill();
        guest.expect_where("link", link(false));
        assert_eq!(guest.refusal("continue"), "grace_running");
        std::thread::sleep(Duration::from_secs(61));
        guest.send("continue");
        let copy = guest.expect("host");
        assert_eq!(copy["id"], guest.seen[0]["id"]);
        assert_ne!(copy["table"], guest.seen[0]["table"]);
        let mut former = lan.start(1, "join 10.77.0.2");
        assert_eq!(former.expect("joined")["seat"], 0);
        assert_eq!(former.expect("state")["moves"], json!(QUICK_MATE[..3]));
        finish([former, guest]);
        assert_eq!(unrated(lan, 2), "copied");
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_guest_waits_while_the_host_has_another_table_open() {
    on_lan(2, |lan| {
        let mut players = playing(lan, "--rule clock=off");
        players[0].kill();
        let mut other = lan.start(1, "host morris");
        other.expect("joined");
        std::thread::sleep(Duration::from_secs(2));
        other.send("leave");
        other.finish();
        players[0] = resume(lan, 1);
        players[1].expect_where("link", link(true));
        finish(players);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_guest_who_was_ready_is_ready_again_after_a_lost_link() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host junqi --rule players=2");
        host.expect("joined");
        let mut guest = lan.start(2, "join 10.77.0.1");
        guest.send("ready");
        host.expect_where("seats", |seats| seats["ready"][1] == true);
        lan.ip("link set port2 down");
        host.expect_where("seats", |seats| seats["seats"][1].is_null());
        host.send("ready");
        lan.ip("link set port2 up");
        assert_eq!(guest.expect("started")["seat"], 1);
    });
}

#[test]
#[ignore = "needs root for network namespaces"]
fn a_change_of_game_and_the_queue_outlast_a_stall_behind_firewalls() {
    on_lan(3, |lan| {
        (2..=3).for_each(|host| lan.firewall(host));
        let mut host = lan.start(1, "host xiangqi --name host");
        host.expect("joined");
        let mut guest = lan.start(2, "join 10.77.0.1 --name guest");
        guest.expect("joined");
        let mut late = lan.start(3, "join 10.77.0.1 --watch --name late");
        late.expect("joined");
        late.send("queue");
        host.expect_where("evening", |it| it["queue"] == json!(["late"]));

        (2..=3).for_each(|host| lan.stall(host, true));
        host.send("game morris");
        host.expect("rules");
        std::thread::sleep(Duration::from_secs(8));
        (2..=3).for_each(|host| lan.stall(host, false));
        for peer in [&mut guest, &mut late] {
            peer.expect_where("rules", |it| it["game"] == "morris");
        }
        guest.send("stand");
        host.expect_where("seats", |it| it["seats"] == json!(["host", "late"]));
        late.expect_where("seats", |it| it["seats"] == json!(["host", "late"]));
        [&mut host, &mut late].into_iter().for_each(|peer| peer.send("ready"));
        host.expect("started");
        host.send("move a1");
        assert_eq!(late.expect("moved")["move"], "a1");
    });
}
