//! Tables that outlive their host, between real processes.

use std::ops::Range;

use crate::support::{Loopback, Peer, QUICK_MATE, on_lan};
use serde_json::{Value, json};

const NAMES: [&str; 4] = ["青竹", "北风", "小鹿", "路人"];

/// Starts the program for one of [`NAMES`], given its other arguments.
type Start<'a> = &'a dyn Fn(usize, &str) -> Peer;

fn on_loopback(hall: &Loopback) -> impl Fn(usize, &str) -> Peer {
    |who, args| hall.start(&format!("{args} --name {}", NAMES[who]))
}

/// A host, and a guest for each of `parts`, who come in that order.
fn gather<const N: usize>(start: Start, host: &str, parts: [&str; N]) -> (Peer, [Peer; N]) {
    let mut host = start(0, &format!("host {host}"));
    let code = host.expect("joined")["code"].as_str().unwrap().to_owned();
    let guests = std::array::from_fn(|at| {
        let mut guest = start(at + 1, &format!("join {code} --password 芝麻 {}", parts[at]));
        guest.expect("joined");
        guest
    });
    (host, guests)
}

fn begin(players: &mut [Peer]) {
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| drop(player.expect("started")));
}

/// A host who watches, and red, black and a spectator. Three moves are made.
fn playing(start: Start) -> (Peer, [Peer; 3]) {
    let parts = ["--seat 0", "--seat 1", "--watch"];
    let (host, mut guests) = gather(start, "xiangqi --watch --password 芝麻", parts);
    begin(&mut guests[..2]);
    play(&mut guests, 0..3);
    (host, guests)
}

/// Everyone must see just these moves, with these numbers.
fn play(peers: &mut [Peer], plies: Range<usize>) {
    for n in plies {
        peers[n % 2].send(&format!("move {}", QUICK_MATE[n]));
        peers.iter_mut().for_each(|peer| expect_move(peer, n));
    }
}

fn expect_move(peer: &mut Peer, n: usize) {
    let moved = peer.expect("moved");
    assert_eq!(json!([moved["n"], moved["move"]]), json!([n + 1, QUICK_MATE[n]]));
}

fn finish(peers: &mut [Peer], from: usize) {
    play(peers, from..7);
    peers.iter_mut().for_each(|peer| assert_eq!(peer.expect("over")["reason"], "checkmate"));
}

/// The `host` event, on which all must agree.
fn new_host(peers: &mut [Peer]) -> Value {
    let events: Vec<_> = peers.iter_mut().map(|peer| peer.expect("host")).collect();
    assert!(events.iter().all(|event| *event == events[0]), "{events:?}");
    events[0].clone()
}

/// The id and host of each row that a newcomer's hall shows.
fn rows(start: Start) -> Value {
    let mut list = start(3, "list");
    list.finish();
    list.seen.iter().map(|row| json!([row["id"], row["host"]])).collect()
}

/// The code of the reason for which joining the table of this `host` event fails.
fn turned_away(hall: &Loopback, host: &Value, options: &str) -> String {
    let args = ["join", host["code"].as_str().unwrap()].into_iter().chain(options.split(' '));
    let output = hall.command(&args.collect::<Vec<_>>()).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    let stderr = String::from_utf8(output.stderr).unwrap();
    stderr.rsplit('[').next().unwrap().trim_end().trim_end_matches(']').to_owned()
}

/// Makes the first legal move when the turn comes.
fn make_a_move(player: &mut Peer) {
    let turn = player.expect_where("turn", |turn| turn["legal"].is_array());
    player.send(&format!("move {}", turn["legal"][0].as_str().unwrap()));
}

