//! A tournament on phones, whose organiser lends to them from a terminal.

use serde_json::json;

use super::screens::Walk;
use super::url_of;
use crate::support::{Browser, Lan, Peer, QUICK_MATE, SMALL, on_lan};

fn organise(lan: &Lan, args: &str) -> (Peer, String) {
    let mut organiser = lan.start(1, &format!("tournament host {args} --web --name 青竹"));
    let url = url_of(&mut organiser);
    (organiser, url)
}

#[track_caller]
fn in_state(phone: &Browser, state: &str) {
    phone.see(&format!("main.tournament[data-state={state}]"), "");
}

/// Gets two phones ready at this board, and puts the first mover first.
fn begin<'a>(mut phones: [&'a Browser<'a>; 2], heading: &str) -> [&'a Browser<'a>; 2] {
    for phone in phones {
        phone.see("#reserved", heading);
        phone.tap("#ready");
    }
    phones.sort_by_key(|phone| phone.read("parts.table.me").as_u64());
    phones
}

fn play(phones: [&Browser; 2], plies: std::ops::Range<usize>) {
    for ply in plies {
        phones[ply % 2].play(QUICK_MATE[ply]);
        phones[1 - ply % 2].wait_for_moves(ply + 1);
    }
}

#[test]
#[ignore = "needs root and Chromium"]
fn phones_scan_play_two_rounds_watch_and_outlast_their_organisers_crash() {
    on_lan(5, |lan| {
        let (mut organiser, url) = organise(lan, "xiangqi --rounds 2 --rule clock=30+0");
        let phones = [2, 3, 4].map(|host| Browser::chromium(lan, host, SMALL, "en"));
        let [ming, lu, yue] = &phones;
        ming.enter(&url, "Ming");
        in_state(ming, "entered");
        // One enters from the hall, and one was in the hall before it scanned.
        let hall = url.split_once("&e=").unwrap().0;
        lu.enter(hall, "Lu");
        lu.tap(".poster [id^=enter-]");
        in_state(lu, "entered");
        yue.enter(hall, "Yue");
        yue.go(&url);
        in_state(yue, "entered");
        let mut tao = lan.start(5, "tournament join 10.77.0.1 --name Tao");
        organiser.expect_where("entrants", |it| it["names"] == json!(["Ming", "Lu", "Yue", "Tao"]));
        ming.run("window.buzzed = 0; navigator.vibrate = () => ++window.buzzed;", json!([]))
            .unwrap();

        organiser.send("start");
        let paired = organiser.expect("paired");
        assert_eq!(paired["boards"][0], json!(["Ming", "Yue"]));
        ming.wait("window.buzzed");
        let first = begin([ming, yue], "Round 1, board 1");
        lu.see("#reserved", "Round 1, board 2");
        lu.tap("#ready");
        tao.expect("joined");
        tao.send("ready");
        tao.expect("started");
        assert_eq!(paired["boards"][1], json!(["Tao", "Lu"]));
        tao.send("move h2e2");
        lu.wait_for_moves(1);
        play(first, 0..2);

        let run = ming.read("parts.me.run");
        organiser.kill();
        ming.see(".outage", "");
        organiser = lan.start(1, "tournament resume --web --name 青竹");
        assert_eq!(url_of(&mut organiser), url);
        ming.wait(&format!("parts.me.run !== {run}"));
        first.iter().for_each(|phone| phone.wait_for_moves(2));
        lu.play("h7e7");
        tao.expect_where("moved", |moved| moved["n"] == 2);
        tao.send("resign");
        lu.tap("#to-tournament");
        in_state(lu, "played");
        lu.see("#board-1", "Move 2");
        lu.tap("button#board-1");
        lu.wait_for_moves(2);
        yue.reload();
        play(first, 2..QUICK_MATE.len());
        ming.see("#result", "You win");
        organiser.expect("standings");

        // Nobody taps: the winners meet, wherever they are.
        organiser.send("start");
        let second = begin([ming, lu], "Round 2, board 1");
        yue.see("#reserved", "Round 2, board 2");
        organiser.send("forfeit Tao");
        in_state(yue, "played");
        play(second, 0..QUICK_MATE.len());
        let last = organiser.expect_where("standings", |it| it["final"] == true);
        second.iter().for_each(|phone| phone.tap("#to-tournament"));
        for phone in &phones {
            phone.see("#podium .place-1", last["rows"][0]["name"].as_str().unwrap());
            let name = phone.read("parts.me.name");
            let own = last["rows"].as_array().unwrap().iter().find(|row| row["name"] == name);
            assert_eq!(phone.see("#standings .own .rank", ""), own.unwrap()["place"].to_string());
        }
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn the_first_load_is_small_with_128_entrants() {
    on_lan(2, |lan| {
        let (mut organiser, url) = organise(lan, "xiangqi");
        let list = lan.folder(1).with_extension("csv");
        let rows = (1..=128).map(|number| format!("同学{number}号,计算机{}班\n", number % 9));
        std::fs::write(&list, "姓名,班级\n".to_owned() + &String::from_iter(rows)).unwrap();
        organiser.send(&format!("import {}", list.display()));
        organiser.send("start");
        organiser.expect("paired");
        let phone = Browser::chromium(lan, 2, SMALL, "zh");
        phone.enter(&url, "小明");
        in_state(&phone, "unpaired");
        phone.see("#board-64", "同学");
        let bytes = phone.read(
            "performance.getEntries().reduce((sum, it) => sum + (it.transferSize || 0), 0)
             + new Blob([JSON.stringify(parts)]).size",
        );
        println!("{bytes} bytes");
        assert!((100_000..=300_000).contains(&bytes.as_u64().unwrap()), "{bytes}");
    });
}

/// The phone, a rival in a terminal, and 39 on real boards. Returns the lender.
fn walk_a_swiss_event(walk: &mut Walk) -> Peer {
    let (lan, name) = (walk.lan, if walk.lang == "zh" { "小明" } else { "Ming" });
    let (mut organiser, url) = organise(lan, "xiangqi --rounds 2 --title 兰亭杯新生象棋赛");
    walk.phone.go(&url);
    walk.phone.write("#name", name);
    walk.look("", "#team-name", "tournament-door");
    walk.look("#enter", "[data-state=entered]", "tournament-entered");
    walk.look("#team", "#save-team", "tournament-class");
    walk.phone.write("#team-name", "计算机一班");
    walk.phone.tap("#save-team");
    walk.phone.see("#entrants .own", "计算机一班");
    let mut rival = lan.start(3, "tournament join 10.77.0.1 --name 小鹿 --class 数学二班");
    walk.phone.see("#entrants", "小鹿");
    for number in 1..=39 {
        let name = ["<img src=x>", "欧阳同学的名字真是特别特别长", "听雨"][number % 3];
        organiser.send(&format!("add {name}{number}"));
        organiser.send(&format!("class {name}{number}, 物理{}班", number % 4 + 1));
    }
    walk.phone.see("#entrants", "物理4班");
    walk.phone.see("#entrants", "x>39");
    walk.look("#leave", ".poster", "tournament-hall");
    organiser.send("start");
    walk.look(".poster [id^=open-]", "[data-state=real]", "tournament-real");
    let opponent = organiser.expect("paired")["boards"][0][1].as_str().unwrap().to_owned();
    rival.signal("-STOP");
    organiser.send(&format!("swap 小鹿, {opponent}"));
    walk.look("", ".seat.free", "tournament-board");
    walk.look("#leave", "#to-board", "tournament-look-away");
    rival.signal("-CONT");
    walk.phone.tap("#to-board,#ready");
    rival.expect("joined");
    rival.send("ready");
    walk.phone.play("h2e2");
    organiser.send("pause");
    walk.look("", "#paused", "tournament-paused");
    organiser.send("unpause");
    organiser.send("announce 下一轮八点半开始，请大家不要走远。茶水在门口。");
    walk.look("", "#announcement", "tournament-announcement");
    rival.send("resign");
    walk.look("#noted", "#to-tournament", "tournament-result");
    (2..=18).for_each(|board| {
        organiser.send(&format!("result {board} {}", ["1-0", "draw", "0-1"][board % 3]))
    });
    walk.phone.tap("#to-tournament");
    walk.look("", "#board-18 b", "tournament-pairings");
    walk.look("#show-standings", "#standings", "tournament-standings");
    walk.look("#row-2", ".lot", "tournament-row");
    walk.look("#close,#show-teams", "#teams", "tournament-teams");
    walk.look("#menu", ".sheet .announced", "tournament-menu");
    walk.look("#close,#entry", "#skip", "tournament-entry");
    walk.look("#withdraw", "#yes", "tournament-withdraw");
    walk.look("#no,#entry,#skip", "[data-state=skipping]", "tournament-skipping");
    walk.phone.tap("#unskip");
    ["result 19 1-0", "result 20 0-0", "start"].into_iter().for_each(|line| organiser.send(line));
    walk.phone.see("#pairings .top", "2");
    (1..=20).for_each(|board| {
        organiser.send(&format!("result {board} {}", ["1-0", "draw", "0-1"][board % 3]))
    });
    walk.look("", "#podium", "tournament-final");
    walk.look("#leave,#menu,#history", "[id^=past-]", "tournament-history");
    walk.phone.tap("#close");

    // Another computer's, which the phone enters from the hall.
    let mut other = lan.start(3, "tournament host junqi --system knockout --name 阿橘");
    other.send("add 听雨");
    other.send("add 小鹿");
    walk.phone.see(".poster", "2 ");
    walk.look(".poster [id^=enter-]", "[data-state=single]", "tournament-single");
    walk.look("#partner", "#partner-1", "tournament-partner");
    other.kill();
    walk.look("#close", "[data-state=unreachable]", "tournament-unreachable");
    organiser
}

/// A knockout's last game, to which the phone is called from one against the computer.
fn walk_a_knockout(walk: &mut Walk) {
    let mut organiser =
        walk.lan.start(4, "tournament host morris --system knockout --play --name 听雨");
    let id = organiser.expect("tournament")["id"].as_str().unwrap().to_owned();
    walk.phone.tap(&format!("#leave,#enter-{id}"));
    in_state(&walk.phone, "entered");
    walk.phone.tap("#leave,#computer,#open-table");
    walk.phone.find("#board.movable");
    organiser.send("start");
    walk.look("", "#call", "tournament-call");
    walk.phone.tap("#go-to-board");
    walk.phone.find("#ready");
    (0..2).for_each(|_| organiser.send("result 1 draw"));
    walk.look("", "#reserved .caution", "tournament-sudden-death");
    walk.phone.tap("#ready");
    walk.phone.find("#unready");
    organiser.kill();
    walk.look("", ".note.urgent", "tournament-adrift");
}

/// The boards of a game in pairs, at which one player is missing, and of one in real time.
fn walk_other_boards(walk: &mut Walk) {
    let lan = walk.lan;
    let open = |walk: &Walk, game: &str| {
        let mut organiser = lan.start(3, &format!("tournament host {game} --play --name {game}"));
        let id = organiser.expect("tournament")["id"].as_str().unwrap().to_owned();
        walk.phone.tap(&format!("#leave,#enter-{id}"));
        organiser.expect_where("entrants", |it| {
            it["names"].to_string().contains(walk.phone.read("parts.me.name").as_str().unwrap())
        });
        (organiser, id)
    };
    let (mut organiser, _) = open(walk, "blocks");
    organiser.send("start");
    organiser.expect("joined");
    organiser.send("ready");
    walk.look("", "#ready", "tournament-blocks");
    walk.phone.tap("#ready");
    walk.phone.see(".thumbs", "");
    organiser.send("pause");
    walk.phone.wait("parts.table.reserved.paused");
    walk.look("", ".thumbs", "tournament-blocks-paused");
    organiser.send("unpause");
    organiser.send("resign");
    walk.phone.tap("#to-tournament");
    in_state(&walk.phone, "placed");

    let (mut organiser, id) = open(walk, "junqi");
    let mut others =
        ["小满", "阿布"].map(|name| lan.start(4, &format!("tournament join {id} --name {name}")));
    walk.phone.see("#entrants", "小满");
    walk.phone.see("#entrants", "阿布");
    others[0].kill();
    organiser.send("start");
    walk.look("", "[data-stage=arrange] .seat.free", "tournament-junqi");
    organiser.send("result 1 1-0");
    in_state(&walk.phone, "placed");
}

fn walk_in(lang: &'static str) {
    on_lan(4, |lan| {
        let mut walk = Walk::new(lan, lang);
        let _lender = walk_a_swiss_event(&mut walk);
        walk_other_boards(&mut walk);
        walk_a_knockout(&mut walk);
        assert_eq!(walk.faults, [""; 0]);
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn every_screen_fits_in_chinese() {
    walk_in("zh");
}

#[test]
#[ignore = "needs root and Chromium"]
fn every_screen_fits_in_english() {
    walk_in("en");
}
