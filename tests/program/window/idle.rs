//! A window that is left alone sleeps, and whatever changes wakes it. The letters are those of
//! `Cause` in `src/render/ui/pace.rs`.

use crate::support::{Window, on_lan};

/// Waits until the latest frames had these causes.
#[track_caller]
fn see_causes(window: &Window, since: usize, causes: &str) -> usize {
    let ended = |all: String| all[since..].ends_with(causes).then_some(all.len());
    window.wait_for(causes, || ended(window.causes()))
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb and xdotool"]
fn an_idle_window_makes_a_frame_only_for_what_has_changed() {
    on_lan(2, |lan| {
        let window = Window::open(lan, 1, "--lang zh --name 青竹");
        window.find("hall.create");
        // The longest sleep has ended with nothing to show.
        let rest = || see_causes(&window, window.causes().len(), "f.");
        rest();
        let mut host = lan.start(2, "host xiangqi --name 北风");
        window.find("hall.table.0.seat.1");
        rest();
        window.click("hall.table.0.seat.1");
        window.find("lobby.ready");
        rest();
        host.send("ready");
        rest();
        assert!(!window.causes().contains('F'), "a change did not ring: {}", window.causes());

        window.click("lobby.ready");
        host.expect("started");
        host.send("move h2e2");
        window.find("moves.1");
        window.hover("xiangqi.h9");
        // Each second of the clock is one frame and its echo, and is painted on the last.
        let screen = || Vec::from_iter((0..800).flat_map(|y| window.display.row(0, y, 1280)));
        let ticked = see_causes(&window, window.causes().len(), ".Ae.");
        let before = screen();
        let ticked = see_causes(&window, ticked - 1, ".Ae.");
        let unlike = before.iter().zip(screen()).filter(|(a, b)| *a != b).count();
        assert!((1..10_000).contains(&unlike), "{unlike} pixels have changed");

        window.click_now();
        let taken = |all: String| all[ticked..].chars().find(|it| matches!(it, 'b' | 'B'));
        let first = window.wait_for("the click", || taken(window.causes()));
        assert_eq!(first, 'B', "the frame that takes a click shows it");
    });
}
