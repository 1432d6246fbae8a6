//! The public Rust interface, as a bot or a tool uses it. This file must compile, unchanged,
//! against every later release.

use crate::support::{Loopback, PATIENCE, QUICK_MATE};
use lanting::{Event, Game, Hall, Offer, Options, Record, Table, Verdict};

fn enter(loopback: &Loopback, name: &str) -> Hall {
    let mut options = Options::new(name);
    (options.loopback, options.port) = (true, loopback.port);
    options.data_dir = Some(loopback.folder().into());
    Hall::enter(&options).unwrap()
}

/// Skips to the first event of which `wanted` makes something.
fn expect<T>(table: &mut Table, mut wanted: impl FnMut(Event) -> Option<T>) -> T {
    std::iter::from_fn(|| table.next_event(PATIENCE).unwrap()).find_map(&mut wanted).unwrap()
}

fn turn(table: &mut Table) -> Vec<String> {
    expect(table, |it| if let Event::YourTurn { legal, .. } = it { Some(legal) } else { None })
}

#[test]
fn a_game_is_played_copied_and_judged() {
    let start = Game::new("xiangqi", &[]).unwrap();
    let mut game = start.clone();
    QUICK_MATE.iter().for_each(|text| game.play(text).unwrap());
    let ending = game.ending().unwrap();
    assert_eq!(
        (ending.verdict, &*ending.winners, &*ending.reason),
        (Verdict::Win, &[0][..], "checkmate")
    );
    assert_eq!((start.legal().len(), start.turn(), start.ending()), (44, 0, None));
    assert_eq!(Game::at("xiangqi", &[], &game.position()).unwrap().ending(), Some(ending));
    assert_eq!(Game::new("morris", &["variant=nine"]).unwrap().legal().len(), 24);

    let error = Game::new("go", &[]).unwrap_err();
    assert_eq!(error.code(), "unknown_game");
    assert!(error.to_string().contains("game") && error.in_chinese().contains("版本"), "{error}");
    assert_eq!(Game::new("morris", &["size=9"]).unwrap_err().code(), "unknown_rule");
    assert_eq!(Game::new("blocks", &[]).unwrap_err().code(), "no_turns");
}

#[test]
fn a_file_gives_its_games_and_its_faults() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("棋谱.txt");
    std::fs::write(&path, "[Red \"青竹\"]\n1. 炮二平五 马8进7 1-0\n[Red \"x\"]\n1. 炮二平二 *")
        .unwrap();
    let [Ok(record), Err(fault)] = &Record::read(&path).unwrap()[..] else {
        panic!("not two games")
    };
    assert_eq!((record.game(), fault.code()), ("xiangqi", "record_move"));
    assert!(record.moves().eq(["h2e2", "h9g7"]) && record.tags().eq([("Red", "青竹")]));
    assert_eq!(record.ending().unwrap().winners, [0]);
    let mut game = record.start().unwrap();
    record.moves().for_each(|text| game.play(text).unwrap());
    assert_eq!(game.position(), record.end().unwrap().position());
    assert!(record.to_pgn().unwrap().contains("炮二平五"));
    assert!(Record::read(folder.path().join("none")).is_err());
}

