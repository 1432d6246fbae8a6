//! Effects and music, all synthesised, and the thread that plays them.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "coreaudio.rs")]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
mod device;
mod effects;
mod feed;
mod mixer;
mod music;
mod string;
mod synth;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

pub use effects::Sound;
use feed::Order;

use crate::store::Volumes;

/// Samples a second, on one channel.
const RATE: u32 = 48_000;
/// Orders beyond this are dropped, so that a stuck device never holds up the window.
const MOST_ORDERS: usize = 256;

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// The window's end of the sound thread. Nothing here waits or fails.
pub struct Speaker {
    orders: SyncSender<Order>,
    volumes: Volumes,
}

impl Speaker {
    /// Silent until it is given volumes.
    pub fn start() -> Self {
        let (orders, inbox) = sync_channel(MOST_ORDERS);
        let thread = std::thread::Builder::new().name("sound".into());
        if let Err(error) = thread.spawn(|| feed::run(inbox)) {
            log::info!("no sound: {error}");
        }
        Self { orders, volumes: Volumes::OFF }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if volumes != self.volumes && self.orders.try_send(Order::Volumes(volumes)).is_ok() {
            self.volumes = volumes;
        }
    }

    pub fn is_silent(&self) -> bool {
        self.volumes == Volumes::OFF
    }

    pub fn play(&self, sound: Sound) {
        self.play_after(sound, Duration::ZERO);
    }

    pub fn play_after(&self, sound: Sound, delay: Duration) {
        let _ = self.orders.try_send(Order::Play(sound, Instant::now() + delay));
    }
}
