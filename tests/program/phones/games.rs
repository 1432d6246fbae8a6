//! Whole games by touch.

use serde_json::json;

use super::screens::{Walk, keep};
use super::{url_of, window_with_table};
use crate::support::{Browser, Lan, Peer, QUICK_MATE, SMALL, TALL, first_release, on_lan};

#[test]
#[ignore = "needs root, Xvfb and Chromium"]
fn a_phone_scans_the_window_and_mates_it_at_xiangqi_and_then_has_a_rematch() {
    on_lan(3, |lan| {
        let (window, url) = window_with_table(lan, "zh", "");
        let phone = Browser::chromium(lan, 2, SMALL, "zh-CN");
        phone.enter(&url, "小明");
        phone.see("#seat-1", "小明");
        // The code has done its work, and would hide Ready.
        window.see_gone("phones.qr");
        let mut spectator = lan.start(3, "join 10.77.0.1 --watch");
        spectator.expect("joined");

        // The window resigns at once, so that the sides swap and the phone has red.
        for first in [true, false] {
            phone.tap(if first { "#ready" } else { "#rematch" });
            window.click(if first { "lobby.ready" } else { "lobby.rematch" });
            spectator.expect("started");
            phone.find("#resign");
            let [red, black] = ["#point-e0", "#point-e9"].map(|point| phone.find(point)[1]);
            assert_eq!(red < black, first, "its own side is nearest");
            if first {
                ["table.resign", "ask.resign.yes"].into_iter().for_each(|id| window.click(id));
                phone.see("#result", "你赢了");
            }
        }
        // A horse cannot go there, and the tap must not become another move.
        phone.play("b0b3");
        for (ply, text) in QUICK_MATE.into_iter().enumerate() {
            if ply % 2 == 0 {
                phone.play(text);
            } else {
                window.find(&format!("moves.{ply}"));
                window.drag(&format!("xiangqi.{}", &text[..2]), &format!("xiangqi.{}", &text[2..]));
            }
            let moved = spectator.expect("moved");
            assert_eq!((&moved["n"], &moved["move"]), (&json!(ply + 1), &json!(text)));
        }
        assert_eq!(spectator.expect("over")["reason"], "checkmate");
        phone.see("#result", "你赢了");
        phone.see("#result", "将死 · 重炮");
        phone.wait("parts.table.result.checks[0][1]");

        phone.tap("#review");
        for step in 1..=3 {
            phone.tap("#forward");
            phone.see("#reviewed", &format!("{} / 4", usize::div_ceil(step, 2)));
        }
        phone.see("[data-on=e6]", "炮");
        let folder = lan.folder(2).with_extension("downloads");
        phone.devtools(
            "Browser.setDownloadBehavior",
            json!({"behavior": "allow", "downloadPath": folder}),
        );
        phone.tap("#save,#format-0,#format-1");
        for extension in ["lanting", "pgn"] {
            let file = window.wait_for("the download", || {
                let mut files = std::fs::read_dir(&folder).ok()?.flatten().map(|file| file.path());
                // The browser first keeps the name with an empty file.
                files.find(|path| {
                    path.extension().is_some_and(|it| it == extension)
                        && path.metadata().is_ok_and(|it| it.len() > 0)
                })
            });
            let mut replay = lan.start(3, &format!("replay {}", file.display()));
            assert_eq!(replay.finish(), Some(0));
            assert_eq!(replay.seen[0]["moves"], json!(QUICK_MATE), "{extension}");
        }
    });
}

#[test]
#[ignore = "needs root, Xvfb and Chromium"]
fn a_phone_loses_cheng_san_qi_to_the_window() {
    const GAME: &str = "a1 a7 d1 d6 g1xa7 e5 b2 g4 c3xg4 c5 d2 f4 d3xc5 b6 f2xb6 d7 e3xf4 d5 \
                        a1-a4 d5-c5 a4-b4 c5-d5xb4 b2-a1xe5 d5-c5 a1-b2xc5";
    on_lan(2, |lan| {
        let (window, url) = window_with_table(lan, "en", "create.game.morris");
        window.click("phones.yes");
        let phone = Browser::chromium(lan, 2, TALL, "en");
        phone.enter(&url, "Ming");
        phone.tap("#ready");
        window.click("lobby.ready");
        for (ply, text) in GAME.split_whitespace().enumerate() {
            if text == "c5-d5xb4" {
                phone.play("c5-d5");
                phone.see(".note", "Take a ringed");
                phone.tap("#call-off");
            }
            if ply % 2 == 1 {
                phone.play(text);
                continue;
            }
            window.find(&if ply == 0 { "table.resign".into() } else { format!("moves.{ply}") });
            text.split(['-', 'x']).for_each(|point| window.click(&format!("morris.{point}")));
        }
        phone.see("#result", "Only two pieces are left to Ming");
        phone.wait_for_moves(25);
        window.find("lobby.rematch");
    });
}

