//! A window in the background calls its player.

use crate::support::{Window, on_lan};

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and xprop"]
fn a_window_in_the_background_tells_of_its_players_turn() {
    on_lan(2, |lan| {
        let mut red = lan.start(2, "host xiangqi");
        red.expect("joined");
        let black = Window::open(lan, 1, "--lang zh --name 白鹭");
        black.click("hall.table.0.seat.1");
        black.click("lobby.ready");
        red.send("ready");
        red.expect("started");

        let text = |program, args: &str| String::from_utf8(black.run(program, args)).unwrap();
        let id = text("xdotool", "search --class lanting").trim().to_owned();
        let shows = |title: &str, urgent: bool| {
            black.wait_for(&format!("the title {title}, urgent: {urgent}"), || {
                let now = text("xdotool", &format!("getwindowname {id}"));
                let hints = text("xprop", &format!("-id {id} WM_HINTS"));
                (now.starts_with(title) && hints.contains("urgency") == urgent).then_some(())
            });
        };
        let root = text("xdotool", "search --maxdepth 0 --name .*");
        black.run("xdotool", &format!("windowfocus --sync {id} windowfocus {}", root.trim()));
        shows("兰亭", false);
        red.send("move b2e2");
        red.expect("moved");
        shows("【轮到你", true);
        black.run("xdotool", &format!("windowfocus {id}"));
        shows("兰亭", false);
    });
}
