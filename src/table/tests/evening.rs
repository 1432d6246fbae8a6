//! Staying together: changing the game, queueing, swapping, and keeping score.

use super::rig::{HOST, Rig, id};
use crate::games::{Level, Rules};
use crate::table::*;

fn ask(rig: &mut Rig, who: usize, request: Request) -> Result<(), String> {
    rig.act(who, Action::Ask(request))
}

fn switch(game: &str, rules: &[&str]) -> Action {
    let rules = Rules::parse(rules).unwrap();
    Action::Switch { game: game.into(), rules, options: Options::default() }
}

/// Member 2 watches a game between 0 and 1, and 3 has just come too.
fn crowded(rules: &[&str]) -> Rig {
    let mut rig = Rig::playing(rules, Options::default());
    rig.join("阿远", Wish::Any);
    rig
}

#[test]
fn everyone_stays_through_a_change_of_game() {
    let mut rig = crowded(&[]);
    rig.refuses(HOST, switch("junqi", &[]), "game_running");
    rig.act(1, Action::Resign).unwrap();
    rig.act(1, Action::Standing(Standing::Rating { rating: 1700, provisional: false })).unwrap();
    rig.refuses(1, switch("junqi", &[]), "not_host");
    rig.refuses(HOST, switch("go", &[]), "unknown_game");
    rig.refuses(HOST, switch("junqi", &["clock=1+1"]), "unknown_rule");
    ask(&mut rig, 3, Request::Queue(true)).unwrap();

    rig.act(HOST, switch("junqi", &[])).unwrap();
    assert_eq!(rig.labels(), ["青竹", "北风", "阿远", ""]);
    assert_eq!(rig.state().seated(1).unwrap().standing, Standing::Unrated);
    rig.act(2, Action::Sit(3)).unwrap();

    // Those for whom there is no seat are the first to get one.
    rig.act(HOST, switch("morris", &[])).unwrap();
    assert_eq!(rig.labels(), ["青竹", "北风"]);
    assert_eq!(rig.evening(1).queue, [id(3), id(2)]);
    rig.all_ready();
    for member in &rig.members {
        let state = member.state.as_ref().unwrap();
        assert!(state.game.id() == "morris" && state.running().is_some());
        assert_eq!(state.present.len(), 4);
    }
}

#[test]
fn a_computer_gives_up_its_seat_before_a_person_does() {
    let mut rig = Rig::new("junqi", &[], Options::default());
    let bot = rig.add("电脑", Wish::Any);
    rig.members[bot].visitor.bot = Some(Level::Random);
    rig.settle();
    rig.join("北风", Wish::Any);
    rig.act(HOST, Action::Sit(3)).unwrap();
    rig.join("小鹿", Wish::Any);
    rig.act(HOST, switch("xiangqi", &[])).unwrap();
    assert_eq!(
        (rig.labels(), rig.evening(HOST).queue),
        (vec!["小鹿".into(), "青竹".into()], vec![id(2)])
    );
}

#[test]
fn new_rules_keep_the_change_of_sides() {
    for action in [switch("morris", &[]), switch("xiangqi", &["clock=3+2"])] {
        let mut rig = Rig::playing(&[], Options::default());
        rig.act(1, Action::Resign).unwrap();
        rig.act(HOST, action.clone()).unwrap();
        rig.act(HOST, action).unwrap();
        assert_eq!(rig.labels(), ["北风", "青竹"]);
        rig.all_ready();
        assert_eq!(rig.labels(), ["北风", "青竹"]);
    }
}

