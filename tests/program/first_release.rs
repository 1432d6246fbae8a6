//! This build with the first release, which `tools/first-release` builds from the history.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Loopback, Peer, first_release};

#[derive(Clone, Copy)]
enum Build {
    First,
    This,
}

impl Build {
    fn command(self, hall: &Loopback, args: &str) -> Command {
        let args: Vec<_> = args.split(' ').collect();
        match self {
            Self::First => hall.command_of(Path::new(first_release()), &args),
            Self::This => hall.command(&args),
        }
    }

    fn start(self, hall: &Loopback, args: &str) -> Peer {
        Peer::start(self.command(hall, args))
    }

    /// All that a command prints.
    fn run(self, hall: &Loopback, args: &str) -> Vec<Value> {
        let mut peer = self.start(hall, args);
        assert_eq!(peer.finish(), Some(0), "{args}");
        std::mem::take(&mut peer.seen)
    }
}

/// A host who only watches, and players by seat whose builds alternate.
struct Table {
    game: &'static str,
    host: Peer,
    players: Vec<Peer>,
    moves: u64,
}

impl Table {
    fn open(hall: &Loopback, game: &'static str, host: Build, players: [Build; 2]) -> Self {
        let mut host = host.start(hall, &format!("host {game} --watch --name host"));
        let id = host.expect("joined")["table"].as_str().unwrap().to_owned();
        let join = |seat: usize| {
            let mut player =
                players[seat % 2].start(hall, &format!("join {id} --seat {seat} --name p{seat}"));
            assert_eq!(player.expect("joined")["seat"], seat);
            player
        };
        let players = (0..if game == "junqi" { 4 } else { 2 }).map(join).collect();
        Self { game, host, players, moves: 0 }
    }

    fn all_expect(&mut self, event: &str) -> Vec<Value> {
        self.players.iter_mut().map(|player| player.expect(event)).collect()
    }

    fn start(&mut self) {
        self.players.iter_mut().for_each(|player| player.send("ready"));
        self.all_expect("started");
        self.all_expect(if self.game == "blocks" { "state" } else { "turn" });
        self.moves = 0;
    }

    /// In a board game, each player moves twice.
    fn play(&mut self) {
        let moves = if self.game == "blocks" { 0 } else { 2 * self.players.len() };
        for _ in 0..moves {
            let legal = |player: &Peer| player.all("turn").last()?["legal"].as_array().cloned();
            let mover = self.players.iter_mut().find(|player| legal(player).is_some()).unwrap();
            let legal = legal(mover).unwrap();
            mover.send(&format!("move {}", legal[legal.len() / 2].as_str().unwrap()));
            self.moves += 1;
            let moved = self.all_expect("moved");
            assert!(moved.iter().all(|it| *it == moved[0] && it["n"] == self.moves), "{moved:?}");
            self.all_expect("turn");
        }
    }

    /// A player's program stands still until the host has given its link up.
    fn reconnect(&mut self, seat: usize) {
        let player = &mut self.players[seat];
        player.signal("-STOP");
        std::thread::sleep(Duration::from_millis(2300));
        player.signal("-CONT");
        player.expect_where("link", |link| link["up"] == true);
    }

    fn change_host(&mut self) {
        self.host.send("leave");
        let hosts = self.all_expect("host");
        assert!(hosts.iter().all(|host| host["name"] == "p0"), "{hosts:?}");
        if self.game == "junqi" {
            for player in &mut self.players[1..] {
                player.expect_where("offer", |offer| offer["kind"] == "takeover");
                player.send("accept");
            }
            self.all_expect("turn");
        }
    }

    /// The odd seats give up.
    fn finish(&mut self) {
        self.players.iter_mut().skip(1).step_by(2).for_each(|player| player.send("resign"));
        let winners: Vec<_> = (0..self.players.len()).step_by(2).collect();
        for over in self.all_expect("over") {
            assert_eq!(over["winners"], json!(winners), "{over}");
            assert!(Path::new(over["record"].as_str().unwrap()).exists());
            assert!(self.game != "junqi" || over["audit"] == "consistent", "{over}");
        }
    }
}

