use super::rig::{HOST, Rig};
use crate::games::Ending;
use crate::table::*;

fn away() -> Rig {
    let mut rig = Rig::playing(&["clock=1+0"], Options::default());
    rig.moves("h2e2");
    rig.cut(1);
    rig.wait(1);
    rig
}

#[test]
fn an_absent_players_clock_stands_and_never_runs_out() {
    let mut rig = away();
    rig.wait(200_000);
    assert_eq!((rig.game().grace[1], &rig.game().ending), (0, &None));
    rig.connect(1);
    rig.act(1, Action::Move("h7e7".into())).unwrap();
    assert_eq!(rig.game().clocks[1], 60_000);
}

#[test]
fn each_absence_gets_a_minute_until_they_add_up_to_three() {
    let mut rig = away();
    for (grace, stays_away) in [(60, 50), (60, 50), (60, 50), (30, 25), (20, 19), (20, 19)] {
        assert_eq!(rig.game().grace[1], grace * 1000);
        rig.wait(stays_away * 1000);
        rig.refuses(HOST, Action::Claim, "grace_running");
        rig.connect(1);
        rig.settle();
        rig.cut(1);
        rig.wait(1);
    }
    rig.wait(20_000);
    rig.act(HOST, Action::Claim).unwrap();
}

#[test]
fn a_host_without_a_network_offers_no_claim_and_counts_no_absence() {
    let mut rig = away();
    rig.host.set_surroundings(Surroundings { wall: 0, online: false }, Capabilities::OURS);
    rig.wait(100_000);
    rig.refuses(HOST, Action::Claim, "no_network");
    rig.host.set_surroundings(Surroundings::default(), Capabilities::OURS);
    rig.wait(59_000);
    rig.refuses(HOST, Action::Claim, "grace_running");
    rig.wait(1000);
    rig.act(HOST, Action::Claim).unwrap();
}

/// Black's program says that it has used `said` of `seen` milliseconds. Returns what is charged.
fn charged(seen: u64, stall: u64, said: u32) -> u32 {
    let mut rig = Rig::playing(&["clock=1+0"], Options::default());
    rig.members[1].guest.set_capabilities(Capabilities::OURS);
    rig.connect(1);
    rig.moves("h2e2");
    let game = rig.game().stamp.unwrap().id.index;
    let say = |rig: &mut Rig, ms| {
        let thought = Thought { game, turn: TurnId { undos: 0, plies: 1 }, ms };
        rig.members[1].guest.set_thought(Some(thought), true);
        rig.settle();
    };
    for passed in (500..=seen - stall).step_by(500) {
        rig.wait(500);
        say(&mut rig, said.min(passed as u32));
    }
    if stall > 0 {
        rig.cut(1);
        rig.wait(stall);
        say(&mut rig, said);
        rig.connect(1);
    }
    rig.act(1, Action::Move("h7e7".into())).unwrap();
    60_000 - rig.game().clocks[1]
}

#[test]
fn a_movers_own_measure_counts_within_the_outage_and_a_round_trip() {
    assert_eq!(charged(5000, 0, 4600), 4600);
    assert_eq!(charged(9000, 8000, 1000), 1000);
    // Thought while the link was down, and a program that says too little.
    assert_eq!(charged(9000, 8000, 7000), 7000);
    assert_eq!(charged(20_000, 4000, 0), 15_000);
}

#[test]
fn a_move_made_without_a_link_is_not_played_in_another_position() {
    let mut rig = away();
    rig.connect(1);
    rig.act(1, Action::Move("h7e7".into())).unwrap();
    rig.cut(1);
    rig.members[1].guest.submit(None, Action::Move("b9c7".into()));
    rig.act(HOST, Action::Move("e2e6".into())).unwrap();
    rig.connect(1);
    rig.wait(1000);
    let refusal = Some(crate::reason::Reason::new("position_changed"));
    assert!(rig.members[1].news.contains(&News::Done { refusal }) && rig.game().plies.len() == 3);
}

#[test]
fn the_clocks_stand_still_while_the_host_sleeps() {
    let mut rig = Rig::playing(&["clock=1+0"], Options::default());
    rig.moves("h2e2");
    rig.now += std::time::Duration::from_secs(600);
    rig.host.handle_timeout(rig.now);
    rig.connect(1);
    rig.act(1, Action::Move("h7e7".into())).unwrap();
    assert_eq!((rig.game().clocks[1], rig.game().next_grace(1)), (60_000, GRACE));
}

#[test]
fn a_game_can_be_claimed_only_by_a_player_and_once_the_grace_is_out() {
    let mut rig = Rig::playing(&[], Options::default());
    rig.refuses(HOST, Action::Claim, "nobody_away");
    rig = away();
    rig.wait(59_999);
    rig.refuses(HOST, Action::Claim, "grace_running");
    rig.wait(1);
    rig.refuses(2, Action::Claim, "not_seated");
    rig.act(HOST, Action::Claim).unwrap();
    assert_eq!(
        (&rig.game().ending, &rig.game().claimed),
        (&Some(Ending::win("claimed", vec![0])), &vec![1])
    );
}

#[test]
fn a_restored_host_neither_loses_nor_repeats_a_command() {
    for saved in [false, true] {
        let mut rig = Rig::playing(&["clock=1+0"], Options::default());
        rig.wait(5000);
        rig.moves("h2e2");
        rig.members[1].guest.submit(None, Action::Say("就一遍".into()));
        rig.members[1].guest.submit(None, Action::Move("h7e7".into()));
        while rig.step_up(1) {}
        if saved {
            rig.sync();
        }
        rig.crash();
        rig.settle();
        let said = rig.journal.iter().filter(|entry| matches!(entry.event, Event::Said { .. }));
        assert_eq!(
            (said.count(), rig.game().plies.len(), &rig.game().clocks),
            (1, 2, &vec![55_000, 60_000])
        );
        assert!(
            !rig.members[1].news.iter().any(|news| matches!(news, News::Done { refusal: Some(_) }))
        );
        rig.moves("e2e6");
        assert_eq!(rig.members[2].state.as_ref().unwrap().latest, rig.state().latest);
    }
}
