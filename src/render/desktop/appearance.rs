//! Whether the system is set to a dark theme. A thread asks it, so that no frame waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

use super::system::prefers_dark;
use crate::bell;

const PAUSE: Duration = Duration::from_secs(2);
/// After no answer, which is likely to stay so.
const LONG_PAUSE: Duration = Duration::from_secs(30);

pub struct Appearance {
    dark: Arc<AtomicBool>,
    /// Has the thread ask once more, after its pause.
    again: SyncSender<()>,
}

impl Appearance {
    pub fn watch() -> Self {
        let (dark, (again, wanted)) = (Arc::new(AtomicBool::new(false)), sync_channel(1));
        let shared = dark.clone();
        let watch = move || {
            loop {
                let answer = prefers_dark();
                if answer.is_some_and(|dark| shared.swap(dark, Ordering::Relaxed) != dark) {
                    bell::ring();
                }
                std::thread::sleep(if answer.is_some() { PAUSE } else { LONG_PAUSE });
                if wanted.recv().is_err() {
                    return;
                }
            }
        };
        if let Err(error) = std::thread::Builder::new().name("appearance".into()).spawn(watch) {
            log::warn!("cannot follow the system's theme: {error}");
        }
        Self { dark, again }
    }

    /// The latest answer. The system is asked only for as long as this is called.
    pub fn is_dark(&self) -> bool {
        let _asked_already = self.again.try_send(());
        self.dark.load(Ordering::Relaxed)
    }
}
