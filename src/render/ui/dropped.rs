//! Files dropped on the window.

use std::path::PathBuf;

use super::Ui;

#[derive(Default)]
pub struct Dropped(Vec<PathBuf>);

impl Dropped {
    #[cfg(windows)]
    pub fn collect(&mut self) {
        self.0 = crate::render::desktop::take_dropped_files();
    }

    #[cfg(not(windows))]
    pub fn collect(&mut self) {
        let files = macroquad::input::get_dropped_files();
        self.0 = files.into_iter().filter_map(|file| file.path).collect();
    }
}

impl Ui {
    /// The files dropped since the last frame.
    pub fn dropped_files(&self) -> &[PathBuf] {
        &self.dropped.0
    }
}
