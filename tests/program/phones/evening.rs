//! An evening at one table, by touch. Each new screen is looked at as in `screens`.

use serde_json::json;

use super::screens::Walk;
use super::url_of;
use crate::support::{Browser, Lan, Peer, SMALL, TALL, first_release, on_lan};

/// The lender is host 1, the phone host 2, and its friends are on host 3.
fn evening(lang: &'static str, spend: impl FnOnce(&mut Walk)) {
    on_lan(3, |lan| {
        let mut lender = lan.start(1, "web --name 青竹");
        let mut walk = Walk::new(lan, lang);
        walk.phone.enter(&url_of(&mut lender), "小明");
        spend(&mut walk);
        assert_eq!(walk.faults, [""; 0]);
    });
}

fn friend(lan: &Lan, name: &str, args: &str) -> Peer {
    let mut friend = lan.start(3, &format!("join {args} --name {name}"));
    friend.expect("joined");
    friend
}

/// At each size, upright and sideways.
#[track_caller]
fn assert_clear_of(phone: &Browser, card: &str, board: &str) {
    let script = "const [a, b] = args.map((it) => document.querySelector(it).getBoundingClientRect());
                  return b.height > 250 && (a.top >= b.bottom || a.bottom <= b.top || a.left >= b.right);";
    phone.see(card, "");
    for size in [TALL, [SMALL[1], SMALL[0]], SMALL] {
        phone.resize(size);
        assert_eq!(phone.run(script, json!([card, board])), Ok(json!(true)), "{size:?}");
    }
}

#[track_caller]
fn assert_nearer(phone: &Browser, near: &str, far: &str) {
    let y = |point| phone.find(&format!("#point-{point}"))[1];
    phone.until("its board turned", || (y(near) > y(far)).then_some(()));
}

/// The seats whose pieces show what they are.
fn sees(phone: &Browser, seats: &str) {
    let seen = "[...new Set(parts.board.pieces.filter((it) => it.label).map((it) => it.seat))]";
    phone.wait(&format!("{seen}.sort().join() === '{seats}'"));
}

fn change_of_game(walk: &mut Walk) {
    walk.phone.tap("#create,#open-table");
    walk.phone.find("#ready");
    let mut rival = friend(walk.lan, "听雨", "10.77.0.1");
    walk.phone.tap("#ready");
    rival.send("ready");
    walk.phone.play("h2e2");
    rival.expect("moved");
    rival.send("move h7e7");
    walk.phone.wait_for_moves(2);
    rival.send("resign");
    walk.phone.see("#score", "小明 1 : 0 听雨");
    walk.phone.see("#rating", "+");
    walk.look("", "#switch", "result");
    assert_clear_of(&walk.phone, "#result", "#board");

    walk.phone.tap("#review");
    walk.phone.find("#step");
    rival.send("ready");
    walk.phone.see(".toast", "听雨");
    rival.send("say 换一个");
    walk.phone.see(".toast", "换一个");
    rival.send("swap 0");
    walk.look("", "#swap-yes", "review-asked");
    rival.send("say 换不换");
    walk.phone.see(".toast", "换不换");
    let edge = |it, side| format!("document.querySelector('{it}').getBoundingClientRect().{side}");
    walk.phone.wait(&format!("{} <= {}", edge(".toast", "bottom"), edge(".request", "top")));
    walk.phone.tap("#swap-no,#chat");
    walk.phone.see(".said span", "换一个");

    walk.look("#close,#end-review,#switch,#game-morris", "#apply", "switch");
    walk.phone.tap("#apply");
    assert_eq!(rival.expect("rules")["game"], "morris");
    walk.phone.wait("parts.table.game === 'morris' && parts.table.me === 1");
    walk.look("", "#ready", "switched");
    walk.phone.tap("#ready");
    rival.send("ready");
    rival.expect("started");
    rival.send("move a1");
    walk.phone.play("d2");
    rival.expect_where("moved", |it| it["move"] == "d2");
    rival.send("resign");
    walk.phone.see("#score", "小明 2 : 0 听雨");

    walk.phone.tap("#switch,#game-blocks,#apply");
    assert_eq!(rival.expect("rules")["game"], "blocks");
    walk.phone.find(".lobby");
    walk.phone.tap("#ready");
    rival.send("ready");
    walk.phone.find("#key-drop");
    rival.send("resign");
    walk.phone.see("#score", "小明 3 : 0 听雨");
    walk.look("", "#switch", "round-result");
    assert_clear_of(&walk.phone, "#result", "#well");
}

