//! Clocks and odds, chosen in the window and on a phone.

use super::screens::keep;
use super::window_with_table;
use crate::support::{Browser, SMALL, on_lan};

#[test]
#[ignore = "needs root for network namespaces, Xvfb, xdotool, zbar-tools and chromium-driver"]
fn a_phone_takes_a_head_start_from_a_window_and_then_hosts_its_own_terms() {
    on_lan(2, |lan| {
        let terms = "rule.odds.two-moves rule.giver.host rule.clock.20";
        let (window, url) = window_with_table(lan, "zh", terms);
        window.press("Escape");
        let phone = Browser::chromium(lan, 2, SMALL, "zh");
        phone.enter(&url, "小鹿");
        phone.tap("#ready");
        window.click("lobby.ready");
        phone.see("#seat-0 .clock", "步时 02:");
        phone.play("h2e2");
        phone.wait_for_moves(1);
        phone.see("main", "再走一步");
        keep(&phone, "terms-limit");
        phone.play("h0g2");
        window.find("moves.2");
        ["xiangqi.h9", "xiangqi.g7"].into_iter().for_each(|id| window.click(id));
        phone.wait_for_moves(3);
        window.keep("terms");

        // The window gave the odds, and now asks for them.
        phone.tap("#resign,#yes");
        for id in ["table.rules", "rule.start.horse", "rule.giver.guest", "ask.rules.yes"] {
            window.click(id);
        }
        phone.wait("parts.table.setup.rules.start === 'horse' && parts.table.me === 0");
        phone.tap("#leave");

        phone.tap("#create,#rule-clock-other,#rule-total-less");
        phone.see(".stepper b", "8 分钟");
        phone.tap("#rule-countdown-more,#rule-odds-move,#rule-giver-host");
        keep(&phone, "terms-form");
        phone.tap("#rules-more,#rule-time-odds-3");
        phone.see(".caution", "新版");
        keep(&phone, "terms-more");
        phone.tap("#open-table");
        phone.see("#seat-1 .clock", "03:00");
        phone.see("#seat-0 .clock", "08:00");
        phone.wait("parts.table.me === 1 && !parts.table.setup.options.watchers_heard");
        assert_eq!(phone.read("parts.table.setup.rules.countdown"), "5");
    });
}
