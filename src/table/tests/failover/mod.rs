//! Whole tables of real nodes in virtual time, on a seeded network that fails in every way.

mod cases;
mod faults;
mod links;
mod peer;
mod recovery;
mod world;

use self::world::{Flaw, World};

/// Faults for a while, then peace. Returns the world, or the promise that was broken.
fn run(seed: u64, flaw: Option<Flaw>) -> Result<World, String> {
    let mut world = World::new(seed, 2 + seed as usize % 4, flaw);
    let calm = world.lots.u64(..3) * 400;
    world.play(calm, false)?;
    let storm = world.lots.u64(4_000..16_000);
    world.play(storm, true)?;
    world.recover()?;
    Ok(world)
}

fn survives(seeds: std::ops::Range<u64>) {
    let (runs, mut totals, mut broken) = (seeds.end - seeds.start, [0; 5], Vec::new());
    for seed in seeds {
        let world = match run(seed, None) {
            Ok(world) => world,
            Err(why) => {
                broken.push(format!("seed {seed}: {why}"));
                assert!(broken.len() < 8, "{}", broken.join("\n"));
                continue;
            }
        };
        (0..).zip(world.census()).for_each(|(at, count)| totals[at] += count);
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    let [moves, takeovers, handovers, copies, crashes] = totals;
    println!(
        "{runs} runs: {moves} moves, {takeovers} takeovers, {handovers} handovers, \
         {copies} reopened tables, {crashes} crashes"
    );
    assert!(totals.iter().all(|&count| count > runs / 50), "the runs were too tame");
}

#[test]
fn no_fork_no_lost_move_and_no_stall() {
    // That seed crashes a host between revealing the layouts and ending the game.
    assert_eq!(run(22426, None).err(), None);
    survives(0..1000);
}

#[test]
#[ignore = "takes some minutes"]
fn a_hundred_thousand_runs() {
    survives(0..100_000);
}

#[test]
fn a_broken_quorum_rule_or_disk_write_is_noticed() {
    for flaw in [Flaw::QuorumOfOne, Flaw::SavedEarly] {
        let forks = |seed| run(seed, Some(flaw)).is_err_and(|broken| broken.starts_with("fork"));
        assert!((0..1000).any(forks), "{flaw:?} went unnoticed");
    }
}
