//! Real windows on separate hosts, used by mouse alone.

use std::time::Duration;

use crate::support::{Lan, QUICK_MATE, Window, on_lan};
use serde_json::json;

const RED_INK: u32 = 0xA82E1F;
const BLACK_INK: u32 = 0x2A2622;

/// A first start, up to the hall.
fn newcomer<'a>(lan: &'a Lan, host: u32, lang: &str) -> Window<'a> {
    let window = Window::open(lan, host, &format!("--lang {lang}"));
    window.click("nickname.yes");
    window
}

fn create_table(window: &Window) {
    window.click("hall.create");
    window.click("create.yes");
    window.find("lobby.ready");
}

/// Waits until the pixels at a point of the board are those of a piece in this ink.
#[track_caller]
fn see_piece(window: &Window, point: &str, ink: u32) {
    let rect = window.find(&format!("xiangqi.{point}"));
    let other = if ink == RED_INK { BLACK_INK } else { RED_INK };
    window.wait_for(&format!("a piece of {ink:06x} on {point}"), || {
        let shot = window.screenshot();
        (shot.count(rect, ink) > 100 && shot.count(rect, other) == 0).then_some(())
    });
}

/// Judges by the pixels of the board's two halves alone, before any piece has crossed.
#[track_caller]
fn see_nearest(window: &Window, near: u32, far: u32) {
    let [x, y, width, height] = window.find("xiangqi.board");
    let (top, bottom) = ([x, y, width, height / 2], [x, y + height / 2, width, height / 2]);
    window.wait_for(&format!("{near:06x} at the bottom"), || {
        let shot = window.screenshot();
        let only = |half, own, other| shot.count(half, own) > 2000 && shot.count(half, other) == 0;
        (only(bottom, near, far) && only(top, far, near)).then_some(())
    });
}

