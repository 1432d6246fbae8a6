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
fn an_absent_players_clock_stops_for_a_minute_in_all() {
    let mut rig = away();
    rig.wait(40_000);
    rig.connect(1);
    rig.act(1, Action::Move("h7e7".into())).unwrap();
    assert_eq!((rig.game().clocks[1], rig.game().grace[1]), (59_999, 20_000));

    rig.moves("e2e6");
    rig.cut(1);
    rig.wait(1);
    rig.wait(20_000 + 59_997);
    assert_eq!((rig.game().grace[1], &rig.game().ending), (0, &None));
    rig.wait(2);
    assert_eq!(rig.game().ending, Some(Ending::win("timeout", vec![0])));
}

#[test]
fn the_clocks_stand_still_while_the_host_sleeps() {
    let mut rig = Rig::playing(&["clock=1+0"], Options::default());
    rig.moves("h2e2");
    rig.now += std::time::Duration::from_secs(600);
    rig.host.handle_timeout(rig.now);
    rig.connect(1);
    rig.act(1, Action::Move("h7e7".into())).unwrap();
    assert_eq!((rig.game().clocks[1], rig.game().grace[1]), (60_000, 60_000));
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
