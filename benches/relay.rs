//! A move from one guest, through the host, to another, beside a bare TCP relay that syncs the disk
//! as often. Needs root, for network namespaces: `cargo bench --bench relay`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use support::{Lan, PATIENCE, Peer, long_game, on_lan, peak_megabytes, report};

const MOVES: usize = 300;
/// Long enough for 250 spectators on two cores to deal with a move before the next.
const PAUSE: Duration = Duration::from_millis(100);
const GALLERIES: u32 = 10;
/// Makes this program a part of the bare relay: `host` or `guest`.
const BARE: &str = "LANTING_BARE_RELAY";
const HOST: &str = "10.77.0.1:27353";
const BARE_HOST: &str = "10.77.0.1:7000";

fn main() {
    match std::env::var(BARE).as_deref() {
        Ok("host") => bare_host(),
        Ok(_) => bare_guest(),
        Err(_) => on_lan(3 + GALLERIES, |lan| {
            let game = long_game(MOVES);
            [0, 25, 250].into_iter().for_each(|spectators| measure(lan, &game, spectators));
        }),
    }
}

fn measure(lan: &Lan, game: &[String], spectators: u32) {
    let start = |at, args: &str| lan.start_as(at, &format!("p{spectators}"), args);
    let mut host = start(0, "host xiangqi --watch --rule clock=off");
    host.expect("joined");
    // They come first, which is the harder case for the players.
    let crowd: Vec<_> = (0..spectators).map(|n| watch(lan, spectators + n)).collect();
    let mut players = [0, 1].map(|seat| start(1 + seat, &format!("join {HOST} --seat {seat}")));
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| drop(player.expect("started")));

    let bare = |at, part| {
        let mut command = lan.command(at, std::env::current_exe().unwrap().to_str().unwrap());
        command.env(BARE, part).current_dir(lan.folder(at));
        let mut peer = Peer::start(command);
        peer.expect("up");
        peer
    };
    let (_host, mut guests) = (bare(1, "host"), [bare(2, "guest"), bare(3, "guest")]);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for (n, text) in game.iter().enumerate() {
        for (pair, times) in [(&mut guests, &mut theirs), (&mut players, &mut ours)] {
            std::thread::sleep(if spectators > 0 { PAUSE } else { PAUSE / 4 });
            let began = Instant::now();
            pair[n % 2].send(&format!("move {text}"));
            let other = &mut pair[1 - n % 2];
            other.expect_where("moved", |moved| moved["move"] == **text);
            times.push(other.when - began);
        }
    }
    for (mut spectator, output) in crowd {
        await_text(&output, &format!("\"n\":{MOVES},"));
        assert_eq!(fs::read_to_string(output).unwrap().matches("\"moved\"").count(), MOVES);
        spectator.kill().and_then(|()| spectator.wait()).unwrap();
    }
    let theirs = report(&format!("{spectators} spectators: bare relay"), theirs);
    let ours = report(&format!("{spectators} spectators: Lanting"), ours);
    let (ratio, megabytes) = (ours.div_duration_f64(theirs), peak_megabytes(host.id()));
    println!("{spectators} spectators: {ratio:.2} times the relay; the host has {megabytes:.1} MB");
}

/// A spectator stands for another computer, so it runs only when a core is free. It has a hall of
/// its own, so that hundreds do not greet each other on those cores either.
fn watch(lan: &Lan, n: u32) -> (Child, PathBuf) {
    let folder = lan.folder(100 + n);
    let output = folder.with_extension("json");
    let mut command = lan.command(4 + n % GALLERIES, "chrt");
    command.args(["--idle", "0", env!("CARGO_BIN_EXE_lanting"), "join", "--watch", "--json"]);
    command.args([HOST, "--port", &(10_000 + 16 * n).to_string()]);
    command.env("LANTING_DATA_DIR", folder).env("LANTING_NET", "lan");
    let child = command.stdin(Stdio::piped()).stdout(File::create(&output).unwrap()).spawn();
    await_text(&output, "\"joined\"");
    (child.unwrap(), output)
}

fn await_text(path: &Path, text: &str) {
    let deadline = Instant::now() + PATIENCE;
    while !fs::read_to_string(path).unwrap().contains(text) {
        assert!(Instant::now() < deadline, "{text} never came to {}", path.display());
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Syncs each line to the disk, and then passes it on.
fn relay(from: impl Read, mut to: impl FnMut(&str)) {
    let mut journal = File::options().create(true).append(true).open("bare").unwrap();
    for line in BufReader::new(from).lines().map_while(Result::ok) {
        journal.write_all(line.as_bytes()).and_then(|()| journal.sync_data()).unwrap();
        to(&line);
    }
}

fn send(mut stream: &TcpStream, line: &str) {
    stream.write_all(format!("{line}\n").as_bytes()).unwrap();
}

fn bare_host() {
    let listener = TcpListener::bind(BARE_HOST).unwrap();
    println!(r#"{{"event":"up"}}"#);
    let [a, b] = [(); 2].map(|()| listener.accept().unwrap().0);
    [&a, &b].iter().for_each(|stream| stream.set_nodelay(true).unwrap());
    std::thread::scope(|scope| {
        scope.spawn(|| relay(&a, |line| send(&b, line)));
        relay(&b, |line| send(&a, line));
    });
}

fn bare_guest() {
    let stream = TcpStream::connect(BARE_HOST).unwrap();
    stream.set_nodelay(true).unwrap();
    println!(r#"{{"event":"up"}}"#);
    let show = |line: &str| println!(r#"{{"event":"moved","move":"{}"}}"#, &line["move ".len()..]);
    std::thread::scope(|scope| {
        scope.spawn(|| relay(&stream, show));
        std::io::stdin().lines().map_while(Result::ok).for_each(|line| send(&stream, &line));
    });
}
