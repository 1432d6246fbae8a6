//! The command line's promises, through the real program on this computer's loopback.

use std::net::{TcpListener, UdpSocket};
use std::process::Output;

use crate::support::{Loopback, Peer, QUICK_MATE};
use serde_json::{Value, json};

fn run(hall: &Loopback, args: &[&str]) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } = hall.command(args).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn join(hall: &Loopback, options: &str) -> Peer {
    let mut guest = hall.start(format!("join 127.0.0.1 {options}").trim());
    guest.expect("joined");
    guest
}

/// Red and black, in a game that has started.
fn playing(hall: &Loopback, options: &str) -> [Peer; 2] {
    let mut host = hall.start(format!("host xiangqi --name 青竹 {options}").trim());
    host.expect("joined");
    let mut players = [host, join(hall, "--name 北风")];
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| drop(player.expect("state")));
    players
}

fn play(players: &mut [Peer; 2], moves: &[&str]) {
    for (n, text) in moves.iter().enumerate() {
        players[n % 2].send(&format!("move {text}"));
        players.iter_mut().for_each(|player| assert_eq!(player.expect("moved")["move"], *text));
    }
}

#[test]
fn two_play_to_checkmate_while_a_third_watches_and_chats() {
    let hall = Loopback::new();
    let mut players = playing(&hall, "");
    assert_eq!(players[0].expect("turn")["legal"].as_array().unwrap().len(), 44);
    assert_eq!(players[1].expect("turn").get("legal"), None);
    play(&mut players, &QUICK_MATE[..4]);

    let mut watcher = join(&hall, "--name 小鹿");
    assert_eq!(watcher.seen[0]["seat"], Value::Null);
    assert_eq!(watcher.expect("state")["moves"], json!(QUICK_MATE[..4]));
    assert_eq!(watcher.expect("refused")["reason"], "table_full");
    watcher.send("say 好棋 \"{x}\"");
    let chat = players[1].expect("chat");
    assert_eq!((&chat["from"], &chat["text"]), (&json!("小鹿"), &json!("好棋 \"{x}\"")));
    assert_eq!(chat["from_id"], watcher.seen[0]["id"]);

    assert_eq!(watcher.refusal("move h2h4"), "not_seated");
    assert_eq!(players[1].refusal("move h7h6"), "not_your_turn");
    assert_ne!(players[0].refusal("move a0a9"), "");
    play(&mut players, &QUICK_MATE[4..]);
    for peer in players.iter_mut().chain([&mut watcher]) {
        let over = peer.expect("over");
        assert_eq!(
            json!([over["winners"], over["result"], over["reason"]]),
            json!([[0], "win", "checkmate"])
        );
        let record = std::fs::read_to_string(over["record"].as_str().unwrap()).unwrap();
        let record: Value =
            serde_json::from_str(record.strip_prefix("LANTING record 1\n").unwrap()).unwrap();
        assert_eq!(record["plies"][6]["text"], "h4e4");
    }
    assert_eq!(watcher.all("moved").iter().map(|m| &m["n"]).collect::<Vec<_>>(), [5, 6, 7]);

    players.iter_mut().for_each(|player| player.send("ready"));
    assert_eq!(players[0].expect("started")["seat"], 1);
    assert_eq!(players[0].all("seats").last().unwrap()["seats"], json!(["北风", "青竹"]));
}

#[test]
fn host_and_join_work_side_by_side_with_no_options() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --auto random --games 3");
    let code = host.expect("joined")["code"].as_str().unwrap().to_lowercase();
    let mut guest = hall.start(&format!("join {code} --auto random --games 3"));
    guest.end_input();
    assert_eq!((guest.finish(), host.finish()), (Some(0), Some(0)));
    assert_eq!(guest.all("over").len(), 3);
    assert_eq!(guest.all("moved"), host.all("moved"));
    assert!(guest.all("refused").is_empty() && host.all("refused").is_empty());
}

#[test]
fn a_bot_takes_its_seat_before_the_host_and_plays() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --bot 0=random");
    assert_eq!(host.expect("joined")["seat"], 1);
    host.send("ready");
    assert_eq!(host.expect("moved")["seat"], 0);
    host.send("leave");
    assert_eq!(host.finish(), Some(0));
    assert_eq!(host.all("over")[0]["winners"], json!([0]));

    let mut watcher = hall.start("host xiangqi --bot 0=random --bot 1=random --watch --games 2");
    assert_eq!(watcher.finish(), Some(0));
    assert_eq!((watcher.all("started").len(), watcher.all("over").len()), (2, 2));
}

