//! Block Battle through the real program, on this computer's loopback or a private LAN.

use std::time::Duration;

use crate::support::{Loopback, on_lan};
use serde_json::{Value, json};

#[test]
fn a_team_wins_with_its_fallen_and_the_points_stay_with_the_profile() {
    let hall = Loopback::new();
    let mut host = hall.start("host blocks --name 青竹 --rule seats=4");
    host.expect("joined");
    let mut guests = ["北风", "小鹿"].map(|name| {
        let mut guest = hall.start(&format!("join 127.0.0.1 --name {name}"));
        guest.expect("joined");
        guest
    });
    assert_eq!(host.refusal("team green"), "bad_command");
    host.send("team red\nready");
    guests[0].send("team red\nready");
    guests[1].send("ready");
    host.expect("started");
    assert_eq!(host.all("seats").last().unwrap()["teams"], json!(["red", "red", "free", null]));

    // Both resign during the countdown.
    host.send("resign");
    assert_eq!(guests[1].expect("out")["seat"], 0);
    guests[1].send("resign");
    for peer in guests.iter_mut().chain([&mut host]) {
        let over = peer.expect("over");
        assert_eq!(json!([over["winners"], over["result"]]), json!([[0, 1], "win"]));
        assert_eq!([0, 1, 2].map(|seat| over["scores"][seat]["points"].clone()), [5, 5, -10]);
    }
    host.expect_where("seats", |seats| {
        seats["tonight"][2] == json!({"points": -10, "wins": 0, "losses": 1})
    });

    guests[1].send("leave");
    guests[1].finish();
    hall.start("host blocks --name 小鹿").expect_where("seats", |seats| seats["points"][0] == -10);
}

#[test]
fn computers_play_a_round_out_and_a_spectator_sees_the_same_fields() {
    let hall = Loopback::new();
    let mut host =
        hall.start("host blocks --name a --rule seats=2 --bot 0=5 --auto random --games 1");
    host.expect("started");
    let mut watcher = hall.start("join 127.0.0.1 --name b --watch --games 1");
    let [hosted, watched] = [&mut host, &mut watcher].map(|peer| peer.expect("over"));
    assert_eq!(json!([hosted["winners"], hosted["reason"]]), json!([[0], "last_standing"]));
    assert_eq!(
        (&hosted["position"], &hosted["scores"]),
        (&watched["position"], &watched["scores"])
    );
    assert!(hosted["scores"][0]["rows"].as_u64() > Some(0));
    assert_eq!((host.finish(), watcher.finish()), (Some(0), Some(0)));

    let record = std::fs::read_to_string(hosted["record"].as_str().unwrap()).unwrap();
    let record: Value = serde_json::from_str(record.split_once('\n').unwrap().1).unwrap();
    let opening: Value = serde_json::from_str(record["opening"].as_str().unwrap()).unwrap();
    assert_eq!(
        (&opening["numbers"]["lock_delay"], &record["points"]),
        (&json!(30), &json!([10, -10]))
    );
    assert!(record["stream"].as_array().unwrap().len() > 60);

    let heroes = hall.command(&["heroes", "--json", "--name", "a"]).output().unwrap();
    let hero: Value = serde_json::from_slice(&heroes.stdout).unwrap();
    assert_eq!(json!([hero["name"], hero["points"], hero["losses"]]), json!(["a", 0, 0]));
}

#[test]
fn a_modern_round_with_a_handicap_earns_no_points_and_tells_each_players_speed() {
    let hall = Loopback::new();
    let mut host = hall.start("host blocks --name a --rule style=modern");
    host.expect("joined");
    let mut guest = hall.start("join 127.0.0.1 --name b --auto random --games 1");
    guest.expect("joined");
    for (line, code) in [
        ("handicap", "bad_command"),
        ("handicap 5", "bad_handicap"),
        ("handicap 1 1", "not_your_seat"),
    ] {
        assert_eq!(host.refusal(line), code);
    }
    host.send("handicap ２");
    guest.expect_where("seats", |seats| seats["handicaps"][0] == 2);
    host.send("ready");
    let [hosted, joined] = [&mut host, &mut guest].map(|peer| peer.expect("over"));
    assert_eq!((&hosted["position"], &hosted["scores"]), (&joined["position"], &joined["scores"]));
    assert_eq!(json!([hosted["winners"], hosted["unrated"]]), json!([[0], "start"]));
    assert!(hosted["scores"][1]["pieces_per_second"].as_f64() > Some(0.5), "{hosted}");
    assert!(hosted["scores"][1]["attack_per_minute"].is_f64(), "{hosted}");
}