#[test]
#[ignore = "needs root, Xvfb and Chromium"]
fn a_phone_lays_out_guesses_and_takes_the_windows_flag_at_junqi() {
    on_lan(3, |lan| {
        let (window, url) =
            window_with_table(lan, "zh", "create.game.junqi rule.players.2 rule.move-seconds.off");
        "phones.yes junqi.library library.starter.0 library.yes"
            .split(' ')
            .for_each(|id| window.click(id));
        let phone = Browser::chromium(lan, 2, SMALL, "zh");
        phone.enter(&url, "小明");
        phone.tap("#layouts,#starter-0");
        phone.see("[data-on=k12]", "师长");
        phone.tap("#point-k12,#point-i12");
        phone.see("[data-on=i12]", "师长");
        // A bomb may not go to the front row.
        phone.tap("#point-k14,#point-i12");
        phone.see(".toast", "炸弹");
        phone.tap("#ready");
        window.click("lobby.ready");
        let mut spectator = lan.start(3, "join 10.77.0.1 --watch");
        let opens = spectator.expect("turn")["seat"] == 1;

        phone.find("#resign");
        phone.tap("#point-i6,#guess-B");
        phone.see("[data-on=i6]", "炸");
        phone.reload();
        phone.see("[data-on=i6]", "炸");

        // The window only steps in and out of a camp. The marshal clears the way, and an engineer
        // the mine before the flag.
        let attack =
            "g12-g6 g6-g5 g5-h5 h5-h4 h4-i4 h14-h13 h13-g12 g12-g5 g5-h5 h5-h4 h4-h3 h3-h2 h2-h1";
        let mut idling = ["k6-j5", "j5-k6"].into_iter().cycle();
        for (ply, text) in attack.split(' ').enumerate() {
            if ply > 0 || !opens {
                window.find("junqi.your-move");
                idling
                    .next()
                    .unwrap()
                    .split('-')
                    .for_each(|at| window.click(&format!("junqi.point.{at}")));
                spectator.expect("moved");
            }
            phone.play(text);
            assert_eq!(spectator.expect("moved")["move"], text);
        }
        let over = spectator.expect("over");
        assert_eq!(
            json!([over["winners"], over["reason"], over["audit"]]),
            json!([[1], "flag", "consistent"])
        );
        phone.see("#result", "你赢了");
        phone.tap("#review");
        phone.see("[data-on=i6]", "团");
    });
}