#[test]
fn an_undo_takes_back_the_offerers_move_and_its_reply() {
    let hall = Loopback::new();
    let mut players = playing(&hall, "");
    play(&mut players, &QUICK_MATE[..4]);
    players[0].send("offer undo");
    assert_eq!(players[1].expect("offer"), json!({"event": "offer", "seat": 0, "kind": "undo"}));
    players[1].send("accept");
    assert_eq!(players[0].expect("state")["moves"], json!(QUICK_MATE[..2]));
    players[0].send("move a0a1");
    assert_eq!(players[1].expect("moved")["n"], 3);
}

#[test]
fn the_hall_follows_a_table_from_opening_to_closing() {
    let hall = Loopback::new();
    let mut list = hall.start("list --follow");
    let mut host = hall.start("host xiangqi --name 青竹 --title 擂台");
    let joined = host.expect("joined");
    let row = list.expect_where("table", |row| row["seats"] == json!(["青竹", null]));
    for (field, value) in
        [("id", &joined["table"]), ("code", &joined["code"]), ("title", &json!("擂台"))]
    {
        assert_eq!(&row[field], value);
    }
    let mut guest = hall.start(&format!("join {} --name 北风", row["id"].as_str().unwrap()));
    list.expect_where("table", |row| row["seats"] == json!(["青竹", "北风"]));
    host.end_input();
    assert_eq!(host.finish(), Some(0));
    let reopened = guest.expect("host")["table"].clone();
    list.expect_where("table", |row| {
        row["id"] == reopened && row["seats"] == json!([null, "北风"])
    });

    let mut watcher = hall.start(&format!("join {} --watch", reopened.as_str().unwrap()));
    watcher.expect("joined");
    guest.send("leave");
    list.expect_where("gone", |gone| gone["id"] == reopened);
    assert_eq!(list.all("gone")[0]["id"], row["id"]);
    assert_eq!((guest.finish(), watcher.finish()), (Some(0), Some(0)));
    assert_eq!(watcher.seen.last().unwrap()["reason"], "table_closed");
}

#[test]
fn two_guests_racing_for_one_seat_get_one_seat() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --watch");
    host.expect("joined");
    let mut guests =
        ["a", "b"].map(|name| hall.start(&format!("join 127.0.0.1 --seat 1 --name {name}")));
    let seats = guests.each_mut().map(|guest| guest.expect("joined")["seat"].as_u64());
    let loser = seats.iter().position(Option::is_none).unwrap();
    assert_eq!(seats[1 - loser], Some(1));
    assert_eq!(guests[loser].expect("refused")["reason"], "seat_taken");
}

#[test]
fn a_killed_guest_gets_the_seat_back_by_its_key() {
    let hall = Loopback::new();
    let mut players = playing(&hall, "");
    play(&mut players, &QUICK_MATE[..1]);
    players[1].kill();
    let mut stranger = join(&hall, "--name 路人");
    assert_eq!(stranger.refusal("say"), "table_full");
    let mut back = join(&hall, "--name 北风");
    assert_eq!(back.seen[0]["seat"], 1);
    assert!(back.expect("turn")["legal"].is_array());
}

#[test]
fn the_host_keeps_the_clock() {
    let hall = Loopback::new();
    let over = playing(&hall, "--rule clock=0.01+0")[1].expect("over");
    assert_eq!((&over["winners"], &over["reason"]), (&json!([1]), &json!("timeout")));
}

#[test]
fn a_taken_port_does_not_stop_hosting_or_joining_by_address() {
    let hall = Loopback::new();
    let _udp = UdpSocket::bind(("127.0.0.1", hall.port)).unwrap();
    let tcp = TcpListener::bind(("127.0.0.1", hall.port)).unwrap();
    let mut host = hall.start("host xiangqi");
    let address = host.expect("joined")["address"].clone();
    assert_ne!(address, format!("127.0.0.1:{}", hall.port));
    assert_eq!(join(&hall, "").seen[0]["address"], address);
    drop(tcp);
    assert_eq!(join(&hall, "").seen[0]["address"], address);
}

