//! An evening at one table, in real windows. With `LANTING_SHOTS` naming a folder, it leaves
//! pictures there, in `LANTING_SHOTS_LANG` and `LANTING_SHOTS_THEME`.

use serde_json::{Value, json};

use crate::support::{Lan, Peer, Window, on_lan};

fn window<'a>(lan: &'a Lan, host: u32, lang: &str, name: &str) -> Window<'a> {
    let window = Window::open(lan, host, &format!("--lang {lang} --name {name}"));
    if let Ok(theme) = std::env::var("LANTING_SHOTS_THEME") {
        window.click_all(&format!("hall.settings settings.{theme} settings.yes"));
    }
    window
}

fn join(lan: &Lan, host: u32, args: &str) -> Peer {
    let mut peer = lan.start(host, &format!("join 10.77.0.1 {args}"));
    peer.expect("joined");
    peer
}

#[track_caller]
fn see(peer: &mut Peer, event: &str, field: &str, value: Value) {
    peer.expect_where(event, |it| it[field] == value);
}

#[track_caller]
fn see_apart(window: &Window, one: &str, other: &str) {
    let ([x, y, w, h], [left, top, width, height]) = (window.find(one), window.find(other));
    assert!(x + w <= left || left + width <= x || y + h <= top || top + height <= y);
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_latecomer_queues_takes_the_losers_seat_and_reviews_in_earshot() {
    on_lan(3, |lan| {
        let lang = &language();
        let keep = |window: &Window, name| window.keep(&format!("{lang}-{name}"));
        let mut host = lan.start(1, "host xiangqi --rule winner-stays=on --name 青竹");
        host.expect("joined");
        let (loser, latecomer) = (window(lan, 2, lang, "北风"), window(lan, 3, lang, "Maple"));
        loser.click_all("hall.table.0.seat.1 seat.0.swap");
        loser.find("request.withdraw");
        keep(&loser, "swap-sent");
        host.send("swap no");
        loser.see_gone("request.withdraw");
        latecomer.click_all("hall.table.0.watch lobby.queue");
        see(&mut host, "evening", "queue", json!(["Maple"]));
        keep(&latecomer, "queued");

        host.send("ready");
        loser.click("lobby.ready");
        host.expect("started");
        host.send("move h2e2");
        loser.find("moves.1");
        loser.drag("xiangqi.h9", "xiangqi.g7");
        see(&mut host, "moved", "n", json!(2));
        keep(&latecomer, "queued-watching");
        loser.click_all("table.resign ask.resign.yes");
        see(&mut host, "seats", "seats", json!(["青竹", "Maple"]));
        // The loser has no seat now, and still sees the final position from black's side.
        loser.find("lobby.unqueue");
        see_apart(&loser, "result", "xiangqi.board");
        assert!(loser.find("xiangqi.e0")[1] < loser.find("xiangqi.e9")[1]);
        keep(&loser, "loser");
        keep(&latecomer, "challenger");

        latecomer.click("lobby.review");
        latecomer.find("review.heard");
        host.send("say 来吧，让我看看你的屏风马");
        host.send("ready");
        latecomer.click("chat.text");
        // These keys would otherwise step through the game.
        latecomer.write("66");
        latecomer.press("Left space 6 Return");
        see(&mut host, "chat", "text", json!("6 66"));
        keep(&latecomer, "reviewing");
        host.send("swap 1");
        latecomer.find("request.decline");
        keep(&latecomer, "reviewing-asked");
        latecomer.click("request.accept");
        see(&mut host, "seats", "seats", json!(["Maple", "青竹"]));
        host.send("ready");
        latecomer.click("lobby.ready");
        latecomer.find("table.resign");
        latecomer.drag("xiangqi.h2", "xiangqi.e2");
        host.expect_where("turn", |turn| turn["legal"].is_array());
        host.send("move h9g7");
        host.send("resign");
        see(&mut host, "seats", "seats", json!(["Maple", "北风"]));
        latecomer.find("result");
        keep(&latecomer, "winner");
    });
}

/// The pictures are wanted in both.
fn language() -> String {
    std::env::var("LANTING_SHOTS_LANG").unwrap_or("zh".into())
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_host_invites_and_takes_the_company_from_game_to_game() {
    on_lan(3, |lan| {
        let lang = language();
        let host = window(lan, 1, &lang, "青竹");
        let keep = |name: &str| host.keep(&format!("{lang}-{name}"));
        host.click_all("hall.create create.yes table.invite");
        host.find("ask.invite.yes");
        let mut guest = join(lan, 2, "--auto random --name 北风");
        // The dialog has done its work, and Ready is in reach.
        host.see_gone("ask.invite.yes");
        for game in ["morris", "blocks", "junqi"] {
            host.click("table.rules");
            host.click(&format!("switch.{game}"));
            if game == "junqi" {
                host.click_all("rule.players.2");
            }
            keep(&format!("switch-{game}"));
            host.click_all("ask.rules.yes");
            see(&mut guest, "rules", "game", json!(game));
            host.find("seat.1.swap");
            keep(&format!("switched-{game}"));
            host.click("lobby.ready");
            guest.expect("started");
            host.click_all("table.resign ask.resign.yes");
            guest.expect("over");
            host.find("lobby.rematch");
            keep(&format!("result-{game}"));
            if game == "blocks" {
                host.click("blocks.fold");
                assert!(host.find("blocks.unfold")[1] < 100, "the result still covers the stacks");
                keep("result-folded");
                host.press("Escape");
            }
        }
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_junqi_player_sees_an_allys_layout_whispers_entrusts_and_is_sat_behind() {
    on_lan(3, |lan| {
        let lang = language();
        let keep = |window: &Window, name| window.keep(&format!("{lang}-{name}"));
        let rules =
            "--rule sight=team --rule behind=on --rule allies-chat=on --rule move-seconds=off";
        let mut ally = lan.start(1, &format!("host junqi {rules} --bot 1=1 --bot 3=1 --name 青竹"));
        ally.expect_where("seats", |it| it["seats"][1].is_string() && it["seats"][3].is_string());
        let (player, spectator) = (window(lan, 2, &lang, "北风"), window(lan, 3, &lang, "Maple"));
        player.click("hall.table.0.seat.2");
        let first = ally.expect("ally_layout")["cells"].take();
        player.click("junqi.mirror");
        ally.expect_where("ally_layout", |it| it["cells"] != first);
        player.find("junqi.ally");
        keep(&player, "ally-layout");
        spectator.click("hall.table.0.watch");
        ally.send("ready");
        player.click("lobby.ready");
        ally.expect("started");

        player.click_all("chat.to-ally chat.text");
        player.write("666");
        player.press("Return");
        assert_eq!(ally.expect("whisper")["from"], "北风");
        ally.send("whisper 我守左边");
        spectator.click("table.behind");
        spectator.find("behind.0");
        keep(&spectator, "behind-menu");
        spectator.click("behind.2");
        player.find("request.decline");
        keep(&player, "behind-asked");
        player.click("request.accept");
        see(&mut ally, "evening", "behind", json!([{"name": "Maple", "seat": 2, "agreed": true}]));
        // The board turns to that seat.
        let is_turned =
            || spectator.find("junqi.point.i1")[1] < spectator.find("junqi.point.i17")[1];
        spectator.wait_for("the board turned", || is_turned().then_some(()));
        keep(&spectator, "behind");

        ally.send("entrust on");
        player.click("table.entrust");
        see(&mut ally, "moved", "seat", json!(2));
        keep(&player, "entrusted");
        player.click("request.take-back");
        see(&mut ally, "evening", "entrusted", json!([0]));
        player.click_all("table.resign ask.resign.yes");
        ally.send("resign");
        see_apart(&player, "result", "junqi.board");
        keep(&player, "junqi-result");
    });
}
