//! What a guest or a host who means harm cannot do.

use super::rig::{Rig, id};
use crate::games::Ply;
use crate::reason::Reason;
use crate::table::*;

#[test]
fn clocks_that_do_not_fit_the_rules_are_a_broken_log() {
    for (clock, wrong) in [("clock=3+2", vec![]), ("clock=off", vec![1, 1])] {
        let mut rig = Rig::playing(&[clock], Options::default());
        rig.moves("h2e2 h7e7");
        rig.act(1, Action::Offer(OfferKind::Undo)).unwrap();
        rig.act(0, Action::Answer(true)).unwrap();
        rig.act(1, Action::Resign).unwrap();
        let (mut state, mut checked) = (TableState::at(&rig.journal[0].event).unwrap(), 0);
        for entry @ Entry { event, .. } in &rig.journal {
            let mut changed = event.clone();
            if let Event::Started { clocks, .. }
            | Event::Moved { clocks, .. }
            | Event::Undone { clocks, .. }
            | Event::Over { clocks, .. } = &mut changed
            {
                clocks.clone_from(&wrong);
                assert!(
                    state
                        .clone()
                        .apply(&Entry { event: changed.clone(), ..entry.clone() })
                        .is_err(),
                    "{clock}: {changed:?}"
                );
                checked += 1;
            }
            state.apply(entry).unwrap();
        }
        assert_eq!(checked, 5);
    }
}

#[test]
fn standing_and_sitting_without_end_is_refused_and_writes_little() {
    let mut rig = Rig::new("xiangqi", &[], Options::default());
    let guest = rig.join("北风", Wish::Any);
    let mut refusals = Vec::new();
    for _ in 0..2000 {
        refusals.extend(rig.act(guest, Action::Stand).and(rig.act(guest, Action::Sit(1))).err());
        rig.wait(4);
    }
    assert!(rig.journal.len() < 200, "{} entries in 8 s", rig.journal.len());
    assert!(refusals.contains(&"too_fast".into()));
    rig.wait(10_000);
    rig.act(guest, Action::Sit(1)).unwrap();
}

#[test]
fn programs_that_play_at_full_speed_are_not_slowed() {
    let mut rig = Rig::playing(&["clock=off"], Options::default());
    for _ in 0..100 {
        rig.act(0, Action::Resign).unwrap();
        rig.all_ready();
    }
    let red = usize::from(rig.state().holds(id(1), 0));
    for _ in 0..100 {
        rig.act(red, Action::Move("h2e2".into())).unwrap();
        rig.act(1 - red, Action::Move("h7e7".into())).unwrap();
        rig.act(red, Action::Offer(OfferKind::Undo)).unwrap();
        rig.act(1 - red, Action::Answer(true)).unwrap();
    }
}

#[test]
fn a_full_log_silences_spectators_and_leaves_the_players_their_game() {
    let mut rig = Rig::playing(&["clock=off"], Options::default());
    let line = || Action::Say("𠮷".repeat(200));
    let mut said = 0;
    while rig.act(2, line()).is_ok() {
        rig.wait(1000);
        said += 1;
    }
    assert!((9000..11_000).contains(&said), "{said}");
    rig.refuses(2, line(), "log_full");
    let late = rig.join("迟到", Wish::Watch);
    assert_eq!(rig.rebuff(late), Some("log_full"));
    rig.act(1, line()).unwrap();
    rig.act(1, Action::Resign).unwrap();
    rig.act(2, line()).unwrap();
}

#[test]
fn a_guest_leaves_a_host_whose_game_never_ends() {
    let mut rig = Rig::playing(&[], Options::default());
    let (now, mut entry) = (rig.now, rig.journal.last().unwrap().clone());
    let guest = &mut rig.members[2].guest;
    let ply = Ply { seat: 0, text: "x".repeat(15_000), facts: String::new() };
    entry.event = Event::Moved { ply, clocks: Vec::new() };
    let closing = (0..5000).find_map(|_| {
        entry.index += 1;
        guest.handle_message(now, ToGuest::Entries { entries: vec![entry.clone()], turn_ms: 0 });
        guest.poll_news().filter(|news| matches!(news, News::Closed(_)))
    });
    assert_eq!(closing, Some(News::Closed(Reason::new("broken_log"))));
}
