//! What reaches the disk, and who waits for it.

use std::sync::mpsc::channel;

use super::*;
use crate::store::Stall;
use crate::store::ledger::Ledger;

#[test]
fn a_game_is_stored_once_though_its_table_opens_again() {
    let room = Room::new();
    let [a, b, c] = ["a", "b", "c"].map(|name| room.person(name));
    let mut at_a = host(&a, "xiangqi");
    let mut at_b = join(&b, &at_a);
    start([&mut at_a, &mut at_b]);
    at_a.act(Action::Resign);
    until(&mut at_b, is_over);
    at_a.leave(|_, _| {});
    until(&mut at_b, |update| matches!(update, Update::Host(_)));
    let mut at_c = join(&c, &at_b);
    start([&mut at_b, &mut at_c]);

    let folder = b.profile.folder().to_owned();
    drop((at_b, b));
    assert_eq!(std::fs::read_dir(folder.join("records")).unwrap().count(), 1);
    assert_eq!(Ledger::read(&folder).games.len(), 1);
}

#[test]
fn a_stuck_journal_holds_up_no_other_table() {
    let room = Room::new();
    let [a, b] = ["a", "b"].map(|name| room.person(name));
    let at_b = host(&b, "morris");
    let mut at_a = join(&a, &at_b);
    let stall = Stall::under(a.profile.folder().join("journals"));
    drop(a.host(setup("xiangqi"), None, Wish::Any, &[], Lang::En).unwrap());
    for line in ["one", "two", "three"] {
        at_a.act(Action::Say(line.into()));
        until(&mut at_a, |update| matches!(update, Update::Chat { .. }));
    }
    drop(stall);
}

#[test]
fn a_session_never_waits_for_the_disk_and_tells_of_an_end_once_it_is_saved() {
    let room = Room::new();
    let [a, b] = ["a", "b"].map(|name| room.person(name));
    let mut at_a = host(&a, "xiangqi");
    let mut at_b = join(&b, &at_a);
    start([&mut at_a, &mut at_b]);
    let stall = Stall::under(a.profile.folder().join("records"));
    at_a.act(Action::Resign);
    until(&mut at_b, is_over);

    let (done, polled) = channel();
    std::thread::spawn(move || {
        let updates: Vec<_> = (0..20).flat_map(|_| at_a.wait(Duration::from_millis(10))).collect();
        let _ = done.send((at_a, updates));
    });
    let (mut at_a, updates) = polled.recv_timeout(PATIENCE).expect("the session hangs");
    assert!(!updates.iter().any(is_over) && at_a.turn().is_some());
    drop(stall);
    let Update::Over { record, .. } = until(&mut at_a, is_over) else { unreachable!() };
    assert!(record.unwrap().exists());
}
