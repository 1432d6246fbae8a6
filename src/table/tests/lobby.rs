use super::rig::{HOST, Rig, id};
use crate::games::Rules;
use crate::table::*;

fn table() -> Rig {
    Rig::new("xiangqi", &[], Options::default())
}

fn configure(rule: &str) -> Action {
    Action::Configure { rules: Rules::parse([rule]).unwrap(), options: Options::default() }
}

#[test]
fn two_guests_racing_for_one_seat_get_one_seat() {
    let mut rig = table();
    let racers = [rig.add("甲", Wish::Seat(1)), rig.add("乙", Wish::Seat(1))];
    rig.settle();
    assert_eq!(rig.labels(), ["青竹", "甲"]);
    assert_eq!(racers.map(|who| rig.rebuff(who)), [None, Some("table_full")]);
    assert_eq!(rig.state().watchers().map(Person::label).collect::<Vec<_>>(), ["乙"]);
}

#[test]
fn changing_seats_takes_readiness_away() {
    let mut rig = table();
    let guest = rig.join("北风", Wish::Watch);
    rig.refuses(guest, Action::Ready(true), "not_seated");
    rig.refuses(guest, Action::Sit(0), "seat_taken");
    rig.refuses(guest, Action::Sit(2), "no_such_seat");
    rig.act(HOST, Action::Ready(true)).unwrap();
    rig.act(HOST, Action::Sit(1)).unwrap();
    rig.act(guest, Action::Sit(0)).unwrap();
    rig.act(guest, Action::Ready(true)).unwrap();
    assert_eq!(rig.labels(), ["北风", "青竹"]);
    assert!(rig.state().latest.is_none());
    rig.act(HOST, Action::Ready(true)).unwrap();
    for action in [Action::Stand, Action::Shuffle, Action::Unseat(0), configure("clock=off")] {
        rig.refuses(HOST, action, "game_running");
    }
}

#[test]
fn equal_nicknames_are_told_apart_even_from_an_imitation() {
    let mut rig = table();
    for name in ["青竹", "青竹(2)", "青竹"] {
        rig.join(name, Wish::Any);
    }
    let labels: Vec<_> = rig.state().present.iter().map(Person::label).collect();
    assert_eq!(labels, ["青竹", "青竹(2)", "青竹(2)(2)", "青竹(3)"]);
}

#[test]
fn only_the_host_changes_rules_shuffles_and_unseats() {
    let mut rig = table();
    let guest = rig.join("北风", Wish::Any);
    for action in [Action::Shuffle, Action::Unseat(0), configure("clock=off")] {
        rig.refuses(guest, action, "not_host");
    }
    rig.act(guest, Action::Ready(true)).unwrap();
    rig.refuses(HOST, Action::Unseat(1), "player_ready");
    rig.refuses(HOST, configure("clock=soon"), "bad_clock");
    rig.act(HOST, configure("clock=3+2")).unwrap();
    assert!(!rig.state().seated(1).unwrap().ready);
    rig.act(HOST, Action::Unseat(1)).unwrap();
    assert_eq!(rig.labels(), ["青竹", ""]);

    let orders = (0..20).map(|_| rig.act(HOST, Action::Shuffle).map(|()| rig.labels()).unwrap());
    assert_eq!(orders.collect::<std::collections::HashSet<_>>().len(), 2);
}

#[test]
fn a_rematch_swaps_sides_unless_the_players_already_did() {
    let mut rig = Rig::playing(&[], Options::default());
    rig.act(1, Action::Resign).unwrap();
    assert_eq!(rig.labels(), ["青竹", "北风"]);
    rig.all_ready();
    assert_eq!(rig.labels(), ["北风", "青竹"]);
    rig.act(1, Action::Resign).unwrap();
    for (who, action) in [(1, Action::Stand), (HOST, Action::Sit(0)), (1, Action::Sit(1))] {
        rig.act(who, action).unwrap();
    }
    rig.all_ready();
    assert_eq!(
        (rig.labels(), rig.state().running().is_some()),
        (vec!["青竹".into(), "北风".into()], true)
    );
}

#[test]
fn chat_is_limited_in_length_and_rate() {
    let mut rig = table();
    let say = || Action::Say("你好".into());
    rig.refuses(HOST, Action::Say("长".repeat(201)), "chat_too_long");
    (0..5).for_each(|_| rig.act(HOST, say()).unwrap());
    rig.wait(4999);
    rig.refuses(HOST, say(), "chat_too_fast");
    rig.wait(1);
    rig.act(HOST, say()).unwrap();
}

#[test]
fn hidden_spectators_chat_never_reaches_a_player() {
    let mut rig = Rig::playing(&[], Options { watchers_heard: false, ..Options::default() });
    let other = rig.join("木鱼", Wish::Watch);
    rig.act(2, Action::Say("支招".into())).unwrap();
    let heard = |rig: &Rig, who: usize| {
        let member = &rig.members[who];
        format!("{:?}{:?}", member.news, member.entries).contains("支招")
    };
    assert_eq!([0, 1, 2, other].map(|who| heard(&rig, who)), [false, false, true, true]);
    rig.act(1, Action::Resign).unwrap();
    rig.act(2, Action::Say("支招".into())).unwrap();
    assert!(heard(&rig, 0) && heard(&rig, 1));
}

#[test]
fn spectators_are_limited_but_a_free_seat_is_still_given() {
    let mut rig = table();
    (0..256).for_each(|n| _ = rig.add(&format!("{n:𠮷>16}"), Wish::Watch));
    rig.settle();
    let (late, player) = (rig.join("迟到", Wish::Watch), rig.join("北风", Wish::Any));
    assert_eq!((rig.rebuff(late), rig.rebuff(player)), (Some("too_many_watchers"), None));
    rig.all_ready();
    rig.cut(1);
    let newcomer = rig.join("补位", Wish::Watch);
    assert_eq!(rig.members[newcomer].state.as_ref().unwrap().present, rig.state().present);
}

#[test]
fn a_keys_newer_link_replaces_its_older_one() {
    let mut rig = Rig::playing(&[], Options::default());
    let twin = rig.add("改名", Wish::Watch);
    rig.members[twin].visitor.id = id(1);
    rig.settle();
    assert_eq!(
        (rig.rebuff(1), rig.labels()),
        (Some("replaced"), vec!["青竹".into(), "北风".into()])
    );
    rig.act(twin, Action::Resign).unwrap();
    assert_eq!(rig.game().ending.as_ref().unwrap().winners, [0]);
}
