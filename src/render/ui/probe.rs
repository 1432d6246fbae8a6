//! Tells real-window tests where to click.
//!
//! When `LANTING_PROBE` names a file, it always holds a JSON object that maps the id of every
//! uncovered target to `[x, y, width, height]` in the window's physical pixels. The same name
//! with `.frames` gets a line for each frame, with the microseconds that it took.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::Rect;

pub struct Probe {
    path: PathBuf,
    frames: Option<File>,
    written: Option<BTreeMap<String, [i32; 4]>>,
}

impl Probe {
    pub fn from_environment() -> Option<Self> {
        let path = PathBuf::from(std::env::var_os("LANTING_PROBE")?);
        let frames = File::create(path.with_added_extension("frames")).ok();
        Some(Self { path, frames, written: None })
    }

    pub fn time_frame(&mut self, took: Duration) {
        let line = format!("{}\n", took.as_micros());
        self.frames.take_if(|file| file.write_all(line.as_bytes()).is_err());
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