#[test]
fn the_first_release_shares_a_table_with_an_evening_and_is_told_nothing_of_it() {
    let mut rig = Rig::new("xiangqi", &[], Options::default());
    let old = rig.add("旧版", Wish::Any);
    rig.members[old].guest.set_capabilities(Capabilities::NONE);
    let late = rig.join("小鹿", Wish::Any);
    ask(&mut rig, late, Request::Queue(true)).unwrap();
    rig.refuses(HOST, Action::Ask(Request::Swap(1)), "peer_too_old");
    rig.refuses(HOST, switch("morris", &[]), "peer_too_old");
    let rules = Rules::parse(["winner-stays=on"]).unwrap();
    rig.refuses(HOST, Action::Configure { rules, options: Options::default() }, "peer_too_old");
    rig.all_ready();
    rig.act(old, Action::Resign).unwrap();
    assert_eq!(rig.evening(HOST).score(id(old)).unwrap().losses, 1);
    let is_new = |it: &ToGuest| matches!(it, ToGuest::Evening(_) | ToGuest::Incident(_));
    assert!(!rig.members[old].received.iter().any(is_new));

    // It would go on drawing the old board. A fresh visit is welcome.
    rig.cut(old);
    rig.act(HOST, switch("morris", &[])).unwrap();
    rig.connect(old);
    rig.settle();
    assert_eq!(rig.rebuff(old), Some("update_here"));
    let fresh = rig.add("旧版", Wish::Watch);
    rig.members[fresh].guest.set_capabilities(Capabilities::NONE);
    rig.settle();
    assert_eq!(rig.members[fresh].state.as_ref().unwrap().game.id(), "morris");
}

#[test]
fn a_table_that_goes_back_to_the_usual_rules_takes_the_first_release_again() {
    let mut rig = Rig::new("xiangqi", &["winner-stays=on"], Options::default());
    assert_eq!(rig.host.summary().needs, Capabilities::EVENING);
    let rules = Rules::parse(["winner-stays=off"]).unwrap();
    rig.act(HOST, Action::Configure { rules, options: Options::default() }).unwrap();
    assert_eq!(rig.host.summary().needs, Capabilities::NONE);
}

#[test]
fn a_free_seat_goes_to_the_first_in_the_queue() {
    let mut rig = crowded(&[]);
    assert_eq!(ask(&mut rig, 1, Request::Queue(true)), Err("queue_seated".into()));
    for who in [3, 2, 3] {
        ask(&mut rig, who, Request::Queue(true)).unwrap();
    }
    rig.act(1, Action::Resign).unwrap();
    assert_eq!(rig.labels(), ["青竹", "北风"], "the loser stays unless the table says otherwise");
    rig.act(1, Action::Leave).unwrap();
    assert_eq!(
        (rig.labels(), rig.evening(2).queue),
        (vec!["青竹".into(), "阿远".into()], vec![id(2)])
    );
    ask(&mut rig, 2, Request::Queue(false)).unwrap();
    rig.act(3, Action::Stand).unwrap();
    assert_eq!(rig.labels(), ["青竹", ""]);
}

#[test]
fn a_stall_costs_neither_a_seat_nor_a_place_in_the_queue() {
    let mut rig = crowded(&[]);
    rig.act(1, Action::Resign).unwrap();
    for who in [2, 3] {
        ask(&mut rig, who, Request::Queue(true)).unwrap();
    }
    for who in [1, 2] {
        rig.cut(who);
    }
    rig.wait(14_000);
    assert_eq!(rig.labels(), ["青竹", ""]);
    [1, 2].into_iter().for_each(|who| rig.connect(who));
    rig.settle();
    assert_eq!(
        (rig.labels(), rig.evening(3).queue),
        (vec!["青竹".into(), "北风".into()], vec![id(2), id(3)])
    );

    // Neither is kept for good.
    [1, 2].into_iter().for_each(|who| rig.cut(who));
    rig.wait(16_000);
    assert_eq!(
        (rig.labels(), rig.evening(3).queue),
        (vec!["青竹".into(), "阿远".into()], vec![id(2)])
    );
    rig.wait(45_000);
    assert_eq!(rig.evening(3).queue, []);
}

#[test]
fn the_winner_stays_and_the_loser_queues() {
    let mut rig = crowded(&["winner-stays=on"]);
    for who in [2, 3] {
        ask(&mut rig, who, Request::Queue(true)).unwrap();
    }
    for (loser, seated, queue) in [(1, "小鹿", [3, 1]), (2, "阿远", [1, 2])] {
        rig.act(loser, Action::Resign).unwrap();
        assert_eq!(rig.labels(), ["青竹", seated]);
        assert_eq!(rig.evening(loser).queue, queue.map(id));
        rig.all_ready();
    }
    rig.act(3, Action::Offer(OfferKind::Draw)).unwrap();
    rig.act(HOST, Action::Answer(true)).unwrap();
    assert_eq!(rig.labels(), ["青竹", "阿远"]);
    let score = Score { person: id(HOST), wins: 2, draws: 1, losses: 0, streak: 2 };
    assert_eq!(rig.evening(1).score(id(HOST)), Some(score));
    rig.all_ready();
    rig.act(HOST, Action::Resign).unwrap();
    assert_eq!(rig.evening(1).score(id(HOST)), Some(Score { losses: 1, streak: 0, ..score }));
    assert_eq!(rig.state().seat_of(id(HOST)), None);
}

