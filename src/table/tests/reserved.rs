//! A tournament's board.

use super::rig::{HOST, Rig, id};
use crate::games::{self, Ending, Rules};
use crate::table::*;

const RED: usize = 2;
const BLACK: usize = 1;
const WATCHER: usize = 3;

/// Each comes with the wrong wish.
fn board(game: &str, rules: &[&str]) -> Rig {
    let rules = Rules::parse(rules).unwrap();
    let setup = Setup::new(games::find(game).unwrap(), Title::default(), rules, Options::QUIET);
    let person = |who, name: &str| Person::new(id(who), name.to_owned().into());
    let mut host = Host::new(Id([7; 12]), setup, person(HOST, "裁判"), 1).unwrap();
    host.reserve(Reservation {
        tournament: Id([8; 12]),
        referee: id(HOST),
        round: 1,
        board: 1,
        seats: vec![person(RED, "青竹"), person(BLACK, "青竹(2)")],
        sudden_death: false,
    });
    let mut rig = Rig::around(host);
    for wish in [Wish::Any, Wish::Seat(0), Wish::Watch, Wish::Any] {
        let who = rig.add(["裁判", "青竹", "青竹", "小鹿"][rig.members.len()], wish);
        rig.members[who].guest.set_capabilities(Capabilities::EVENING | Capabilities::TOURNAMENT);
        rig.settle();
    }
    rig
}

fn rule(rig: &mut Rig, ruling: Ruling) {
    rig.act(HOST, Action::Rule(ruling)).unwrap();
}

#[test]
fn seats_are_kept_for_one_game_and_for_programs_that_know_tournaments() {
    let mut rig = board("xiangqi", &[]);
    assert_eq!(rig.labels(), ["青竹", "青竹(2)"]);
    assert_eq!(rig.state().seat_of(id(RED)), Some(0));
    rig.cut(BLACK);
    for (who, action) in [
        (WATCHER, Action::Sit(1)),
        (WATCHER, Action::Ask(Request::Queue(true))),
        (RED, Action::Sit(1)),
        (RED, Action::Stand),
        (HOST, Action::Shuffle),
        (HOST, Action::Remove(id(RED))),
    ] {
        rig.refuses(who, action, "tournament_board");
    }
    rig.refuses(RED, Action::Rule(Ruling::CallOff), "not_organiser");
    let older = rig.join("旧版", Wish::Any);
    assert_eq!(rig.rebuff(older), Some("update_here"));
    rig.connect(BLACK);
    rig.settle();
    rig.all_ready();
    rig.refuses(RED, Action::Offer(OfferKind::Restart), "undo_forbidden");
    rig.act(RED, Action::Resign).unwrap();
    rig.refuses(RED, Action::Ready(true), "tournament_board");
}

#[test]
fn a_pause_stops_the_start_the_clock_and_the_grace_through_a_restart() {
    let mut rig = board("xiangqi", &["clock=1+0"]);
    rule(&mut rig, Ruling::Pause(true));
    rig.all_ready();
    assert!(rig.state().latest.is_none());
    rule(&mut rig, Ruling::Pause(false));
    rig.wait(10_000);
    rule(&mut rig, Ruling::Pause(true));
    rig.cut(BLACK);
    rig.wait(300_000);
    rig.refuses(RED, Action::Move("h2e2".into()), "game_paused");
    rig.refuses(RED, Action::Claim, "grace_running");
    rule(&mut rig, Ruling::Pause(false));
    rig.act(RED, Action::Move("h2e2".into())).unwrap();
    assert!((49_000..=51_000).contains(&rig.game().clocks[0]), "{:?}", rig.game().clocks);

    rule(&mut rig, Ruling::Pause(true));
    rig.crash();
    rig.wait(300_000);
    rig.refuses(BLACK, Action::Move("h9g7".into()), "game_paused");
    rule(&mut rig, Ruling::AddTime { seats: vec![1, 1, 9], seconds: 30 });
    rule(&mut rig, Ruling::Pause(false));
    rig.wait(89_000);
    assert!(rig.state().running().is_some());
    rig.wait(2_000);
    assert_eq!(rig.game().ending.as_ref().map(|it| &*it.reason), Some("timeout"));
}

#[test]
fn time_added_to_a_move_is_for_that_move() {
    let mut rig = board("xiangqi", &["clock=off", "move-limit=20"]);
    rig.all_ready();
    rule(&mut rig, Ruling::AddTime { seats: vec![0], seconds: 30 });
    rig.wait(45_000);
    rig.act(RED, Action::Move("h2e2".into())).unwrap();
    assert_eq!(rig.game().clocks, [20_000; 2]);
}

#[test]
fn a_round_waits_for_both_and_stands_still_in_a_pause() {
    let mut rig = board("blocks", &["seats=2"]);
    rig.cut(BLACK);
    rig.act(RED, Action::Ready(true)).unwrap();
    assert!(rig.state().latest.is_none());
    rig.connect(BLACK);
    rig.act(BLACK, Action::Ready(true)).unwrap();
    rule(&mut rig, Ruling::Pause(true));
    let batches = |rig: &Rig| {
        rig.members[WATCHER].news.iter().filter(|it| matches!(it, News::Stream { .. })).count()
    };
    let before = batches(&rig);
    rig.wait(5_000);
    assert_eq!(batches(&rig), before);
    rule(&mut rig, Ruling::Pause(false));
    rig.wait(500);
    assert!(batches(&rig) > before);
    rule(&mut rig, Ruling::CallOff);
    assert_eq!(rig.game().ending, Some(Ending::void("ruled")));
}
