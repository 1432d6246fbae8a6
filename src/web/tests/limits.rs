//! Sizes, rates and counts.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use socket2::{Domain, Socket, Type};

use super::guards::status_of;
use super::*;
use crate::web::guests::{MOST_CLAIMS, NEWCOMERS};
use crate::web::http::{CONNECTIONS, CONNECTIONS_PER_ADDRESS, MOST_HEAD_BYTES, crowded_out};
use crate::web::phone::PATIENCE_IN_HALL;
use crate::web::{MOST_PHONES, ask, line};

#[test]
fn there_is_room_for_so_many_phones_newcomers_and_claims() {
    let room = Room::new();
    let enter =
        |n: usize, claims| Page::scan(&room.url()).try_enter(&format!("p{n}"), claims).refusal();
    let mut phones: Vec<_> = (0..MOST_PHONES).map(|n| room.phone(&format!("p{n}"))).collect();
    assert_eq!(enter(MOST_PHONES, false), (400, "phone_full".into()));

    // One that stays away makes room, and finds none when it comes back.
    room.line(&phones[0]).backdate(PATIENCE_IN_HALL);
    phones[0].wait_for("/farewell", "idle");
    assert_eq!(enter(MOST_PHONES, false).0, 200);
    assert_eq!(phones[0].batch(json!([])).refusal(), (400, "phone_full".into()));
    for n in MOST_PHONES + 1..=NEWCOMERS {
        let phones = room.lender.phones();
        room.lender
            .remove(phones.iter().min_by_key(|it| it.name[1..].parse::<usize>().ok()).unwrap().id)
            .unwrap();
        assert_eq!(enter(n, false).1, if n < NEWCOMERS { "" } else { "phone_busy" });
    }
    assert!((0..MOST_CLAIMS).all(|n| enter(n, true).0 == 200));
    assert_eq!(enter(MOST_CLAIMS, true), (400, "phone_busy".into()));
}

#[test]
fn a_request_that_is_too_large_or_senseless_is_refused() {
    let room = Room::new();
    let phone = room.phone("Ming");
    let say = |length| json!([[1, {"say_in_hall": "x".repeat(length)}]]);
    assert_eq!(
        [ask::MOST_BYTES - 100, ask::MOST_BYTES].map(|length| phone.batch(say(length)).status),
        [200, 413]
    );
    let many = |count| Value::from(vec![json!([1, "leave"]); count]);
    assert_eq!(phone.batch(many(ask::MOST_ASKS)).status, 200);
    assert_eq!(
        phone.batch(many(ask::MOST_ASKS + 1)).refusal(),
        (400, "phone_too_many_asks".into())
    );
    assert_eq!(phone.batch(json!([[2, "dance"]])).refusal(), (400, "phone_unreadable".into()));
    let head =
        |length| format!("GET / HTTP/1.1\r\nHost: {}\r\nX: {}", room.address(), "x".repeat(length));
    assert_eq!(
        [MOST_HEAD_BYTES / 2, MOST_HEAD_BYTES].map(|length| status_of(&room, &head(length))),
        [200, 431]
    );
}

#[test]
fn asks_are_limited_and_costly_ones_more_so() {
    let join = json!({"join": {"table": "0".repeat(24), "seat": null, "watch": false}});
    for (ask, most) in [(json!({"key": "left"}), line::MOST_ASKS), (join, line::MOST_COSTLY)] {
        let ((line, orders), now) =
            (Line::new(crate::table::Id([0; 32])).unwrap(), std::time::Instant::now());
        let take = |number: usize, now| {
            let batch = json!({"page": 0, "run": line.run, "asks": [[number, ask]]});
            let taken =
                line.take(now, serde_json::from_value(batch).unwrap()).map_err(|why| why.code);
            (taken, orders.try_iter().count())
        };
        assert!((1..=most).all(|number| take(number, now) == (Ok(()), 1)));
        assert_eq!(take(most + 1, now), (Err("phone_too_fast".into()), 0));
        assert_eq!(take(most + 2, now + line::SPAN), (Ok(()), 1));
    }
}

/// Waits until the server has closed it, and returns what it said.
fn last_words(mut stream: TcpStream) -> String {
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut words = String::new();
    stream.read_to_string(&mut words).unwrap();
    words
}

#[test]
fn a_connection_that_is_idle_or_slow_is_closed() {
    let room = Room::new();
    let host = format!(
        "Host: {0}\r\nOrigin: http://{0}\r\nContent-Type: application/json",
        room.address()
    );
    let sent = [
        String::new(),
        "GET / HTTP/1.1\r\nHo".into(),
        format!("GET /nothing HTTP/1.1\r\n{host}\r\n\r\n"),
        format!("POST /door HTTP/1.1\r\n{host}\r\nContent-Length: 9\r\n\r\n{{"),
    ];
    let streams = sent.map(|request| {
        let mut stream = TcpStream::connect(room.address()).unwrap();
        stream.write_all(request.as_bytes()).map(|()| stream).unwrap()
    });
    assert_eq!(
        streams.map(|stream| last_words(stream).get(9..12).map(String::from)),
        [None, None, Some("404".into()), Some("408".into())]
    );
}

#[test]
fn the_oldest_connection_makes_room() {
    let address = |n: usize| std::net::IpAddr::from([10, 0, (n >> 8) as u8, n as u8]);
    let alike = |count| Vec::from_iter([address(0)].into_iter().chain(vec![address(1); count]));
    assert_eq!(crowded_out(&alike(CONNECTIONS_PER_ADDRESS - 1), address(1)), None);
    assert_eq!(
        [1, 2].map(|n| crowded_out(&alike(CONNECTIONS_PER_ADDRESS), address(n))),
        [Some(1), None]
    );
    let all = |count| Vec::from_iter((0..count).map(address));
    assert_eq!(
        [CONNECTIONS - 1, CONNECTIONS].map(|count| crowded_out(&all(count), address(5))),
        [None, Some(0)]
    );

    // A stream is never idle, so only the crowd can end it.
    let room = Room::new();
    let phone = room.phone("Ming");
    let server: SocketAddr = room.address().parse().unwrap();
    let connect = |_| {
        Socket::new(Domain::IPV4, Type::STREAM, None)
            .and_then(|it| it.connect(&server.into()).map(|()| it))
            .unwrap()
    };
    let mut stream = TcpStream::from(connect(0));
    let cookie = &phone.http.headers[1].1;
    write!(
        stream,
        "GET /events?page=9&lang=en HTTP/1.1\r\nHost: {server}\r\nCookie: {cookie}\r\n\r\n"
    )
    .unwrap();
    stream.read_exact(&mut [0]).unwrap();
    let _crowd: Vec<_> = (0..CONNECTIONS_PER_ADDRESS).map(connect).collect();
    assert!(!last_words(stream).contains("farewell"));
    assert_eq!(Http::at(&room.address()).get("/").status, 200);
}
