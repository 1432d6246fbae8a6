//! Tells real-window tests where to click.
//!
//! When `LANTING_PROBE` names a file, it always holds a JSON object that maps the id of every
//! uncovered target to `[x, y, width, height]` in the window's physical pixels. The same name
//! with `.frames` gets a line for each frame, with the microseconds that it took, and `.work` one
//! with those that passed before OpenGL began to paint it. `.causes` gets the letter of each
//! frame's [`Cause`], in upper case if its picture changed, and a `.` when the window comes to rest.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::Rect;
use super::pace::Cause;

pub struct Probe {
    path: PathBuf,
    pub frames: Times,
    pub work: Times,
    causes: Option<File>,
    written: Option<BTreeMap<String, [i32; 4]>>,
}

pub struct Times(Option<File>);

impl Times {
    pub fn add(&mut self, took: Duration) {
        let line = format!("{}\n", took.as_micros());
        self.0.take_if(|file| file.write_all(line.as_bytes()).is_err());
    }
}

impl Probe {
    pub fn from_environment() -> Option<Self> {
        let path = PathBuf::from(std::env::var_os("LANTING_PROBE")?);
        let times = |name| Times(File::create(path.with_added_extension(name)).ok());
        let causes = times("causes").0;
        Some(Self { frames: times("frames"), work: times("work"), causes, path, written: None })
    }

    pub fn note(&mut self, cause: Cause, changed: bool, at_rest: bool) {
        let letter = if changed { (cause as u8).to_ascii_uppercase() } else { cause as u8 };
        let text = &[letter, b'.'][..1 + usize::from(at_rest)];
        self.causes.take_if(|file| file.write_all(text).is_err());
    }

    pub fn publish<'a>(&mut self, targets: impl Iterator<Item = (&'a str, Rect)>, scale: f32) {
        let pixels = |r: Rect| [r.x, r.y, r.w, r.h].map(|length| (length * scale).round() as i32);
        let targets = Some(targets.map(|(id, rect)| (id.to_owned(), pixels(rect))).collect());
        if targets != self.written {
            self.written = targets;
            if let Err(error) = self.write() {
                log::warn!("cannot write {}: {error}", self.path.display());
            }
        }
    }

    fn write(&self) -> std::io::Result<()> {
        let draft = self.path.with_added_extension("new");
        std::fs::write(&draft, serde_json::to_vec(&self.written)?)?;
        std::fs::rename(&draft, &self.path)
    }
}
