//! The ladder in a real window.

use crate::support::{Results, Window, ladder_rows, on_lan};

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn a_newcomer_sees_the_ladder_beside_the_heroes_and_can_stay_off_it() {
    on_lan(2, |lan| {
        for (host, name) in [(1, "北风"), (2, "青竹")] {
            ladder_rows(lan.start(host, &format!("profile new {name}")));
        }
        Results::among(12, 0..300).placing(&lan.folder(1)).write(&lan.folder(1));
        let lang = std::env::var("LANTING_SHOTS_LANG").unwrap_or("zh".into());
        let window = Window::open(lan, 2, &format!("--name 青竹 --lang {lang}"));
        window.click_all("hall.more hall.heroes heroes.board.1");
        window.see_gone("heroes.game.blocks");
        window.keep("ladder-empty");

        let _table = lan.start(1, "host xiangqi --seat 0 --name 北风");
        window.click_all("heroes.row.1");
        window.keep("ladder");
        window.click("heroes.board.0");
        window.see_gone("heroes.row.0");
        window.keep("ladder-heroes");
        window.click("page.back");
        window.find("hall.table.0.seat.1");
        window.keep("ladder-hall");

        window.click_all("hall.settings settings.ladder settings.night");
        window.keep("ladder-settings");
        window.click_all("settings.yes hall.more hall.heroes heroes.board.1");
        window.keep("ladder-off");
        // Its card is the only item that ends in a name, a portrait and a no.
        let off = ["青竹".as_bytes(), &[0, 0, 0]].concat();
        window.wait_for("the other computer to know", || {
            let file = std::fs::read(lan.folder(1).join("ladder")).ok()?;
            file.windows(off.len()).any(|bytes| bytes == off).then_some(())
        });
        window.click_all("page.back hall.table.0.seat.1");
        window.find("lobby.ready");
        window.keep("ladder-seats");
    });
}
