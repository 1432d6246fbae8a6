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
    at_a.send(Command::Resign);
    until(&mut at_b, is_over);
    at_a.leave(|_, _| {});
    until(&mut at_b, |update| matches!(update, Update::Host { .. }));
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
    drop(a.host(setup("xiangqi"), None, Wish::Any, &[]).unwrap());
    for line in ["one", "two", "three"] {
        at_a.send(Command::Say(line.into()));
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
    at_a.send(Command::Resign);
    until(&mut at_b, is_over);

    let (done, polled) = channel();
    std::thread::spawn(move || {
        let updates: Vec<_> = (0..20).flat_map(|_| at_a.wait(Duration::from_millis(10))).collect();
        let _ = done.send((at_a, updates));
    });
    let (mut at_a, updates) = polled.recv_timeout(PATIENCE).expect("the session hangs");
    assert!(!updates.iter().any(is_over) && at_a.turn().is_some());
    drop(stall);
    let Update::Over(over) = until(&mut at_a, is_over) else { unreachable!() };
    assert!(over.record.unwrap().exists());
}

#[test]
fn a_journal_stays_short_through_a_long_evening_and_its_last_game_can_be_resumed() {
    let room = Room::new();
    let [a, b] = ["a", "b"].map(|name| room.person(name));
    let mut at_a = host(&a, "xiangqi");
    let mut at_b = join(&b, &at_a);
    let journal = a.profile.folder().join("journals").join(at_a.table().unwrap().to_string());
    let (mut longest, mut shrunk) = (0, false);
    let mut play = |at_a: &mut Session, at_b: &mut Session| {
        start([&mut *at_a, &mut *at_b]);
        let mut players = if at_a.seat() == Some(0) { [at_a, at_b] } else { [at_b, at_a] };
        for (n, text) in ["h2e2", "h7e7", "b0c2", "b9c7"].into_iter().enumerate() {
            players[n % 2].send(Command::Move(text.into()));
            for player in &mut players {
                until(player, |update| matches!(update, Update::Moved { .. }));
            }
        }
        let length = std::fs::metadata(&journal).unwrap().len();
        (longest, shrunk) = (longest.max(length), shrunk || length < longest);
    };
    for _ in 0..200 {
        play(&mut at_a, &mut at_b);
        at_a.send(Command::Resign);
        until(&mut at_a, is_over);
        until(&mut at_b, is_over);
    }
    play(&mut at_a, &mut at_b);
    assert!(shrunk && longest < 270_000, "{longest}");

    a.net().crash();
    drop((at_a, a));
    let a = room.person("a");
    assert_eq!(Ledger::read(a.profile.folder()).games.len(), 200);
    let at_a = entered(a.resume(&a.unfinished().unwrap().unwrap()));
    assert_eq!(at_a.state().unwrap().running().unwrap().plies.len(), 4);
}
