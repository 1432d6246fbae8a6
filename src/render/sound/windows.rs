//! The output of Windows, through tinyaudio.

use std::error::Error;
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tinyaudio::{OutputDeviceParameters, run_output_device};

use super::RATE;
use super::feed::Feed;

/// Half of the device's buffer: 21 ms, which is two of the periods in which Windows mixes.
const BLOCK: usize = 1024;
/// A device that asks for nothing for this long has gone.
const PATIENCE: Duration = Duration::from_secs(2);

/// Plays until the feed no longer needs a device.
pub fn play(feed: &Feed) -> Result<(), Box<dyn Error>> {
    let parameters = OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 1,
        channel_sample_count: BLOCK,
    };
    let asked = Arc::new(AtomicBool::new(false));
    let (source, alive) = (feed.clone(), Arc::downgrade(&asked));
    let fill = move |block: &mut [f32]| match alive.upgrade() {
        Some(asked) => {
            asked.store(true, Ordering::Relaxed);
            source.fill(block);
        }
        None => block.fill(0.0),
    };
    // A device that has gone is abandoned: closing it would wait for it for ever.
    let mut device = ManuallyDrop::new(run_output_device(parameters, fill)?);
    while feed.needs_device() {
        std::thread::sleep(PATIENCE);
        if !asked.swap(false, Ordering::Relaxed) {
            return Err("the device has stopped".into());
        }
    }
    // tinyaudio asserts while closing, which must not end the sound thread.
    let closed = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| device.close()));
    closed.map_err(|_| "the device did not close".into())
}
