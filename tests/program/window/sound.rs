//! What a real window plays, heard through ALSA's `file` device.

use std::path::PathBuf;
use std::time::Duration;

use crate::support::{Lan, Window, on_lan};

/// Of 32,767. A move is well above this, and the music well below.
const LOUD: u16 = 8000;

/// The default sound device of host 1.
struct Tape(PathBuf);

impl Tape {
    fn plug_in(lan: &Lan) -> Self {
        let path = lan.folder(1).with_extension("raw");
        let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file {path:?} }}");
        std::fs::write(path.with_extension("alsa"), device).unwrap();
        Self(path)
    }

    fn levels(&self) -> Vec<u16> {
        let bytes = std::fs::read(&self.0).unwrap_or_default();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).unsigned_abs()).collect()
    }

    /// The loudest sample from the start of `act` until a second after its end.
    fn peak(&self, act: impl FnOnce()) -> u16 {
        // Whatever came before must have died away.
        std::thread::sleep(Duration::from_secs(2));
        let start = self.levels().len();
        act();
        std::thread::sleep(Duration::from_secs(1));
        self.levels().into_iter().skip(start).max().unwrap_or(0)
    }
}

fn turn_off(window: &Window, slider: &str) {
    window.click(slider);
    (0..5).for_each(|_| window.press("Left"));
}

fn start_game(window: &Window) {
    ["hall.more", "hall.one-screen", "create.yes"].into_iter().for_each(|id| window.click(id));
    window.find("xiangqi.board");
}

fn play(window: &Window, from: &str, to: &str) {
    window.drag(&format!("xiangqi.{from}"), &format!("xiangqi.{to}"));
}

#[test]
#[ignore = "needs root for network namespaces, and Xvfb, xdotool and libasound2"]
fn music_and_moves_are_heard_until_their_volumes_are_off() {
    on_lan(1, |lan| {
        let tape = Tape::plug_in(lan);
        let window = Window::open(lan, 1, "--lang en");
        window.click("nickname.yes");
        window.wait_for("music", || tape.levels().into_iter().find(|&level| level > 300));
        window.click("hall.sound");
        assert_eq!(tape.peak(|| ()), 0);
        window.click("hall.sound");
        let muted = tape.levels().len();
        window
            .wait_for("music again", || tape.levels().into_iter().skip(muted).find(|&it| it > 300));
        start_game(&window);

        window.click("table.settings");
        turn_off(&window, "settings.music");
        window.click("settings.yes");
        assert_eq!(tape.peak(|| ()), 0);
        assert!(tape.peak(|| play(&window, "b2", "e2")) > LOUD);
        assert_eq!(
            tape.peak(|| ["Left", "Right"].into_iter().for_each(|key| window.press(key))),
            0
        );

        window.click("table.sound");
        assert_eq!(tape.peak(|| play(&window, "b7", "e7")), 0);
        window.click("table.sound");
        assert!(tape.peak(|| play(&window, "e2", "e6")) > LOUD);

        window.click("table.settings");
        turn_off(&window, "settings.effects");
        window.click("settings.yes");
        assert_eq!(tape.peak(|| play(&window, "e7", "e3")), 0);

        drop(window);
        std::fs::remove_file(&tape.0).unwrap();
        let window = Window::open(lan, 1, "--lang en");
        window.click("resume.yes");
        assert_eq!(tape.peak(|| play(&window, "h2", "h4")), 0);
        window.find("moves.5");
        assert!(!tape.0.exists(), "a silent program opened the device");
    });
}
