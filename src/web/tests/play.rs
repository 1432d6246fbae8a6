//! Asks that come twice, and phones that go.

use super::*;
use crate::web::phone::PATIENCE_AT_TABLE;

fn said(phone: &Page) -> Vec<&Value> {
    let lines = phone.at("/chat/lines").as_array().unwrap().iter();
    lines.filter(|line| line["from"].is_string()).map(|line| &line["text"]).collect()
}

/// A game in which each side has moved, so that it counts.
fn rated_game(room: &Room) -> [Page; 2] {
    let mut phones = room.game();
    for (phone, text) in phones.iter_mut().zip(["a0a1", "a9a8"]) {
        phone.wait("/board/moves/0", Value::is_object);
        phone.ask(json!({"move": {"text": text, "at": phone.at("/board/at")}}));
    }
    phones[0].wait("/moves/1", Value::is_array);
    phones
}

#[test]
fn phones_earn_a_place_on_the_ladder_and_their_seats_show_it() {
    let (room, xiangqi) = (Room::new(), crate::games::find("xiangqi").unwrap());
    let mut red = room.phone("Ming");
    red.ask(json!({"create": new_table("xiangqi")}));
    for name in ["Lu", "Wei", "Fang"] {
        let mut other = room.phone(name);
        other.wait_for("/tables/0/seats/0/person/name", "Ming");
        other.sit(&other.at("/tables/0/id").clone(), 1);
        red.ask(json!({"table": {"ready": true}}));
        for (phone, text) in [(&mut red, "a0a1"), (&mut other, "a9a8")] {
            phone.wait("/board/moves/0", Value::is_object);
            phone.ask(json!({"move": {"text": text, "at": phone.at("/board/at")}}));
        }
        other.wait("/moves/1", Value::is_array);
        other.ask(json!({"table": "resign"}));
        for phone in [&mut other, &mut red] {
            phone.wait_for("/table/stage", "result");
        }
        if name != "Fang" {
            other.ask(json!("leave"));
            red.ask(json!("leave"));
            red.wait("/table", Value::is_null);
            red.ask(json!({"create": new_table("xiangqi")}));
            red.wait_for("/table/stage", "wait");
            red.wait("/tables", |_| room.owner.hall().tables.len() == 1);
        }
    }
    red.wait("/table/seats", |seats| seats.to_string().contains("Ladder 1"));
    let ladder = room.owner.current_ladder();
    assert_eq!(
        (&*ladder.placed(xiangqi)[0].person.name, ladder.placed(xiangqi).len()),
        ("Ming", 1)
    );
}

#[test]
fn an_ask_that_is_sent_again_is_carried_out_once() {
    let room = Room::new();
    let [mut red, mut black] = room.game();
    let say = |number: u64| json!([number, {"table": {"say": number.to_string()}}]);
    for asks in [vec![say(10)], vec![say(10), say(11)], vec![say(11)], vec![say(12)]] {
        assert_eq!(red.batch(asks.into()).status, 200);
    }
    black.wait_for("/chat/heard", 3);
    assert_eq!(said(&black), ["10", "11", "12"]);

    // A new page has new numbers, but a move still belongs to one position.
    let first = json!({"move": {"text": "a0a1", "at": red.at("/board/at")}});
    let second = json!({"move": {"text": "i0i1", "at": red.at("/board/at")}});
    red.load();
    [&first, &second].into_iter().for_each(|ask| red.ask(ask.clone()));
    black.wait("/board/moves/0", Value::is_object);
    black.ask(json!({"move": {"text": "a9a8", "at": black.at("/board/at")}}));
    red.wait("/moves/1", Value::is_array);
    [second, json!({"table": {"move": "i0i1"}}), json!({"table": {"say": "done"}})]
        .into_iter()
        .for_each(|ask| red.ask(ask));
    black.wait_for("/chat/heard", 4);
    assert_eq!(black.at("/moves").as_array().unwrap().len(), 2);

    red.number -= 1;
    assert_eq!(red.batch(json!([say(99)])).refusal(), (409, "phone_stale".into()));
    let numbers =
        black.received.lines().filter_map(|line| line.strip_prefix("id: ")?.parse::<usize>().ok());
    assert!(
        numbers.clone().count() > 3
            && numbers.enumerate().all(|(index, number)| number == index + 1)
    );
}

