//! Gomoku in a real window, by mouse.

use serde_json::json;

use crate::support::{Window, on_lan};

const CROSS: u32 = 0xB03A2A;
const VERMILION: u32 = 0xDC4A32;
/// After eight moves i8 would make two threes. Black wins by filling that point last.
pub const RENJU: &str = "h8 g9 g8 h7 i9 f6 i10 k7 j8 a1 k8 o15 i8";

/// Waits until a point shows, or does not show, a patch of a colour.
#[track_caller]
fn see(window: &Window, point: &str, colour: u32, shown: bool) {
    let rect = window.find(&format!("gomoku.{point}"));
    window.wait_for(&format!("{colour:06x} on {point}: {shown}"), || {
        ((window.screenshot().count(rect, colour) > 30) == shown).then_some(())
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn black_is_refused_a_forbidden_point_and_then_wins_on_it() {
    on_lan(2, |lan| {
        let window = Window::open(lan, 1, "--lang zh --name 青竹");
        window.click_all("hall.create create.game.gomoku rule.variant.renju create.yes");
        window.find("gomoku.a1");
        let mut white = lan.start(2, "join 10.77.0.1 --name 北风");
        white.expect("joined");
        white.send("ready");
        window.click_all("lobby.ready");
        white.expect("started");

        for (ply, text) in RENJU.split(' ').enumerate() {
            if ply % 2 == 1 {
                white.send(&format!("move {text}"));
            } else {
                window.find(&if ply == 0 { "table.resign".into() } else { format!("moves.{ply}") });
                if text == "j8" {
                    see(&window, "k7", VERMILION, true);
                    see(&window, "i8", CROSS, true);
                    // None of these may become the move.
                    window.drag("gomoku.c3", "gomoku.d3");
                    ["gomoku.h7", "gomoku.i8"].into_iter().for_each(|id| window.click(id));
                    window.keep("gomoku-forbidden");
                }
                window.click(&format!("gomoku.{text}"));
            }
            let moved = white.expect("moved");
            assert_eq!((&moved["n"], &moved["move"]), (&json!(ply + 1), &json!(text)));
        }
        let over = white.expect("over");
        assert_eq!((&over["winners"], &over["reason"]), (&json!([0]), &json!("five")));
        see(&window, "g8", VERMILION, true);
        see(&window, "i9", VERMILION, false);
        window.keep("gomoku-won");

        window.click("lobby.review");
        window.find("viewer.back");
        window.press("End");
        see(&window, "g8", VERMILION, true);
        window.press("Left");
        see(&window, "g8", VERMILION, false);
        window.click("gomoku.c3");
        window.find("viewer.main-line");
    });
}