#[test]
fn a_void_game_and_one_at_one_screen_are_not_scored() {
    let mut rig = Rig::playing(&[], Options::default());
    rig.act(HOST, Action::Offer(OfferKind::Restart)).unwrap();
    rig.act(1, Action::Answer(true)).unwrap();
    assert_eq!(rig.evening(2).scores, []);

    let mut rig = Rig::new("xiangqi", &[], Options::default());
    rig.members[HOST].guest.set_wish(Wish::All);
    rig.act(HOST, Action::Stand).unwrap();
    rig.cut(HOST);
    rig.connect(HOST);
    rig.act(HOST, Action::Resign).unwrap();
    assert!(rig.game().ending.is_some() && rig.evening(HOST).scores.is_empty());
}

#[test]
fn seats_are_swapped_only_by_consent() {
    let mut rig = crowded(&[]);
    assert_eq!(ask(&mut rig, HOST, Request::Swap(1)), Err("game_running".into()));
    rig.act(1, Action::Resign).unwrap();
    for (who, seat, code) in [(2, 0, "not_seated"), (1, 1, "swap_own_seat"), (1, 7, "no_such_seat")]
    {
        assert_eq!(ask(&mut rig, who, Request::Swap(seat)), Err(code.into()));
    }
    ask(&mut rig, HOST, Request::Swap(1)).unwrap();
    assert_eq!(rig.evening(1).swaps, [Swap { from: id(HOST), with: id(1) }]);
    ask(&mut rig, 1, Request::KeepSeat).unwrap();
    assert_eq!(
        rig.members[HOST].news.last(),
        Some(&News::Incident(Incident::DeclinedSwap(id(1), id(HOST))))
    );
    assert_eq!(rig.labels(), ["青竹", "北风"]);

    rig.act(1, Action::Ready(true)).unwrap();
    ask(&mut rig, 1, Request::Swap(0)).unwrap();
    ask(&mut rig, HOST, Request::Swap(1)).unwrap();
    assert!(rig.evening(1).swaps.is_empty() && !rig.state().seated(0).unwrap().ready);
    // The rematch does not swap them back.
    rig.all_ready();
    assert_eq!(rig.labels(), ["北风", "青竹"]);
}

#[test]
fn the_next_host_carries_the_evening_on() {
    let mut rig = crowded(&["winner-stays=on"]);
    rig.act(HOST, Action::Resign).unwrap();
    rig.all_ready();
    for who in [3, 2] {
        ask(&mut rig, who, Request::Queue(true)).unwrap();
    }
    let evening = rig.evening(1);
    rig.crash_into(&evening);
    rig.act(HOST, Action::Resign).unwrap();
    assert_eq!(rig.evening(2).queue, [id(2), id(HOST)]);
    assert_eq!(rig.evening(2).score(id(1)).unwrap().wins, 2);
}

#[test]
fn the_largest_evening_fits_a_frame() {
    let person = id(1);
    let score = Score { person, wins: !0, draws: !0, losses: !0, streak: !0 };
    let evening = Evening {
        queue: vec![person; Evening::MOST_QUEUED + 1],
        scores: vec![score; Evening::MOST_SCORES],
        swaps: vec![Swap { from: person, with: person }; 6],
        behind: vec![Behind { person, seat: 3, agreed: Some(true) }; Evening::MOST_BEHIND],
        entrusted: vec![person; 6],
    };
    assert!(postcard::to_stdvec(&ToGuest::Evening(evening)).unwrap().len() < 16_000);

    let mut rig = Rig::playing(&[], Options::default());
    let answers = (0..=Evening::MOST_QUEUED).map(|_| {
        let who = rig.join("同学", Wish::Watch);
        ask(&mut rig, who, Request::Queue(true))
    });
    assert!(answers.filter_map(Result::err).eq(["queue_full"]));
}