#[test]
#[ignore = "needs root, Xvfb and Chromium"]
fn a_phone_plays_block_battle_by_thumb_against_the_window() {
    on_lan(2, |lan| {
        let (window, url) = window_with_table(lan, "en", "create.game.blocks");
        window.click("phones.yes");
        let phone = Browser::chromium(lan, 2, TALL, "en");
        phone.enter(&url, "Ming");
        phone.tap("#ready");
        window.click("lobby.ready");
        let columns = "parts.round.fields[1].piece.cells.map(([x]) => x)";
        phone.wait(columns);

        // A held button repeats, while the other thumb turns the piece.
        let [left, turn] = ["#key-left", "#key-turn"].map(|key| phone.find(key));
        phone.touch("Start", &[left]);
        phone.touch("Start", &[left, turn]);
        phone.wait(&format!("Math.min(...{columns}) === 0"));
        phone.touch("End", &[]);
        phone.tap("#key-drop");
        phone.wait("parts.round.fields[1].rows.some((row) => row[0] !== '.')");
        phone.tap("#field-0");
        phone.see(".toast", "no item");

        window.wait_for("its own field full", || {
            window.press("space");
            window.targets().contains_key("lobby.rematch").then_some(())
        });
        phone.see("#result", "You win");
        phone.see("#result td", "+10");
        phone.tap("#review,#last");
        phone.wait("parts.table.review[0] > 2 && parts.round.fields[0].out");
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_plays_the_modern_style_to_its_end_and_restarts_a_goal() {
    // The pictures are wanted in both languages, and the check in one.
    let langs =
        if std::env::var_os("LANTING_SHOTS").is_some() { &["zh", "en"][..] } else { &["en"] };
    langs.iter().for_each(|lang| on_lan(3, |lan| modern(lan, lang)));
}

fn modern(lan: &Lan, lang: &'static str) {
    let (mut lender, mut walk) = (lan.start(1, "web"), Walk::new(lan, lang));
    let (mut host, table) =
        walk.host("山月", "blocks --rule style=modern --rule seats=3 --bot 2=5");
    host.send("handicap 4 2");
    walk.phone.enter(&url_of(&mut lender), "Ming");
    walk.look(&format!("#sit-{table}-1,#seat-1"), "#handicap-2", "handicap");
    walk.phone.tap("#handicap-1");
    host.expect_where("seats", |seats| seats["handicaps"] == json!([0, 1, 4]));
    host.send("ready");
    walk.phone.tap("#ready");
    walk.phone.wait("parts.round.fields[1].piece && parts.round.fields[1].next.length === 5");
    walk.phone.tap("#key-hold,#key-left,#key-drop,#field-0");
    walk.phone.wait("parts.round.aimed && parts.round.target === 0 && parts.round.fields[1].held");
    walk.look("", "#field-0.aimed", "modern");
    // A heap in the middle soon reaches the top. A touch too many would hit what comes after.
    let drop =
        "document.querySelector('#key-drop')?.dispatchEvent(new PointerEvent('pointerdown'))";
    walk.phone.wait(&format!("({drop}, !parts.round.plays)"));
    walk.phone.tap("#field-2");
    walk.phone.wait("document.querySelector('#callout b') !== null");
    keep(&walk.phone, &format!("{lang}-upright-callout"));
    host.send("resign");
    let over = host.expect("over");
    assert_eq!(json!([over["scores"][1]["place"], over["unrated"]]), json!([3, "computer"]));
    let rate = over["scores"][1]["pieces_per_second"].as_f64().unwrap();
    walk.phone.see("#result table", &format!("{rate:.2}"));
    walk.look("", "#result", "modern-result");

    walk.phone.tap("#leave,#create,#game-blocks,#rule-style-modern,#rule-seats-1");
    walk.look("#rule-goal-dig", "#open-table", "goals");
    walk.phone.tap("#open-table,#ready");
    walk.phone.wait("parts.round.fields[0].piece");
    walk.look("#key-drop", ".progress", "dig");
    walk.phone.wait("parts.round.fields[0].rows.length > 10");
    walk.phone.tap("#restart-round");
    walk.phone.wait("parts.table.stage === 'play' && parts.round.fields[0].rows.length === 10");
    assert_eq!(walk.faults, [""; 0]);
}

#[test]
#[ignore = "needs root, Chromium and the git history"]
fn a_phone_plays_the_first_release_whichever_hosts() {
    let old = first_release();
    on_lan(3, |lan| {
        let first = |args: &str| {
            let mut command = lan.build(3, old);
            command.args(args.split(' '));
            Peer::start(command)
        };
        let mut lender = lan.start(1, "web");
        let phone = Browser::chromium(lan, 2, SMALL, "en");
        phone.enter(&url_of(&mut lender), "Ming");
        for hosts in [false, true] {
            let mut peer = if hosts {
                phone.tap("#create,#open-table");
                phone.find("#ready");
                first("join 10.77.0.1")
            } else {
                first("host xiangqi --seat 1")
            };
            let table = peer.expect("joined")["table"].clone();
            if !hosts {
                phone.tap(&format!("#sit-{}-0", table.as_str().unwrap()));
            }
            phone.tap("#ready");
            peer.send("ready");
            peer.expect("started");
            for (ply, text) in QUICK_MATE.into_iter().enumerate() {
                if ply % 2 == 0 {
                    phone.play(text)
                } else {
                    peer.send(&format!("move {text}"))
                }
                assert_eq!(peer.expect("moved")["move"], text);
            }
            assert_eq!(peer.expect("over")["winners"], json!([0]));
            phone.see("#result", "You win");
            if !hosts {
                phone.tap("#leave");
                phone.find("#create");
                peer.send("leave");
                peer.finish();
            }
        }
    });
}

#[test]
#[ignore = "needs root, Xvfb and Chromium"]
fn four_phones_finish_junqi_through_one_watching_laptop() {
    on_lan(5, |lan| {
        let (window, url) = window_with_table(
            lan,
            "zh",
            "create.game.junqi rule.move-seconds.off create.only-watch",
        );
        let names = ["北风", "小鹿", "Maple", "木鱼"];
        let phones: Vec<_> = (0..4)
            .map(|seat| {
                let phone = Browser::chromium(
                    lan,
                    2 + seat as u32,
                    [SMALL, TALL][seat % 2],
                    ["zh", "zh", "en", "zh"][seat],
                );
                phone.enter(&url, names[seat]);
                phone.wait(&format!("parts.table.me === {seat}"));
                phone.tap("#ready");
                phone
            })
            .collect();
        window.see_gone("phones.qr");
        for (seat, phone) in phones.iter().enumerate() {
            phone.find("#resign");
            let seen = phone.read(
                "[...new Set(parts.board.pieces.filter((it) => it.label).map((it) => it.seat))]",
            );
            assert_eq!(seen, json!([seat]));
            let nearest = ["#point-i1", "#point-q9", "#point-i17", "#point-a9"]
                .map(|point| phone.find(point)[1]);
            assert!(nearest.iter().all(|&y| y <= nearest[seat]), "its own army is nearest");
        }
        let mover = |ply| {
            phones[0].wait_for_moves(ply);
            let mover = &phones[phones[0]
                .read("parts.table.seats.findIndex((it) => it.moves)")
                .as_u64()
                .unwrap() as usize];
            mover.wait_for_moves(ply);
            mover
        };
        // Each attacks where it can, and taps a little off the points.
        for ply in 0..24 {
            let phone = mover(ply);
            let chosen = phone.read(
                "(({ moves, pieces }) => moves.find((it) => pieces.some((piece) => piece.point === it.taps[1])) || moves[0])(parts.board)",
            );
            for point in chosen["text"].as_str().unwrap().split('-') {
                let [x, y] = phone.find(&format!("#point-{point}"));
                phone.tap_at([x + 5.0, y - 6.0]);
            }
            phone.wait_for_moves(ply + 1);
            let is_marked = "(tap) => parts.board.marks.some(([point]) => point === tap)";
            phone.wait(&format!("{}.every({is_marked})", chosen["taps"]));
        }
        mover(24).tap("#own-move,#yes");
        phones[1].wait_for_moves(25);
        phones[1].tap("#resign,#yes");
        phones[1].see("#seat-1", "已出局");
        phones[3].tap("#resign,#yes");
        for (phone, words) in phones.iter().zip(["你赢了", "北风、Maple", "You win", "北风、Maple"])
        {
            phone.see("#result", words);
            // Audited, and signed by both sides.
            phone.wait("parts.table.result.checks.filter(([, good]) => good).length === 2");
        }
        window.find("junqi.layouts");
    });
}

#[test]
#[ignore = "needs root, Xvfb and WebKit"]
fn a_game_runs_in_webkit() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host xiangqi --seat 1 --web");
        let url = url_of(&mut host);
        let phone = Browser::webkit(lan, 2);
        phone.enter(&url, "小明");
        phone.tap("#ready");
        host.send("ready");
        for (ply, text) in QUICK_MATE.into_iter().enumerate() {
            if ply == 4 {
                phone.reload();
                phone.find("#resign");
                super::screens::keep(&phone, "webkit");
            }
            if ply % 2 == 0 {
                phone.play(text)
            } else {
                host.send(&format!("move {text}"))
            }
            assert_eq!(host.expect("moved")["move"], text);
        }
        assert_eq!(host.expect("over")["winners"], json!([0]));
        phone.find("#rematch");
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_phone_crosses_the_two_sided_board_and_its_review_names_the_fight() {
    on_lan(2, |lan| {
        let rules = "--rule players=2 --rule board=two-sided --rule move-seconds=off";
        let mut host = lan.start(1, &format!("host junqi {rules} --web"));
        let phone = Browser::chromium(lan, 2, SMALL, "zh");
        phone.enter(&url_of(&mut host), "小明");
        phone.tap("#layouts,#starter-0");
        phone.see("[data-on=g12]", "司令");
        super::screens::keep(&phone, "two-sided-layout");
        phone.tap("#ready");
        host.send("layout 745391.2.6B5.184.B.76M312MFM23");
        host.send("ready");
        if host.expect("turn")["seat"] == 0 {
            host.send("move pass");
        }
        phone.play("g12-g6");
        phone.see("[data-on=g6]", "司令");
        phone.wait("parts.moves.some((it) => it[1] === '司令 吃 暗子')");
        super::screens::keep(&phone, "two-sided-play");
        host.send("resign");
        phone.tap("#review");
        phone.wait("parts.moves.some((it) => it[1] === '司令 吃 师长')");
    });
}
