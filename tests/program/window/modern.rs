//! Block Battle's modern style by real keys: a round with a handicap, and practice for a goal.

use std::process::Command;

use crate::support::{Lan, Window, on_lan};
use serde_json::json;

/// The left edge of one's own falling piece, as drawn.
fn piece(window: &Window) -> Option<usize> {
    window.targets().get("blocks.piece").map(|rect| rect[0])
}

/// Drops every piece where it appears, which soon fills the field.
fn top_out(window: &Window) {
    window.wait_for("its own knockout", || {
        window.press("space space space space");
        piece(window).is_none().then_some(())
    });
}

fn records(lan: &Lan, host: u32) -> usize {
    let mut find = Command::new("find");
    find.arg(lan.folder(host)).args(["-type", "f", "-path", "*/records/*"]);
    String::from_utf8(find.output().unwrap().stdout).unwrap().lines().count()
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_round_with_a_handicap_and_tuned_keys_is_played_to_its_end() {
    on_lan(3, |lan| {
        let mut host =
            lan.start(1, "host blocks --name h1 --rule style=modern --rule seats=3 --auto 2");
        host.expect("joined");
        let window = Window::open(lan, 3, "--lang zh");
        window.click("nickname.yes");
        let seat = || window.targets().into_keys().find(|id| id.ends_with(".seat.2"));
        window.click(&window.wait_for("the table", seat));
        window.find("lobby.ready");
        let mut guest = lan.start(2, "join 10.77.0.1 --name h2 --seat 1 --auto 2");
        guest.expect("joined");

        window.click("seat.2.handicap.2");
        host.expect_where("seats", |seats| seats["handicaps"][2] == 2);
        window.click_all("table.controls keys.interval.less keys.interval.less keys.left.second");
        window.find("keys.asking");
        window.press("j");
        window.find("keys.left.remove");
        window.click_all("keys.yes lobby.ready");
        host.expect("started");
        window.find("blocks.handicap.2");

        // A click chooses a target, and so does the key on its field.
        let middle = window.wait_for("a piece", || piece(&window));
        window.click("blocks.aim.1");
        window.find("blocks.aimed.1");
        window.press("2");
        window.find("blocks.aimed.0");

        // The second key takes the piece to the wall, three or four columns away.
        let tile = window.find("blocks.field")[2] / 10;
        window.run("xdotool", "keydown j");
        let wall = window.find("blocks.field")[0];
        window.wait_for("the piece at the wall", || piece(&window).filter(|&left| left == wall));
        window.run("xdotool", "keyup j");
        assert!(middle >= wall + 3 * tile);

        top_out(&window);
        guest.send("resign");
        let over = host.expect("over");
        assert_eq!((&over["reason"], &over["winners"]), (&json!("last_standing"), &json!([0])));
        assert!(over["scores"][2]["pieces_per_second"].as_f64() > Some(0.0));
        window.find("lobby.rematch");
        window.find("blocks.handicap.2");
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_goal_has_its_best_its_replay_and_a_key_that_restarts_at_any_time() {
    on_lan(1, |lan| {
        let rules = "--rule style=modern --rule seats=1 --rule goal=dig";
        let mut digger = lan.start(1, &format!("host blocks --name h1 {rules} --auto 5 --games 1"));
        assert_eq!(digger.expect("over")["reason"], "goal_reached");
        digger.finish();

        let window = Window::open(lan, 1, "--lang en --name h1");
        window.click_all("hall.more hall.practice.blocks practice.dig");
        window.find("blocks.to-beat");

        // In the countdown, in play and in a pause.
        window.press("--delay 30 r r r r r r r r r r r r");
        for (before, shown) in [("space", "blocks.piece"), ("p", "blocks.resume")] {
            window.wait_for("a piece", || piece(&window));
            window.press(before);
            window.find(shown);
            window.press("r");
            window.see_gone("blocks.resume");
            window.see_gone("blocks.piece");
        }
        window.wait_for("a piece", || piece(&window));
        assert_eq!(records(lan, 1), 1, "an attempt that is thrown away left a record");

        // A failed attempt is no best, and the result leads to the best's replay.
        top_out(&window);
        window.click_all("best.1 viewer.step.last");
        window.find("viewer.feat");
        window.click("viewer.back");
        window.find("lobby.rematch");
        assert!(["blocks.new-best", "best.2"].iter().all(|id| !window.targets().contains_key(*id)));
        window.press("r");
        window.wait_for("a piece", || piece(&window));
    });
}
