//! Junqi in real windows on separate hosts.

use std::collections::BTreeMap;

use crate::support::{Lan, Window, on_lan};
use serde_json::json;

/// By seat.
const ARMIES: [u32; 4] = [0xB03A2A, 0x2F6655, 0xD9A640, 0x38567F];
/// The paper on which a guess is written.
const SLIP: u32 = 0xFFF6D6;
/// The first starter, without its front row.
const BEHIND: &str = "1.2.6B5.184.B.76M312MFM23";

/// The point that `seat` sees where seat 0 sees `point`.
fn turned(point: &str, seat: usize) -> String {
    let (file, rank) = (point.as_bytes()[0] - b'a', point[1..].parse::<u8>().unwrap() - 1);
    let (file, rank) = (0..seat).fold((file, rank), |(file, rank), _| (16 - rank, file));
    format!("{}{}", char::from(b'a' + file), rank + 1)
}

/// Each piece's seat by its point, as a spectator who joins now is told.
fn owners(lan: &Lan, host: u32) -> BTreeMap<String, usize> {
    let state = lan.start(host, "join 10.77.0.1 --watch").expect("state");
    let seats = state["position"].as_str().unwrap().split([' ', '/']).take(4).enumerate();
    let pieces = seats.flat_map(|(seat, army)| {
        army.split_once(':').unwrap().1.split(',').map(move |piece| (piece[1..].to_owned(), seat))
    });
    pieces.collect()
}

