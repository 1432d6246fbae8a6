//! Cheng San Qi in real windows on separate hosts, by mouse.

use std::path::Path;

use crate::support::{Window, on_lan};
use serde_json::json;

const PEBBLE: u32 = 0xF0EDE4;
const PINE: u32 = 0x2F6655;
const INK: u32 = 0x2A2622;
/// Both sides capture, `d5` is a mill with nothing to take, and the twigs leave two pebbles.
const GAME: &str = "a1 a7 d1 d6 g1xa7 e5 b2 g4 c3xg4 c5 d2 f4 d3xc5 b6 f2xb6 d7 e3xf4 d5 \
                    a1-a4 d5-c5 a4-b4 c5-d5xb4 b2-a1xe5 d5-c5 a1-b2xc5";

fn click(window: &Window, point: &str) {
    window.click(&format!("morris.{point}"));
}

/// Waits until a point shows, or does not show, a fair patch of a colour.
#[track_caller]
fn see(window: &Window, point: &str, colour: u32, shown: bool) {
    let rect = window.find(&format!("morris.{point}"));
    window.wait_for(&format!("{colour:06x} on {point}: {shown}"), || {
        ((window.screenshot().count(rect, colour) > 150) == shown).then_some(())
    });
}

/// Closes a mill with `step`, and then thinks better of it.
fn call_off(window: &Window, step: &[&str], how: impl Fn()) {
    step.iter().for_each(|point| click(window, point));
    window.find("morris.call-off");
    how();
    let gone = || (!window.targets().contains_key("morris.call-off")).then_some(());
    window.wait_for("the move called off", gone);
}

/// Looks through the finished game in the viewer, and saves a picture of its end.
fn review(window: &Window, picture: &Path) {
    window.click("lobby.review");
    window.press("End");
    // The pointer rests on the list. The engine's remarks come in above the last move, which stays.
    for id in ["viewer.evaluation", "viewer.slips.0.true", "viewer.slips.1.true", "moves.25"] {
        window.find(id);
    }
    assert!(!window.targets().contains_key("viewer.play-on"));
    window.click("viewer.picture");
    // The title's characters are the first new ones to be drawn after the picture is taken.
    let [x, y, ..] = window.find("file.text");
    let lettered = || (window.screenshot().count([x, y - 85, 200, 40], INK) > 30).then_some(());
    window.wait_for("the dialog's title", lettered);
    window.press("ctrl+a");
    window.write(picture.to_str().unwrap());
    window.press("Return");
    let bytes = window.wait_for("the picture", || std::fs::read(picture).ok());
    let mut reader = png::Decoder::new(&*bytes).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut pixels).unwrap();
    let pebble = |pixel: &&[u8]| pixel.iter().all(|&level| (0xE0..0xF4).contains(&level));
    assert!(pixels.chunks(3).filter(pebble).count() > 300);
    window.click("viewer.back");
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn two_windows_create_find_join_and_play_until_two_pebbles_are_left() {
    on_lan(3, |lan| {
        let windows = [Window::open(lan, 1, "--lang zh"), Window::open(lan, 2, "--lang en")];
        let [twigs, pebbles] = &windows;
        windows.iter().for_each(|window| window.click("nickname.yes"));
        ["hall.create", "create.game.morris"].into_iter().for_each(|id| twigs.click(id));
        // The dialog changes its height with the game.
        twigs.find("rule.variant.dasan");
        twigs.click("create.yes");
        pebbles.click("hall.table.0.seat.1");
        let mut spectator = lan.start(3, "join 10.77.0.1 --watch");
        spectator.expect("joined");
        twigs.find("seat.1.unseat");
        windows.iter().for_each(|window| window.click("lobby.ready"));
        spectator.expect("started");

        // Turned half round, not mirrored.
        let [a1, g7] = ["morris.a1", "morris.g7"].map(|id| twigs.find(id));
        assert!(a1[0] < g7[0] && a1[1] > g7[1]);
        assert_eq!([pebbles.find("morris.g7"), pebbles.find("morris.a1")], [a1, g7]);

        for (ply, text) in GAME.split_whitespace().enumerate() {
            let mover = &windows[ply % 2];
            mover.find(&if ply == 0 { "table.resign".into() } else { format!("moves.{ply}") });
            // None of these may become the move.
            match text {
                "g1xa7" => {
                    see(mover, "d6", PEBBLE, true);
                    call_off(mover, &["g1"], || {
                        see(mover, "d6", PINE, true);
                        see(mover, "d1", PINE, false);
                        mover.click("morris.call-off");
                    });
                }
                "e5" => ["a7", "d1"].into_iter().for_each(|point| click(mover, point)),
                "c3xg4" => call_off(mover, &["c3"], || mover.right_click("morris.d6")),
                "a1-a4" => mover.drag("morris.a1", "morris.a7"),
                "c5-d5xb4" => call_off(mover, &["c5", "d5"], || {
                    click(mover, "d1");
                    mover.press("Escape");
                }),
                _ => {}
            }
            let (step, taken) = text.split_once('x').map_or((text, None), |(s, t)| (s, Some(t)));
            match step.split_once('-') {
                Some((from, to)) if ply % 4 < 2 => {
                    mover.drag(&format!("morris.{from}"), &format!("morris.{to}"));
                }
                None if ply == 2 => mover.drag("morris.hand", &format!("morris.{step}")),
                _ => step.split('-').for_each(|point| click(mover, point)),
            }
            if let Some(point) = taken {
                mover.find("morris.call-off");
                click(mover, point);
            }
            let moved = spectator.expect("moved");
            assert_eq!((&moved["n"], &moved["move"]), (&json!(ply + 1), &json!(text)));
        }
        let over = spectator.expect("over");
        assert_eq!((&over["winners"], &over["reason"]), (&json!([0]), &json!("two_pieces")));
        review(twigs, &lan.folder(1).join("board.png"));
        pebbles.find("result");
        see(pebbles, "d7", PEBBLE, true);
        see(pebbles, "c5", PEBBLE, false);
    });
}
