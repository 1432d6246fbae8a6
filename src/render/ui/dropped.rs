//! Files dropped on the window.

use std::path::PathBuf;

use macroquad::miniquad::window::dropped_file_path;

use super::Ui;

#[derive(Default)]
pub struct Dropped {
    latest: Vec<PathBuf>,
    fresh: bool,
}

impl Dropped {
    pub fn collect(&mut self) {
        // On Windows miniquad records a drop without announcing it, so a change counts as one.
        let announced = !macroquad::input::get_dropped_files().is_empty();
        let latest: Vec<_> = (0..).map_while(dropped_file_path).collect();
        self.fresh = announced || latest != self.latest;
        self.latest = latest;
    }
}

impl Ui {
    /// The files dropped since the last frame.
    pub fn dropped_files(&self) -> &[PathBuf] {
        if self.dropped.fresh { &self.dropped.latest } else { &[] }
    }
}
