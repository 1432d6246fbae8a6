//! The window under Wine: its keys, its mouse, its place and its files.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::prefix::{HOST, Wine};
use crate::support::{Display, Lan, Peer, Window};

const WM_CANCELMODE: u32 = 0x1F;
const WM_KEYDOWN: u32 = 0x100;
const WM_KEYUP: u32 = 0x101;
const WM_CHAR: u32 = 0x102;
const WM_SYSCOMMAND: u32 = 0x112;
const SC_MINIMIZE: u32 = 0xF020;
const VK_PROCESSKEY: u32 = 0xE5;

/// Each key's virtual code and scan code.
const BACKSPACE: [u32; 2] = [0x08, 0x0E];
const ENTER: [u32; 2] = [0x0D, 0x1C];
const ESCAPE: [u32; 2] = [0x1B, 0x01];
const LEFT: [u32; 2] = [0x25, 0x14B];
const F11: [u32; 2] = [0x7A, 0x57];

/// X composes 汉𬱖 from this key, and Wine hands that on as its input method's finished text.
const COMPOSE: &str = "F5";
/// Where the task bar begins.
const TASK_BAR: i32 = 720;
const INK: u32 = 0x2A2622;
const RED_INK: u32 = 0xA82E1F;

type Message = [u32; 3];

struct Desktop<'a> {
    wine: &'a Wine<'a>,
    window: Window<'a>,
}

pub fn the_window_works(lan: &Lan, wine: &Wine) {
    let mut host = lan.start(1, "host xiangqi --name 青竹 --rule clock=off");
    host.expect("joined");
    let desktop = Desktop::open(lan, wine);
    let window = &desktop.window;
    window.find("firewall.yes");
    assert!(!wine.listens(), "the firewall is explained before any socket opens");
    desktop.opens_above_the_task_bar();
    // Wine leaves room for a title bar, and clicks are counted from the screen's corner.
    window.run("xdotool", "search --onlyvisible --name Lanting windowmove --sync 0 0");
    window.click("firewall.yes");
    desktop.has_no_input_method_in_a_password();
    window.click("hall.table.0.seat.1");
    window.click("lobby.ready");
    host.send("ready");
    host.expect("started");
    assert!(wine.listens() && wine.data().join("firewall-explained").exists());
    assert!(fs::read_to_string(wine.data().join("lanting.log")).unwrap().contains("on windows"));

    desktop.leaves_the_input_method_its_keys(&mut host);
    desktop.takes_rare_characters(&mut host);
    desktop.ends_a_drag_outside(&mut host);
    desktop.calls_off_a_drag_that_loses_the_mouse(&mut host);
    desktop.comes_back_from_full_screen_and_saves_to_a_held_file();
    desktop.keeps_its_layout_while_minimised();
}

fn key([code, scan]: [u32; 2]) -> [Message; 2] {
    [[WM_KEYDOWN, code, scan << 16 | 1], [WM_KEYUP, code, scan << 16 | 0xC000_0001]]
}

fn text(text: &str) -> Vec<Message> {
    text.encode_utf16().map(|unit| [WM_CHAR, unit.into(), 1]).collect()
}

impl<'a> Desktop<'a> {
    fn open(lan: &'a Lan, wine: &'a Wine) -> Self {
        // Wine's desktop keeps the display that it started with, which so far is none.
        for step in ["--kill", "--wait"] {
            assert!(wine.command("wineserver").arg(step).status().unwrap().success());
        }
        let display = Display::start(lan, HOST);
        let mut xprop = display.show(lan.command(HOST, "xprop"));
        xprop.args(["-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA"]);
        assert!(xprop.arg(format!("0,0,1280,{TASK_BAR}")).status().unwrap().success());
        let sequences = lan.folder(HOST).join("XCompose");
        fs::write(&sequences, format!("<{COMPOSE}> : \"汉𬱖\"\n")).unwrap();
        let mut lanting = wine.lanting("--name 白鹭 --lang zh");
        lanting.env("XCOMPOSEFILE", sequences);
        Self { wine, window: Window::run_on(display, lanting) }
    }

