use super::rig::{HOST, Rig, id};
use crate::games::Ending;
use crate::table::*;

fn playing() -> Rig {
    Rig::playing(&["clock=1+2"], Options::default())
}

fn go(text: &str) -> Action {
    Action::Move(text.into())
}

#[test]
fn wrong_moves_are_refused_and_change_nothing() {
    let mut rig = playing();
    rig.refuses(1, go("h7e7"), "not_your_turn");
    rig.refuses(2, go("h2e2"), "not_seated");
    rig.refuses(2, Action::Resign, "not_seated");
    assert_eq!(rig.act_for(1, Some(0), go("h2e2")), Err("not_your_seat".into()));
    assert_eq!(rig.act_for(1, Some(200), Action::Resign), Err("not_your_seat".into()));
    for text in ["a0a9", "", "将", &"x".repeat(15_000)] {
        assert!(rig.act(HOST, go(text)).is_err());
    }
    rig.moves("h2e2 h7e7");
}

#[test]
fn nothing_is_shown_before_it_is_saved() {
    let mut rig = playing();
    rig.members[HOST].guest.submit(None, go("h2e2"));
    while rig.step_up(HOST) {}
    assert!(!rig.step_down(HOST) && !rig.step_down(1));
    rig.sync();
    assert!(rig.step_down(HOST));
    assert_eq!(rig.game().plies.len(), 1);
}

#[test]
fn clocks_run_gain_their_increment_and_fall() {
    let mut rig = playing();
    rig.wait(10_000);
    rig.moves("h2e2");
    assert_eq!(rig.game().clocks, [52_000, 60_000]);
    rig.wait(59_999);
    assert_eq!(rig.game().ending, None);
    rig.wait(1);
    assert_eq!(rig.game().ending, Some(Ending::win("timeout", vec![0])));
    assert_eq!(rig.game().clocks, [52_000, 0]);
}

#[test]
fn a_draw_needs_consent_and_lapses_when_the_other_moves() {
    let mut rig = playing();
    let draw = || Action::Offer(OfferKind::Draw);
    rig.refuses(1, Action::Answer(true), "no_offer");
    rig.act(HOST, draw()).unwrap();
    rig.refuses(HOST, Action::Answer(true), "own_offer");
    rig.refuses(2, Action::Answer(true), "not_seated");
    rig.refuses(1, Action::Offer(OfferKind::Restart), "offer_pending");
    rig.moves("h2e2");
    assert!(rig.game().offer.is_some());
    rig.act(1, go("h7e7")).unwrap();
    assert_eq!(rig.game().offer, None);
    for _ in 0..3 {
        rig.act(HOST, draw()).unwrap();
        rig.act(1, Action::Answer(false)).unwrap();
    }
    rig.refuses(HOST, draw(), "too_many_offers");
    rig.act(1, draw()).unwrap();
    rig.act(HOST, Action::Answer(true)).unwrap();
    assert_eq!(rig.game().ending, Some(Ending::draw("agreed")));
}

#[test]
fn an_undo_takes_back_the_offerers_last_move_and_any_reply() {
    let mut rig = playing();
    let undo = || Action::Offer(OfferKind::Undo);
    rig.refuses(HOST, undo(), "nothing_to_undo");
    rig.moves("h2e2 h7e7 e2e6");
    for (offerer, left) in [(HOST, 2), (HOST, 0)] {
        rig.act(offerer, undo()).unwrap();
        rig.act(1, Action::Answer(true)).unwrap();
        assert_eq!(rig.game().plies.len(), left);
    }
    rig.moves("h2e2");
    let late = rig.join("迟到", Wish::Watch);
    assert_eq!(rig.members[late].state.as_ref().unwrap().latest, rig.state().latest);

    let mut strict = Rig::playing(&[], Options { undo: false, ..Options::default() });
    strict.moves("h2e2");
    strict.refuses(HOST, undo(), "undo_forbidden");
}

#[test]
fn a_restart_voids_the_game_and_keeps_the_sides() {
    let mut rig = playing();
    rig.moves("h2e2");
    rig.act(1, Action::Offer(OfferKind::Restart)).unwrap();
    rig.act(HOST, Action::Answer(true)).unwrap();
    let void = |e: &Entry| matches!(&e.event, Event::Over { ending, .. } if *ending == Ending::void("restart"));
    assert!(rig.journal.iter().any(void));
    assert_eq!((rig.game().plies.len(), &rig.game().clocks), (0, &vec![60_000; 2]));
    rig.moves("h2e2");
}

#[test]
fn leaving_resigns_but_absence_keeps_the_seat() {
    let mut rig = playing();
    rig.cut(1);
    let stranger = rig.join("路人", Wish::Seat(1));
    assert_eq!((rig.rebuff(stranger), &rig.game().ending), (Some("table_full"), &None));
    assert!(!rig.state().is_present(id(1)));
    rig.connect(1);
    rig.act(1, Action::Leave).unwrap();
    assert_eq!(rig.game().ending, Some(Ending::win("resign", vec![0])));
    assert_eq!((rig.rebuff(1), rig.labels()), (Some("left"), vec!["青竹".into(), String::new()]));
    rig.act(HOST, Action::Leave).unwrap();
    assert_eq!(rig.rebuff(2), Some("table_closed"));
}

#[test]
fn at_one_screen_one_person_plays_both_sides_and_needs_no_consent() {
    let mut rig = Rig::new("xiangqi", &[], Options::default());
    let guest = rig.join("北风", Wish::All);
    assert_eq!(rig.rebuff(guest), Some("not_host"));
    rig.act(HOST, Action::Stand).unwrap();
    rig.cut(HOST);
    rig.members[HOST].guest.set_wish(Wish::All);
    rig.connect(HOST);
    rig.act_for(HOST, Some(0), go("h2e2")).unwrap();
    rig.act_for(HOST, Some(1), go("h7e7")).unwrap();
    rig.act_for(HOST, Some(1), Action::Offer(OfferKind::Undo)).unwrap();
    assert_eq!(rig.game().plies.len(), 1);
}

#[test]
fn the_hall_is_shown_the_running_game_through_moves_and_undos_unless_nobody_may_watch() {
    let (mut rig, mut public) = (Rig::playing(&[], Options::default()), PublicView::default());
    let mut at = |rig: &Rig| {
        let thumbnail = public.thumbnail(rig.state())?;
        // The points h2, e2 and e7.
        Some([25, 22, 67].map(|point| thumbnail.seat_at(point)))
    };
    assert_eq!(at(&rig), Some([Some(0), None, None]));
    rig.moves("h2e2 h7e7");
    assert_eq!(at(&rig), Some([None, Some(0), Some(1)]));
    rig.act(1, Action::Offer(OfferKind::Undo)).unwrap();
    rig.act(0, Action::Answer(true)).unwrap();
    rig.act(1, Action::Move("b9c7".into())).unwrap();
    assert_eq!(at(&rig), Some([None, Some(0), None]));
    rig.act(1, Action::Resign).unwrap();
    assert_eq!(at(&rig), None);
    assert_eq!(at(&Rig::playing(&[], Options { watchers: false, ..Options::default() })), None);
}
