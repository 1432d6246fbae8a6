//! Single stories of a change of host.

use super::computer::{Computer, id};
use super::world::World;
use crate::games::Ending;
use crate::table::*;

/// A game that is some moves old.
fn playing(voters: usize) -> World {
    let mut world = World::new(1, &vec![Computer::default(); voters + 1], "off", None);
    world.play(8000, false).unwrap();
    assert!(plies(&mut world, 1) > 2);
    world
}

fn state(world: &mut World, who: usize) -> &TableState {
    world.node(who).state().unwrap()
}

fn plies(world: &mut World, who: usize) -> usize {
    state(world, who).latest.as_ref().unwrap().plies.len()
}

#[test]
fn of_two_voters_neither_takes_over() {
    let mut world = playing(2);
    world.crash(0);
    world.play(30_000, false).unwrap();
    assert!(world.node(1).host().is_none() && !world.peers[1].linked);
}

#[test]
fn a_cut_off_host_takes_no_move_and_comes_back_as_a_guest() {
    let mut world = playing(3);
    (1..4).for_each(|other| (world.cut[0][other], world.cut[other][0]) = (true, true));
    world.play(2000, false).unwrap();
    assert!(world.node(0).host().is_none() && !world.peers[0].linked);
    world.play(3000, false).unwrap();
    assert_eq!([1, 2, 3].map(|who| state(&mut world, who).host.id), [id(1); 3]);
    world.recover().unwrap();
    assert_eq!((state(&mut world, 0).host.id, world.node(0).table()), (id(1), Some(Id([0; 12]))));
}

#[test]
fn bans_pass_to_the_new_host() {
    let mut world = playing(3);
    world.node(0).guest.submit(None, Action::Remove(id(3)));
    assert!(world.play(1000, false).unwrap_err().contains("removed"));
    world.crash(3);
    world.crash(0);
    world.play(5000, false).unwrap();
    let barred = |who| world.node(who).host().is_some_and(|host| host.bars([10, 0, 0, 3].into()));
    assert!([1, 2].into_iter().any(barred));
    world.start(3);
    assert!(world.play(2000, false).unwrap_err().contains("removed"));
}

#[test]
fn no_layout_reaches_a_new_host_until_everyone_agrees() {
    let mut world = playing(5);
    world.peers[4].consents = false;
    world.crash(0);
    world.play(10_000, false).unwrap();
    let before = plies(&mut world, 1);
    assert_eq!(state(&mut world, 1).running().unwrap().missing.len(), 3);
    world.peers[4].consents = true;
    world.node(2).guest.submit(None, Action::Offer(OfferKind::Takeover));
    world.play(6000, false).unwrap();
    assert!(
        state(&mut world, 1).running().unwrap().missing.is_empty() && plies(&mut world, 1) > before
    );
}

#[test]
fn a_dead_hosts_army_is_waited_for_and_then_put_out() {
    let mut world = playing(4);
    world.crash(0);
    world.play(66_000, false).unwrap();
    assert_eq!(state(&mut world, 2).running().unwrap().missing, [0]);
    let before = plies(&mut world, 2);
    world.node(2).guest.submit(None, Action::Claim);
    world.play(8000, false).unwrap();
    assert_eq!(state(&mut world, 2).running().unwrap().claimed, [0]);
    assert!(plies(&mut world, 2) > before + 2);
}

#[test]
fn the_computer_stands_in_until_the_player_returns() {
    let mut world = playing(2);
    world.crash(1);
    world.play(63_000, false).unwrap();
    world.node(0).guest.submit(None, Action::Relieve("电脑".into()));
    world.play(500, false).unwrap();
    assert!(state(&mut world, 0).is_bot(1) && state(&mut world, 0).running().unwrap().relieved);
    world.start(1);
    world.recover().unwrap();
    assert!(state(&mut world, 0).holds(id(1), 1));
}

#[test]
fn a_copy_goes_on_from_the_final_moves_under_a_new_id() {
    let mut world = playing(2);
    world.crash(0);
    world.play(60_000, false).unwrap();
    let before = plies(&mut world, 1);
    world.reopen(1);
    world.play(2000, false).unwrap();
    world.node(1).guest.submit(None, Action::Claim);
    world.play(500, false).unwrap();
    assert_eq!(world.node(2).table(), Some(Id([1; 12])));
    let game = state(&mut world, 2).latest.clone().unwrap();
    assert!(game.copied && game.plies.len() >= before);
    assert_eq!(game.ending, Some(Ending::win("claimed", vec![1])));
}

#[test]
fn a_blinking_link_does_not_lead_to_a_stale_copy() {
    let mut world = playing(4);
    let cut_off = |world: &mut World, who: usize, cut| {
        (0..5).for_each(|other| (world.cut[who][other], world.cut[other][who]) = (cut, cut));
    };
    cut_off(&mut world, 3, true);
    world.play(4000, false).unwrap();
    world.reopen(3);
    cut_off(&mut world, 3, false);
    (world.cut[0][1], world.cut[1][0]) = (true, true);
    world.play(10_000, false).unwrap();
    assert_eq!(world.node(1).table(), Some(Id([0; 12])));
}

#[test]
fn refused_commitments_do_not_push_the_running_games_layout_out() {
    let mut world = playing(4);
    let game = state(&mut world, 1).running().unwrap().clone();
    let seat = usize::from(state(&mut world, 1).seat_of(id(1)).unwrap());
    for salt in 0..40 {
        world.node(1).commit(Layout { text: "refused".into(), salt: Id([salt; 16]) });
        world.play(300, false).unwrap();
    }
    world.crash(1);
    world.start(1);
    let now = world.now;
    world.node(1).settle(now);
    let Some(News::Layouts(visible)) = world.node(1).poll_news() else { panic!("no layouts") };
    assert!(!game.seals.is_empty() && visible.layouts[seat].is_some());
}