#[test]
fn a_goal_that_is_reached_is_recorded_and_one_that_is_given_up_is_not() {
    let hall = Loopback::new();
    let goal = "host blocks --name a --rule style=modern --rule seats=1 --rule goal=dig --auto 5";
    let mut player = hall.start(&format!("{goal} --games 2"));
    player.expect("started");
    player.send("resign");
    let over = player.expect("over");
    assert_eq!(json!([over["reason"], over["record"]]), json!(["given_up", null]));
    let over = player.expect("over");
    assert_eq!((&over["reason"], player.finish()), (&json!("goal_reached"), Some(0)));

    let records = hall.command(&["records", "--json", "--name", "a"]).output().unwrap();
    let record: Value = serde_json::from_slice(&records.stdout).unwrap();
    assert_eq!((&record["feat"], &over["feat"]["goal"]), (&over["feat"], &json!("dig")));
    assert!(record["feat"]["figure"]["millis"].as_u64() > Some(1000), "{record}");
}

#[test]
fn leaving_a_round_does_not_dodge_its_cost() {
    let hall = Loopback::new();
    let mut host = hall.start("host blocks --name a");
    host.expect("joined");
    let mut other = hall.start("join 127.0.0.1 --name c");
    other.expect("joined");
    let mut guest = hall.start("join 127.0.0.1 --name b");
    guest.expect("joined");
    [&mut host, &mut other, &mut guest].into_iter().for_each(|peer| peer.send("ready"));
    guest.expect("started");
    guest.send("leave");
    assert_eq!((guest.finish(), &host.expect("out")["seat"]), (Some(0), &json!(2)));
    hall.start("host blocks --name b").expect_where("seats", |seats| seats["points"][0] == -20);

    // Nor does ending the program.
    other.expect("out");
    other.end_input();
    other.finish();
    let heroes = hall.command(&["heroes", "--json", "--name", "c"]).output().unwrap();
    let heroes = String::from_utf8(heroes.stdout).unwrap();
    let last: Value = serde_json::from_str(heroes.lines().last().unwrap()).unwrap();
    assert_eq!(json!([last["name"], last["points"], last["losses"]]), json!(["c", -10, 1]));
}

#[test]
fn a_host_who_leaves_a_duel_loses_it() {
    let hall = Loopback::new();
    let mut host = hall.start("host blocks --name a");
    host.expect("joined");
    let mut guest = hall.start("join 127.0.0.1 --name b --auto 1");
    host.send("ready");
    host.expect("started");
    host.send("leave");
    for peer in [&mut host, &mut guest] {
        assert_eq!(peer.expect("over")["winners"], json!([1]));
    }
}

#[test]
fn a_round_is_void_when_its_host_goes() {
    let hall = Loopback::new();
    let mut host = hall.start("host blocks --name a --bot 1=3 --bot 2=3");
    host.send("ready");
    host.expect("started");
    let mut watcher = hall.start("join 127.0.0.1 --name b --watch");
    watcher.expect("state");
    host.send("leave");
    assert_eq!(watcher.expect("over")["result"], "void");
}

#[test]
fn only_games_that_have_a_level_accept_it() {
    let hall = Loopback::new();
    assert_eq!(hall.start("host blocks --bot 1=6").finish(), Some(2));
    assert_eq!(hall.start("host xiangqi --auto 6").finish(), Some(2));
    assert_eq!(hall.start("judge blocks").finish(), Some(1));
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_guest_who_is_cut_off_is_frozen_and_told_what_happened() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host blocks --name a --rule seats=2");
        host.expect("joined");
        let mut guest = lan.start(2, "join 10.77.0.1 --name b --auto 5");
        host.send("ready");
        guest.expect("started");
        // Past the countdown, so that there are placements to lose.
        std::thread::sleep(Duration::from_secs(4));
        lan.ip("link set port2 down");
        std::thread::sleep(Duration::from_secs(10));
        lan.ip("link set port2 up");

        guest.expect_where("link", |link| link["up"] == false);
        let thawed = guest.expect_where("thawed", |thawed| thawed["seconds"] != 0);
        assert!(thawed["seconds"].as_u64() >= Some(9), "{thawed}");
        assert!(thawed["placements_lost"].as_u64() >= Some(1), "{thawed}");
        assert!(thawed["pieces_fell"].as_u64() < thawed["seconds"].as_u64(), "{thawed}");
        assert_eq!(json!([thawed["rows_received"], thawed["out"]]), json!([false, false]));
        assert_eq!(guest.all("frozen").last(), Some(&&json!({"event": "frozen"})));
        assert_eq!(guest.all("frozen").len(), guest.all("thawed").len());
    });
}
