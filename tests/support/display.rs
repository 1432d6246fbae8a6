//! An X server of its own on a host of the LAN. Needs Xvfb.

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use super::Lan;

pub const WIDTH: usize = 1280;

/// Dropping it ends the server.
pub struct Display<'a> {
    pub lan: &'a Lan,
    pub host: u32,
    pub server: Child,
    /// The screen's pixels, as an XWD file that the server draws into.
    screen: PathBuf,
}

impl<'a> Display<'a> {
    pub fn start(lan: &'a Lan, host: u32) -> Self {
        let folder = lan.folder(host).with_extension("screen");
        std::fs::create_dir_all(&folder).unwrap();
        let mut xvfb = lan.command(host, "Xvfb");
        xvfb.arg(format!(":{host}")).args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{WIDTH}x800x24"),
        ]);
        xvfb.args(["-nolisten", "tcp", "-nolock", "-noreset", "-nocursor"]);
        let mut server = xvfb.arg("-fbdir").arg(&folder).stdout(Stdio::piped()).spawn().unwrap();
        let mut ready = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut ready).unwrap();
        assert!(!ready.is_empty(), "Xvfb did not start");
        Self { lan, host, server, screen: folder.join("Xvfb_screen0") }
    }

    /// Makes `command` use this display.
    pub fn show(&self, mut command: Command) -> Command {
        command.env("DISPLAY", format!(":{}", self.host)).env_remove("WAYLAND_DISPLAY");
        // The tester's own desktop must not choose the theme.
        if command.get_envs().all(|(name, _)| name != "DBUS_SESSION_BUS_ADDRESS") {
            command.env_remove("DBUS_SESSION_BUS_ADDRESS");
        }
        command
    }

    /// The colours, as `0xRRGGBB`, along a row as it is at this moment.
    pub fn row(&self, x: usize, y: usize, width: usize) -> Vec<u32> {
        let mut file = std::fs::File::open(&self.screen).unwrap();
        let mut bytes = vec![0; 4 * width];
        let from_end = 4 * ((800 - y) * WIDTH - x);
        file.seek(SeekFrom::End(-(from_end as i64))).unwrap();
        file.read_exact(&mut bytes).unwrap();
        bytes.chunks(4).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0])).collect()
    }
}

impl Drop for Display<'_> {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
