//! A real window on a display of its own, driven by a real pointer. Needs Xvfb, xdotool and
//! ImageMagick.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::display::WIDTH;
use super::{Display, Lan, PATIENCE};

/// The window's targets by id, each as x, y, width and height.
pub type Targets = BTreeMap<String, [usize; 4]>;

/// Dropping it ends the program and its display.
pub struct Window<'a> {
    pub display: Display<'a>,
    probe: PathBuf,
    program: Child,
}

impl<'a> Window<'a> {
    /// Starts Lanting on a host. `args` are separated by spaces.
    pub fn open(lan: &'a Lan, host: u32, args: &str) -> Self {
        Self::on(Display::start(lan, host), args)
    }

    pub fn on(display: Display<'a>, args: &str) -> Self {
        let mut lanting = display.lan.lanting(display.host);
        lanting.args(args.split(' '));
        Self::run_on(display, lanting)
    }

    /// The same with any command that starts Lanting on the display's host.
    pub fn run_on(display: Display<'a>, lanting: Command) -> Self {
        let folder = display.lan.folder(display.host);
        let probe = folder.with_extension("probe");
        let _usually_none = std::fs::remove_file(&probe);
        let mut lanting = display.show(lanting);
        lanting.env("LANTING_PROBE", &probe);
        // Without this file ALSA has no device, so that no test is heard in the room.
        lanting.env("ALSA_CONFIG_PATH", folder.with_extension("alsa"));
        Self { display, probe, program: lanting.spawn().unwrap() }
    }

    pub fn id(&self) -> u32 {
        self.program.id()
    }

    /// How long each frame so far took to make and show.
    pub fn frames(&self) -> Vec<Duration> {
        self.times("probe.frames")
    }

    /// The same without OpenGL's painting.
    pub fn work(&self) -> Vec<Duration> {
        self.times("probe.work")
    }

    /// A letter for the cause of each frame so far, and a dot wherever the window came to rest.
    pub fn causes(&self) -> String {
        std::fs::read_to_string(self.probe.with_extension("probe.causes")).unwrap_or_default()
    }

    fn times(&self, extension: &str) -> Vec<Duration> {
        let text = std::fs::read_to_string(self.probe.with_extension(extension)).unwrap();
        text.lines().map(|micros| Duration::from_micros(micros.parse().unwrap())).collect()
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
        panic!(
            "host {} never showed {what}; it shows {:?}",
            self.display.host,
            self.targets().keys()
        );
    }

    #[track_caller]
    pub fn click(&self, id: &str) {
        self.mouse(&format!("{} click 1", self.move_to(id)));
    }

    #[track_caller]
    pub fn hover(&self, id: &str) {
        self.mouse(&self.move_to(id));
    }

    /// Clicks where the pointer is, and returns when: xdotool prints a line just before.
    pub fn click_now(&self) -> Instant {
        self.now("mousedown 1 mouseup 1")
    }

    /// The same for a key.
    pub fn press_now(&self, key: &str) -> Instant {
        self.now(&format!("key {key}"))
    }

    fn now(&self, steps: &str) -> Instant {
        let mut xdotool = self.command("xdotool", &format!("getmouselocation {steps}"));
        let mut xdotool = xdotool.stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(xdotool.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let clicked = Instant::now();
        std::thread::spawn(move || xdotool.wait());
        clicked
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

    #[track_caller]
    pub fn right_drag(&self, from: &str, to: &str) {
        self.mouse(&format!("{} mousedown 3 {} mouseup 3", self.move_to(from), self.move_to(to)));
    }

    pub fn press(&self, key: &str) {
        self.run("xdotool", &format!("key {key}"));
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot(self.run("import", "-silent -window root -depth 8 rgb:-"))
    }

    /// Leaves a picture at each size, if `LANTING_SHOTS` names a folder for them.
    pub fn keep(&self, name: &str) {
        let Ok(folder) = std::env::var("LANTING_SHOTS") else { return };
        for (width, height) in [(960, 600), (1280, 800)] {
            let resize =
                format!("search --onlyvisible --name . windowsize {width} {height} sleep 1");
            self.run("xdotool", &resize);
            let file = format!("{folder}/window-{name}-{width}.png");
            self.run("import", &format!("-silent -window root -crop {width}x{height}+0+0 {file}"));
        }
    }

    /// `ids` are separated by spaces. Each is clicked after a few frames, since a card or a dialog
    /// finds its height in its first.
    #[track_caller]
    pub fn click_all(&self, ids: &str) {
        for id in ids.split(' ') {
            self.find(id);
            let frames = self.frames().len();
            let settled = || self.frames().len() > frames + 2 || self.causes().ends_with('.');
            self.wait_for("more frames", || settled().then_some(()));
            self.click(id);
        }
    }

    #[track_caller]
    pub fn see_gone(&self, id: &str) {
        self.wait_for(&format!("no {id}"), || (!self.targets().contains_key(id)).then_some(()));
    }

    /// Stops the display, so that the window's thread blocks in its next frame.
    pub fn freeze(&self) {
        self.run("kill", &format!("-STOP {}", self.display.server.id()));
    }

    pub fn thaw(&self) {
        self.run("kill", &format!("-CONT {}", self.display.server.id()));
    }

    #[track_caller]
    fn move_to(&self, id: &str) -> String {
        let [x, y, width, height] = self.find(id);
        format!("mousemove {} {} sleep 0.1", x + width / 2, y + height / 2)
    }

    pub fn mouse(&self, steps: &str) {
        self.run("xdotool", steps);
    }

    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = self.display.show(self.display.lan.command(self.display.host, program));
        command.args(args.split(' '));
        command
    }

    /// Runs a program on this window's display, and returns what it printed.
    pub fn run(&self, program: &str, args: &str) -> Vec<u8> {
        let output = self.command(program, args).output().unwrap();
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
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
