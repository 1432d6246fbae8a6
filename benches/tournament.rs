//! A Swiss event of 128 real programs: pairing, seating, and a move while 64 boards play, beside a
//! lone table's. Needs root, for network namespaces: `cargo bench --bench tournament`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use support::{Lan, Peer, long_game, on_lan, peak_megabytes, processor_time, report};

const ENTRANTS: usize = 128;
const ROUNDS: usize = 7;
const MOVES: usize = 300;
/// Between two moves at each of the other boards, as in a game of three minutes.
const PACE: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_millis(100);
const DORMITORIES: u32 = 14;
const HOST: &str = "10.77.0.1:27353";

fn main() {
    on_lan(3 + DORMITORIES, |lan| {
        let game = long_game(MOVES);
        pair_real_boards(lan);
        let lone = lone_table(lan, &game);
        event(lan, &game, lone);
    });
}

/// Later rounds are the harder ones to pair, and need no games.
fn pair_real_boards(lan: &Lan) {
    let mut desk = lan.start_as(0, "desk", &format!("tournament host xiangqi --rounds {ROUNDS}"));
    (0..ENTRANTS).for_each(|n| desk.send(&format!("add p{n}")));
    desk.expect_where("entrants", |it| it["names"].as_array().unwrap().len() == ENTRANTS);
    let mut dice = fastrand::Rng::with_seed(1);
    let round = |_| {
        let time = start(&mut desk).1;
        for board in 1..=ENTRANTS / 2 {
            desk.send(&format!("result {board} {}", ["1-0", "0-1", "draw"][dice.usize(..3)]));
        }
        desk.expect("standings");
        time
    };
    report("pairing real boards", (0..ROUNDS).map(round).collect());
}

/// Returns when it was asked for, and how long the pairing took to come.
fn start(desk: &mut Peer) -> (Instant, Duration) {
    let began = Instant::now();
    desk.send("start");
    desk.expect("paired");
    (began, desk.when - began)
}

fn lone_table(lan: &Lan, game: &[String]) -> Duration {
    let mut host = lan.start_as(0, "lone", "host xiangqi --watch");
    host.expect("joined");
    let mut players =
        [0, 1].map(|seat| lan.start_as(1 + seat, "lone", &format!("join {HOST} --seat {seat}")));
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| drop(player.expect("started")));
    report("a move at a lone table", time_moves(&mut players, game))
}

fn time_moves(players: &mut [Peer], game: &[String]) -> Vec<Duration> {
    let one = |(n, text): (usize, &String)| {
        std::thread::sleep(PAUSE);
        let began = Instant::now();
        players[n % 2].send(&format!("move {text}"));
        let other = &mut players[1 - n % 2];
        other.expect_where("moved", |moved| moved["n"] == n + 1);
        other.when - began
    };
    game.iter().enumerate().map(one).collect()
}

fn event(lan: &Lan, game: &[String], lone: Duration) {
    let mut desk = lan.start_as(0, "organiser", "tournament host xiangqi --rounds 3");
    desk.expect("tournament");
    let disks = tempfile::tempdir_in("/dev/shm").unwrap();
    // The first round pairs the top half with the bottom half, so these two meet.
    let timed = [0, ENTRANTS / 2];
    let enter = |n: usize| {
        let mut peer = match timed.iter().position(|&it| it == n) {
            Some(at) => lan.start_as(1 + at, &format!("p{n}"), &format!("tournament join {HOST}")),
            None => crowd_member(lan, disks.path(), n),
        };
        peer.expect("entrants");
        peer
    };
    let mut entrants: Vec<_> = (0..ENTRANTS).map(enter).collect();
    let (mut pairing, mut seating) = (Vec::new(), Vec::new());
    for round in 1..=3 {
        std::thread::sleep(Duration::from_secs(4));
        let (began, paired) = start(&mut desk);
        let seat = |peer: &mut Peer| {
            let joined = peer.expect("joined");
            (joined["table"].to_string(), joined["seat"].as_u64().unwrap())
        };
        let mut seated: Vec<_> = entrants.into_iter().map(|mut it| (seat(&mut it), it)).collect();
        pairing.push(paired);
        seating.extend(seated.iter().map(|(_, peer)| peer.when - began).max());
        let timed_table = seated[0].0.0.clone();
        assert!(round > 1 || timed.iter().all(|&n| seated[n].0.0 == timed_table));
        seated.sort_by_key(|((table, seat), _)| (*table != timed_table, table.clone(), *seat));
        entrants = seated.into_iter().map(|(_, peer)| peer).collect();
        entrants.iter_mut().for_each(|peer| peer.send("ready"));
        entrants.iter_mut().for_each(|peer| drop(peer.expect("started")));
        if round == 1 {
            play(&mut entrants, game, lone, desk.id());
        }
        entrants.iter_mut().step_by(2).for_each(|peer| peer.send("resign"));
        desk.expect("standings");
    }
    report("pairing programs", pairing);
    report("until the last is seated", seating);
    println!("the organiser has had {:.1} MB", peak_megabytes(desk.id()));
}

/// It stands for another computer. So it has a disk and a hall of its own, and runs only when a
/// core is free.
fn crowd_member(lan: &Lan, disks: &Path, n: usize) -> Peer {
    let mut command = lan.command(4 + n as u32 % DORMITORIES, "chrt");
    command.args(["--idle", "0", env!("CARGO_BIN_EXE_lanting"), "tournament", "join", HOST]);
    command.args(["--name", &format!("p{n}"), "--port", &(10_000 + 16 * n).to_string()]);
    command.env("LANTING_DATA_DIR", disks.join(n.to_string())).env("LANTING_NET", "lan");
    Peer::start(command)
}

/// `entrants` go by board and seat. The first board's moves are timed.
fn play(entrants: &mut [Peer], game: &[String], lone: Duration, organiser: u32) {
    let ((timed, others), done) = (entrants.split_at_mut(2), AtomicBool::new(false));
    let (began, before) = (Instant::now(), processor_time(organiser));
    let (times, plies) = std::thread::scope(|scope| {
        let crowd = scope.spawn(|| {
            let (gap, mut due) = (PACE / (others.len() / 2) as u32, Instant::now());
            let unfinished = game.iter().enumerate().take_while(|_| !done.load(Relaxed));
            let ply = |(n, text): (usize, &String)| {
                for board in others.chunks_mut(2) {
                    due += gap;
                    std::thread::sleep(due.saturating_duration_since(Instant::now()));
                    board[n % 2].send(&format!("move {text}"));
                }
            };
            unfinished.map(ply).count()
        });
        let times = time_moves(timed, game);
        done.store(true, Relaxed);
        (times, crowd.join().unwrap())
    });
    let load = (processor_time(organiser) - before).div_duration_f64(began.elapsed());
    for peer in others {
        peer.expect_where("moved", |moved| moved["n"] == plies);
    }
    let ours = report("a move among 64 boards", times);
    println!(
        "{:.2} times a lone table's, while the organiser takes {:.0}% of a core",
        ours.div_duration_f64(lone),
        100.0 * load
    );
}
