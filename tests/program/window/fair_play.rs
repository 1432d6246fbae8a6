//! A real window on a bad network.

use std::time::Duration;

use crate::support::{Lan, Peer, QUICK_MATE, Window, on_lan};

fn open<'a>(lan: &'a Lan, host: u32) -> Window<'a> {
    let window = Window::open(lan, host, "--name 青竹 --lang zh");
    window.find("hall.create");
    window
}

fn drag(window: &Window, text: &str) {
    window.drag(&format!("xiangqi.{}", &text[..2]), &format!("xiangqi.{}", &text[2..]));
}

fn make(player: &mut Peer, n: usize) {
    player.expect_where("turn", |turn| turn["legal"].is_array());
    player.send(&format!("move {}", QUICK_MATE[n]));
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_move_is_made_while_the_link_is_down_and_arrives_later() {
    on_lan(2, |lan| {
        let mut host = lan.start_as(0, "北风", "host xiangqi --seat 0");
        let window = open(lan, 2);
        window.click("hall.table.0.seat.1");
        window.click("lobby.ready");
        host.send("ready");
        make(&mut host, 0);
        window.wait_for("red's move", || window.targets().remove("moves.first"));
        std::thread::sleep(Duration::from_secs(1));
        lan.stall(1, true);
        window.find("table.move-anyway");
        drag(&window, QUICK_MATE[1]);
        window.find("table.move-kept");
        lan.stall(1, false);
        assert_eq!(host.expect_where("moved", |moved| moved["n"] == 2)["move"], QUICK_MATE[1]);
        host.send("resign");
        assert_eq!(host.expect("over")["winners"][0], 1);
        window.find("lobby.rematch");
    });
}

#[test]
#[ignore = "needs root for network namespaces, nftables, and Xvfb, xdotool and ImageMagick"]
fn a_host_whom_nobody_can_follow_serves_the_game_from_the_hall() {
    on_lan(3, |lan| {
        let window = open(lan, 1);
        window.click("hall.create");
        window.click("create.yes");
        window.click("seat.0.stand");
        window.find("lobby.sit");
        let mut players = [1, 2].map(|who| {
            lan.firewall(who as u32 + 1);
            lan.start_as(
                who,
                ["", "北风", "小鹿"][who],
                &format!("join 10.77.0.1 --seat {}", who - 1),
            )
        });
        players.iter_mut().for_each(|player| player.send("ready"));
        (0..2).for_each(|n| make(&mut players[n], n));
        // By then the players know that they cannot call each other.
        std::thread::sleep(Duration::from_secs(3));
        window.click("table.back");
        window.find("ask.no-heir.go");
        window.click("ask.no-heir.yes");
        window.find("hall.serving");
        (2..4).for_each(|n| make(&mut players[n % 2], n));
        window.click("hall.serving");
        window.click("table.back");
        window.click("ask.no-heir.yes");
        window.find("hall.serving");
        (4..6).for_each(|n| make(&mut players[n % 2], n));
        players[0].expect_where("moved", |moved| moved["n"] == 6);
        // Black is mated during a stall, and can learn of it nowhere else.
        lan.stall(3, true);
        make(&mut players[0], 6);
        assert_eq!(players[0].expect("over")["confirmed"], false);
        std::thread::sleep(Duration::from_secs(3));
        window.click("hall.serving");
        window.click("table.back");
        window.find("ask.no-heir.go");
        window.click("ask.no-heir.yes");
        window.find("hall.serving");
        lan.stall(3, false);
        assert_eq!(players[1].expect("over")["reason"], "checkmate");
        players[0].expect_where("result", |result| result["confirmed"] == true);
        window.wait_for("no reminder", || {
            (!window.targets().contains_key("hall.serving")).then_some(())
        });
    });
}
