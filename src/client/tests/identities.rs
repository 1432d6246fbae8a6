//! Many people behind one network thread.

use super::*;
use crate::store::ledger::Ledger;

const QUICK_MATE: [&str; 7] = ["b2e2", "b7e7", "e2e6", "e7e3", "h2h4", "h7h6", "h4e4"];

fn sign_in(client: &Client, room: &Room, name: String) -> Identity {
    let signed_in = room.launch.store.sign_in(Some(name.into()), Lang::En).unwrap();
    let identity = client.sign_in(signed_in, Lang::En).unwrap();
    identity.appear();
    identity
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it never came to hold");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn thirty_two_identities_play_two_games_each_at_once_behind_one_wait() {
    let room = Room::new();
    let mut client = Client::start(&room.launch).unwrap();
    let people: Vec<_> = (0..32).map(|n| sign_in(&client, &room, format!("p{n}"))).collect();
    let outsider = room.person("outsider");
    outsider.appear();
    eventually(|| [&outsider, &people[31]].iter().all(|it| it.people().online.len() == 33));

    // Each hosts a table, and is the guest at the next one's.
    let mut sessions = Vec::new();
    for (n, person) in people.iter().enumerate() {
        let mut own = host(person, "xiangqi");
        let mut guest = join(&people[(n + 1) % 32], &own);
        own.send(Command::Ready(true));
        guest.send(Command::Ready(true));
        sessions.extend([own, guest]);
    }
    let (mut winners, deadline) = (vec![None; 64], Instant::now() + 3 * PATIENCE);
    while winners.contains(&None) {
        let left = deadline.checked_duration_since(Instant::now()).expect("a game has stalled");
        match client.wait(&mut sessions, left) {
            Some((at, Update::Turn { legal: Some(_), .. })) => {
                let (.., plies) = sessions[at].moment().unwrap();
                sessions[at].send(Command::Move(QUICK_MATE[plies].into()));
            }
            Some((at, Update::Over(over))) => winners[at] = over.players[0].clone().map(|it| it.id),
            Some((at, Update::Refused { why, .. } | Update::Closed(why))) => {
                panic!("{at}: {why:?}")
            }
            _ => {}
        }
    }
    assert!((0..64).all(|at| winners[at] == Some(people[at / 2].id())));
    for person in &people {
        let ledger = Ledger::read(person.profile.folder());
        let hero = ledger.hero(games::find("xiangqi").unwrap(), person.id()).unwrap();
        assert_eq!((ledger.games.len(), hero.wins, hero.losses), (2, 1, 1));
    }
}

#[test]
fn one_identity_goes_and_the_others_play_on() {
    let room = Room::new();
    let client = Client::start(&room.launch).unwrap();
    let [a, b, c] = ["a", "b", "c"].map(|name| sign_in(&client, &room, name.into()));
    let mut at_a = host(&a, "xiangqi");
    let mut at_b = join(&b, &at_a);
    let at_c = join(&c, &at_a);
    start([&mut at_a, &mut at_b]);
    let gone = c.id();
    drop(c);
    until(&mut at_a, |update| matches!(update, Update::Went(who) if who.id == gone));
    assert_eq!(a.people().online.len(), 2);
    at_a.send(Command::Move("h2e2".into()));
    until(&mut at_b, |update| matches!(update, Update::Moved { n: 1, .. }));
    drop(at_c);
    // Its profile is free again.
    assert_eq!(sign_in(&client, &room, "c".into()).id(), gone);
}

#[test]
fn commands_that_pile_up_unanswered_are_refused() {
    let room = Room::new();
    let person = room.person("a");
    let mut session = host(&person, "morris");
    let refusal = (0..300).find_map(|_| session.try_send(Command::Stand).err());
    assert_eq!(refusal.unwrap().code, "too_many_commands");
}
