//! Finding a game in a real window, and keeping one while looking elsewhere.

use serde_json::{Value, json};

use crate::support::{Peer, Window, on_lan};

const PLAYER: &str = "--lang zh --name 白鹭";

fn see_ready(peer: &mut Peer, ready: [bool; 2]) {
    peer.expect_where("seats", |seats| seats["ready"] == json!(ready));
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn two_quick_matches_end_at_one_table() {
    on_lan(3, |lan| {
        let windows = [1, 2].map(|host| Window::open(lan, host, &format!("--name p{host}")));
        // With no game's chip chosen, the button asks for one.
        windows[0].click("hall.quick");
        windows[0].hover("hall.quick.morris");
        windows[1].click("hall.game.morris");
        windows[1].hover("hall.quick");
        windows.iter().for_each(|window| _ = window.click_now());
        let is_full = |it: &Value| it["seats"].as_array().unwrap().iter().all(Value::is_string);
        let mut hall = lan.start(3, "list --follow");
        assert_eq!(hall.expect_where("table", is_full)["game"], "morris");
        windows.iter().for_each(|window| window.click("lobby.ready"));
        hall.expect_where("table", |table| table["playing"] == true);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_card_challenges_someone_and_watches_their_game() {
    on_lan(3, |lan| {
        let window = Window::open(lan, 1, PLAYER);
        let mut rival = lan.start(2, "people --follow --name 青竹");
        window.click_all("hall.game.morris online.1 person.yes rule.variant.dasan create.yes");
        let invitation = rival.expect("invitation");
        assert_eq!(invitation["rules"], json!({"variant": "dasan"}));
        let join = format!("join {}", invitation["code"].as_str().unwrap());
        let mut stranger = lan.start(3, &join);
        assert_eq!((stranger.finish(), stranger.seen.len()), (Some(1), 0), "the seat is kept");
        window.click_all("table.back waiting.close");

        rival.signal("-TERM");
        rival.finish();
        let mut rival = lan.start(2, "host xiangqi --name 青竹 --bot 1=random");
        rival.send("ready");
        rival.expect("started");
        window.click_all("online.1 person.watch");
        rival.expect_where("seats", |seats| seats["watching"] == 1);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_table_waits_through_a_game_with_the_computer_and_that_game_through_a_restart() {
    on_lan(2, |lan| {
        let window = Window::open(lan, 1, PLAYER);
        window.click_all("hall.create create.yes lobby.ready table.back");
        window.click_all("hall.records page.back hall.computer xiangqi.h2 xiangqi.e2");
        window.find("moves.2");
        let mut guest = lan.start(2, "quick xiangqi");
        guest.send("ready");
        // The host's own readiness has been taken back, so no clock runs without them.
        see_ready(&mut guest, [false, true]);
        window.wait_for("a call", || {
            (window.screenshot().count(window.find("waiting.back"), 0xB03A2A) > 500).then_some(())
        });
        window.find("moves.2");
        window.click_all("waiting.back lobby.ready");
        guest.expect("started");
        guest.send("resign");
        guest.expect("over");
        window.find("lobby.rematch");

        drop(window);
        let window = Window::open(lan, 1, PLAYER);
        window.click("hall.resume");
        window.find("moves.2");
        window.click_all("xiangqi.h0 xiangqi.g2");
        window.find("moves.4");
        window.click_all("table.back hall.give-up give-up.yes");
        window.see_gone("hall.resume");
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn later_is_not_asked_again_and_the_hall_keeps_the_way_back() {
    on_lan(1, |lan| {
        let window = Window::open(lan, 1, PLAYER);
        window.click_all("hall.game.morris hall.more hall.one-screen create.yes");
        window.find("morris.d2");
        drop(window);

        let window = Window::open(lan, 1, PLAYER);
        window.click_all("resume.no hall.create create.yes table.back waiting.close");
        window.click("hall.resume");
        window.find("morris.d2");
    });
}
