//! 步时 and 读秒 through a restart and a change of host.

use std::time::Duration;

use super::computer::{Computer, id};
use super::world::World;
use crate::games::Ending;
use crate::table::*;

/// Under each, a move made after the first few has 30 s.
const CLOCKS: [&str; 3] = ["10+0 move-limit=30", "0.01+0 countdown=30", "off move-limit=30"];
const THOUGHT: u64 = 12_000;

fn game(world: &mut World) -> Match {
    world.node(2).state().unwrap().latest.clone().unwrap()
}

/// Peer 0 hosts, and peer 1 has thought for [`THOUGHT`] over a move that it never makes.
fn thinking(clock: &str) -> World {
    let mut world = World::new(1, &[Computer::default(); 4], clock, None);
    world.play(12_000, false).unwrap();
    world.peers[1].ponders = Some(world.now + Duration::from_secs(3600));
    let turn = |world: &mut World| PublicView::default().turn(world.node(2).state().unwrap());
    for awaited in [1, 0] {
        // It must begin its turn now, so the other side has to be moving first.
        while turn(&mut world) != Some(awaited) {
            let ponders = world.peers[1].ponders.take_if(|_| awaited == 1);
            world.play(100, false).unwrap();
            world.peers[1].ponders = world.peers[1].ponders.or(ponders);
        }
    }
    assert!(game(&mut world).clocks[0].is_multiple_of(30_000) || clock.starts_with("10"));
    world.play(THOUGHT, false).unwrap();
    world
}

/// The mover has the rest of its 30 s, to within the `outage`, and then signs its loss.
#[track_caller]
fn runs_out(world: &mut World, outage: u64) {
    world.play(30_000 - THOUGHT - 1500, false).unwrap();
    assert_eq!(game(world).ending, None);
    let mut waited = 0;
    while game(world).ending.is_none() {
        assert!(waited < outage + 3000, "the move's time began again");
        world.play(100, false).unwrap();
        waited += 100;
    }
    assert_eq!(game(world).ending, Some(Ending::win("timeout", vec![1])));
    world.peers[2].ponders = world.peers[1].ponders;
    world.play(3000, false).unwrap();
    assert_eq!(world.truth.census[1], 1, "the loss on time is not confirmed");
}

#[test]
fn a_move_keeps_what_it_has_used_under_a_new_host() {
    for clock in CLOCKS {
        let mut world = thinking(clock);
        world.crash(0);
        runs_out(&mut world, 0);
        assert_ne!(world.node(2).state().unwrap().host.id, id(0));
    }
}

#[test]
fn a_move_keeps_what_it_has_used_when_its_player_restarts() {
    for clock in CLOCKS {
        let mut world = thinking(clock);
        world.crash(1);
        world.play(40_000, false).unwrap();
        world.start(1);
        world.peers[1].ponders = Some(world.now + Duration::from_secs(3600));
        runs_out(&mut world, 3000);
    }
}
