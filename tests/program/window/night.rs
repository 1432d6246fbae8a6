//! The night theme in a real window. With `LANTING_SHOTS` naming a folder, pictures are left there.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::support::{Display, Window, on_lan};

const SCREEN: [usize; 4] = [0, 0, 1280, 800];
const DAY_PAPER: u32 = 0xF2EBDC;
const DAY_CARD: u32 = 0xFCF9F1;
const NIGHT_CARD: u32 = 0x26221E;

/// Waits until the window is mostly light, or has dark cards and no pale ground at all.
#[track_caller]
fn see(window: &Window, night: bool) {
    window.wait_for(if night { "night" } else { "day" }, || {
        let shot = window.screenshot();
        let pale = shot.count(SCREEN, DAY_CARD) + shot.count(SCREEN, DAY_PAPER);
        let dark = pale < 12_000 && shot.count(SCREEN, NIGHT_CARD) > 100_000;
        (if night { dark } else { pale > 100_000 }).then_some(())
    });
}

#[track_caller]
fn visit(window: &Window, clicks: &str, awaited: &str) {
    clicks.split(' ').for_each(|id| window.click(id));
    window.find(awaited);
    see(window, true);
    if let Some(folder) = std::env::var_os("LANTING_SHOTS") {
        let file = Path::new(&folder).join(format!("night-{awaited}.png"));
        std::fs::write(file, window.run("import", "-silent -window root png:-")).unwrap();
    }
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn the_switch_darkens_the_window_and_is_remembered() {
    on_lan(1, |lan| {
        let window = Window::open(lan, 1, "--lang zh");
        window.click("nickname.yes");
        see(&window, false);
        visit(&window, "hall.settings settings.night", "settings.yes");
        visit(&window, "settings.yes", "hall.create");

        drop(window);
        let window = Window::open(lan, 1, "--lang zh");
        visit(&window, "hall.help", "help.page");
        visit(&window, "help.close hall.name", "profile.edit");
        window.press("Escape");
        visit(&window, "hall.computer", "xiangqi.board");
        // The wood is painted again, at about 70% of its brightness.
        let board = window.find("xiangqi.board");
        let wood = || [0xE5C491, 0xAC9165].map(|it| window.screenshot().count(board, it) > 100_000);
        assert_eq!(wood(), [false, true]);
        ["table.settings", "settings.day", "settings.yes"].iter().for_each(|id| window.click(id));
        window.wait_for("the day's wood", || (wood() == [true, false]).then_some(()));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and ImageMagick"]
fn the_window_follows_the_desktop_until_a_theme_is_chosen() {
    on_lan(1, |lan| {
        // A stand-in for `gdbus` gives the portal's answer.
        let folder = tempfile::tempdir().unwrap();
        let (gdbus, reply) = (folder.path().join("gdbus"), folder.path().join("reply"));
        std::fs::write(&gdbus, format!("#!/bin/sh\ncat {reply:?}\n")).unwrap();
        std::fs::set_permissions(&gdbus, Permissions::from_mode(0o755)).unwrap();
        let prefer = |dark| {
            let new = reply.with_extension("new");
            std::fs::write(&new, format!("(<<uint32 {}>>,)\n", u8::from(dark))).unwrap();
            std::fs::rename(new, &reply).unwrap();
        };
        prefer(true);
        let mut lanting = lan.lanting(1);
        let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
        lanting.env("PATH", path).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        let window = Window::run_on(Display::start(lan, 1), lanting);
        window.click("nickname.yes");
        for dark in [true, false, true] {
            prefer(dark);
            see(&window, dark);
        }
        ["hall.settings", "settings.day", "settings.yes"].iter().for_each(|id| window.click(id));
        see(&window, false);
    });
}