/// Runs `act` for every window at once, since each spends most of its time waiting.
fn each(windows: &[Window], act: impl Fn(usize, &Window) + Sync) {
    std::thread::scope(|scope| {
        for (seat, window) in windows.iter().enumerate() {
            let act = &act;
            scope.spawn(move || act(seat, window));
        }
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn four_windows_lay_out_play_and_show_four_rotations_of_one_board() {
    on_lan(6, |lan| {
        let langs = ["--lang zh", "--lang en"];
        let windows = [1, 2, 3, 4].map(|host| Window::open(lan, host, langs[host as usize % 2]));
        each(&windows, |_, window| window.click("nickname.yes"));
        for id in ["hall.create", "create.game.junqi", "rule.move-seconds.off", "create.yes"] {
            windows[0].click(id);
        }
        windows[0].find("lobby.ready");
        let mut spectator = lan.start(5, "join 10.77.0.1 --watch");
        spectator.expect("joined");

        each(&windows, |seat, window| {
            if seat > 0 {
                window.click(&format!("hall.table.0.seat.{seat}"));
            }
            for id in ["junqi.library", "library.starter.0", "library.yes"] {
                window.click(id);
            }
            let other = format!("junqi.cell.{}", 1 + seat % 3);
            if seat < 2 {
                window.click("junqi.cell.0");
                window.click(&other);
            } else {
                window.drag("junqi.cell.0", &other);
            }
            // A bomb may not go to the front row.
            window.drag("junqi.cell.10", "junqi.cell.2");
            window.click("lobby.ready");
        });
        spectator.expect("started");

        // Into a camp, out to the centre, and round the arc with the marshal.
        let rounds = [("g5", "h5", "move"), ("i6", "i7", "move"), ("k6", "l7", "win")];
        for (ply, (from, to, outcome)) in rounds.iter().flat_map(|round| [round; 4]).enumerate() {
            let seat = spectator.expect("turn")["seat"].as_u64().unwrap() as usize;
            let (window, [from, to]) = (&windows[seat], [from, to].map(|at| turned(at, seat)));
            let [from_id, to_id] = [&from, &to].map(|point| format!("junqi.point.{point}"));
            window.find("junqi.your-move");
            if ply % 2 == 0 {
                window.click(&from_id);
                window.click(&to_id);
            } else {
                window.drag(&from_id, &to_id);
            }
            let moved = spectator.expect("moved");
            let due = json!([format!("{from}-{to}"), outcome]);
            assert_eq!(json!([moved["move"], moved["outcome"]]), due);
        }

        // Only seat 0's window says where the points are. The others are judged by their pixels.
        let owners = owners(lan, 6);
        let targets = windows[0].targets().into_iter();
        let places: Vec<_> = targets
            .filter_map(|(id, rect)| Some((id.strip_prefix("junqi.point.")?.to_owned(), rect)))
            .collect();
        assert_eq!((places.len(), owners.len()), (129, 96));
        let middle = windows[0].find("junqi.point.i9");
        assert!(windows[0].find("junqi.point.i1")[1] > middle[1] && owners["i1"] == 0);
        each(&windows, |seat, window| {
            // Off the board, where a tooltip would cover pieces.
            window.click("chat.text");
            window.wait_for(&format!("the board turned to seat {seat}"), || {
                let shot = window.screenshot();
                let agrees = |(point, rect): &(String, [usize; 4])| {
                    let seen = ARMIES.iter().position(|&colour| shot.count(*rect, colour) > 200);
                    seen.as_ref() == owners.get(&turned(point, seat))
                };
                places.iter().all(agrees).then_some(())
            });
        });

        for window in [&windows[1], &windows[3]] {
            window.click("table.resign");
            window.click("ask.resign.yes");
        }
        let over = spectator.expect("over");
        assert_eq!(json!([over["winners"], over["reason"]]), json!([[0, 2], "resign"]));
        let layouts = ["47539", "54739", "34579", "47539"].map(|front| format!("{front}{BEHIND}"));
        assert_eq!(over["layouts"], json!(layouts));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_guess_outlasts_a_kill_and_a_damaged_file_of_them_is_reported() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host junqi --rule players=2 --rule move-seconds=off");
        host.expect("joined");
        host.send("ready");
        let window = Window::open(lan, 2, "--lang en");
        for id in ["nickname.yes", "hall.table.0.seat.1", "lobby.ready"] {
            window.click(id);
        }
        host.expect("started");
        let shows_one_mark = |window: &Window| {
            let rects = ["junqi.point.g5", "junqi.point.k5"].map(|id| window.find(id));
            // Off the board, where a tooltip would cover pieces.
            window.hover("chat.text");
            window.wait_for("the mark", || {
                let shot = window.screenshot();
                (rects.map(|rect| shot.count(rect, SLIP) > 150) == [true, false]).then_some(())
            });
        };
        window.right_click("junqi.point.g5");
        window.click("junqi.guess.9");
        shows_one_mark(&window);
        let file = window.wait_for("a stored guess", || {
            let profiles = std::fs::read_dir(lan.folder(2).join("profiles")).ok()?.flatten();
            profiles.map(|profile| profile.path().join("guesses")).find(|file| file.exists())
        });
        let resumed = |window: Window| {
            drop(window);
            let window = Window::open(lan, 2, "--lang en");
            window.click("resume.yes");
            window
        };
        let window = resumed(window);
        shows_one_mark(&window);

        std::fs::write(&file, "LANTING guesses 1\n[{").unwrap();
        let window = resumed(window);
        window.click("ask.trouble.yes");
        window.find("junqi.point.g5");
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn two_players_get_the_two_sided_board_and_its_replay_shows_each_viewers_losses() {
    on_lan(2, |lan| {
        let window = Window::open(lan, 1, "--lang zh");
        let click = |ids: &str| ids.split(' ').for_each(|id| window.click(id));
        click("nickname.yes hall.create create.game.junqi rule.players.2 rule.move-seconds.off");
        click("create.yes junqi.library library.starter.0 library.yes lobby.ready");
        let mut guest = lan.start(2, "join 10.77.0.1");
        assert_eq!(guest.expect("joined")["rules"]["board"], "two-sided");
        guest.send(&format!("layout 74539{BEHIND}"));
        guest.send("ready");
        // The marshal crosses the front and takes a division.
        let opens = guest.expect("turn")["seat"] == 1;
        if opens {
            guest.send("move pass");
        }
        window.find("junqi.your-move");
        assert_eq!(window.targets().keys().filter(|id| id.starts_with("junqi.point.")).count(), 60);
        click("junqi.point.k6 junqi.point.k12");
        guest.expect_where("moved", |it| it["move"] == "k6-k12" && it["outcome"] == "win");
        guest.send("resign");
        guest.expect("over");

        click("lobby.review junqi.out.1");
        window.find("junqi.loss.1.7");
        click("viewer.see.0");
        window.find("junqi.loss.1.?");
    });
}