#[test]
fn judge_and_perft_report_in_json() {
    let hall = Loopback::new();
    let object = |args: &[&str]| serde_json::from_str::<Value>(&run(&hall, args).1).unwrap();
    let open = object(&["judge", "xiangqi", "--json", "--moves", "h2e2"]);
    assert_eq!(
        json!([open["turn"], open["winners"], open["reason"], open["result"]]),
        json!([1, null, null, "unfinished"])
    );
    let mated = object(&["--json", "judge", "xiangqi", "--moves", &QUICK_MATE.join(" ")]);
    assert_eq!(
        json!([mated["legal"], mated["winners"], mated["reason"]]),
        json!([[], [0], "checkmate"])
    );
    assert_eq!(object(&["perft", "xiangqi", "3", "--json"]), json!({"nodes": 79666}));
    assert_eq!(std::fs::read_dir(hall.folder()).unwrap().count(), 0);
}

#[test]
fn failures_name_their_cause_and_set_the_status() {
    let hall = Loopback::new();
    let cases: [(&[&str], i32, &str); 10] = [
        (&["judge", "xiangqi", "--moves", "h2e2 h2e2"], 1, "Move 2 (h2e2)"),
        (&["judge", "chess"], 2, "chess"),
        (&["host", "xiangqi", "--rule", "clock=soon"], 2, "soon"),
        (&["host", "xiangqi", "--bot", "2=random"], 2, "no seat 2"),
        (&["host", "xiangqi", "--auto", "wise"], 2, "wise"),
        (&["host", "xiangqi", "--name", "seventeen-letters"], 2, "16"),
        (&["list", "--wait", "NaN"], 2, "NaN"),
        (&["join", "somewhere"], 2, "somewhere"),
        (&["join", "127.0.0.1"], 1, "No table is open"),
        (&["join", "0123456789abcdef01234567"], 1, "cannot be found"),
    ];
    for (args, status, cause) in cases {
        let (code, stdout, stderr) = run(&hall, &[args, &["--lang", "en"]].concat());
        assert_eq!((code, &*stdout), (Some(status), ""), "{args:?}");
        assert!(stderr.contains(cause), "{args:?}: {stderr}");
    }
}

