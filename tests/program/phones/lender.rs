//! The lender's window. With `LANTING_SHOTS` naming a folder, it leaves pictures there.

use serde_json::{Value, json};

use super::scan;
use crate::support::{Page, Window, on_lan};

fn lend(lang: &str) {
    on_lan(2, |lan| {
        lan.reach_hosts();
        let window = Window::open(lan, 1, &format!("--lang {lang} --name 青竹"));
        let other = Window::open(lan, 2, &format!("--lang {lang} --name 听雨"));
        let keep = |window: &Window, name| window.keep(&format!("{lang}-{name}"));
        let listening = || String::from_utf8(window.run("ss", "-ltnH sport = 27380")).unwrap();
        window.find("hall.phones");
        assert_eq!(listening(), "");
        keep(&window, "hall");
        window.click("hall.phones");
        let url = scan(&window);
        assert!(!url.contains("&t=") && listening().contains("27380"));
        keep(&window, "empty");

        let [mut first, mut second] = ["小明", "Maple"].map(|name| Page::enter(&url, name));
        ["hall.create", "create.yes"].into_iter().for_each(|id| other.click(id));
        let table = first.wait("/tables/0/id", Value::is_string);
        first.sit(&table, 1);
        second.hang_up();
        let mut claimant = Page::scan(&url);
        window.wait_for("Maple away", || {
            (claimant.try_enter("Maple", true).status == 200).then_some(())
        });
        window.find("phones.claim.0.refuse");
        keep(&window, "claim");
        keep(&other, "guest");
        window.click("phones.claim.0.refuse");
        let standing = || {
            let door = claimant.http.post("/door", &json!({"key": claimant.key, "lang": "en"}));
            door.json()["standing"].take()
        };
        window.wait_for("the refusal", || (standing() == "stranger").then_some(()));
        window.click("phones.yes");
        keep(&window, "lending");

        // It takes two clicks, since it can cost a game.
        "hall.phones phones.1.remove".split(' ').for_each(|id| window.click(id));
        assert_eq!(first.batch(json!([])).status, 200);
        window.click("phones.1.remove");
        first.wait_for("/farewell", "removed");
        let renewed = window.wait_for("a new code", || Some(scan(&window)).filter(|it| *it != url));
        window.click("phones.renew");
        window.wait_for("another", || Some(scan(&window)).filter(|it| *it != renewed));
        second.load();
        window.click("phones.stop");
        second.wait_for("/farewell", "stopped");
        window.wait_for("the port closed", || listening().is_empty().then_some(()));
    });
}

#[test]
#[ignore = "needs root and Xvfb"]
fn a_chinese_hall_lends_refuses_removes_renews_and_stops() {
    lend("zh");
}

#[test]
#[ignore = "needs root and Xvfb"]
fn an_english_hall_lends_refuses_removes_renews_and_stops() {
    lend("en");
}