fn seats_and_queue(walk: &mut Walk) {
    let (mut host, table) = walk.host("听雨", "xiangqi --rule winner-stays=on");
    let mut rival = friend(walk.lan, "小鹿", &table);
    for player in [&mut host, &mut rival] {
        player.send("ready");
    }
    host.expect("started");
    walk.look(&format!("#watch-{table}"), "#queue", "latecomer");
    walk.phone.tap("#queue,#unqueue");
    walk.phone.find("#queue");
    let mut last = friend(walk.lan, "阿橘", &format!("{table} --watch"));
    walk.phone.tap("#queue");
    walk.phone.see("#queued", "小明");
    last.send("queue");
    assert!(walk.phone.see("#queued", "阿橘").contains('1'));
    walk.look("", "#unqueue", "queueing");

    rival.send("resign");
    walk.phone.see(".near", "小明");
    walk.look("", "#ready", "challenger");
    walk.phone.tap("#ready");
    host.send("ready");
    walk.phone.tap("#resign,#yes");
    walk.phone.see("#champion", "听雨");
    walk.phone.see("#rating", if walk.lang == "zh" { "不计" } else { "moved" });
    walk.phone.see(".near", "阿橘");
    assert!(walk.phone.see("#queued", "小明").contains('2'));
    assert_nearer(&walk.phone, "e9", "e0");
    walk.look("", "#unqueue", "made-way");

    for leaver in [&mut rival, &mut last] {
        leaver.send("leave");
        leaver.finish();
    }
    walk.phone.wait("parts.table.me === 1");
    walk.look("#seat-0", "#swap", "seat-swap");
    walk.look("#swap", "#swap-withdraw", "swap-wished");
    walk.phone.tap("#swap-withdraw");
    walk.phone.wait("!parts.table.evening.wish");
    walk.phone.tap("#seat-0,#swap");
    walk.phone.find("#swap-withdraw");
    host.send("swap 1");
    walk.phone.wait("parts.table.me === 0");
    assert_nearer(&walk.phone, "e0", "e9");
    host.send("swap 0");
    walk.look("", "#swap-yes", "swap-asked");
    walk.phone.tap("#swap-yes");
    walk.phone.wait("parts.table.me === 1");
}

