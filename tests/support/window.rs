//! A real window on a display of its own, driven by a real pointer. Needs Xvfb, xdotool and
//! ImageMagick.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use super::{Lan, PATIENCE};

/// Each host has its own abstract sockets, so all can use this number and none leaves a file.
const DISPLAY: &str = ":1";
const WIDTH: usize = 1280;

/// The window's targets by id, each as x, y, width and height.
pub type Targets = BTreeMap<String, [usize; 4]>;

/// Dropping it ends the program and its display.
pub struct Window<'a> {
    lan: &'a Lan,
    host: u32,
    probe: PathBuf,
    program: Child,
    display: Child,
}

impl<'a> Window<'a> {
    /// Starts Lanting on a host, with nothing stored. `args` are separated by spaces.
    pub fn open(lan: &'a Lan, host: u32, args: &str) -> Self {
        let mut xvfb = lan.command(host, "Xvfb");
        xvfb.args([DISPLAY, "-displayfd", "1", "-screen", "0", &format!("{WIDTH}x800x24")]);
        xvfb.args(["-nolisten", "tcp", "-nolisten", "unix", "-nolock", "-noreset"]);
        let mut display = xvfb.stdout(Stdio::piped()).spawn().unwrap();
        let mut ready = String::new();
        BufReader::new(display.stdout.as_mut().unwrap()).read_line(&mut ready).unwrap();
        assert!(!ready.is_empty(), "Xvfb did not start");

        let probe = lan.folder(host).with_extension("probe");
        let mut lanting = lan.lanting(host);
        lanting.args(args.split(' ')).env("DISPLAY", DISPLAY).env("LANTING_PROBE", &probe);
        // Without this file ALSA has no device, so that no test is heard in the room.
        lanting.env("ALSA_CONFIG_PATH", lan.folder(host).with_extension("alsa"));
        let program = lanting.env_remove("WAYLAND_DISPLAY").spawn().unwrap();
        Self { lan, host, probe, program, display }
    }

    /// What could be clicked in the last frame.
    pub fn targets(&self) -> Targets {
        std::fs::read(&self.probe)
            .map_or(Targets::new(), |json| serde_json::from_slice(&json).unwrap())
    }

    /// Waits until `id` can be clicked and has stopped moving, and returns its rectangle.
    #[track_caller]
    pub fn find(&self, id: &str) -> [usize; 4] {
        let mut last = None;
        self.wait_for(id, || {
            let now = self.targets().remove(id);
            std::mem::replace(&mut last, now).filter(|&before| Some(before) == now)
        })
    }

    /// Asks `check` again and again until it has an answer.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, mut check: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(found) = check() {
                return found;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("host {} never showed {what}; it shows {:?}", self.host, self.targets().keys());
    }

    #[track_caller]
    pub fn click(&self, id: &str) {
        self.mouse(&format!("{} click 1", self.move_to(id)));
    }

    #[track_caller]
    pub fn hover(&self, id: &str) {
        self.mouse(&self.move_to(id));
    }

    pub fn click_here(&self) {
        self.mouse("click 1");
    }

    /// `text` has no spaces.
    pub fn write(&self, text: &str) {
        self.run("xdotool", &format!("type {text}"));
    }

    #[track_caller]
    pub fn right_click(&self, id: &str) {
        self.mouse(&format!("{} click 3", self.move_to(id)));
    }

    #[track_caller]
    pub fn drag(&self, from: &str, to: &str) {
        self.mouse(&format!("{} mousedown 1 {} mouseup 1", self.move_to(from), self.move_to(to)));
    }

    pub fn press(&self, key: &str) {
        self.run("xdotool", &format!("key {key}"));
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot(self.run("import", "-silent -window root -depth 8 rgb:-"))
    }

    /// Stops the display, so that the window's thread blocks in its next frame.
    pub fn freeze(&self) {
        self.run("kill", &format!("-STOP {}", self.display.id()));
    }

    pub fn thaw(&self) {
        self.run("kill", &format!("-CONT {}", self.display.id()));
    }

    #[track_caller]
    fn move_to(&self, id: &str) -> String {
        let [x, y, width, height] = self.find(id);
        format!("mousemove {} {} sleep 0.1", x + width / 2, y + height / 2)
    }

    fn mouse(&self, steps: &str) {
        self.run("xdotool", steps);
    }

    fn run(&self, program: &str, args: &str) -> Vec<u8> {
        let mut command = self.lan.command(self.host, program);
        let output = command.args(args.split(' ')).env("DISPLAY", DISPLAY).output().unwrap();
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        for child in [&mut self.program, &mut self.display] {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// The whole display, three bytes a pixel.
pub struct Screenshot(Vec<u8>);

impl Screenshot {
    /// How many pixels of a rectangle are close to the colour `0xRRGGBB`.
    pub fn count(&self, [x, y, width, height]: [usize; 4], colour: u32) -> usize {
        let wanted = &colour.to_be_bytes()[1..];
        let rows = self.0.chunks(3 * WIDTH).skip(y).take(height);
        let pixels = rows.flat_map(|row| row.chunks(3).skip(x).take(width));
        pixels.filter(|pixel| pixel.iter().zip(wanted).all(|(a, b)| a.abs_diff(*b) < 12)).count()
    }
}
