//! A Windows of Wine's making.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::support::{Lan, Peer};

const BUILT: &str = "target/cross/x86_64-pc-windows-gnu/quick/lanting.exe";
pub const HOST: u32 = 2;

/// A fresh Windows on one host, with the program in a Chinese folder.
pub struct Wine<'a> {
    lan: &'a Lan,
    drive: PathBuf,
}

impl<'a> Wine<'a> {
    pub fn boot(lan: &'a Lan) -> Self {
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
            root.join("tests/program/wine/bcryptprimitives.c"),
        ]));
        run(Command::new("x86_64-w64-mingw32-gcc")
            .args(["-municode", "-o"])
            .args([wine.drive.join("meddle.exe"), root.join("tests/program/wine/meddle.c")]));
        wine
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.lan.command(HOST, program);
        command.env("WINEPREFIX", self.lan.folder(HOST)).env("WINEDEBUG", "-all");
        // No offer to download Mono or Gecko, no entry in the user's menus, and no sound.
        let absent = "mscoree,mshtml,winemenubuilder.exe,winepulse.drv,winealsa.drv=";
        command.env("WINEDLLOVERRIDES", absent).env("LC_ALL", "C.UTF-8").env_remove("DISPLAY");
        command
    }

    /// `args` are separated by spaces.
    pub fn lanting(&self, args: &str) -> Command {
        let mut command = self.command("wine");
        command.arg(r"C:\游戏 下载\兰亭.exe").args(args.split(' ')).env_remove("LANTING_PORT");
        command.args(["--net", "lan", "--data-dir", r"C:\棋谱 资料"]);
        command
    }

    pub fn start(&self, args: &str) -> Peer {
        Peer::start(self.lanting(args))
    }

    /// The helper in `meddle.c`. `args` are separated by spaces.
    pub fn meddle(&self, args: &str) -> Command {
        let mut command = self.command("wine");
        command.arg(r"C:\meddle.exe").args(args.split_whitespace());
        command
    }

    pub fn data(&self) -> PathBuf {
        self.drive.join("棋谱 资料")
    }

    pub fn listens(&self) -> bool {
        !self.lan.command(HOST, "ss").arg("-Htuln").output().unwrap().stdout.is_empty()
    }
}