    fn meddle(&self, args: &str) -> String {
        let output = self.window.display.show(self.wine.meddle(args)).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn post(&self, messages: &[Message]) {
        let numbers: String = messages.as_flattened().iter().map(|it| format!(" {it:x}")).collect();
        self.meddle(&format!("post{numbers}"));
    }

    /// Waits until the window's left, top, right and bottom are as wanted.
    #[track_caller]
    fn lies(&self, what: &str, wanted: impl Fn([i32; 4]) -> bool) -> [i32; 4] {
        self.window.wait_for(what, || {
            let sides = self.meddle("place");
            let sides: Vec<_> = sides.split_whitespace().map(|it| it.parse().unwrap()).collect();
            sides.try_into().ok().filter(|&sides| wanted(sides))
        })
    }

    fn let_frames_pass(&self, count: usize) {
        let until = self.window.frames().len() + count;
        self.window.wait_for("more frames", || (self.window.frames().len() >= until).then_some(()));
    }

    fn opens_above_the_task_bar(&self) {
        self.lies("above the task bar", |[_, top, _, bottom]| top >= 0 && bottom <= TASK_BAR);
    }

    fn has_no_input_method_in_a_password(&self) {
        let window = &self.window;
        window.click("hall.name");
        window.click("profile.password");
        window.click("password.new");
        self.let_frames_pass(3);
        window.press(&format!("w a n g {COMPOSE} 1 2 3"));
        window.click("password.again");
        window.write("wang123");
        let boxes = ["password.new", "password.again"].map(|id| window.find(id));
        window.wait_for("as many dots in both boxes", || {
            let shot = window.screenshot();
            let [first, second] = boxes.map(|rect| shot.count(rect, INK));
            (first == second && first > 0).then_some(())
        });
        window.click("password.no");
        window.click("page.back");
    }

    fn leaves_the_input_method_its_keys(&self, host: &mut Peer) {
        self.window.click("table.tab.1");
        self.window.click("chat.text");
        let taken = [BACKSPACE, LEFT, ENTER, ESCAPE].map(|[_, scan]| key([VK_PROCESSKEY, scan]));
        let ours = [BACKSPACE, ENTER].map(key);
        self.post(&[text("好棋"), taken.concat(), text("一步了"), ours.concat()].concat());
        assert_eq!(host.expect("chat")["text"], "好棋一步");
    }

    /// As pairs of messages, and then as the input method's finished text.
    fn takes_rare_characters(&self, host: &mut Peer) {
        self.post(&text("𠮷😀"));
        self.window.press(COMPOSE);
        self.window.press("Return");
        assert_eq!(host.expect("chat")["text"], "𠮷😀汉𬱖");
    }

    fn ends_a_drag_outside(&self, host: &mut Peer) {
        let window = &self.window;
        self.await_turn(host, "h2e2");
        window.hover("xiangqi.h7");
        window.mouse("mousedown 1 sleep 0.1 mousemove 640 790 sleep 0.1 mouseup 1");
        // A piece that was still in hand would go here.
        window.click("xiangqi.e7");
        window.drag("xiangqi.b9", "xiangqi.c7");
        assert_eq!(host.expect("moved")["move"], "b9c7");
    }

    fn calls_off_a_drag_that_loses_the_mouse(&self, host: &mut Peer) {
        let window = &self.window;
        self.await_turn(host, "h0g2");
        window.hover("xiangqi.h7");
        window.mouse("mousedown 1");
        window.hover("xiangqi.e7");
        self.post(&[[WM_CANCELMODE, 0, 0]]);
        self.let_frames_pass(3);
        window.mouse("mouseup 1");
        window.drag("xiangqi.h9", "xiangqi.g7");
        assert_eq!(host.expect("moved")["move"], "h9g7");
    }

    fn await_turn(&self, host: &mut Peer, opening: &str) {
        host.send(&format!("move {opening}"));
        host.expect("moved");
        let point = self.window.find(&format!("xiangqi.{}", &opening[2..]));
        let arrived = || (self.window.screenshot().count(point, RED_INK) > 50).then_some(());
        self.window.wait_for("red's move", arrived);
    }

    /// F11 also saves the settings.
    fn comes_back_from_full_screen_and_saves_to_a_held_file(&self) {
        let before = self.lies("a window", |_| true);
        self.post(&key(F11));
        self.lies("the whole screen", |sides| sides == [0, 0, 1280, 800]);

        let profile = fs::read_dir(self.wine.data().join("profiles")).unwrap().flatten();
        let profile = profile.map(|it| it.path()).find(|it| it.join("settings").exists()).unwrap();
        let mut holder = self.window.display.show(self.wine.meddle("hold"));
        holder.arg(profile.join("settings")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut holder = holder.spawn().unwrap();
        let answer = BufReader::new(holder.stdout.take().unwrap()).lines().next();
        assert_eq!(answer.unwrap().unwrap(), "held");

        self.window.press("F11");
        // The new file waits as a draft for as long as the old one is held.
        self.window.wait_for("a draft of the settings", || {
            let mut files = fs::read_dir(&profile).unwrap().flatten();
            files.find(|file| file.file_name().to_string_lossy().starts_with(".tmp"))
        });
        holder.wait().unwrap();
        self.lies("where it was", |sides| sides == before);
        let settings = fs::read_to_string(profile.join("settings")).unwrap();
        assert!(settings.contains(r#""full_screen":false"#), "{settings}");
    }

    fn keeps_its_layout_while_minimised(&self) {
        self.let_frames_pass(3);
        let board = self.window.find("xiangqi.board");
        self.post(&[[WM_SYSCOMMAND, SC_MINIMIZE, 0]]);
        self.lies("minimised", |[_, top, _, bottom]| bottom - top < 100);
        self.let_frames_pass(3);
        assert_eq!(self.window.targets().get("xiangqi.board"), Some(&board));
    }
}
