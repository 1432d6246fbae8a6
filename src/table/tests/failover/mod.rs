//! Whole tables of real nodes in virtual time, on a seeded network that fails in every way.

mod cases;
mod clocks;
mod computer;
mod faults;
mod links;
mod peer;
mod recovery;
mod results;
mod world;

use std::ops::Range;

use self::computer::{Computer, Door};
use self::world::{Flaw, World};

const COUNTED: [&str; 10] = [
    "moves",
    "takeovers",
    "handovers",
    "reopened tables",
    "crashes",
    "confirmed claims",
    "confirmed losses on time",
    "other confirmed results",
    "claims that were not confirmed",
    "games resumed behind firewalls",
];

/// A table whose founder can be called. In half of them some others cannot, and in a quarter some
/// have the first release. In a fifth some play on phones. Some have 步时 or 读秒.
fn gather(seed: u64, flaw: Option<Flaw>) -> World {
    let mut lots = fastrand::Rng::with_seed(!seed);
    let (voters, walls, mixed) = (2 + seed as usize % 4, lots.bool(), lots.u8(..4) == 0);
    let computer = |who| Computer {
        door: [Door::Open, Door::Firewall, Door::Nat, Door::Open]
            [if walls && who > 0 { lots.usize(..4) } else { 0 }],
        first_release: mixed && lots.u8(..3) == 0,
        phone: seed % 5 == 4 && seed >> (3 + who) & 1 == 1,
        clock_stops: lots.bool(),
        ..Computer::default()
    };
    let computers: Vec<_> = (0..=voters).map(computer).collect();
    let clocks = if voters <= 3 { ["0.2+0", "10+0"] } else { ["6", "30"] };
    let newer = ["0.02+1 countdown=3", "10+0 move-limit=3", "0.1+0 move-limit=12 countdown=11"];
    let clock = match lots.usize(..2) {
        1 if voters <= 3 && !mixed && !seed.is_multiple_of(3) => newer[lots.usize(..3)],
        older => clocks[older],
    };
    World::new(seed, &computers, clock, flaw)
}

/// Faults for a while, in some runs an absence long enough for a claim, and then peace. Returns
/// what was counted, or the promise that was broken.
fn run(seed: u64, flaw: Option<Flaw>) -> Result<[u64; COUNTED.len()], String> {
    let mut world = gather(seed, flaw);
    let calm = world.lots.u64(..3) * 400;
    world.play(calm, false)?;
    if world.lots.u8(..5) == 0 {
        world.play(1500, false)?;
        world.impatient = true;
        let away = world.lots.u64(58_000..76_000);
        world.keep_away(away);
        let first = world.lots.u64(..away);
        world.play(first, false)?;
        if world.lots.bool() {
            world.keep_away(away);
        }
        world.play(away - first + 2000, false)?;
    }
    let storm = world.lots.u64(4_000..16_000);
    world.play(storm, true)?;
    let walled = world.peers.iter().any(|peer| peer.computer.door != Door::Open);
    let resumed = walled && world.resume_behind_firewalls()?;
    world.recover()?;
    world.meet_again()?;
    world.count_refused_claims();
    let counts = [&world.census()[..], &world.truth.census, &[resumed.into()]].concat();
    Ok(std::array::from_fn(|at| counts[at]))
}

fn survives(seeds: Range<u64>) {
    let share = |first: u64, step: usize| {
        let (mut totals, mut broken) = ([0; COUNTED.len()], Vec::new());
        for seed in (first..seeds.end).step_by(step) {
            match run(seed, None) {
                Ok(counts) => (0..).zip(counts).for_each(|(at, count)| totals[at] += count),
                Err(why) => broken.push(format!("seed {seed}: {why}")),
            }
            if broken.len() >= 4 {
                break;
            }
        }
        (totals, broken)
    };
    // An odd count, so that each thread gets tables of every size.
    let shares = std::thread::scope(|scope| {
        [0, 1, 2]
            .map(|n| scope.spawn(move || share(seeds.start + n, 3)))
            .map(|it| it.join().unwrap())
    });
    let broken: Vec<_> = shares.iter().flat_map(|(_, broken)| broken.clone()).collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    let runs = seeds.end - seeds.start;
    for (at, name) in COUNTED.iter().enumerate() {
        let total: u64 = shares.iter().map(|(totals, _)| totals[at]).sum();
        println!("{total} {name} in {runs} runs");
        assert!(total > runs / 500, "the runs were too tame");
    }
}

#[test]
fn no_fork_no_stall_and_no_unfair_result() {
    survives(0..1500);
}

/// Runs that only one in many thousands is like.
#[test]
fn rare_runs() {
    // A kill between a result's case and its record; a host back without its voters; a first
    // release that alone could host.
    for seed in [20_032, 27_897, 53_071, 55_023, 54_661] {
        assert_eq!(run(seed, None).err(), None, "seed {seed}");
    }
}

#[test]
#[ignore = "takes some minutes"]
fn no_fork_no_stall_and_no_unfair_result_at_length() {
    survives(0..10_000);
}

#[test]
#[ignore = "takes some minutes"]
fn a_hundred_thousand_runs() {
    survives(0..100_000);
}

#[test]
fn each_broken_rule_is_noticed() {
    for (flaw, sign) in [
        (Flaw::QuorumOfOne, "fork"),
        (Flaw::SavedEarly, "fork"),
        (Flaw::SignsAnyClaim, "unfair"),
        (Flaw::IgnoresReach, "stall behind firewalls"),
    ] {
        let shows = |seed| run(seed, Some(flaw)).is_err_and(|broken| broken.starts_with(sign));
        assert!((0..1000).any(shows), "{flaw:?} went unnoticed");
    }
}
