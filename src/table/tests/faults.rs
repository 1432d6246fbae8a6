use std::time::Duration;

use super::rig::{HOST, Rig, id};
use crate::games::{Ending, Ply};
use crate::table::*;

fn random_action(rng: &mut fastrand::Rng, state: &TableState) -> Action {
    let kinds = [OfferKind::Draw, OfferKind::Undo, OfferKind::Undo, OfferKind::Restart];
    match (rng.u8(..20), state.running()) {
        (0, _) => Action::Sit(rng.u8(..3)),
        (1, _) => Action::Offer(kinds[rng.usize(..4)]),
        (2 | 3, _) => Action::Answer(rng.bool()),
        (4, None) => Action::Stand,
        (5, None) => Action::Shuffle,
        (_, None) => Action::Ready(true),
        (_, Some(game)) => {
            let mut view = state.game.view(&state.setup.rules, &game.opening).unwrap();
            game.plies.iter().for_each(|ply| view.apply(ply).unwrap());
            rng.choice(view.legal()).map_or(Action::Resign, Action::Move)
        }
    }
}

/// Links stall and break, the disk lags, and the host dies. Everyone still ends with the same table, and each
/// command is answered once and carried out at most once.
#[test]
fn everyone_agrees_whatever_the_network_does() {
    let mut moves = 0;
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut rig = Rig::playing(&["clock=0.5+1"], Options::default());
        let mut asked = [1, 1, 0];
        for step in 0..3000 {
            let who = rng.usize(..3);
            match rng.u8(..100) {
                0..5 if !rig.members[who].guest.awaits_answer() || rng.u8(..10) == 0 => {
                    let member = &mut rig.members[who];
                    let mut action = random_action(&mut rng, member.state.as_ref().unwrap());
                    if rng.u8(..10) == 0 {
                        action = Action::Say(format!("line {step}"));
                    }
                    member.guest.submit(None, action);
                    asked[who] += 1;
                }
                5 if who != HOST => rig.connect(who),
                6 if who != HOST && rng.u8(..5) == 0 => rig.cut(who),
                7 if rng.u8(..5) == 0 && rig.saved_game_runs() => rig.crash(),
                8..12 => {
                    rig.now += Duration::from_millis(rng.u64(..400));
                    rig.host.handle_timeout(rig.now);
                }
                12..30 => _ = rig.sync(),
                30..60 => _ = rig.step_up(who),
                _ => _ = rig.step_down(who),
            }
        }
        [1, 2].into_iter().for_each(|who| rig.connect(who));
        rig.settle();
        rig.wait(500);
        for (member, asked) in rig.members.iter().zip(asked) {
            let state = member.state.as_ref().unwrap();
            assert_eq!(
                (&state.seats, &state.latest),
                (&rig.state().seats, &rig.state().latest),
                "{seed}"
            );
            assert_eq!(state.present, rig.state().present, "{seed}");
            assert!(member.entries.is_sorted_by(|a, b| a.index < b.index), "{seed}");
            let answers = member.news.iter().filter(|news| matches!(news, News::Done { .. }));
            assert_eq!(answers.count(), asked, "{seed}");
        }
        let mut lines = std::collections::HashSet::new();
        for entry in &rig.journal {
            match &entry.event {
                Event::Said { text, .. } => {
                    assert!(lines.insert(text.to_string()), "{seed}: twice")
                }
                Event::Moved { .. } => moves += 1,
                _ => {}
            }
        }
    }
    assert!(moves > 500, "only {moves} moves were played");
}

#[test]
fn a_reader_far_behind_starts_afresh_and_delays_nobody() {
    let mut rig = Rig::playing(&[], Options::default());
    let stalled = rig.members.pop().unwrap();
    for _ in 0..3 {
        rig.act(1, Action::Resign).unwrap();
        rig.all_ready();
    }
    rig.members.push(stalled);
    rig.settle();
    assert!(rig.members[2].entries.windows(2).any(|pair| pair[1].index > pair[0].index + 1));
    assert_eq!(rig.members[2].state.as_ref().unwrap().latest, rig.state().latest);
}

#[test]
fn a_silent_link_is_given_up_by_both_ends() {
    let mut rig = Rig::playing(&[], Options::default());
    let mut silent = rig.members.pop().unwrap();
    rig.wait(7000);
    silent.guest.handle_timeout(rig.now);
    assert_eq!(silent.guest.poll_news(), Some(News::Lost { for_good: false }));
    assert_eq!([1, 2].map(|who| rig.state().is_present(id(who))), [true, false]);
}

#[test]
fn a_late_greeting_on_an_abandoned_link_does_not_end_the_visit() {
    let mut rig = Rig::playing(&[], Options::default());
    rig.cut(1);
    rig.connect(1);
    let (abandoned, visitor) = (rig.members[1].link, rig.members[1].visitor);
    let greeting = rig.members[1].guest.poll_send(rig.now).unwrap();
    rig.connect(1);
    rig.settle();
    rig.host.handle_message(rig.now, abandoned, visitor, greeting).unwrap();
    rig.host.handle_disconnected(rig.now, abandoned);
    rig.settle();
    assert_eq!(rig.rebuff(1), None);
    assert!(!rig.host.serves(rig.members[1].link), "so the guest dials again");
    rig.connect(1);
    rig.moves("h2e2 h9g7");
    assert_eq!(rig.game().plies.len(), 2);
}

#[test]
fn events_that_no_honest_host_writes_are_refused() {
    let rig = Rig::playing(&[], Options::default());
    let ply = Ply { seat: 2, text: "h2e2".into(), facts: String::new() };
    for event in [
        Event::Moved { ply, clocks: vec![] },
        Event::Undone { keep: 0, clocks: vec![1] },
        Event::Over { ending: Ending::win("resign", vec![9]), clocks: vec![] },
        Event::Answered { seat: 0, accept: true },
        Event::Seats { seats: vec![None; 2], why: Reseating::Chosen },
    ] {
        let entry = Entry { event, ..rig.journal[0].clone() };
        assert_eq!(rig.state().clone().apply(&entry).unwrap_err().code, "broken_log");
    }
}