/// Neither its clicks nor its Escape may reach the board, where they would drop the piece.
fn read_help_with_a_piece_in_hand(window: &Window) {
    window.click("table.help");
    window.click("help.next");
    window.click("help.hall");
    window.find("help.hall.0");
    window.press("Escape");
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn two_windows_create_find_join_and_play_to_checkmate() {
    on_lan(3, |lan| {
        let windows = [newcomer(lan, 1, "zh"), newcomer(lan, 2, "en")];
        let [red, black] = &windows;
        create_table(red);
        black.click("hall.table.0.seat.1");
        let mut spectator = lan.start(3, "join 10.77.0.1 --watch");
        spectator.expect("joined");
        red.find("seat.1.unseat");
        windows.iter().for_each(|window| window.click("lobby.ready"));
        spectator.expect("started");

        see_nearest(red, RED_INK, BLACK_INK);
        see_nearest(black, BLACK_INK, RED_INK);
        // Turned half round, not mirrored: file a is at red's left and at black's right.
        let left_of = |window: &Window, a, b| window.find(a)[0] < window.find(b)[0];
        assert!(
            left_of(red, "xiangqi.a0", "xiangqi.i0") && left_of(black, "xiangqi.i0", "xiangqi.a0")
        );

        // Neither a move out of turn nor an illegal one may become the first move.
        black.drag("xiangqi.h7", "xiangqi.e7");
        red.drag("xiangqi.b0", "xiangqi.d1");
        for (ply, text) in QUICK_MATE.into_iter().enumerate() {
            let (mover, other) = (&windows[ply % 2], &windows[1 - ply % 2]);
            let [from, to] = [&text[..2], &text[2..]].map(|point| format!("xiangqi.{point}"));
            if ply == 0 {
                other.press("F1");
                other.find("help.xiangqi.0");
                assert!(!other.targets().contains_key("help.call"));
            }
            if ply % 4 < 2 {
                mover.click(&from);
                if ply == 1 {
                    read_help_with_a_piece_in_hand(mover);
                }
                mover.click(&to);
            } else {
                mover.drag(&from, &to);
            }
            let moved = spectator.expect("moved");
            assert_eq!((&moved["n"], &moved["move"]), (&json!(ply + 1), &json!(text)));
            if ply == 0 {
                // The move arrives behind the help, which then calls its reader back.
                other.click("help.call");
            }
            if ply == 1 {
                other.find("moves.opening");
                other.keep("opening");
            }
            if ply + 1 < QUICK_MATE.len() {
                see_piece(other, &text[2..], [RED_INK, BLACK_INK][ply % 2]);
            }
        }
        let over = spectator.expect("over");
        black.press("F1");
        black.click("help.call");
        assert_eq!((&over["winners"], &over["reason"]), (&json!([0]), &json!("checkmate")));

        // The loser looks at the mate and steps back to the start. A rematch swaps the sides.
        black.find("result");
        windows.iter().for_each(|window| window.hover("result.mate"));
        red.keep("classic-mate-zh");
        black.keep("classic-mate-en");
        see_piece(black, "e4", RED_INK);
        black.click("moves.first");
        see_piece(black, "b2", RED_INK);
        black.click("lobby.rematch");
        red.click("lobby.rematch");
        spectator.expect("started");
        see_nearest(red, BLACK_INK, RED_INK);
        see_nearest(black, RED_INK, BLACK_INK);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_host_whose_window_is_frozen_still_serves_its_table() {
    const FROZEN: Duration = Duration::from_secs(30);
    on_lan(3, |lan| {
        let window = newcomer(lan, 1, "en");
        create_table(&window);
        window.click("seat.0.stand");
        window.find("seat.0.sit");
        window.freeze();
        // The frames that were on their way have to drain before the window's thread blocks.
        std::thread::sleep(Duration::from_secs(2));
        let last_frame = window.targets();

        let table = lan.start(2, "list --follow").expect("table");
        let join = |seat| format!("join {} --seat {seat}", table["id"].as_str().unwrap());
        let mut players = [lan.start(2, &join(0)), lan.start(3, &join(1))];
        for player in &mut players {
            player.expect("joined");
            player.send("ready");
        }
        for (ply, text) in QUICK_MATE.into_iter().enumerate() {
            std::thread::sleep(FROZEN / QUICK_MATE.len() as u32);
            players[ply % 2].expect_where("turn", |turn| turn["seat"] == ply % 2);
            players[ply % 2].send(&format!("move {text}"));
            players[1 - ply % 2].expect_where("moved", |moved| moved["move"] == text);
        }
        for player in &mut players {
            assert_eq!(player.expect("over")["reason"], "checkmate");
            assert!(player.all("link").is_empty(), "a link was lost");
        }
        assert_eq!(window.targets(), last_frame, "the window went on drawing");

        window.thaw();
        window.find("moves.7");
        window.find("result");
        see_piece(&window, "e4", RED_INK);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn one_click_plays_the_computer_at_a_private_table_and_one_more_opens_it() {
    on_lan(2, |lan| {
        let window = newcomer(lan, 1, "zh");
        for id in [
            "hall.computer.more",
            "hall.level",
            "computer.grade.1",
            "computer.yes",
            "hall.computer",
        ] {
            window.click(id);
        }
        for id in ["table.hint", "hint.from", "hint.to"] {
            window.click(id);
        }
        window.find("moves.2");
        window.click("table.undo");
        let undone = || (!window.targets().contains_key("moves.1")).then_some(());
        window.wait_for("both moves taken back", undone);

        let listeners = lan.command(1, "ss").args(["-H", "-t", "-l"]).output().unwrap();
        assert!(listeners.status.success() && listeners.stdout.is_empty(), "{listeners:?}");
        let mut hall = lan.start(2, "list");
        assert_eq!((hall.finish(), hall.all("table").len()), (Some(0), 0));
        window.click("table.open");
        let table = lan.start(2, "list --follow").expect("table");
        assert_eq!((&table["playing"], &table["rules"]), (&json!(true), &json!({"clock": "off"})));
        let mut friend = lan.start(2, &format!("join {}", table["code"].as_str().unwrap()));
        assert_eq!(friend.expect("state")["moves"], json!([]));

        // Between games the host takes the computer out, and seats the same level again.
        for id in ["table.resign", "ask.resign.yes", "seat.1.unseat"] {
            window.click(id);
        }
        let record = friend.expect("over")["record"].as_str().unwrap().to_owned();
        assert!(std::fs::read_to_string(record).unwrap().replace(' ', "").contains("\"hints\":1"));
        friend.expect_where("seats", |seats| seats["seats"][1].is_null());
        ["seat.1.bot", "computer.yes"].into_iter().for_each(|id| window.click(id));
        friend.expect_where("seats", |seats| seats["seats"][1] == table["seats"][1]);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_game_is_on_the_podium_and_in_the_list_and_a_file_opens_past_its_fault() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host morris --name a --games 1");
        let join =
            format!("join {} --auto random", host.expect("joined")["code"].as_str().unwrap());
        let _guest = lan.start(2, &join);
        host.send("ready");
        host.expect("started");
        host.send("move a1");
        host.expect_where("moved", |moved| moved["n"] == 2);
        host.send("resign");
        host.finish();

        let window = Window::open(lan, 1, "--name a");
        for id in
            ["hall.more", "hall.heroes", "heroes.podium.0", "heroes.games", "records.result.1"]
        {
            window.click(id);
        }
        window.wait_for("no game won", || {
            (!window.targets().contains_key("records.row.0")).then_some(())
        });
        for id in ["records.result.2", "records.row.0", "viewer.back", "records.open"] {
            window.click(id);
        }
        let file = lan.folder(1).with_extension("pgn");
        std::fs::write(&file, "1. a0a5 *\n1. h2e2 h9g7 *\n").unwrap();
        window.find("file.text");
        window.write(file.to_str().unwrap());
        for id in ["file.yes", "import.row.0", "unopened.yes", "import.row.1"] {
            window.click(id);
        }
        window.click("viewer.record");
        window.click("viewer.xqf");
        window.find("file.text");
        let saved = file.with_extension("xqf");
        window.write(saved.to_str().unwrap());
        window.click("file.yes");
        let bytes = window.wait_for("the saved game", || std::fs::read(&saved).ok());
        assert!(bytes.starts_with(b"XQ") && bytes.len() == 1024 + 3 * 8);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_quick_phrase_is_heard_in_the_hall_and_invitations_go_both_ways() {
    on_lan(3, |lan| {
        let mut idler = lan.start(2, "people --follow --name idler");
        let window = newcomer(lan, 1, "zh");
        window.find("online.1");
        ["chat.phrases", "chat.phrase.0"].into_iter().for_each(|id| window.click(id));
        let line = idler.expect("hall_chat");
        assert_eq!(line["text"], "大家好！");

        let mut host = lan.start(3, "host junqi");
        let table = host.expect("joined");
        window.find("online.2");
        host.send(&format!("invite {}", line["from_id"].as_str().unwrap()));
        window.click("invitation.0.join");
        host.expect_where("seats", |seats| seats["seat_ids"][1] == line["from_id"]);
        ["table.invite", "invite.0"].into_iter().for_each(|id| window.click(id));
        assert_eq!(idler.expect("invitation")["table"], table["table"]);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_second_profile_is_registered_with_a_password_and_signs_in_without_a_restart() {
    on_lan(2, |lan| {
        let window = newcomer(lan, 1, "en");
        let click = |ids: &[&str]| ids.iter().for_each(|id| window.click(id));
        click(&["hall.name", "profile.switch", "entrance.new", "avatar.fox", "gender.female"]);
        for (id, text) in
            [("nickname.text", "CON"), ("password.new", "pw"), ("password.again", "pw")]
        {
            window.click(id);
            window.write(text);
        }
        click(&["nickname.yes", "hall.name", "profile.switch", "entrance.0"]);
        window.find("unlock.text");
        window.write("pw");
        window.click("unlock.yes");
        create_table(&window);
        let table = lan.start(2, "list --follow").expect("table");
        let seats =
            lan.start(2, &format!("join {}", table["id"].as_str().unwrap())).expect("seats");
        let first = ["seats", "avatars", "genders"].map(|field| &seats[field][0]);
        assert_eq!(first, ["CON", "fox", "female"]);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn two_losses_offer_the_grade_below_and_one_click_plays_it() {
    on_lan(2, |lan| {
        let window = Window::open(lan, 1, "--lang zh --name 青竹");
        window.click("hall.computer");
        window.click("table.open");
        let table = lan.start(2, "list --follow").expect("table");
        assert_eq!(table["seats"][1], "电脑3档");
        let mut friend = lan.start(2, &format!("join {}", table["code"].as_str().unwrap()));
        friend.expect("state");
        let mut lose = |from: &str, to: &str, plies: u64| {
            [from, to].into_iter().for_each(|id| window.click(id));
            friend.expect_where("moved", |moved| moved["n"] == plies);
            ["table.resign", "ask.resign.yes"].into_iter().for_each(|id| window.click(id));
            window.find("lobby.rematch");
        };
        lose("xiangqi.h2", "xiangqi.e2", 2);
        assert!(!window.targets().contains_key("lobby.grade"));
        window.click("lobby.rematch");
        window.see_gone("result");
        window.find("moves.1");
        lose("xiangqi.e9", "xiangqi.e8", 2);
        window.keep("grade");
        window.click("lobby.grade");
        friend.expect_where("seats", |seats| seats["seats"][0] == "电脑2档");
        friend.expect("started");
    });
}