#[test]
fn a_bot_finds_a_terminals_table_and_plays_it_to_the_end() {
    let loopback = Loopback::new();
    let mut host = loopback.start("host xiangqi --name 青竹 --seat 1 --password 兰");
    host.expect("joined");
    let hall = enter(&loopback, "bot");
    let listing = (0..600).find_map(|_| {
        std::thread::sleep(PATIENCE / 600);
        hall.tables().pop()
    });
    let listing = listing.unwrap();
    assert_eq!((&*listing.game, &*listing.host, listing.locked), ("xiangqi", "青竹", true));
    assert_eq!(listing.seats, [None, Some("青竹".into())]);
    assert_eq!(hall.join(&listing.id, "亭").unwrap_err().code(), "wrong_password");

    let mut table = hall.join(&listing.code, "兰").unwrap();
    assert_eq!((table.seat(), table.code()), (Some(0), Some(listing.code)));
    table.ready();
    host.send("ready");
    for (n, text) in QUICK_MATE.into_iter().enumerate() {
        if n % 2 == 0 {
            assert_eq!(turn(&mut table), table.game().unwrap().legal());
            assert_eq!(table.position(), Some(table.game().unwrap().position()));
            assert!(table.time_left().is_some());
            table.play(text);
        } else {
            host.expect_where("moved", |moved| moved["n"] == n);
            host.send(&format!("move {text}"));
        }
    }
    let ending = expect(&mut table, |it| if let Event::Over(it) = it { Some(it) } else { None });
    assert_eq!(ending.winners, [0]);

    table.ready();
    host.send("ready");
    host.expect("started");
    host.send("offer draw");
    expect(&mut table, |event| (event == Event::Offered(Offer::Draw)).then_some(()));
    table.say("再想想");
    assert_eq!(host.expect("chat")["text"], "再想想");
    table.answer(true);
    assert_eq!(host.expect("over")["result"], "draw");

    host.send("remove bot");
    let closed =
        std::iter::repeat_with(|| table.next_event(PATIENCE)).take(20).find_map(Result::err);
    assert_eq!(closed.unwrap().code(), "removed");
}

#[test]
fn a_bot_hosts_junqi_against_the_computer_and_sees_no_secret() {
    let loopback = Loopback::new();
    let hall = enter(&loopback, "bot");
    assert_eq!(hall.host("xiangqi", &[], &["2=1"]).unwrap_err().code(), "no_such_seat");
    let mut table = hall.host("junqi", &["players=2"], &["1=random"]).unwrap();
    assert!(table.lay_out("F").is_err());
    table.lay_out("735194.6.BB1.381.2.56M72432MFM").unwrap();
    table.ready();
    let legal = turn(&mut table);
    assert!(table.game().is_none());
    table.play("a1-a2");
    expect(&mut table, |event| matches!(event, Event::Refused(_)).then_some(()));
    table.play(&legal[0]);
    let moved = expect(&mut table, |event| match event {
        Event::Moved { seat: 0, text, outcome, .. } => Some((text, outcome.is_some())),
        _ => None,
    });
    assert_eq!(moved, (legal[0].clone(), true));
    table.resign();
    let ending = expect(&mut table, |it| if let Event::Over(it) = it { Some(it) } else { None });
    assert_eq!(ending.winners, [1]);
    table.leave();
}

#[test]
fn the_example_plays_a_whole_game() {
    let loopback = Loopback::new();
    let mut host = loopback.start("host morris --name 青竹 --auto random --games 1");
    let code = host.expect("joined")["code"].as_str().unwrap().to_owned();
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_lanting")).with_file_name("examples");
    let mut bot = std::process::Command::new(program.join("bot"));
    bot.arg(code).env("LANTING_NET", "loopback").env("LANTING_PORT", loopback.port.to_string());
    let output =
        bot.env("LANTING_DATA_DIR", loopback.folder()).output().expect("cargo test builds it");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let reason = host.expect("over")["reason"].as_str().unwrap().to_owned();
    assert!(output.stdout.starts_with(reason.as_bytes()));
}

#[test]
fn a_hall_can_be_shared_between_threads_and_a_table_sent_to_one() {
    let room = Loopback::new();
    let mut options = lanting::Options::new("甲");
    (options.data_dir, options.loopback, options.port) =
        (Some(room.folder().into()), true, room.port);
    let hall = lanting::Hall::enter(&options).unwrap();
    let seat = std::thread::scope(|scope| {
        let table = scope.spawn(|| hall.host("morris", &[], &[]).unwrap()).join().unwrap();
        scope.spawn(move || table.seat()).join().unwrap()
    });
    assert_eq!(seat, Some(0));
}
