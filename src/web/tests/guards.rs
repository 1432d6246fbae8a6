//! Who is answered at all, and what a phone cannot reach.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::*;
use crate::web::door::GUESSES;

/// Sends a request as it is written, and returns the answer's status.
pub fn status_of(room: &Room, head: &str) -> u16 {
    let mut stream = TcpStream::connect(room.address()).unwrap();
    stream.write_all(format!("{head}\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
    let mut answer = [0; 12];
    stream.read_exact(&mut answer).unwrap();
    String::from_utf8_lossy(&answer[9..]).parse().unwrap()
}

#[test]
fn only_this_computers_own_addresses_are_answered() {
    let room = Room::new();
    let port = room.lender.server.port;
    let status = |host: &str| status_of(&room, &format!("GET / HTTP/1.1\r\nHost: {host}"));
    for own in ["127.0.0.1", "localhost"] {
        assert_eq!(status(&format!("{own}:{port}")), 200);
    }
    for other in ["game.example", "192.0.2.7", "127.0.0.1.example", "localhost.example", ""] {
        assert_eq!(status(&format!("{other}:{port}")), 421, "{other}");
    }
    assert_eq!(
        [status("127.0.0.1"), status("127.0.0.1:1"), status_of(&room, "GET / HTTP/1.0")],
        [421; 3]
    );
}

#[test]
fn a_post_needs_the_pages_own_origin_and_no_answer_is_shared_with_another() {
    let room = Room::new();
    let mut phone = room.phone("Ming");
    assert_eq!(phone.batch(json!([])).status, 200);
    let own = phone.http.headers.remove(0).1;
    for origin in [
        None,
        Some("null"),
        Some("http://game.example"),
        Some("http://127.0.0.1:1"),
        Some(&*own.replace("http", "https")),
    ] {
        phone.http.headers.extend(origin.map(|origin| ("origin", origin.to_owned())));
        // The server may close a connection whose body it has refused unread.
        phone.http.headers.push(("connection", "close".into()));
        assert_eq!(phone.batch(json!([])).refusal(), (403, "phone_other_origin".into()));
        for (method, path) in
            [("OPTIONS", "/asks"), ("GET", "/"), ("GET", "/words/zh"), ("GET", "/nothing")]
        {
            let headers = phone.http.request(method, path, &[]).headers;
            assert!(headers.keys().all(|name| !name.as_str().starts_with("access-control")));
            let policy = headers["content-security-policy"].to_str().unwrap();
            assert!(
                policy.starts_with("default-src 'none'; script-src 'self';")
                    && !policy.contains("unsafe")
            );
            assert_eq!(headers["x-content-type-options"], "nosniff");
        }
        phone.http.headers.truncate(1);
    }
}

#[test]
fn no_path_leads_to_a_file() {
    let room = Room::new();
    let status =
        |path: &str| status_of(&room, &format!("GET {path} HTTP/1.1\r\nHost: {}", room.address()));
    assert_eq!(status("/page/main.js"), 200);
    for path in [
        "/page/package.json",
        "/page/../Cargo.toml",
        "/page/..%2FCargo.toml",
        "/Cargo.toml",
        "/page/",
        "/page/main.js/",
    ] {
        assert_eq!(status(path), 404, "{path}");
    }
}

#[test]
fn without_a_key_or_a_cookie_there_is_only_the_page() {
    let room = Room::new();
    let known = room.phone("Ming");
    let name = known.http.headers[1].1.split_once('=').unwrap().0;
    let mut stranger = Page::scan(&room.url());
    for cookie in ["other=1".into(), format!("{name}=x"), format!("{name}={}", "0".repeat(48))] {
        stranger.http.headers.push(("cookie", cookie));
        let gets = ["/events?page=1&lang=en", "/rules/xiangqi/en", "/record/0", "/download"]
            .map(|it| stranger.http.get(it));
        let posts = ["/asks", "/door", "/form"]
            .map(|path| stranger.http.post(path, &json!({"lang": "en"})));
        for answer in gets.iter().chain(&posts) {
            assert_eq!(answer.refusal(), (403, "phone_stranger".into()));
        }
        stranger.http.headers.pop();
    }
    let cookie = stranger.try_enter("Lu", false).headers["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Strict"), "{cookie}");
    assert_ne!(stranger.http.headers[1], known.http.headers[1]);
    let book =
        std::fs::read_to_string(room.owner.profile.folder().join("phones/guestbook")).unwrap();
    assert!(!book.contains(known.http.headers[1].1.split_once('=').unwrap().1));
}

#[test]
fn the_code_lets_in_until_it_is_renewed_or_guessed_at_by_any_way() {
    let room = Room::new();
    let (mut inside, mut typist) = (room.phone("Ming"), Page::scan(&room.url()));
    typist.key = room.lender.code();
    assert_eq!(
        typist.http.post("/door", &json!({"key": typist.key, "lang": "en"})).json()["lender"],
        "Zhu"
    );
    let mut scanner = Page::scan(&room.url());
    room.lender.renew().unwrap();
    inside.load();
    assert_eq!(scanner.try_enter("Lu", false).refusal(), (403, "phone_old_qr".into()));
    for n in 1..GUESSES {
        let answer = match n % 2 {
            0 => typist.http.get("/download?k=1"),
            _ => typist.http.post("/door", &json!({"key": "1", "lang": "en"})),
        };
        assert_eq!(answer.refusal(), (403, "phone_wrong_code".into()));
    }
    typist.key = room.lender.code();
    assert_eq!(typist.try_enter("Lu", false).refusal(), (403, "phone_guesses".into()));
    room.phone("Lu");
}

#[test]
fn a_phone_is_not_its_lender_and_learns_none_of_their_paths() {
    let room = Room::new();
    for (name, code) in [
        ("zhu", "phone_lenders_name"),
        (" ", "nickname_empty"),
        (&"x".repeat(17), "nickname_too_long"),
    ] {
        assert_eq!(Page::scan(&room.url()).try_enter(name, true).refusal(), (400, code.into()));
    }
    let [mut red, mut black] = room.game();
    assert_ne!(red.at("/me/id"), &json!(room.owner.id()));
    let names =
        room.owner.profile.store().roster().accounts.into_iter().map(|it| it.name().to_string());
    assert_eq!(Vec::from_iter(names), ["Zhu"]);

    // One record can be saved, and one cannot.
    let own = room
        .owner
        .profile
        .folder()
        .join("phones/profiles")
        .join(&red.at("/me/id").as_str().unwrap()[..16]);
    std::fs::write(own.join("records"), "").unwrap();
    red.ask(json!({"table": "resign"}));
    red.notice("could not read or save");
    for phone in [&mut red, &mut black] {
        phone.wait_for("/table/stage", "result");
        assert!(
            !phone.received.contains(room.folder.path().file_name().unwrap().to_str().unwrap())
        );
    }
    assert!(!room.owner.profile.folder().join("records").exists());
}

#[test]
fn a_phone_can_seat_only_a_built_in_computer_player() {
    let room = Room::new();
    let mut phone = room.phone("Ming");
    phone.ask(json!({"create": new_table("xiangqi")}));
    phone.wait_for("/table/me", 0);
    phone.ask(json!({"table": {"seat_bot": [1, {"level": {"Skill": 200}}]}}));
    phone.notice("200");
    phone.ask(
        json!({"table": {"seat_bot": [1, {"level": {"Skill": 1}, "engine": "no-such-engine"}]}}),
    );
    phone.wait_for("/table/seats/1/person/name", "Bot A (Lv 1)");
}

#[test]
fn a_profile_goes_to_another_phone_only_by_the_lenders_word() {
    let room = Room::new();
    let mut first = room.phone("Ming");
    let claim = || {
        let mut phone = Page::scan(&room.url());
        (phone.try_enter("Ming", true).refusal(), phone)
    };
    let standing = |phone: &Page| {
        phone.http.post("/door", &json!({"key": phone.key, "lang": "en"})).json()["standing"].take()
    };
    assert_eq!(claim().0, (400, "phone_name_in_use".into()));
    room.line(&first).backdate(std::time::Duration::from_secs(1));
    assert_eq!(
        Page::scan(&room.url()).try_enter("Ming", false).refusal(),
        (409, "phone_name_known".into())
    );
    for granted in [false, true] {
        let (_, mut second) = claim();
        assert_eq!(
            (standing(&second), second.http.get("/rules/xiangqi/en").status),
            (json!("waiting"), 403)
        );
        // Or the lender could not tell which of two they are answering.
        assert_eq!(claim().0, (400, "phone_name_in_use".into()));
        room.lender.answer_claim(room.lender.claims()[0].0, granted).unwrap();
        assert_eq!(
            [standing(&first), standing(&second)],
            if granted { ["stranger", "guest"] } else { ["guest", "stranger"] }
        );
        if granted {
            second.load();
            assert_eq!(second.at("/me/id"), first.at("/me/id"));
        }
    }
    first.wait_for("/farewell", "replaced");
}

#[test]
fn a_phone_is_given_the_form_for_its_rules_or_their_refusal() {
    let room = Room::new();
    let phone = room.phone("小鹿");
    let form = |game, rules| {
        phone.http.post("/form", &json!({"game": game, "rules": rules, "lang": "zh"}))
    };
    let answer = form("xiangqi", json!({"move-limit": "60", "winner-stays": "on"})).json();
    assert_eq!(json!([answer["update"], answer["also"]]), json!([true, "更多设置：擂台"]));
    assert_eq!(answer["rows"][0]["steppers"][2]["more"], json!([["move-limit", "90"]]));
    assert_eq!(
        form("xiangqi", json!({"countdown": "soon"})).refusal(),
        (400, "bad_seconds".into())
    );
    assert_eq!(form("xiangqi", json!([1])).refusal(), (400, "phone_unreadable".into()));
    assert_eq!(form("chess", json!({})).refusal(), (400, "unknown_game".into()));
}
