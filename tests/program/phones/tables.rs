//! The lender in a terminal, and what phones are to a table. These need no browser.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::url_of;
use crate::support::{Loopback, Page, Peer};

/// On a port that is its own across a restart.
fn lender(hall: &Loopback, args: &str) -> (Peer, String) {
    let mut lender = hall.start(&format!("{args} --name lender --web-port {}", hall.port + 14));
    let url = url_of(&mut lender);
    (lender, url)
}

fn host(hall: &Loopback, args: &str) -> (Peer, Value) {
    let mut host = hall.start(&format!("host {args} --name host"));
    let table = host.expect("joined")["table"].clone();
    (host, table)
}

/// Makes any move, when it is the phone's turn.
fn play(phone: &mut Page) {
    let text = phone.wait("/board/moves/0/text", Value::is_string);
    let at = phone.at("/board/at").clone();
    phone.ask(json!({"move": {"text": text, "at": at}}));
    phone.wait("/board/at", |now| *now != at);
}

#[test]
fn the_link_gives_the_page_and_the_download_is_this_program() {
    let hall = Loopback::new();
    let (mut lender, url) = lender(&hall, "web");
    let (web, phone) = (lender.seen[0].clone(), Page::scan(&url));
    let get = |url: &Value| {
        phone.http.get(url.as_str().unwrap().split_once(&phone.http.address).unwrap().1)
    };
    assert!(get(&web["url"]).bytes.starts_with(b"<!doctype html>"));
    let file = get(&web["download"]).bytes;
    assert!(file == std::fs::read(env!("CARGO_BIN_EXE_lanting")).unwrap());
    assert_eq!(data_encoding::HEXLOWER.encode(&Sha256::digest(&file)), web["sha256"]);

    let mut second = hall.start(&format!("web --name other --web-port {}", hall.port + 14));
    assert_eq!((second.finish(), second.seen.len()), (Some(1), 0));
    assert_eq!(lender.refusal("phone remove nobody"), "phones_no_such");
    assert_eq!(lender.refusal("dance"), "bad_command");
    lender.end_input();
    Page::enter(&url, "Ming");
    assert_eq!(lender.expect("phones")["phones"][0]["name"], "Ming");
}

#[test]
fn the_terminal_draws_a_qr_code() {
    let hall = Loopback::new();
    let mut command = hall.command(&["web", "--web-port", "0", "--lang", "en"]);
    let mut lender = command
        .stdin(std::process::Stdio::piped())
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    std::io::Write::write_all(&mut lender.stdin.take().unwrap(), b"quit\n").unwrap();
    let printed = String::from_utf8(lender.wait_with_output().unwrap().stdout).unwrap();
    let url = printed.split_whitespace().find(|word| word.contains("/?k=")).unwrap();
    let code = qrcode::QrCode::new(url).unwrap();
    let lines: Vec<Vec<_>> = printed.lines().map(|line| line.chars().collect()).collect();
    // Past a margin of four, light is drawn and dark is left blank.
    let is_dark = |at: usize| {
        let (x, y) = (at % code.width() + 4, at / code.width() + 4);
        [' ', ['▄', '▀'][y % 2]].contains(&lines[y / 2][x])
    };
    let dark = code.to_colors().into_iter().map(|colour| colour == qrcode::Color::Dark);
    assert!(dark.enumerate().all(|(at, dark)| dark == is_dark(at)));
}

#[test]
fn others_see_whose_guest_a_phone_is_and_when_it_is_away() {
    let hall = Loopback::new();
    let (mut lender, url) = lender(&hall, "web");
    let mut other = hall.start("people --follow --name other");
    let mut phone = Page::enter(&url, "Ming");
    let mut shown = |away: bool| {
        other.expect_where("person", |it| {
            it["name"] == "Ming" && it["phone"] == json!({"lender": "lender", "away": away})
        });
    };
    shown(false);
    phone.hang_up();
    shown(true);
    phone.load();
    shown(false);
    lender.send("phone remove Ming");
    phone.wait_for("/farewell", "removed");
    assert_ne!(url_of(&mut lender), url);
    assert_eq!(
        Page::scan(&url).try_enter("Ming again", false).refusal(),
        (403, "phone_old_qr".into())
    );
}

#[test]
fn removing_a_phone_from_a_table_bars_its_key_and_not_its_lender() {
    let hall = Loopback::new();
    let ((mut host, table), (_lender, url)) = (host(&hall, "xiangqi"), lender(&hall, "web"));
    let [mut first, mut second] = ["Ming", "Lu"].map(|name| Page::enter(&url, name));
    first.sit(&table, 1);
    host.expect_where("seats", |it| it["ready"][1] == true);
    host.send("remove Ming");
    first.wait("/table/closed", Value::is_string);
    second.sit(&table, 1);
    first.ask(json!({"join": {"table": table, "seat": null, "watch": true}}));
    first.notice("removed you");
}

/// Were they voters, three of the five would go with their lender, and nothing could become final.
#[test]
fn phones_do_not_vote_so_a_table_goes_on_without_their_lender_and_they_come_back() {
    let hall = Loopback::new();
    let (mut host, table) = host(&hall, "junqi --watch --rule move-seconds=off");
    let (mut lender, url) = lender(&hall, "web");
    let mut player =
        hall.start(&format!("join {} --seat 0 --name player", table.as_str().unwrap()));
    player.expect("joined");
    player.send("ready");
    let mut phones = [1, 2, 3].map(|seat| {
        let mut phone = Page::enter(&url, &format!("phone{seat}"));
        phone.sit(&table, seat);
        phone
    });
    let mut round = |host: &mut Peer, phones: &mut [Page; 3], turn: Value| {
        for seat in (0..4).map(|n| (turn["seat"].as_u64().unwrap() as usize + n) % 4) {
            match seat.checked_sub(1) {
                Some(phone) => play(&mut phones[phone]),
                None => {
                    let legal = player.expect_where("turn", |it| it["legal"].is_array())["legal"]
                        [0]
                    .clone();
                    player.send(&format!("move {}", legal.as_str().unwrap()));
                }
            }
            host.expect("moved");
        }
    };
    let turn = host.expect("turn");
    round(&mut host, &mut phones, turn.clone());
    let armies = phones.each_mut().map(|phone| {
        phone.wait("/moves", |moves| moves.as_array().unwrap().len() == 4);
        phone.at("/board/pieces").clone()
    });

    lender.kill();
    (1..4).for_each(|_| drop(host.expect("away")));
    host.send("say still here");
    host.expect("chat");
    assert!(host.all("link").is_empty());

    let _lender = self::lender(&hall, "web");
    for (phone, army) in phones.iter_mut().zip(armies) {
        phone.load();
        phone.wait_for("/board/pieces", army);
    }
    round(&mut host, &mut phones, turn);
    for phone in [0, 2] {
        phones[phone].ask(json!({"table": "resign"}));
    }
    assert_eq!(host.expect("over")["winners"], json!([0, 2]));
    phones[0].wait_for("/table/result/checks/1/1", true);
}
