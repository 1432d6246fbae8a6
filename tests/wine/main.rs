//! The Windows build under Wine, against Linux hosts. Run `tools/cross windows` first.

#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use support::{Display, Lan, Peer, Window, on_lan};

const BUILT: &str = "target/cross/x86_64-pc-windows-gnu/quick/lanting.exe";
const HOST: u32 = 2;

/// A fresh Windows on one host, with the program in a Chinese folder.
struct Wine<'a> {
    lan: &'a Lan,
    drive: PathBuf,
}

impl<'a> Wine<'a> {
    fn boot(lan: &'a Lan) -> Self {
        let wine = Self { lan, drive: lan.folder(HOST).join("drive_c") };
        let (root, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), wine.drive.join("游戏 下载"));
        let run = |command: &mut Command| {
            // Wine's services outlive the command, and would hold a pipe open.
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
            assert!(status.is_ok_and(|status| status.success()), "{command:?}");
        };
        std::fs::create_dir_all(lan.folder(HOST)).unwrap();
        run(wine.command("wineserver").arg("--persistent"));
        run(wine.command("wineboot").arg("--init"));
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::copy(root.join(BUILT), folder.join("兰亭.exe")).expect("run tools/cross windows");
        run(Command::new("x86_64-w64-mingw32-gcc").args(["-shared", "-o"]).args([
            folder.join("bcryptprimitives.dll"),
            root.join("tests/wine/bcryptprimitives.c"),
        ]));
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.lan.command(HOST, program);
        command.env("WINEPREFIX", self.lan.folder(HOST)).env("WINEDEBUG", "-all");
        // No offer to download Mono or Gecko, no entry in the user's menus, and no sound.
        let absent = "mscoree,mshtml,winemenubuilder.exe,winepulse.drv,winealsa.drv=";
        command.env("WINEDLLOVERRIDES", absent).env("LC_ALL", "C.UTF-8").env_remove("DISPLAY");
        command
    }

    /// `args` are separated by spaces.
    fn lanting(&self, args: &str) -> Command {
        let mut command = self.command("wine");
        command.arg(r"C:\游戏 下载\兰亭.exe").args(args.split(' ')).env_remove("LANTING_PORT");
        command.args(["--net", "lan", "--data-dir", r"C:\棋谱 资料"]);
        command
    }

    fn start(&self, args: &str) -> Peer {
        Peer::start(self.lanting(args))
    }

    fn listens(&self) -> bool {
        !self.lan.command(HOST, "ss").arg("-Htuln").output().unwrap().stdout.is_empty()
    }
}

#[test]
#[ignore = "needs root for network namespaces, Wine, MinGW, Xvfb, xdotool and the Windows build"]
fn the_windows_build_plays_with_linux() {
    // One test, because making a Windows takes longer than the games.
    on_lan(2, |lan| {
        let wine = Wine::boot(lan);
        a_linux_table_is_found_and_played(lan, &wine);
        linux_plays_at_a_windows_table(lan, &wine);
        the_window_explains_the_firewall_before_any_socket(lan, &wine);
    });
}

fn play_out(mut host: Peer, mut guest: Peer) {
    assert_eq!((guest.finish(), host.finish()), (Some(0), Some(0)));
    assert!(!guest.all("moved").is_empty());
    assert_eq!(guest.all("moved"), host.all("moved"));
    assert_eq!(guest.all("over")[0]["winners"], host.all("over")[0]["winners"]);
    assert!(host.all("seats").iter().any(|seats| seats["seats"].to_string().contains("白鹭")));
}

fn a_linux_table_is_found_and_played(lan: &Lan, wine: &Wine) {
    let mut host = lan.start(1, "host morris --name 青竹 --auto random --games 1");
    let id = host.expect("joined")["table"].as_str().unwrap().to_owned();
    let mut list = wine.start("list --wait 2.5");
    assert_eq!(list.finish(), Some(0));
    assert_eq!(list.seen.iter().map(|row| &row["id"]).collect::<Vec<_>>(), [&id]);
    play_out(host, wine.start(&format!("join {id} --name 白鹭 --auto random --games 1")));

    let mut records = wine.start("records --name 白鹭");
    assert_eq!((records.finish(), records.seen.len()), (Some(0), 1));
    assert!(wine.drive.join("棋谱 资料/profiles").is_dir());
}

fn linux_plays_at_a_windows_table(lan: &Lan, wine: &Wine) {
    let mut host = wine.start("host morris --name 白鹭 --auto random --games 1");
    let id = host.expect("joined")["table"].as_str().unwrap().to_owned();
    play_out(host, lan.start(1, &format!("join {id} --name 青竹 --auto random --games 1")));
}

fn the_window_explains_the_firewall_before_any_socket(lan: &Lan, wine: &Wine) {
    let mut host = lan.start(1, "host xiangqi --name 青竹");
    host.expect("joined");
    // Wine's desktop keeps the display that it started with, which so far is none.
    for step in ["--kill", "--wait"] {
        assert!(wine.command("wineserver").arg(step).status().unwrap().success());
    }
    let window = Window::run_on(Display::start(lan, HOST), wine.lanting("--name 白鹭 --lang zh"));
    window.find("firewall.yes");
    assert!(!wine.listens());
    // Wine leaves room for a title bar, and clicks are counted from the screen's corner.
    window.run("xdotool", "search --onlyvisible --name Lanting windowmove --sync 0 0");
    window.click("firewall.yes");
    window.click("hall.table.0.seat.1");
    window.click("lobby.ready");
    host.send("ready");
    host.expect("started");
    assert!(wine.listens());

    let data = wine.drive.join("棋谱 资料");
    assert!(data.join("firewall-explained").exists());
    assert!(std::fs::read_to_string(data.join("lanting.log")).unwrap().contains("on windows"));
}
