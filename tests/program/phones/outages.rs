//! A phone comes back to its seat, with no move lost or doubled.

use serde_json::{Value, json};

use super::{url_of, window_with_table};
use crate::support::{Browser, Lan, Page, Peer, QUICK_MATE, SMALL, Window, on_lan};

/// Drops every packet between the lender on host 1 and the phone on host 2, one way or both.
fn cut(lan: &Lan, to_lender: bool) {
    lan.filter(2, "dead", "ip saddr 10.77.0.1");
    lan.filter(1, "dead", if to_lender { "ip saddr 10.77.0.2" } else { "ip saddr 10.77.0.99" });
}

fn mend(lan: &Lan) {
    [1, 2].into_iter().for_each(|host| lan.unfilter(host, "dead"));
}

/// Headless, a page never leaves the screen, so it is told that it has.
fn lock(phone: &Browser, locked: bool) {
    let script =
        "Object.defineProperty(document, 'hidden', { value: args[0], configurable: true });
                  document.dispatchEvent(new Event('visibilitychange'));";
    phone.run(script, json!([locked])).unwrap();
}

#[test]
#[ignore = "needs root, nftables and Chromium"]
fn a_reload_a_lock_a_dead_connection_and_a_restart_each_return_the_phone_to_its_seat() {
    const MOVES: [&str; 12] = [
        "h2e2", "h7e7", "h0g2", "h9g7", "i0h0", "i9i8", "b0c2", "b9c7", "c3c4", "c6c5", "c4c5",
        "g6g5",
    ];
    on_lan(3, |lan| {
        let mut host = lan.start(3, "host xiangqi --seat 1 --name host");
        let table = host.expect("joined")["table"].as_str().unwrap().to_owned();
        let mut lender = lan.start(1, "web --name 青竹");
        let phone = Browser::chromium(lan, 2, SMALL, "en");
        phone.enter(&url_of(&mut lender), "Ming");
        phone.tap(&format!("#sit-{table}-0"));
        let restart = |lender: &mut Peer| {
            lender.kill();
            *lender = lan.start(1, "web --name 青竹");
        };

        // Between games too.
        phone.find("#ready");
        let run = phone.read("parts.me.run");
        restart(&mut lender);
        phone.wait(&format!("parts.me.run !== {run} && parts.table.me === 0"));
        phone.tap("#ready");
        host.send("ready");
        let mut round = |n: usize, trouble: &mut dyn FnMut(&str)| {
            phone.wait_for_moves(2 * n);
            trouble(MOVES[2 * n]);
            host.expect_where("moved", |moved| moved["n"] == 2 * n + 1);
            host.send(&format!("move {}", MOVES[2 * n + 1]));
        };
        round(0, &mut |text| {
            phone.reload();
            phone.play(text);
        });
        round(1, &mut |text| {
            let before = phone.read("parts.clocks.left[0]");
            lock(&phone, true);
            lender.expect_where("phones", |event| event["phones"][0]["away"] == true);
            lock(&phone, false);
            phone.wait(&format!("parts.clocks.left[0] < {before} - 1000"));
            phone.play(text);
        });
        // The move does not arrive; then it arrives, and the answer does not.
        for (n, to_lender) in [(2, true), (3, false)] {
            round(n, &mut |text| {
                cut(lan, to_lender);
                phone.play(text);
                phone.see(".outage", "No word from 青竹");
                super::screens::keep(&phone, "outage");
                mend(lan);
            });
        }
        round(4, &mut |text| {
            lender.kill();
            phone.see(".outage", "No word");
            phone.play(text);
            restart(&mut lender);
        });
        // It is killed as the move passes, and the page is loaded anew before it can know.
        round(5, &mut |text| {
            phone.play(text);
            restart(&mut lender);
            lender.expect("web");
            phone.reload();
        });
        phone.wait_for_moves(MOVES.len());
        phone.tap("#resign,#yes");
        host.expect("over");
        let moves: Vec<_> = host.all("moved").iter().map(|moved| moved["move"].clone()).collect();
        assert_eq!(json!(moves), json!(MOVES));
        phone.wait("parts.table.result.checks[0][1]");
        assert_eq!(phone.read("document.querySelector('.toast.refusal')"), json!(null));

        lender.send("quit");
        phone.see("#stopped", "青竹 has stopped");
        assert_eq!(lender.finish(), Some(0));
    });
}