/// The table passes to the other build when its host leaves.
fn play_together(game: &'static str, host: Build, other: Build) {
    let hall = Loopback::new();
    let mut table = Table::open(&hall, game, host, [other, host]);
    table.start();
    table.play();
    let listed = other.run(&hall, "list --wait 1");
    assert_eq!((&listed[0]["playing"], &listed[0]["supported"]), (&json!(true), &json!(true)));
    // The heir is whoever has been there longest, so the last to come back must not be p0.
    table.reconnect(table.players.len() - 2);
    table.reconnect(1);
    table.play();
    if game == "blocks" {
        // A round does not outlive its host.
        table.finish();
        table.change_host();
        table.start();
    } else {
        table.change_host();
    }
    table.play();
    table.reconnect(1);
    table.play();
    table.finish();
}

macro_rules! together {
    ($($game:ident),*) => {$(
        mod $game {
            use super::{Build::*, play_together};

            #[test]
            #[ignore = "builds the first release"]
            fn hosted_by_the_first_release() {
                play_together(stringify!($game), First, This);
            }

            #[test]
            #[ignore = "builds the first release"]
            fn hosted_by_this_build() {
                play_together(stringify!($game), This, First);
            }
        }
    )*};
}

together!(xiangqi, junqi, morris, blocks);

/// Whether `new` says all that `old` does.
fn keeps(new: &Value, old: &Value) -> bool {
    match old.as_object() {
        Some(fields) => fields.iter().all(|(name, old)| keeps(&new[name], old)),
        None => new == old,
    }
}

#[test]
#[ignore = "builds the first release"]
fn its_data_folder_opens_whole_and_its_unfinished_game_goes_on() {
    let hall = Loopback::new();
    for game in ["xiangqi", "junqi", "morris", "blocks"] {
        let mut table = Table::open(&hall, game, Build::First, [Build::First; 2]);
        table.start();
        table.play();
        table.finish();
    }
    let mut unfinished = Table::open(&hall, "xiangqi", Build::First, [Build::First; 2]);
    unfinished.start();
    unfinished.play();
    unfinished.host.expect_where("moved", |moved| moved["n"] == 4);
    drop(unfinished);

    let records = Build::First.run(&hall, "records --name p0");
    assert_eq!(records.len(), 4);
    let replays = records.iter().map(|it| format!("replay {}", it["record"].as_str().unwrap()));
    let commands =
        ["records --name p0", "heroes --name p0", "profile list", "layouts junqi --name p0"];
    for command in commands.map(String::from).into_iter().chain(replays) {
        let (old, new) = (Build::First.run(&hall, &command), Build::This.run(&hall, &command));
        assert!(!old.is_empty() && old.len() == new.len(), "{command}");
        assert!(new.iter().zip(&old).all(|(new, old)| keeps(new, old)), "{new:?}\n{old:?}");
    }

    let resume = |name| Build::This.start(&hall, &format!("resume --name {name}"));
    let (host, players) = (resume("host"), ["p0", "p1"].map(resume).into());
    let mut table = Table { game: "xiangqi", host, players, moves: 4 };
    assert!(table.all_expect("state").iter().all(|it| it["moves"].as_array().unwrap().len() == 4));
    table.all_expect("turn");
    table.play();
    table.finish();
}

#[test]
#[ignore = "builds the first release"]
fn a_game_that_it_stored_twice_counts_once() {
    let hall = Loopback::new();
    let mut table = Table::open(&hall, "xiangqi", Build::First, [Build::First; 2]);
    table.start();
    table.play();
    table.finish();
    table.change_host();
    table.start();
    table.play();
    drop(table);
    // Signing in recovers records from the journal.
    Build::First.run(&hall, "people --wait 0 --name p0");
    assert_eq!(Build::First.run(&hall, "records --name p0").len(), 2);
    assert_eq!(Build::This.run(&hall, "records --name p0").len(), 1);
}

