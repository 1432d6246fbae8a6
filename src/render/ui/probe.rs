//! Tells real-window tests where to click.
//!
//! When `LANTING_PROBE` names a file, it always holds a JSON object that maps the id of every
//! uncovered target to `[x, y, width, height]` in the window's physical pixels.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Rect;

pub struct Probe {
    path: PathBuf,
    written: Option<BTreeMap<String, [i32; 4]>>,
}

impl Probe {
    pub fn from_environment() -> Option<Self> {
        std::env::var_os("LANTING_PROBE").map(|path| Self { path: path.into(), written: None })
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
        let mut draft = self.path.clone().into_os_string();
        draft.push(".new");
        std::fs::write(&draft, serde_json::to_vec(&self.written)?)?;
        std::fs::rename(&draft, &self.path)
    }
}
