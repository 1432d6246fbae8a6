//! Phones: the real page in real browsers, and the lender in a terminal.

mod club;
mod evening;
mod games;
mod gomoku;
mod lender;
mod lesson;
mod outages;
mod screens;
mod studying;
mod tables;
mod terms;
mod together;
mod tournament;

use crate::support::{Lan, Peer, Window};

/// What the QR code on the screen says. Needs zbar-tools.
fn scan(window: &Window) -> String {
    window.find("phones.qr");
    let picture = window.display.lan.folder(window.display.host).with_extension("png");
    window.wait_for("a QR code that can be read", || {
        window.run("import", &format!("-silent -window root {}", picture.display()));
        let read = std::process::Command::new("zbarimg")
            .args(["--quiet", "--raw", "--nodbus"])
            .arg(&picture)
            .output();
        Some(String::from_utf8(read.unwrap().stdout).unwrap().trim().to_owned())
            .filter(|url| !url.is_empty())
    })
}

/// A window on host 1 that has opened a table by these clicks, and what its QR code says.
fn window_with_table<'a>(lan: &'a Lan, lang: &str, clicks: &str) -> (Window<'a>, String) {
    let window = Window::open(lan, 1, &format!("--lang {lang} --name 青竹"));
    let clicks = ["hall.create", clicks, "create.yes table.phones"].join(" ");
    clicks.split_whitespace().for_each(|id| window.click(id));
    let url = scan(&window);
    (window, url)
}

fn url_of(lender: &mut Peer) -> String {
    lender.expect("web")["url"].as_str().unwrap().into()
}