#[test]
#[ignore = "builds the first release"]
fn it_is_told_to_update_for_a_tournament() {
    let hall = Loopback::new();
    let mut organiser = Build::This.start(&hall, "tournament host xiangqi --name host");
    let code = organiser.expect("tournament")["code"].as_str().unwrap().to_owned();
    let listed = Build::First.start(&hall, "list --follow").expect("table");
    assert_eq!((&listed["code"], &listed["supported"]), (&json!(code), &json!(false)));
    let refusal = Build::First.command(&hall, &format!("join {code} --name old")).output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("[update_here]"), "{refusal:?}");
}

#[test]
#[ignore = "builds the first release"]
fn it_lists_a_game_that_it_lacks_and_is_turned_away_from_it() {
    let hall = Loopback::new();
    let mut table = Table::open(&hall, "gomoku", Build::This, [Build::This; 2]);
    table.start();
    table.play();
    let listed = Build::First.run(&hall, "list --wait 1").remove(0);
    assert_eq!((&listed["game"], &listed["supported"]), (&json!("gomoku"), &json!(false)));
    let join = format!("join {} --watch --name old", listed["id"].as_str().unwrap());
    let refusal = Build::First.command(&hall, &join).output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("[unknown_game]"), "{refusal:?}");
    table.play();
    table.finish();
}

#[test]
#[ignore = "builds the first release"]
fn it_is_told_to_update_for_the_modern_style_and_plays_once_the_table_is_classic() {
    let hall = Loopback::new();
    let mut host = Build::This.start(&hall, "host blocks --name host --rule style=modern");
    let code = host.expect("joined")["code"].as_str().unwrap().to_owned();
    host.send("handicap 3");
    assert_eq!(Build::First.start(&hall, "list --follow").expect("table")["supported"], false);
    let join = format!("join {code} --name old --auto 1");
    let refusal = Build::First.command(&hall, &join).output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("[update_here]"), "{refusal:?}");

    host.send("rule style=classic");
    host.expect("rules");
    let mut old = Build::First.start(&hall, &join);
    assert_eq!(old.expect("seats")["teams"][0], "free");
    assert_eq!(host.refusal("rule style=modern"), "peer_too_old");
    host.send("ready");
    host.expect("started");
    host.send("resign");
    assert_eq!(old.expect("over")["winners"], json!([1]));
}

#[test]
#[ignore = "builds the first release"]
fn it_plays_a_grade_and_as_the_new_host_plays_on_for_it() {
    let hall = Loopback::new();
    let mut host =
        Build::This.start(&hall, "host xiangqi --watch --bot 1=g3 --name host --lang en");
    let code = host.expect("joined")["code"].as_str().unwrap().to_owned();
    host.expect_where("seats", |seats| seats["seats"][1].is_string());
    let mut lister = Build::First.start(&hall, "list --follow");
    assert_eq!(
        lister.expect_where("table", |it| it["seats"][1] == "Bot grade 3")["supported"],
        true
    );
    let mut old = Build::First.start(&hall, &format!("join {code} --name old"));
    let mut watcher = Build::First.start(&hall, &format!("join {code} --watch --name watcher"));
    watcher.expect("joined");
    old.expect("joined");
    old.send("ready");
    old.expect("started");
    old.send("move h2e2");
    old.expect_where("moved", |moved| moved["n"] == 2);
    watcher.expect_where("moved", |moved| moved["n"] == 2);

    host.send("leave");
    assert_eq!(old.expect("host")["name"], "old");
    old.send("move h0g2");
    old.expect_where("moved", |moved| moved["n"] == 4);
    old.send("resign");
    let record = old.expect("over")["record"].as_str().unwrap().to_owned();
    for build in [Build::First, Build::This] {
        let replay = Value::from(build.run(&hall, &format!("replay {record}")));
        assert!(replay.to_string().contains("Bot grade 3"), "{replay}");
    }
}

#[test]
#[ignore = "builds the first release"]
fn a_grade_plays_for_a_guest_at_its_table() {
    let hall = Loopback::new();
    let mut host = Build::First.start(&hall, "host xiangqi --auto 1 --name host");
    let code = host.expect("joined")["code"].as_str().unwrap().to_owned();
    let _guest = Build::This.start(&hall, &format!("join {code} --auto g2 --name new"));
    host.expect_where("moved", |moved| moved["n"] == 6);
}
