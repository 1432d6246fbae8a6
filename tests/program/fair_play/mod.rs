//! Bad Wi-Fi and firewalls neither kill a game nor decide it, between real processes.

mod clocks;
mod histories;
mod links;
mod results;
mod serving;
mod soak;
mod splits;

use std::ops::Range;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Lan, Loopback, PATIENCE, Peer, QUICK_MATE};

const NAMES: [&str; 5] = ["青竹", "北风", "小鹿", "听雨", "路人"];

/// Where the people of [`NAMES`] start their programs.
trait Campus {
    fn start(&self, who: usize, args: &str) -> Peer;

    /// A host, and a guest for each of `parts`, who come in that order.
    fn gather(&self, host: &str, parts: &[&str]) -> Vec<Peer> {
        let mut peers = vec![self.start(0, &format!("host {host}"))];
        let address = peers[0].expect("joined")["address"].as_str().unwrap().to_owned();
        for (who, part) in (1..).zip(parts) {
            peers.push(self.start(who, &format!("join {address} {part}")));
            peers[who].expect("joined");
        }
        peers
    }

    /// Red hosts, and so many moves of the quick mate are made.
    fn duel(&self, clock: &str, plies: usize) -> Vec<Peer> {
        let mut players = self.gather(&format!("xiangqi --rule clock={clock}"), &["--seat 1"]);
        begin(&mut players);
        play(&mut players, 0..plies);
        players
    }

    /// The host watches red and black. Three moves are made.
    fn refereed(&self, clock: &str) -> (Peer, Vec<Peer>) {
        let table = format!("xiangqi --watch --rule clock={clock}");
        let mut players = self.gather(&table, &["--seat 0", "--seat 1"]);
        let host = players.remove(0);
        begin(&mut players);
        play(&mut players, 0..3);
        (host, players)
    }

    /// Four players, of whom the first hosts. Each has moved.
    fn junqi(&self) -> Vec<Peer> {
        let parts = ["--seat 1", "--seat 2", "--seat 3"];
        let mut players = self.gather("junqi --seat 0 --rule move-seconds=off", &parts);
        begin(&mut players);
        play_any(&mut players, 4);
        players
    }

    /// Of each of this person's games: `winners`, `reason`, `confirmed` and `unrated`.
    fn records(&self, who: usize) -> Value {
        let mut records = self.start(who, "records");
        assert_eq!(records.finish(), Some(0));
        records
            .seen
            .iter()
            .map(|it| json!([it["winners"], it["reason"], it["confirmed"], it["unrated"]]))
            .collect()
    }

    /// Waits until each of these people has just this one game.
    #[track_caller]
    fn all_hold(&self, people: &[usize], game: Value) {
        let deadline = Instant::now() + PATIENCE;
        for &who in people {
            while self.records(who) != json!([game]) {
                assert!(Instant::now() < deadline, "{} holds {}", NAMES[who], self.records(who));
                std::thread::sleep(Duration::from_millis(200));
            }
        }
    }
}

impl Campus for Lan {
    fn start(&self, who: usize, args: &str) -> Peer {
        self.start_as(who, NAMES[who], args)
    }
}

impl Campus for Loopback {
    fn start(&self, who: usize, args: &str) -> Peer {
        Loopback::start(self, &format!("{args} --name {}", NAMES[who]))
    }
}

fn sleep(seconds: u64) {
    std::thread::sleep(Duration::from_secs(seconds));
}

fn begin(players: &mut [Peer]) {
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| drop(player.expect("started")));
}

/// These moves of the quick mate, which everyone must see.
fn play(peers: &mut [Peer], plies: Range<usize>) {
    for n in plies {
        peers[n % 2].send(&format!("move {}", QUICK_MATE[n]));
        for peer in peers.iter_mut() {
            assert_eq!(peer.expect_where("moved", |it| it["n"] == n + 1)["move"], QUICK_MATE[n]);
        }
    }
}

/// Red mates.
fn finish(peers: &mut [Peer], from: usize) {
    play(peers, from..7);
    peers.iter_mut().for_each(|peer| assert_eq!(peer.expect("over")["reason"], "checkmate"));
}

fn rated_mate() -> Value {
    json!([[0], "checkmate", true, null])
}

/// The players agree to any takeover, and move until all of them have seen so many more moves.
#[track_caller]
fn play_any(players: &mut [Peer], moves: u64) {
    let deadline = Instant::now() + PATIENCE;
    let count = |it: &Peer| it.all("moved").last().map_or(0, |moved| moved["n"].as_u64().unwrap());
    let wanted = players.iter().map(count).max().unwrap() + moves;
    let last_turn = |it: &Peer| it.all("turn").last().map(|&turn| turn.clone());
    let mut turns: Vec<_> = players.iter().map(last_turn).collect();
    let mut has_turn = vec![true; players.len()];
    while players.iter().zip(&has_turn).any(|(player, told)| count(player) < wanted || !told) {
        let last = || Value::from_iter(players.iter().map(|it| it.seen.last().cloned()));
        assert!(Instant::now() < deadline, "play stands still: {}", last());
        for (seat, player) in players.iter_mut().enumerate() {
            while let Some(event) = player.poll() {
                match event["event"].as_str().unwrap() {
                    "offer" => player.send("accept"),
                    "moved" => (turns[seat], has_turn[seat]) = (None, false),
                    "turn" => (turns[seat], has_turn[seat]) = (Some(event), true),
                    _ => {}
                }
            }
            let turn = turns[seat].take().filter(|_| count(player) < wanted);
            if let Some(text) = turn.as_ref().and_then(|turn| turn["legal"][0].as_str()) {
                player.send(&format!("move {text}"));
            }
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}