fn outlive_a_killed_host(start: Start) {
    let (mut host, mut guests) = playing(start);
    let table = host.seen[0]["table"].clone();
    host.kill();
    // A move made while nobody hosts is kept for the new host.
    guests[1].send(&format!("move {}", QUICK_MATE[3]));
    let heir = new_host(&mut guests);
    assert!(NAMES[1..3].contains(&heir["name"].as_str().unwrap()), "{heir}");
    guests.iter_mut().for_each(|guest| expect_move(guest, 3));
    assert_eq!(rows(start), json!([[table, heir["name"]]]));

    // Several times, since the player who does not host may be the first to answer.
    let mut former = host;
    for _ in 0..8 {
        former.kill();
        former = start(0, "resume");
        assert_eq!(former.expect("joined")["address"], heir["address"]);
    }
    assert_eq!(former.expect("state")["moves"], json!(QUICK_MATE[..4]));
    assert_eq!(former.refusal("remove 路人"), "not_host");
    assert_eq!(rows(start), json!([[table, heir["name"]]]));
    finish(&mut guests, 4);
    (4..7).for_each(|n| expect_move(&mut former, n));
    guests.iter().for_each(|guest| assert_eq!(guest.all("moved").len(), 7));
}

#[test]
fn a_player_takes_over_from_a_killed_host_who_returns_as_a_guest() {
    outlive_a_killed_host(&on_loopback(&Loopback::new()));
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn the_same_between_computers() {
    on_lan(4, |lan| outlive_a_killed_host(&|who, args| lan.start_as(who, NAMES[who], args)));
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_host_whose_cable_was_pulled_returns_as_a_guest() {
    on_lan(4, |lan| {
        let start = |who: usize, args: &str| lan.start_as(who, NAMES[who], args);
        let (mut host, mut guests) = playing(&start);
        (0..3).for_each(|n| expect_move(&mut host, n));
        lan.ip("link set port1 down");
        host.send("say 还在吗");
        let heir = new_host(&mut guests);
        play(&mut guests, 3..5);
        lan.ip("link set port1 up");
        assert_eq!(host.expect("host"), heir);
        (3..5).for_each(|n| expect_move(&mut host, n));
        guests.iter_mut().for_each(|guest| assert_eq!(guest.expect("chat")["text"], "还在吗"));
        assert_eq!(rows(&start), json!([[host.seen[0]["table"], heir["name"]]]));
        finish(&mut guests, 5);
        assert_eq!(host.expect("over")["reason"], "checkmate");
        assert_eq!((host.all("moved").len(), guests[0].all("chat").len()), (7, 1));
    });
}

#[test]
fn a_host_who_leaves_hands_the_game_over() {
    let hall = Loopback::new();
    let start = on_loopback(&hall);
    let (mut host, mut guests) = playing(&start);
    host.send("leave");
    assert_eq!(host.finish(), Some(0));
    let heir = new_host(&mut guests);
    assert_eq!(rows(&start), json!([[host.seen[0]["table"], heir["name"]]]));
    assert_eq!(start(0, "resume").finish(), Some(1));
    finish(&mut guests, 3);
}

#[test]
fn everyone_is_killed_and_resumes() {
    let hall = Loopback::new();
    let start = on_loopback(&hall);
    // With the host back first, and with the host back only after the others have gone on.
    let (mut host, [red, black, _]) = playing(&start);
    let (table, mut players) = (host.seen[0]["table"].clone(), [red, black]);
    for (made, host_first) in [(3, true), (5, false)] {
        players.iter_mut().chain([&mut host]).for_each(Peer::kill);
        let early = host_first.then(|| start(0, "resume"));
        players = [1, 2].map(|who| start(who, "resume"));
        for (seat, player) in players.iter_mut().enumerate() {
            let joined = player.expect("joined");
            assert_eq!(json!([joined["table"], joined["seat"]]), json!([table, seat]));
            assert_eq!(player.expect("state")["moves"], json!(QUICK_MATE[..made]));
        }
        play(&mut players, made..made + 1);
        host = early.unwrap_or_else(|| start(0, "resume"));
        host.expect("joined");
        play(&mut players, made + 1..made + 2);
    }
    for peer in players.iter_mut().chain([&mut host]) {
        assert_eq!(peer.expect("over")["reason"], "checkmate");
    }
}

#[test]
fn between_games_the_table_is_reopened_and_the_others_follow_to_their_seats() {
    let hall = Loopback::new();
    let start = on_loopback(&hall);
    let (mut host, mut guests) =
        gather(&start, "xiangqi --watch", ["--seat 0", "--seat 1", "--watch"]);
    guests[0].expect_where("seats", |seats| seats["watching"] == 2);
    host.kill();
    let heir = new_host(&mut guests);
    assert_eq!(heir["name"], "北风");
    assert_ne!(heir["table"], host.seen[0]["table"]);
    assert_eq!(rows(&start), json!([[heir["table"], "北风"]]));
    begin(&mut guests[..2]);
    finish(&mut guests, 0);
}

#[test]
fn a_round_of_blocks_is_void_and_its_table_is_reopened() {
    for leaves in [false, true] {
        let hall = Loopback::new();
        let start = on_loopback(&hall);
        let (mut host, mut guests) = gather(&start, "blocks --seat 0", ["--seat 2", "--seat 4"]);
        host.send("ready");
        begin(&mut guests);
        if leaves {
            host.send("leave")
        } else {
            host.kill()
        }
        let heir = new_host(&mut guests);
        assert_eq!(heir["name"], "北风");
        assert_ne!(heir["table"], host.seen[0]["table"]);
        begin(&mut guests);
        guests.iter().for_each(|guest| assert_eq!(guest.all("over")[0]["result"], "void"));
        guests[0].send("resign");
        guests.iter_mut().for_each(|guest| assert_eq!(guest.expect("over")["winners"], json!([4])));
    }
}

/// Kills the host in the game and its heir after it, and checks the table under each new host.
fn through_two_hosts(mut host: Peer, mut players: Vec<Peer>, check: impl Fn(&Value)) {
    host.kill();
    let heir = new_host(&mut players);
    check(&heir);
    finish(&mut players, 3);
    players.retain(|player| player.seen[0]["id"] != heir["id"]);
    check(&new_host(&mut players));
}

#[test]
fn a_password_survives_an_election_and_a_reopening() {
    let hall = Loopback::new();
    let (host, [red, black, _]) = playing(&on_loopback(&hall));
    through_two_hosts(host, vec![red, black], |heir| {
        let name = format!("--name {}号", heir["name"].as_str().unwrap());
        assert_eq!(turned_away(&hall, heir, &name), "password_needed");
        assert_eq!(turned_away(&hall, heir, &format!("{name} --password 绿豆")), "wrong_password");
        let code = heir["code"].as_str().unwrap();
        hall.start(&format!("join {code} {name} --watch --password 芝麻")).expect("joined");
    });
}

#[test]
fn a_ban_survives_an_election_and_a_reopening() {
    let hall = Loopback::new();
    let (mut host, [red, black, mut pest]) = playing(&on_loopback(&hall));
    let mut players = vec![red, black];
    host.send("remove 路人");
    assert_eq!(pest.finish(), Some(1));
    for player in &mut players {
        player.expect_where("seats", |seats| seats["watching"] == 1);
    }
    through_two_hosts(host, players, |heir| {
        assert_eq!(turned_away(&hall, heir, "--name 路人 --password 芝麻"), "removed");
        assert_eq!(turned_away(&hall, heir, "--name 生人 --password 芝麻"), "address_removed");
    });
}

#[test]
fn a_new_junqi_host_gets_the_layouts_only_by_consent() {
    let hall = Loopback::new();
    let (mut host, mut players) =
        gather(&on_loopback(&hall), "junqi --watch --rule players=2", ["--seat 0", "--seat 1"]);
    begin(&mut players);
    let first = players[0].expect("turn")["seat"].as_u64().unwrap() as usize;
    players[0].send("say 请");
    players[0].expect("chat");
    host.kill();
    let offer = players.each_mut().map(|player| player.expect("offer"))[0].clone();
    assert_eq!(offer["kind"], "takeover");
    let heir = offer["seat"].as_u64().unwrap() as usize;
    players[1 - heir].send("decline");
    assert_eq!(players[heir].expect("answer")["accepted"], false);
    assert_eq!(players[first].refusal("move pass"), "layouts_missing");

    players[heir].send("offer takeover");
    assert_eq!(players[1 - heir].expect("offer"), offer);
    players[1 - heir].send("accept");
    [first, 1 - first].into_iter().for_each(|seat| make_a_move(&mut players[seat]));
    players[first].expect_where("moved", |moved| moved["n"] == 2);
    players[first].send("resign");
    for player in &mut players {
        let over = player.expect("over");
        assert_eq!(json!([over["winners"], over["audit"]]), json!([[1 - first], "consistent"]));
        assert_eq!(player.all("host").len(), 1);
    }
}

#[test]
fn a_junqi_hosts_computer_players_go_on_at_its_heir() {
    let hall = Loopback::new();
    let table = "junqi --seat 0 --bot 2=random --bot 3=random";
    let (mut host, [mut guest]) = gather(&on_loopback(&hall), table, ["--auto random --games 1"]);
    host.send("ready");
    make_a_move(&mut host);
    host.expect_where("turn", |turn| turn["legal"].is_array());
    host.send("leave");
    assert_eq!(host.finish(), Some(0));
    assert_eq!(guest.expect("host")["name"], "北风");
    for seat in [2, 3, 2, 3] {
        guest.expect_where("moved", |moved| moved["seat"] == seat && moved["move"] != "pass");
    }
    assert_eq!(guest.expect("over")["audit"], "consistent");
}

#[test]
fn a_game_that_ended_during_a_crash_is_recorded_though_the_next_has_begun() {
    let hall = Loopback::new();
    let start = on_loopback(&hall);
    let (host, [guest, mut other]) = gather(&start, "xiangqi", ["--seat 1", "--watch"]);
    let mut players = [host, guest];
    begin(&mut players);
    play(&mut players, 0..2);
    let [mut host, mut guest] = players;
    guest.kill();
    host.expect("away");
    host.send("resign");
    other.expect("over");
    ["sit 1", "ready"].into_iter().for_each(|line| other.send(line));
    host.send("ready");
    other.expect("started");

    let mut back = start(1, "resume");
    let over = back.expect("over");
    assert_eq!(over["winners"], json!([1]));
    assert!(std::fs::exists(over["record"].as_str().unwrap()).unwrap());
    back.expect("started");
}

#[test]
fn a_password_that_was_not_asked_for_does_not_lock_a_reopened_table() {
    let hall = Loopback::new();
    let start = on_loopback(&hall);
    let (mut host, mut guests) = gather(&start, "morris", ["--seat 1"]);
    host.send("leave");
    let code = new_host(&mut guests)["code"].as_str().unwrap().to_owned();
    assert_eq!(start(3, &format!("join {code}")).expect("joined")["seat"], 0);
}

#[test]
fn a_waiting_guest_is_not_ended_by_its_hosts_next_table() {
    let hall = Loopback::new();
    let start = on_loopback(&hall);
    let (host, [guest]) = gather(&start, "xiangqi", ["--seat 1"]);
    let mut players = [host, guest];
    begin(&mut players);
    players[0].kill();
    players[1].expect("link");
    let mut locked = start(0, "host morris --password 绿豆");
    locked.expect("joined");
    std::thread::sleep(std::time::Duration::from_secs(1));
    locked.kill();
    players[0] = start(0, "resume");
    assert_eq!(players[1].expect("link")["up"], true);
    finish(&mut players, 0);
}
