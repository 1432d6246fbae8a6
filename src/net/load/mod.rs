//! A real terminal host under as many connections as it takes, on this computer's loopback.

mod crowd;
// The suites in `tests` use the rest of it.
#[allow(dead_code)]
#[path = "../../../tests/support/peer.rs"]
mod peer;

use self::crowd::Crowd;
use self::peer::{Loopback, Peer};
use crate::ports;
use crate::table::Action;

const SPECTATORS: usize = 256;
const STRANGERS: usize = 300;
const MOST_RESIDENT_BYTES: u64 = 50_000_000;
/// Far more than the host queues for one link by itself.
const HELD_BACK_BYTES: usize = 64 * 1024;
/// How many lines one person may say at once.
const CHAT_BURST: usize = 5;
const QUICK_MATE: [&str; 7] = ["b2e2", "b7e7", "e2e6", "e7e3", "h2h4", "h7h6", "h4e4"];

fn play(players: &mut [Peer; 2], plies: std::ops::Range<usize>) {
    for n in plies {
        players[n % 2].send(&format!("move {}", QUICK_MATE[n]));
        for player in players.iter_mut() {
            assert_eq!(player.expect("moved")["move"], QUICK_MATE[n]);
        }
    }
}

fn peak_resident_bytes(process: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024
}

/// The bytes that the kernel holds on their way from one loopback port to another.
fn in_flight(from: u16, to: u16) -> usize {
    let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let queues = |local: u16, remote: u16| {
        let ends = format!("0100007F:{local:04X} 0100007F:{remote:04X} 01 ");
        let (_, rest) = table.split_once(&ends).expect("the connection is gone");
        [&rest[..8], &rest[9..17]].map(|hex| usize::from_str_radix(hex, 16).unwrap())
    };
    queues(from, to)[0] + queues(to, from)[1]
}

#[test]
#[ignore = "loads the computer, and needs the program, which `--lib` does not build"]
fn a_crowded_table_goes_on_and_stays_small() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --name red --rule clock=off");
    let address = host.expect("joined")["address"].as_str().unwrap().to_owned();
    let mut crowd = Crowd::new(address.parse().unwrap());
    crowd.add_spectator(false);
    while crowd.spectators.len() < SPECTATORS {
        crowd.add_spectator(true);
        crowd.until("a greeting", |crowd| crowd.spectators.last().unwrap().guest.is_linked());
    }
    crowd.during(|| host.expect_where("seats", |seats| seats["watching"] == SPECTATORS));
    crowd.keep_strangers(STRANGERS);

    // A newcomer takes the other seat.
    let mut players = [host, hall.start(&format!("join {address} --name black"))];
    crowd.during(|| {
        assert_eq!(players[1].expect("joined")["seat"], 1);
        players.iter_mut().for_each(|player| player.send("ready"));
        players.iter_mut().for_each(|player| drop(player.expect("started")));
        play(&mut players, 0..3);
    });

    // Everyone else talks, until the sockets to the one who never reads can take no more.
    let (mut lines, mut stuck, mut owed) = (0, 0, 0);
    while stuck + HELD_BACK_BYTES > owed {
        assert!(lines < CHAT_BURST * (SPECTATORS - 1), "{stuck} of {owed} bytes fit");
        for spectator in &mut crowd.spectators[1..] {
            spectator.guest.submit(None, Action::Say("𠮷".repeat(200)));
        }
        lines += SPECTATORS - 1;
        crowd.until("the talk", |crowd| crowd.spectators[1..].iter().all(|s| s.lines == lines));
        stuck = in_flight(crowd.table.port(), crowd.spectators[0].port());
        owed = crowd.spectators[1].bytes;
    }

    // One more comes in the middle of the game, in place of one who leaves.
    crowd.spectators.pop();
    crowd.during(|| players[0].expect_where("seats", |seats| seats["watching"] == SPECTATORS - 1));
    crowd.add_spectator(true);
    crowd.until("the latecomer", |crowd| crowd.spectators.last().unwrap().moves == 3);
    crowd.keep_strangers(STRANGERS);
    crowd.during(|| {
        play(&mut players, 3..7);
        players.iter_mut().for_each(|p| assert_eq!(p.expect("over")["reason"], "checkmate"));
    });
    crowd.until("the moves", |crowd| crowd.spectators[1..].iter().all(|s| s.moves == 7));

    // What was held back was not lost.
    assert_eq!(crowd.spectators[0].moves, 0);
    crowd.spectators[0].reads = true;
    crowd.until("the backlog", |crowd| crowd.spectators[0].moves == 7);
    assert_eq!(crowd.spectators[0].lines, lines);

    let peak = peak_resident_bytes(players[0].id());
    println!(
        "the host's peak: {:.1} MB resident; {} strangers dialled; {stuck} of {owed} bytes fitted \
         in the unread sockets",
        peak as f64 / 1e6,
        crowd.dialled,
    );
    assert!(peak < MOST_RESIDENT_BYTES);
}
