//! 步时, 读秒, odds and friendly tables.

use super::rig::{HOST, Rig, id};
use crate::games::{Ending, Rules};
use crate::table::*;

fn playing(rules: &str) -> Rig {
    Rig::playing(&rules.split(' ').collect::<Vec<_>>(), Options::default())
}

/// The seat to move must lose on time after just so long.
#[track_caller]
fn runs_out_in(rig: &mut Rig, ms: u64, winner: u8) {
    rig.wait(ms - 1);
    assert_eq!(rig.game().ending, None);
    rig.wait(1);
    assert_eq!(rig.game().ending, Some(Ending::win("timeout", vec![winner])));
}

fn configure(rig: &mut Rig, rules: &str) {
    let rules = Rules::parse(rules.split(' ')).unwrap();
    rig.act(HOST, Action::Configure { rules, options: Options::default() }).unwrap();
}

/// Only a program that knows these rules is let in.
fn duel(rules: &str) -> Rig {
    let mut rig = Rig::new("xiangqi", &[], Options::default());
    rig.join("北风", Wish::Any);
    configure(&mut rig, rules);
    rig.all_ready();
    rig
}

#[test]
fn no_move_may_take_longer_than_the_limit() {
    let mut rig = playing("clock=10+0 move-limit=30");
    rig.wait(29_000);
    rig.moves("h2e2");
    assert_eq!(rig.game().clocks, [571_000, 600_000]);
    runs_out_in(&mut rig, 30_000, 0);
}

#[test]
fn once_the_total_is_spent_each_move_has_the_countdown() {
    let mut rig = playing("clock=1+5 countdown=20");
    rig.wait(79_000);
    rig.moves("h2e2 h7e7");
    rig.wait(19_000);
    rig.moves("h0g2 h9g7");
    assert_eq!(rig.game().clocks, [0, 70_000]);
    runs_out_in(&mut rig, 20_000, 1);
}

#[test]
fn an_undo_gives_the_move_its_whole_time_again() {
    for rules in ["clock=off move-limit=20", "clock=10+0 move-limit=20", "clock=0.01 countdown=20"]
    {
        let mut rig = playing(rules);
        rig.wait(1000);
        rig.moves("h2e2 h7e7");
        rig.wait(15_000);
        assert!(rig.state().undo_unrates());
        rig.act(HOST, Action::Offer(OfferKind::Undo)).unwrap();
        rig.act(1, Action::Answer(true)).unwrap();
        assert_eq!(
            (rig.state().unrated(), rig.state().undo_unrates()),
            (Some(Unrated::Undo), false)
        );
        runs_out_in(&mut rig, 20_000, 1);
    }
}

#[test]
fn a_moves_time_stands_while_its_player_is_away_and_is_not_renewed() {
    for rules in ["clock=10+0 move-limit=30", "clock=0.1 countdown=24"] {
        let mut rig = playing(rules);
        rig.moves("h2e2");
        rig.wait(12_000);
        rig.act(1, Action::Say("等等".into())).unwrap();
        rig.cut(1);
        rig.wait(45_000);
        rig.connect(1);
        rig.settle();
        runs_out_in(&mut rig, 18_000, 0);
    }
}

#[test]
fn whoever_gives_odds_goes_on_giving_them() {
    let cases = [
        ("odds=move giver=host", [1, HOST], [600_000; 2]),
        ("start=horse giver=guest", [1, HOST], [600_000; 2]),
        ("odds=nine time-odds=3 giver=host", [HOST, 1], [180_000, 600_000]),
        ("time-odds=3 giver=guest", [HOST, 1], [600_000, 180_000]),
    ];
    for (rules, members, clocks) in cases {
        let mut rig = duel(rules);
        for _ in 0..2 {
            assert_eq!(
                members.map(|who| rig.state().seat_of(id(who))),
                [Some(0), Some(1)],
                "{rules}"
            );
            assert_eq!(
                (&rig.game().clocks[..], rig.state().unrated()),
                (&clocks[..], Some(Unrated::Start))
            );
            rig.act(HOST, Action::Resign).unwrap();
            rig.all_ready();
        }
        assert!(rig.state().setup.rules.iter().all(|(key, _)| key != "giver"));
    }
}

#[test]
fn terms_that_the_first_release_can_play_keep_the_table_open_to_it() {
    let rig = duel("clock=0+30 start=horse giver=guest move-limit=off friendly=off odds=");
    assert_eq!(rig.state().setup.rules, Rules::parse(["clock=0.5+30", "start=horse"]).unwrap());
    assert_eq!(rig.state().needs, Capabilities::NONE);
}