#[test]
fn a_locked_phone_keeps_its_seat_and_its_clock_runs_until_it_counts_as_offline() {
    let room = Room::new();
    let [mut red, mut black] = room.game();
    red.ask(json!({"move": {"text": "a0a1", "at": red.at("/board/at")}}));
    red.wait_for("/clocks/running", 1);
    black.hang_up();
    red.wait_for("/table/seats/1/status/0", "Away");
    let left = red.at("/clocks/left/1").as_u64().unwrap();
    red.wait("/clocks/left/1", |now| now.as_u64().unwrap() < left);

    room.line(&black).backdate(PATIENCE_AT_TABLE);
    red.wait_for("/table/seats/1/status/0", "Offline");
    red.wait("/table/holdup", Value::is_array);
    black.load();
    black.wait("/board/moves/0", Value::is_object);
    assert_eq!(black.at("/table/me"), 1);
}

#[test]
fn a_locked_phone_on_autoplay_stays_signed_in_and_moves() {
    let room = Room::new();
    let [mut host, mut guest] = ["Ming", "Lu"].map(|name| room.phone(name));
    let mut table = new_table("junqi");
    table["rules"] = json!({"players": "2"});
    host.ask(json!({"create": table}));
    guest.wait_for("/tables/0/seats/0/person/name", "Ming");
    guest.sit(&guest.at("/tables/0/id").clone(), 1);
    host.ask(json!({"table": {"ready": true}}));
    let entrust = |phone: &mut Page| {
        let ask = phone.wait("/table/evening/trustee/ask", Value::is_object);
        phone.ask(ask);
        phone.wait_for("/table/evening/entrusted", true);
    };
    entrust(&mut guest);
    guest.hang_up();
    let line = room.line(&guest);
    host.wait("/people", |_| line.is_away());
    line.backdate(PATIENCE_AT_TABLE);
    entrust(&mut host);
    host.wait("/moves/4", Value::is_array);
    assert_eq!(host.at("/table/seats/1/status/0"), "Autoplay");
    assert!(!line.has_ended());
}

#[test]
fn a_phone_that_hosts_is_asked_before_it_leaves_and_the_result_is_signed() {
    let room = Room::new();
    let [mut red, mut black] = rated_game(&room);
    assert!(red.at("/table/leave/question/1").as_str().unwrap().contains("you resign"));
    red.ask(json!({"create": new_table("morris")}));
    red.notice("Finish your game");
    red.ask(json!("leave"));
    black.wait_for("/table/result/won", true);
    black.wait_for("/table/result/checks/0/1", true);
    red.wait_for("/table", Value::Null);
    black.wait_for("/table/hosts", true);
}

#[test]
fn a_result_that_was_seen_at_the_table_is_no_news_in_the_hall() {
    let room = Room::new();
    let [mut red, mut black] = rated_game(&room);
    black.ask(json!({"table": "resign"}));
    for phone in [&mut black, &mut red] {
        phone.wait_for("/table/result/checks/0/1", true);
    }
    for phone in [&mut black, &mut red] {
        phone.ask(json!("leave"));
        phone.wait_for("/table", Value::Null);
        let beat = phone.at("/beat").as_u64().unwrap();
        phone.wait("/beat", |now| now.as_u64().unwrap() > beat);
        assert!(!phone.received.contains("Xiangqi with"), "{}", phone.received);
    }
}

#[test]
fn the_window_lends_again_only_for_a_phone_that_was_cut_off_from_its_table() {
    let Room { lender, owner, folder: _folder, _ports } = Room::new();
    let mut phone = Page::enter(&lender.url(Ipv4Addr::LOCALHOST, None), "Ming");
    assert!(!Lender::was_interrupted(&owner));
    phone.ask(json!({"create": new_table("xiangqi")}));
    phone.wait_for("/table/me", 0);
    let (port, code) = (lender.server.port, lender.code());
    drop(lender);
    phone.wait_for("/farewell", "stopped");
    assert!(Lender::was_interrupted(&owner));
    let lender = Lender::start(&owner, port).unwrap();
    assert_eq!(lender.code(), code);
    lender.stop().unwrap();
    assert!(
        !Lender::was_interrupted(&owner)
            && std::net::TcpStream::connect(&phone.http.address).is_err()
    );
}

#[test]
fn a_damaged_guest_book_is_reported_and_kept() {
    let Room { lender, owner, folder: _folder, _ports } = Room::new();
    drop(lender);
    let book = owner.profile.folder().join("phones/guestbook");
    std::fs::write(&book, "LANTING guestbook 1\n{").unwrap();
    assert_eq!(Lender::start(&owner, 0).err().unwrap().code, "file_damaged");
    assert_eq!(std::fs::read_to_string(book).unwrap(), "LANTING guestbook 1\n{");
}