#[test]
#[ignore = "needs root, Xvfb and Chromium"]
fn a_window_that_hosts_and_lends_is_killed_moves_house_and_stops_lending() {
    on_lan(2, |lan| {
        let (window, url) = window_with_table(lan, "en", "");
        window.click("phones.yes");
        let phone = Browser::chromium(lan, 2, SMALL, "en");
        phone.enter(&url, "Ming");
        phone.tap("#ready");
        window.click("lobby.ready");
        let answer = |window: &Window, ply: usize| {
            window.find(&if ply == 0 { "table.resign".into() } else { format!("moves.{ply}") });
            let text = QUICK_MATE[ply];
            window.drag(&format!("xiangqi.{}", &text[..2]), &format!("xiangqi.{}", &text[2..]));
            phone.wait_for_moves(ply + 1);
        };
        answer(&window, 0);

        // It lends again by itself.
        drop(window);
        phone.see(".outage", "No word");
        phone.play(QUICK_MATE[1]);
        let window = Window::open(lan, 1, "--lang en");
        window.click("resume.yes");
        answer(&window, 2);

        // At a new address the phone has no cookie, and the lender gives it its profile back.
        lan.ip("-n h1 address flush dev eth0\n-n h1 address add 10.77.0.9/24 broadcast + dev eth0");
        window.click("table.phones");
        let url = window.wait_for("the new address", || {
            Some(super::scan(&window)).filter(|url| url.contains("10.77.0.9"))
        });
        phone.go(&url);
        phone.write("#name", "Ming");
        window.wait_for("the old page given up", || {
            phone.tap("#enter");
            (phone.see(".problem", "Ming").contains("before")).then_some(())
        });
        phone.tap("#claim");
        phone.see("#claiming", "青竹");
        super::screens::keep(&phone, "claiming");
        window.click("phones.claim.0.allow");
        window.click("phones.yes");
        phone.play(QUICK_MATE[3]);
        answer(&window, 4);

        ["table.phones", "phones.stop"].into_iter().for_each(|id| window.click(id));
        phone.see("#stopped", "has stopped");
        let listening = || String::from_utf8(window.run("ss", "-ltnH sport = 27380")).unwrap();
        assert_eq!(listening(), "");
        window.click("table.phones");
        assert_ne!(super::scan(&window), url);
        window.click("phones.yes");
        phone.play(QUICK_MATE[5]);
        answer(&window, 6);
        phone.see("#result", "青竹 won");
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_page_that_has_lost_a_part_of_itself_starts_by_itself() {
    on_lan(2, |lan| {
        let mut lender = lan.start(1, "web");
        let (url, phone) = (url_of(&mut lender), Browser::chromium(lan, 2, SMALL, "en"));
        phone.devtools("Network.enable", json!({}));
        for lost in ["*/page/hall.js", "*/page/table.css", "*/words/*", "*/door"] {
            phone.devtools("Network.setBlockedURLs", json!({"urls": [lost]}));
            phone.go(&url);
            std::thread::sleep(std::time::Duration::from_millis(1500));
            phone.devtools("Network.setBlockedURLs", json!({"urls": []}));
            phone
                .wait("document.getElementById('name') && document.styleSheets[1].cssRules.length");
        }
    });
}

#[test]
#[ignore = "needs root and nftables"]
fn a_phone_plays_on_through_a_lender_behind_a_firewall_while_each_side_stalls() {
    on_lan(2, |lan| {
        lan.reach_hosts();
        // No TCP port is open but the page's.
        lan.filter(1, "wall", "ct state new tcp dport != 27380");
        let mut host = lan.start(2, "host xiangqi --seat 1 --name host");
        let table = host.expect("joined")["table"].clone();
        let mut lender = lan.start(1, "web --name 青竹");
        let mut phone = Page::enter(&url_of(&mut lender), "Ming");
        phone.wait_for("/tables/0/id", table.clone());
        phone.sit(&table, 0);
        host.send("ready");
        for (ply, text) in QUICK_MATE.into_iter().enumerate() {
            if ply % 2 == 1 {
                host.send(&format!("move {text}"));
            } else {
                phone.wait("/moves", |moves| moves.as_array().is_some_and(|it| it.len() == ply));
                phone.wait("/board/moves/0", Value::is_object);
                let deaf = [None, Some((1, 2)), Some((2, 1)), None][ply / 2];
                if let Some((deaf, to)) = deaf {
                    lan.filter(deaf, "deaf", &format!("ip saddr 10.77.0.{to}"));
                    phone.listen(std::time::Duration::from_secs(4));
                }
                phone.ask(json!({"move": {"text": text, "at": phone.at("/board/at")}}));
                deaf.into_iter().for_each(|(deaf, _)| lan.unfilter(deaf, "deaf"));
            }
            let moved = host.expect("moved");
            assert_eq!((&moved["n"], &moved["move"]), (&json!(ply + 1), &json!(text)));
        }
        assert_eq!(host.expect("over")["winners"], json!([0]));
        phone.wait_for("/table/result/checks/0/1", true);
    });
}