#[test]
fn the_demo_plays_a_game_through_a_change_of_host_and_stores_nothing() {
    let hall = Loopback::new();
    let mut demo = hall.start("demo");
    assert_eq!(demo.finish(), Some(0));
    assert_eq!(demo.all("over")[0]["reason"], "checkmate");
    let told = demo.seen.iter().filter_map(|seen| seen["event"].as_str());
    let told: Vec<_> = told.filter(|event| ["moved", "host"].contains(event)).collect();
    assert_eq!(told, [&["moved"; 4][..], &["host"], &["moved"; 3]].concat());
    assert_eq!(demo.all("host")[0]["table"], demo.all("joined")[0]["table"]);
    assert_eq!(std::fs::read_dir(hall.folder()).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_program_points_to_the_terminal() {
    let hall = Loopback::new();
    let output =
        hall.command(&[]).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(stderr.contains("lanting demo") && !stderr.contains("panicked"), "{stderr}");
}

#[test]
fn players_and_spectators_list_the_game_and_rank_its_players_alike() {
    let hall = Loopback::new();
    let lines = |args: &str| -> Vec<Value> {
        let output = hall.command(&args.split(' ').collect::<Vec<_>>()).output().unwrap();
        assert!(output.status.success(), "{args}");
        let text = String::from_utf8(output.stdout).unwrap();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    assert!(lines("records --json").is_empty());
    let mut host = hall.start("host morris --name a");
    host.expect("joined");
    let mut others = ["b --seat 1", "c --watch"].map(|who| {
        let mut peer = hall.start(&format!("join 127.0.0.1 --name {who}"));
        peer.expect("joined");
        peer
    });
    host.send("ready");
    others[0].send("ready");
    for player in [&mut host, &mut others[0]] {
        let turn = player.expect_where("turn", |turn| turn["legal"].is_array());
        player.send(&format!("move {}", turn["legal"][0].as_str().unwrap()));
    }
    host.expect_where("moved", |moved| moved["n"] == 2);
    host.send("resign");
    host.expect("over");
    // The profiles are still in use.
    for (peer, name) in others.iter_mut().zip(["b", "c"]) {
        let path = peer.expect("over")["record"].clone();
        let records = lines(&format!("records --json --name {name}"));
        let fields = ["record", "game", "players", "winners", "result", "rated"];
        let listed: Vec<_> = records.iter().map(|it| fields.map(|field| &it[field])).collect();
        assert_eq!(json!(listed), json!([[path, "morris", ["a", "b"], [1], "win", true]]));
        let heroes = lines(&format!("heroes morris --json --name {name}"));
        let fields = ["name", "rating", "wins", "losses", "draws"];
        let ranked: Vec<_> = heroes.iter().map(|it| fields.map(|field| &it[field])).collect();
        assert_eq!(json!(ranked), json!([["b", 1662, 1, 0, 0], ["a", 1338, 0, 1, 0]]));
    }
    assert!(lines("heroes xiangqi --json --name b").is_empty());
    assert_eq!(hall.start("heroes chess").finish(), Some(2));
}

#[test]
fn people_meet_talk_and_invite_each_other_to_a_locked_table() {
    let hall = Loopback::new();
    let mut idler = hall.start("people --follow --name 晚枫");
    let me = idler.expect("person");
    assert!(me["me"] == true && me["doing"] == "idle");
    let mut host = hall.start("host xiangqi --name 青竹 --password 口令");
    let table = host.expect("joined");
    let seen = idler.expect_where("person", |person| person["doing"] == "waiting");
    assert!(seen["name"] == "青竹" && seen["game"] == "xiangqi");

    let mut speaker = hall.start("people --follow --name 山月");
    speaker.expect_where("person", |person| person["id"] == me["id"]);
    idler.expect_where("arrived", |arrival| arrival["name"] == "山月");
    speaker.send("say 有人吗？");
    let line = idler.expect("hall_chat");
    assert!(line["from"] == "山月" && line["text"] == "有人吗？");
    assert_eq!(speaker.refusal("mute nobody"), "not_online");

    host.send("invite 晚枫");
    assert_eq!(host.expect("invited")["id"], me["id"]);
    assert_eq!(host.refusal("invite 晚枫"), "invited_already");
    let invitation = idler.expect("invitation");
    assert!(invitation["table"] == table["table"] && invitation["from_id"] == seen["id"]);
    idler.send("decline 青竹");
    assert_eq!(host.expect("invitation_declined")["name"], "晚枫");
    let join = format!("join {} --name 木鱼", invitation["code"].as_str().unwrap());
    assert_eq!(hall.start(&join).finish(), Some(1));

    host.send("leave");
    idler.expect_where("left", |left| left["id"] == seen["id"]);
    assert_eq!(host.finish(), Some(0));
    assert!(host.all("hall_chat").is_empty());
}

#[test]
fn friendly_uneven_and_short_games_are_unrated_and_say_why() {
    let tables = [
        ("--friendly", 2, 0, "friendly"),
        ("--rule odds=two-moves --rule giver=host", 3, 1, "start"),
        ("--rule start=horse --rule giver=guest --rule time-odds=3", 2, 1, "start"),
        ("--rule clock=0+30", 1, 0, "short"),
    ];
    for (terms, plies, seat, why) in tables {
        let hall = Loopback::new();
        let mut host = hall.start(&format!("host xiangqi --name a {terms}"));
        assert_eq!(host.expect("joined")["seat"], seat);
        let mut players = [host, hall.start("join 127.0.0.1 --name b")];
        players.iter_mut().for_each(|player| player.send("ready"));
        for _ in 0..plies {
            let turns = players.each_mut().map(|player| player.expect("turn"));
            let mover = turns.iter().position(|turn| turn["legal"].is_array()).unwrap();
            players[mover].send(&format!("move {}", turns[mover]["legal"][0].as_str().unwrap()));
        }
        players[0].expect("turn");
        players[0].send("resign");
        for (player, name) in players.iter_mut().zip(["a", "b"]) {
            assert_eq!(player.expect("over")["unrated"], why);
            let mut records = hall.start(&format!("records --name {name}"));
            records.finish();
            let record = &records.seen[0];
            assert_eq!(json!([record["rated"], record["unrated"]]), json!([false, why]));
        }
    }
    let contrary = "host xiangqi --rule odds=move --rule giver=host --seat 0";
    assert_ne!(Loopback::new().start(contrary).finish(), Some(0));
}