fn junqi(walk: &mut Walk) {
    let rules = "--rule sight=team --rule behind=on --rule allies-chat=on --rule move-seconds=off";
    let (mut ally, table) = walk.host("听雨", &format!("junqi --seat 2 {rules}"));
    let mut rivals = [("小鹿", 1), ("阿橘", 3)]
        .map(|(name, seat)| friend(walk.lan, name, &format!("{table} --seat {seat}")));
    walk.phone.tap(&format!("#sit-{table}-0"));
    sees(&walk.phone, "0,2");
    walk.look("", "#peek", "own-layout");
    walk.look("#peek", "[data-on=i12]", "ally-layout");
    walk.phone.find("#point-i17");
    walk.phone.tap("#peek,#ready");
    rivals.iter_mut().chain([&mut ally]).for_each(|player| player.send("ready"));
    walk.look("", "#entrust", "junqi-play");

    ally.send("whisper 左边有炸");
    walk.phone.see(".toast.whispered", "左边有炸");
    walk.phone.tap("#chat.unread,#to-ally");
    walk.phone.write("#say", "收到");
    walk.phone.tap("#send");
    ally.expect_where("whisper", |it| it["text"] == "收到");
    walk.phone.see("p.whispered", "收到");
    walk.look("", "#to-all", "whispers");
    walk.phone.tap("#to-all");
    walk.phone.write("#say", "好棋");
    walk.phone.tap("#send,#close");
    assert_eq!(rivals[0].expect("chat")["text"], "好棋");
    assert!(rivals[0].all("whisper").is_empty());

    let mut watcher = friend(walk.lan, "山月", &format!("{table} --watch"));
    watcher.send("behind 0");
    walk.look("", "#behind-yes", "behind-asked");
    assert_clear_of(&walk.phone, ".request", "#board");
    walk.phone.tap("#behind-yes");
    watcher.expect_where("evening", |it| it["behind"][0]["agreed"] == true);
    walk.phone.tap("#seat-0");
    walk.phone.see(".sheet", "山月");

    walk.look("#close,#entrust", "#take-back", "entrusted");
    watcher.expect_where("evening", |it| it["entrusted"] == json!([0]));
    let turn = "parts.table.seats.findIndex((it) => it.moves) + 1";
    let first = walk.phone.wait(turn).as_u64().unwrap() - 1;
    let [left, right] = &mut rivals;
    for (seat, player) in [(1, left), (2, &mut ally), (3, right)] {
        if first > 0 && seat >= first {
            walk.phone.wait(&format!("{turn} === {}", seat + 1));
            player.send("move pass");
        }
    }
    walk.phone.wait("parts.moves.some(([seat]) => seat === 0)");
    walk.phone.tap("#take-back");
    walk.phone.find("#entrust");
    rivals[0].send("entrust");
    walk.phone.see("#seat-1 .tag", if walk.lang == "zh" { "托管" } else { "Autoplay" });
    rivals.iter_mut().for_each(|rival| rival.send("resign"));
    walk.phone.see("#score", "1 : 0");
    walk.look("", "#rematch", "junqi-result");
    assert_clear_of(&walk.phone, "#result", "#board");

    walk.phone.tap("#rematch");
    walk.phone.find("#ready");
    walk.phone.tap("#seat-0,#seat-stand");
    walk.phone.find("#sit");
    watcher.send("sit 0");
    walk.phone.find("#queue");
    rivals.iter_mut().chain([&mut ally, &mut watcher]).for_each(|player| player.send("ready"));
    walk.look("", "#turn", "may-sit-behind");
    sees(&walk.phone, "");
    walk.look("#seat-1", "#behind", "seat-behind");
    walk.phone.tap("#behind");
    walk.phone.see(".note", "小鹿");
    rivals[0].send("behind yes 小明");
    walk.phone.wait("parts.board.pieces.some((it) => it.seat === 1 && it.label)");
    assert_nearer(&walk.phone, "q9", "a9");
    walk.look("", "#seat-1", "behind");
    walk.phone.tap("#seat-0,#behind.idle");
    walk.phone.see(".toast.refusal", "");
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_sees_the_result_reviews_and_changes_the_game_in_chinese() {
    evening("zh", change_of_game);
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_sees_the_result_reviews_and_changes_the_game_in_english() {
    evening("en", change_of_game);
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_queues_makes_way_and_swaps_seats_in_chinese() {
    evening("zh", seats_and_queue);
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_queues_makes_way_and_swaps_seats_in_english() {
    evening("en", seats_and_queue);
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_whispers_entrusts_and_sits_behind_in_chinese() {
    evening("zh", junqi);
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_whispers_entrusts_and_sits_behind_in_english() {
    evening("en", junqi);
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_follows_from_each_game_to_each_other() {
    evening("zh", |walk| {
        let (mut host, table) = walk.host("听雨", "xiangqi");
        let phone = &walk.phone;
        phone.tap(&format!("#sit-{table}-1"));
        let tour =
            "junqi morris blocks xiangqi morris junqi blocks morris xiangqi blocks junqi xiangqi";
        for (round, game) in tour.split(' ').enumerate() {
            phone.find("#ready");
            match phone.read("parts.table.game").as_str().unwrap() {
                "junqi" => {
                    phone.tap("#point-l9");
                    phone.see(".held", "");
                }
                "blocks" => {}
                _ => phone.tap("#menu,#flip"),
            }
            let reads = round % 2 == 0;
            phone.tap(if reads { "#menu,#rules" } else { "#seat-0" });
            host.send(&format!("game {game}"));
            phone.wait(&format!("parts.table.game === '{game}'"));
            if reads {
                phone.tap(&format!("#primer-{game}[aria-pressed=true],#close"));
            }
            assert_eq!(phone.read("[ui.taps, ui.turned, ui.sheet]"), json!([[], 0, null]));
            phone.see("#seat-1", "小明");
            match game {
                "xiangqi" => assert_nearer(phone, "e9", "e0"),
                "junqi" => sees(phone, "1"),
                "morris" => drop(phone.wait("parts.art.points.length === 24")),
                _ => drop(phone.find(".lobby")),
            }
        }
        phone.tap("#ready");
        host.send("ready");
        host.expect("started");
        host.send("move h2e2");
        phone.play("h7e7");
        host.expect_where("moved", |it| it["move"] == "h7e7");
    });
}

#[test]
#[ignore = "needs root, Chromium and the git history"]
fn a_first_release_host_has_no_evening_to_offer() {
    let old = first_release();
    evening("zh", |walk| {
        let mut command = walk.lan.build(3, old);
        command.args(["host", "xiangqi"]);
        let mut host = Peer::start(command);
        let table = host.expect("joined")["table"].as_str().unwrap().to_owned();
        let phone = &walk.phone;
        phone.tap(&format!("#sit-{table}-1"));
        phone.find("#ready");
        let offered = "[parts.table.evening, parts.table.seats[0].buttons]";
        assert_eq!(phone.read(offered), json!([null, []]));
        phone.tap("#seat-1,#seat-stand");
        let _rival = friend(walk.lan, "小鹿", &table);
        phone.wait("parts.table.me === null && parts.table.seats[1].person && !parts.table.step");
    });
}
