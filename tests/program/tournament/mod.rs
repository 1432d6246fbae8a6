//! Tournaments between real programs.

mod desk;
mod faults;
mod games;

use serde_json::Value;

use crate::support::{Loopback, Peer};

/// Returns the organiser, and the tournament's code.
fn organise(hall: &Loopback, args: &str) -> (Peer, String) {
    let mut organiser = hall.start(&format!("tournament host {args} --name 社长"));
    let code = organiser.expect("tournament")["code"].as_str().unwrap().to_owned();
    (organiser, code)
}

/// Each enters before the next, so that their start numbers are in this order.
fn enter<const N: usize>(hall: &Loopback, target: &str, names: [&str; N], more: &str) -> [Peer; N] {
    names.map(|name| {
        let mut peer = hall.start(format!("tournament join {target} --name {name} {more}").trim());
        await_entry(&mut peer, name);
        peer
    })
}

pub fn await_entry(peer: &mut Peer, name: &str) {
    peer.expect_where("entrants", |it| it["names"].as_array().unwrap().contains(&name.into()));
}

/// Each row's name and points.
pub fn points(standings: &Value) -> Vec<(&str, u64)> {
    let rows = standings["rows"].as_array().unwrap().iter();
    rows.map(|row| (row["name"].as_str().unwrap(), row["points"].as_u64().unwrap())).collect()
}

/// Has the two players of a round's only board start their game. Returns them by seat.
pub fn begin(players: [&mut Peer; 2]) -> [&mut Peer; 2] {
    let mut seated = players.map(|player| {
        let seat = player.expect("joined")["seat"].as_u64().unwrap();
        player.send("ready");
        (seat, player)
    });
    seated.sort_by_key(|(seat, _)| *seat);
    seated.map(|(_, player)| {
        player.expect("started");
        player
    })
}

/// Plays these moves in turn, the first by the first of the players.
pub fn play(players: &mut [&mut Peer; 2], moves: &[&str]) {
    for (n, text) in moves.iter().enumerate() {
        players[n % 2].send(&format!("move {text}"));
        for player in players.iter_mut() {
            player.expect_where("moved", |moved| moved["move"] == *text);
        }
    }
}
