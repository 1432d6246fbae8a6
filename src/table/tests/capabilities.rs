//! Older and newer programs at one table. `Trial` plays the part of a later release's feature.

use super::rig::{HOST, Rig};
use crate::reason::Reason;
use crate::table::*;

fn join_as_first_release(rig: &mut Rig, wish: Wish) -> usize {
    let who = rig.add("老友", wish);
    rig.members[who].guest.set_capabilities(Capabilities::NONE);
    rig.settle();
    who
}

fn has_seen_trial(rig: &Rig, who: usize) -> bool {
    rig.members[who].entries.iter().any(|entry| entry.event == Event::Trial)
}

#[test]
fn a_table_uses_only_what_everyone_at_it_understands() {
    let mut rig = Rig::new("xiangqi", &[], Options::default());
    let old = join_as_first_release(&mut rig, Wish::Any);
    rig.refuses(HOST, Action::Trial, "peer_too_old");
    // A seat that is kept for them counts too.
    rig.all_ready();
    rig.cut(old);
    rig.wait(250);
    rig.refuses(HOST, Action::Trial, "peer_too_old");
    rig.act(HOST, Action::Resign).unwrap();
    rig.act(HOST, Action::Trial).unwrap();
    assert!(has_seen_trial(&rig, HOST) && !has_seen_trial(&rig, old));
}

#[test]
fn a_table_that_needs_more_says_so_and_keeps_older_programs_out_until_it_does_not() {
    let mut rig = Rig::new("xiangqi", &[], Options::default());
    let away = join_as_first_release(&mut rig, Wish::Watch);
    rig.cut(away);
    assert_eq!(rig.host.summary().needs, Capabilities::NONE);
    rig.act(HOST, Action::Trial).unwrap();
    assert_eq!(rig.host.summary().needs, Capabilities::TRIAL);
    let old = join_as_first_release(&mut rig, Wish::Any);
    assert_eq!((rig.rebuff(old), rig.members[old].entries.len()), (Some("update_here"), 0));

    rig.join("北风", Wish::Any);
    rig.all_ready();
    assert_eq!(rig.host.summary().needs, Capabilities::NONE);
    rig.connect(away);
    rig.settle();
    assert!(rig.members[away].state.as_ref().unwrap().running().is_some());
    assert!(!has_seen_trial(&rig, away));
}

#[test]
fn a_new_host_knows_what_the_table_needs() {
    let mut rig = Rig::playing(&[], Options::default());
    rig.act(1, Action::Trial).unwrap();
    rig.crash();
    let old = join_as_first_release(&mut rig, Wish::Watch);
    assert_eq!(rig.rebuff(old), Some("update_here"));
}

#[test]
fn an_older_host_is_sent_nothing_that_it_does_not_know() {
    let now = std::time::Instant::now();
    let mut guest = Guest::new(&Nickname::default(), None, Wish::Any, 1);
    guest.handle_connected(now);
    let welcome = postcard::from_bytes(&[&[0][..], &[7; 12], &[1]].concat()).unwrap();
    guest.handle_message(now, welcome);
    for action in [Action::Stand, Action::Trial, Action::Resign] {
        guest.submit(None, action);
    }
    let mut sent = Vec::new();
    while let Some(message) = guest.poll_send(now) {
        if let ToHost::Command(NumberedAction { number, action, .. }) = message {
            sent.push(action);
            guest.handle_message(now, ToGuest::Done { number, refusal: None });
        }
    }
    assert_eq!(sent, [Action::Stand, Action::Resign]);
    let refusals = [None, Some(Reason::new("update_there")), None];
    let answers =
        std::iter::from_fn(|| guest.poll_news()).filter(|it| matches!(it, News::Done { .. }));
    assert!(answers.eq(refusals.map(|refusal| News::Done { refusal })));
}

#[test]
fn the_first_release_is_refused_in_words_that_it_has() {
    let mut rig = Rig::new("xiangqi", &[], Options::default());
    let old = join_as_first_release(&mut rig, Wish::Any);
    let refusal = (0..200).find_map(|n| rig.act(old, Action::Ready(n % 2 == 0)).err());
    assert_eq!(refusal.unwrap(), "chat_too_fast");
}
