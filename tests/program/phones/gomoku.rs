//! Gomoku by touch, on points that are too close for a finger.

use serde_json::json;

use super::screens::Walk;
use super::url_of;
use crate::support::on_lan;
use crate::window::gomoku::RENJU;

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_aims_and_confirms_each_stone_and_wins_at_renju() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host gomoku --rule variant=renju --seat 1 --name 青竹 --web");
        let mut walk = Walk::new(lan, "zh");
        walk.phone.enter(&url_of(&mut host), "小明");
        walk.phone.tap("#ready");
        host.send("ready");
        for (ply, text) in RENJU.split(' ').enumerate() {
            if ply % 2 == 1 {
                host.send(&format!("move {text}"));
            } else if text == "j8" {
                // None of these may become the move: a slip and its mending, a change of mind, a
                // taken point and a forbidden one.
                walk.phone.play("c3d3");
                walk.phone.see(".note", "d3");
                walk.phone.tap("#call-off,#point-h7,#point-h7,#point-i8,#point-i8");
                walk.phone.see(".toast", "三三禁手");
                walk.look("#point-j8", ".ghost", "gomoku-aimed");
                walk.phone.tap("#place");
            } else {
                walk.phone.play(&text.repeat(2));
            }
            let moved = host.expect("moved");
            assert_eq!((&moved["n"], &moved["move"]), (&json!(ply + 1), &json!(text)));
            walk.phone.wait_for_moves(ply + 1);
        }
        assert_eq!(host.expect("over")["winners"], json!([0]));
        walk.phone.see("#result", "五子连珠");
        walk.phone.wait("document.querySelectorAll('.winning').length === 5");
        walk.look("", "#result", "gomoku-won");
        assert_eq!(walk.faults, [""; 0]);
    });
}
