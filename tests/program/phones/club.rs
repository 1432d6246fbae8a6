//! A club's evening: windows, a phone and terminals in one Swiss event.

use serde_json::{Value, json};

use super::scan;
use crate::support::{Browser, Lan, Peer, QUICK_MATE, SMALL, Window, on_lan};
use crate::tournament::{await_entry, points};

enum Device<'a> {
    Window(Window<'a>),
    Phone(Browser<'a>),
    Terminal(Peer),
}

struct Club<'a> {
    members: Vec<(&'static str, Device<'a>)>,
    /// Follows the tournament, and has no part in it.
    witness: Peer,
}

impl<'a> Club<'a> {
    fn device(&mut self, name: &Value) -> &mut Device<'a> {
        &mut self.members.iter_mut().find(|(known, _)| name == known).unwrap().1
    }

    /// Returns the round's boards, once everyone has been seated and is ready.
    fn begin(&mut self, organiser: &Window, round: u32) -> Vec<Value> {
        organiser.click_all("tournament.start tournament.ask.yes");
        let paired = self.witness.expect_where("paired", |it| it["round"] == round);
        let boards = paired["boards"].as_array().unwrap().clone();
        for (number, board) in (1..).zip(&boards) {
            for seat in 0..2 {
                match self.device(&board[seat]) {
                    Device::Window(window) => window.click("lobby.ready"),
                    Device::Phone(phone) => {
                        phone.see("#reserved", &format!("Round {round}, board {number}"));
                        phone.tap("#ready");
                    }
                    Device::Terminal(peer) => {
                        assert_eq!(peer.expect("joined")["seat"], seat);
                        peer.send("ready");
                    }
                }
            }
        }
        boards
    }

    /// These plies of the quick mate, at each board.
    fn play(&mut self, boards: &[Value], plies: std::ops::Range<usize>) {
        for (ply, board) in plies.flat_map(|ply| boards.iter().map(move |it| (ply, it))) {
            let text = QUICK_MATE[ply];
            match self.device(&board[ply % 2]) {
                Device::Window(window) => {
                    window.find(&if ply == 0 {
                        "table.resign".into()
                    } else {
                        format!("moves.{ply}")
                    });
                    window.click_all(&format!("xiangqi.{} xiangqi.{}", &text[..2], &text[2..]));
                }
                Device::Phone(phone) => {
                    phone.wait_for_moves(ply);
                    phone.play(text);
                }
                Device::Terminal(peer) => {
                    peer.expect_where("turn", |turn| turn["legal"].is_array());
                    peer.send(&format!("move {text}"));
                }
            }
        }
    }
}

#[test]
#[ignore = "needs root, nftables, Xvfb, Chromium and zbar-tools"]
fn windows_a_phone_and_terminals_behind_firewalls_finish_a_swiss_event_through_a_crash() {
    on_lan(7, |lan| {
        const ORGANISER: &str = "--lang zh --name 社长";
        // Only the test itself gets in, to drive the browser.
        let rule = format!("iifname eth0 ip saddr != {} ct state new", Lan::SWITCH);
        (2..=7).for_each(|host| lan.filter(host, "firewall", &rule));
        let organiser = Window::open(lan, 1, ORGANISER);
        organiser.click_all("hall.more hall.organise plan.yes tournament.qr");
        let url = scan(&organiser);
        organiser.click("phones.yes");
        let mut witness = lan.start(7, "tournament join 10.77.0.1 --watch");
        let code = witness.expect("tournament")["code"].as_str().unwrap().to_owned();
        let terminal = |host, name| {
            let mut peer = lan.start(host, &format!("tournament join {code} --name {name}"));
            await_entry(&mut peer, name);
            (name, Device::Terminal(peer))
        };

        let window = Window::open(lan, 2, "--lang zh --name 白鹭");
        window.click_all("hall.more hall.address address.text");
        window.write(&code);
        window.click_all("address.yes tournament.enter");
        await_entry(&mut witness, "白鹭");
        let phone = Browser::chromium(lan, 3, SMALL, "en");
        phone.enter(&url, "Ming");
        await_entry(&mut witness, "Ming");
        let screens = [("白鹭", Device::Window(window)), ("Ming", Device::Phone(phone))];
        let members =
            screens.into_iter().chain([terminal(4, "青竹"), terminal(5, "早退")]).collect();
        let mut club = Club { members, witness };
        organiser.find("tournament.player.3");

        let boards = club.begin(&organiser, 1);
        assert_eq!(boards, [json!(["白鹭", "青竹"]), json!(["早退", "Ming"])]);
        club.play(&boards, 0..3);
        drop(organiser);
        club.witness.expect_where("tournament_link", |link| link["up"] == false);
        let organiser = Window::open(lan, 1, ORGANISER);
        organiser.click("hall.tournament.0.resume");
        club.witness.expect_where("tournament_link", |link| link["up"] == true);
        club.members.push(terminal(6, "迟到"));
        club.play(&boards, 3..QUICK_MATE.len());
        let first = club.witness.expect("standings");
        assert_eq!(points(&first)[..2], [("白鹭", 2), ("早退", 2)]);
        let Device::Terminal(leaver) = club.device(&json!("早退")) else { unreachable!() };
        leaver.send("withdraw");
        club.witness.expect_where("entrants", |it| it["withdrawn"] == json!(["早退"]));

        let mut last = first;
        for round in [2, 3] {
            let boards = club.begin(&organiser, round);
            assert!(boards.len() == 2 && !json!(boards).to_string().contains("早退"));
            club.play(&boards, 0..QUICK_MATE.len());
            last = club.witness.expect("standings");
        }
        assert_eq!(last["final"], true);
        assert_eq!(points(&last).iter().map(|(_, points)| points).sum::<u64>(), 12);
        organiser.find("tournament.podium");
        organiser.keep("club-final");

        let rows = last["rows"].as_array().unwrap();
        for (name, device) in &mut club.members {
            let place = &rows.iter().find(|row| row["name"] == *name).unwrap()["place"];
            match device {
                Device::Window(window) => {
                    window.click_all("lobby.tournament tournament.podium");
                    let mut kept = lan.start(2, "tournament list");
                    assert_eq!((kept.finish(), &kept.seen[0]["place"]), (Some(0), place));
                }
                Device::Phone(phone) => {
                    phone.tap("#to-tournament");
                    assert_eq!(phone.see("#standings .own .rank", ""), place.to_string());
                }
                Device::Terminal(peer) => {
                    assert_eq!(peer.expect_where("standings", |it| it["final"] == true), last);
                    assert!(peer.all("over").iter().all(|over| over["confirmed"] == true));
                }
            }
        }
    });
}
