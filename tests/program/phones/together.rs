//! Two windows and a phone spend an evening at one table.

use serde_json::json;

use super::scan;
use crate::support::{Browser, QUICK_MATE, SMALL, Window, on_lan};

#[test]
#[ignore = "needs root, Xvfb and Chromium"]
fn from_quick_match_through_two_games_nobody_returns_to_the_hall() {
    on_lan(4, |lan| {
        let host = Window::open(lan, 1, "--lang zh --name 青竹");
        let friend = Window::open(lan, 2, "--lang en --name Maple");
        let phone = Browser::chromium(lan, 3, SMALL, "zh-CN");
        friend.click("hall.phones");
        phone.enter(&scan(&friend), "小明");
        friend.click("phones.yes");

        let mut hall = lan.start(4, "list --follow");
        host.click_all("hall.game.xiangqi hall.quick");
        let table = hall.expect("table")["id"].take();
        phone.tap("#quick,#quick-xiangqi");
        phone.see("#seat-1", "小明");
        let mut witness = lan.start(4, &format!("join {} --watch", table.as_str().unwrap()));
        witness.expect("joined");
        friend.click_all("hall.table.0.watch lobby.queue");
        witness.expect_where("evening", |it| it["queue"] == json!(["Maple"]));
        witness.seen.clear();

        phone.tap("#ready");
        host.click("lobby.ready");
        witness.expect("started");
        for (ply, text) in QUICK_MATE.into_iter().enumerate() {
            if ply % 2 == 0 {
                host.find(&if ply == 0 { "table.resign".into() } else { format!("moves.{ply}") });
                host.drag(&format!("xiangqi.{}", &text[..2]), &format!("xiangqi.{}", &text[2..]));
            } else {
                phone.play(text);
            }
            assert_eq!(witness.expect("moved")["move"], text);
        }
        assert_eq!(witness.expect("over")["reason"], "checkmate");
        phone.see("#score", "小明 0 : 1 青竹");
        phone.see("#rating", "-");

        // This game has a seat for the one who queues.
        host.click_all("table.rules switch.blocks");
        host.find("rule.seats.6");
        host.click("ask.rules.yes");
        assert_eq!(witness.expect("rules")["game"], "blocks");
        witness.expect_where("seats", |it| it["seats"][2] == "Maple");
        phone.find(".lobby");
        phone.tap("#ready");
        for window in [&host, &friend] {
            window.find("seat.5.sit");
            window.click("lobby.ready");
        }
        witness.expect("started");
        phone.tap("#key-drop");
        for window in [&host, &friend] {
            window.click_all("table.resign ask.resign.yes");
        }
        assert_eq!(witness.expect("over")["winners"], json!([1]));
        phone.see("#result", "你赢了");
        [&host, &friend].into_iter().for_each(|window| _ = window.find("lobby.rematch"));

        // All four were at this one table throughout.
        for seats in witness.all("seats") {
            let seated = seats["seats"].as_array().unwrap().iter().filter(|it| it.is_string());
            assert_eq!(seated.count() as u64 + seats["watching"].as_u64().unwrap(), 4, "{seats}");
        }
        assert!(witness.all("host").is_empty() && witness.all("link").is_empty());
    });
}
