//! The output of macOS. tinyaudio's would need libclang and Apple's headers to build.

use std::error::Error;

use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::{Args, data};
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};

use super::RATE;
use super::feed::Feed;

/// Plays until the feed no longer needs a device. The unit follows the system's choice of one.
pub fn play(feed: &Feed) -> Result<(), Box<dyn Error>> {
    let format = StreamFormat {
        sample_rate: RATE.into(),
        sample_format: SampleFormat::F32,
        flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
        channels: 1,
    };
    let mut unit = AudioUnit::new(IOType::DefaultOutput)?;
    unit.set_stream_format(format, Scope::Input, Element::Output)?;
    let source = feed.clone();
    unit.set_render_callback(move |args: Args<data::Interleaved<f32>>| {
        source.fill(args.data.buffer);
        Ok(())
    })?;
    unit.start()?;
    while feed.needs_device() {
        std::thread::sleep(std::time::Duration::from_secs(2));
    }
    Ok(())
}