#[test]
fn a_head_start_is_undone_move_by_move() {
    let mut rig = duel("odds=two-moves");
    rig.moves("h2e2");
    rig.refuses(1, Action::Move("h7e7".into()), "not_your_turn");
    rig.moves("h0g2");
    rig.act(HOST, Action::Offer(OfferKind::Undo)).unwrap();
    rig.act(1, Action::Answer(true)).unwrap();
    rig.refuses(HOST, Action::Move("e2e6".into()), "xiangqi_head_start");
    rig.moves("b0c2 h9g7");
    rig.act(1, Action::Resign).unwrap();
    assert_eq!((rig.game().plies.len(), Audit::of(rig.state(), &[])), (3, None));
}

#[test]
fn a_game_counts_once_each_side_has_moved_at_a_rated_table() {
    let cases = [
        ("friendly=off", "h2e2 h7e7", None),
        ("friendly=off", "h2e2", Some(Unrated::Short)),
        ("friendly=on", "h2e2 h7e7", Some(Unrated::Friendly)),
        ("start=3k5/9/9/9/9/9/9/9/9/R3K4", "a0a1 d9d8", Some(Unrated::Start)),
    ];
    for (rules, moves, unrated) in cases {
        let mut rig = duel(rules);
        rig.moves(moves);
        rig.act(1, Action::Resign).unwrap();
        assert_eq!(rig.state().unrated(), unrated, "{rules}");
    }
}

#[test]
fn a_friendly_round_gives_no_points() {
    for (rule, gain) in [("friendly=off", 1), ("friendly=on", 0)] {
        let mut rig = Rig::new("blocks", &[rule], Options::default());
        rig.join("北风", Wish::Any);
        rig.all_ready();
        rig.act(1, Action::Resign).unwrap();
        rig.wait(1000);
        let winner = rig.state().seated(0).unwrap();
        assert_eq!((winner.tonight.wins, winner.standing.points().signum()), (1, gain));
    }
}

#[test]
fn a_handicap_is_ones_own_choice_takes_the_points_off_and_ends_with_the_modern_style() {
    let mut rig = Rig::new("blocks", &["style=modern"], Options::default());
    rig.join("北风", Wish::Any);
    rig.refuses(1, Action::Handicap(0, 1), "not_your_seat");
    rig.refuses(1, Action::Handicap(1, 5), "bad_handicap");
    rig.act(0, Action::Ready(true)).unwrap();
    for action in [Action::Handicap(1, 3), Action::Team(1, 2), Action::Sit(4), Action::Ready(true)]
    {
        rig.act(1, action).unwrap();
    }
    assert!(rig.state().latest.is_none(), "the host was ready for a round with points");
    assert_eq!(rig.state().stances()[4], Some(0x32.into()));
    rig.act(0, Action::Ready(true)).unwrap();
    rig.refuses(1, Action::Handicap(4, 0), "game_running");
    rig.act(1, Action::Resign).unwrap();
    rig.wait(1000);
    assert_eq!(rig.state().unrated(), Some(Unrated::Start));
    assert_eq!(rig.state().seated(0).unwrap().standing.points(), 0);

    rig.act(0, Action::Configure { rules: Default::default(), options: Options::default() })
        .unwrap();
    assert_eq!(rig.state().stances()[4], Some(2.into()));
    rig.refuses(1, Action::Handicap(4, 1), "no_handicap");
}

#[test]
fn whoever_follows_a_new_host_before_the_mover_is_told_the_time_that_the_mover_has_used() {
    let mut rig = playing("move-limit=20");
    rig.moves("h2e2");
    rig.members[1].guest.set_port(27354);
    rig.connect(1);
    rig.settle();
    let started = rig.journal.iter().rfind(|entry| matches!(entry.event, Event::Started { .. }));
    let (game, turn) = (started.unwrap().index, TurnId { undos: 0, plies: 1 });
    rig.crash();
    rig.members[1].guest.handle_disconnected();
    rig.settle();
    rig.members[1].guest.set_capabilities(Capabilities::OURS);
    rig.members[1].guest.set_thought(Some(Thought { game, turn, ms: 4000 }), false);
    rig.connect(1);
    rig.settle();
    let told = rig.members[2].received.iter().rev().find_map(|message| match message {
        ToGuest::Entries { turn_ms, .. } => Some(*turn_ms),
        _ => None,
    });
    assert_eq!(told, Some(4000));
}
