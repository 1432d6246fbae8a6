//! The projector in a real window. With `LANTING_SHOTS` naming a folder, pictures are left there.

use crate::support::{Lan, Peer, Window, on_lan};
use crate::tournament::{await_entry, begin, play};

const PINE: u32 = 0x2F6655;

/// Moves the pointer until the controls are there, and clicks one.
#[track_caller]
fn use_control(window: &Window, id: &str) {
    window.wait_for(id, || {
        window.mouse("mousemove 600 30 sleep 0.2 mousemove 601 30 sleep 0.2");
        window.targets().remove(id)
    });
    window.click(id);
}

fn table(lan: &Lan, name: &str, args: &str) -> Peer {
    let mut host = lan.start_as(1, name, &format!("host {args}"));
    host.expect("joined");
    host.send("ready");
    host.expect("started");
    host
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool, ImageMagick and zbar-tools"]
fn it_follows_a_tournament_from_the_entries_to_the_podium_through_a_restart() {
    on_lan(3, |lan| {
        // Windows lets in the answers to a broadcast.
        let rule = "iifname eth0 meta l4proto tcp ct state new";
        [1, 3].into_iter().for_each(|host| lan.filter(host, "firewall", rule));
        let mut desk = lan.start(2, "tournament host xiangqi --rounds 2 --name 社长");
        let opened = desk.expect("tournament");
        let [id, code] = ["id", "code"].map(|field| opened[field].as_str().unwrap());
        // Nobody has used this computer, and no dialog asks for a name.
        let window = Window::open(lan, 1, &format!("projector {code} --lang zh"));
        window.find("projector.slide.entrants");
        let picture = lan.folder(1).with_extension("png").display().to_string();
        let link = window.wait_for("a QR code", || {
            window.run("import", &format!("-silent -window root {picture}"));
            let read = lan.command(1, "zbarimg").args(["-q", "--nodbus", &picture]).output();
            String::from_utf8(read.unwrap().stdout).ok().filter(|text| text.contains("http"))
        });
        assert!(link.contains("http://10.77.0.1:") && link.trim().ends_with(id), "{link}");

        let [mut a, mut b] = ["甲", "乙"].map(|name| {
            let mut peer = lan.start(3, &format!("tournament join {code} --name {name}"));
            await_entry(&mut peer, name);
            peer
        });
        desk.send("start");
        assert_eq!(desk.expect("paired")["boards"], serde_json::json!([["甲", "乙"]]));
        window.find("projector.slide.pairings");
        let mut players = begin([&mut a, &mut b]);
        play(&mut players, &["h2e2", "h9g7", "h0g2", "i9h9"]);
        let board = window.find("projector.board.0.ply.4");
        assert!(window.screenshot().count(board, PINE) > 10_000, "whose turn is it?");
        window.see_gone("projector.leave");
        window.keep("projector-board");
        use_control(&window, "projector.lag.1");
        window.find("projector.board.0.ply.2");

        desk.send("announce 请保持安静");
        window.find("projector.announcement");
        desk.send("pause");
        window.find("projector.paused");
        window.keep("projector-paused");
        desk.send("unpause");
        window.see_gone("projector.paused");
        desk.kill();
        let mut desk = lan.start(2, "tournament resume --name 社长");
        desk.expect("paired");
        play(&mut players, &["i0h0", "b9c7"]);
        window.find("projector.board.0.ply.4");
        players[1].send("resign");
        window.find("projector.board.0.over");
        window.find("projector.slide.standings");
        desk.send("finish");
        window.find("projector.slide.podium");
        window.keep("projector-podium");
        use_control(&window, "projector.leave");
        window.find("nickname.yes");
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn it_shows_the_halls_tables_as_they_come_and_go() {
    on_lan(2, |lan| {
        let window = Window::open(lan, 1, "--name me --lang en");
        window.click_all("hall.more hall.projector");
        window.find("projector.slide.boards");
        let mut xiangqi = table(lan, "a", "xiangqi --bot 1=random");
        window.find("projector.board.0.ply.0");
        let _morris = table(lan, "b", "morris --bot 1=random");
        let _junqi = table(lan, "c", "junqi --rule players=2 --bot 1=random");
        let small = window.wait_for("three boards", || {
            window
                .targets()
                .contains_key("projector.board.2")
                .then(|| window.find("projector.board.0"))
        });
        xiangqi.send("move h2e2");
        window.find("projector.board.0.ply.2");
        window.keep("projector-hall");

        window.click("projector.board.0");
        window.see_gone("projector.board.1");
        let large = window.find("projector.board.0.ply.2");
        assert!(large[2] * large[3] > 2 * small[2] * small[3], "{small:?} became {large:?}");
        window.press("Escape");
        window.find("projector.board.2");
        xiangqi.send("leave");
        window.find("projector.board.0.over");
        window.see_gone("projector.board.2");
        window.press("Escape");
        window.find("hall.create");
    });
}
