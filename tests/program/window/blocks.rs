//! Block Battle on six hosts, two of them real windows played by real keys.

use std::time::{Duration, Instant};

use crate::support::{Lan, Peer, Window, on_lan};
use serde_json::{Value, json};

/// A player's allowance of TCP payload each way, in bytes a second.
const ALLOWANCE: f64 = 5000.0;
/// How long all six play before anyone is hurried out.
const PLAYED: Duration = Duration::from_secs(25);

/// A window that has found the table in the hall, and sat down.
fn seated<'a>(lan: &'a Lan, host: u32, lang: &str) -> Window<'a> {
    let window = Window::open(lan, host, &format!("--lang {lang}"));
    window.click("nickname.yes");
    let seat = format!(".seat.{}", host - 1);
    let id = window
        .wait_for("the table", || window.targets().into_keys().find(|id| id.ends_with(&seat)));
    window.click(&id);
    window.find("lobby.ready");
    window
}

/// The payload sent and received so far on a guest's one connection, and the connection's name.
fn payload(lan: &Lan, host: u32) -> (String, [f64; 2]) {
    let output = lan.command(host, "ss").args(["-tinH", "state", "established"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(text.matches("bytes_sent:").count(), 1, "{text}");
    let bytes = |name| {
        text.split_whitespace().find_map(|word| word.strip_prefix(name)).unwrap().parse().unwrap()
    };
    let local = text.split_whitespace().nth(2).unwrap().to_owned();
    (local, ["bytes_sent:", "bytes_received:"].map(bytes))
}

/// The left edge of one's own falling piece, as drawn.
fn piece(window: &Window) -> Option<usize> {
    window.targets().get("blocks.piece").map(|rect| rect[0])
}

#[track_caller]
fn moves_left(window: &Window) {
    let before = window.wait_for("a piece", || piece(window));
    window.wait_for("the piece further left", || {
        window.press("Left");
        piece(window).filter(|&left| left < before)
    });
}

/// The record that a window has saved of the round.
fn record(lan: &Lan, window: &Window, host: u32) -> Value {
    window.wait_for("a saved record", || {
        let mut find = lan.command(host, "find");
        find.arg(lan.folder(host)).args(["-type", "f", "-path", "*/records/*"]);
        let paths = String::from_utf8(find.output().unwrap().stdout).unwrap();
        let text = std::fs::read_to_string(paths.lines().next()?).ok()?;
        serde_json::from_str(text.split_once('\n')?.1).ok()
    })
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn six_hosts_finish_a_round_within_their_allowance() {
    on_lan(6, |lan| {
        let mut host = lan.start(1, "host blocks --name h1 --auto 2");
        host.expect("joined");
        let windows = [seated(lan, 5, "zh"), seated(lan, 6, "en")];
        let mut peers: Vec<Peer> = vec![host];
        for n in 2..=4 {
            let level = 1 + n % 2;
            peers.push(lan.start(n, &format!("join 10.77.0.1 --name h{n} --auto {level}")));
            peers.last_mut().unwrap().expect("joined");
        }
        windows.iter().for_each(|window| window.click("lobby.ready"));
        peers[0].expect("started");
        windows[0].wait_for("a piece", || piece(&windows[0]));

        moves_left(&windows[0]);

        // The chat has the keys between two presses of Enter, and then the field has them again.
        windows[1].press("--delay 300 Return g g Return");
        assert_eq!(peers[0].expect("chat")["text"], "gg");
        moves_left(&windows[1]);

        let guests = [("terminal", 3), ("window", 6)];
        let (began, before) = (Instant::now(), guests.map(|(_, host)| payload(lan, host)));
        let strokes =
            ["Left Left Left Left Left Up", "Right Right Right Right Right x", "Left Up Right"];
        for (turn, keys) in strokes.iter().cycle().enumerate() {
            // Few enough drops to be still in at the end of this.
            let drop = if turn % 4 == 3 { " space" } else { "" };
            windows.iter().for_each(|window| window.press(&format!("--delay 70 {keys}{drop}")));
            if began.elapsed() > PLAYED {
                break;
            }
        }

        // Dropping every piece where it appears soon fills a field.
        for window in &windows {
            window.wait_for("its own knockout", || {
                window.press("space space space");
                piece(window).is_none().then_some(())
            });
        }
        // Left alone, the computers would play for minutes.
        peers[1..].iter_mut().for_each(|peer| peer.send("resign"));

        let overs: Vec<_> = peers.iter_mut().map(|peer| peer.expect("over")).collect();
        let seconds = began.elapsed().as_secs_f64();
        for ((kind, host), (connection, before)) in guests.into_iter().zip(before) {
            let (now, after) = payload(lan, host);
            assert_eq!(now, connection, "the connection was replaced");
            let [sent, received] = [0, 1].map(|way| (after[way] - before[way]) / seconds);
            println!("{kind} guest, {seconds:.0} s: {sent:.0} B/s out, {received:.0} B/s in");
            assert!([sent, received].iter().all(|rate| (1.0..=ALLOWANCE).contains(rate)));
        }

        let essence = |over: &Value| json!([over["winners"], over["scores"], over["position"]]);
        assert_eq!(overs[0]["reason"], "last_standing");
        overs.iter().for_each(|over| assert_eq!(essence(over), essence(&overs[0])));
        let points: Vec<_> = (0..6).map(|seat| &overs[0]["scores"][seat]["points"]).collect();
        for (window, host) in windows.iter().zip([5, 6]) {
            assert!(overs[0]["scores"][host as usize - 1]["pieces"].as_u64() > Some(5));
            let record = record(lan, window, host);
            assert_eq!(record["points"], json!(points));
            assert_eq!(record["ending"]["winners"], overs[0]["winners"]);
            window.find("lobby.rematch");
        }
    });
}
