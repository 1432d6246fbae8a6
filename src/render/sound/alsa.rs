//! Linux's output. ALSA is loaded at run time, so that neither building nor running needs it.

#![allow(unsafe_code)]

use std::error::Error;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use libloading::Library;

use super::RATE;
use super::feed::Feed;

const BLOCK: usize = 480;
const LATENCY_MICROS: c_uint = 40_000;
/// How far the samples may run ahead of the clock, on a device that takes them without waiting.
const MOST_AHEAD: Duration = Duration::from_millis(100);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Handle = *mut c_void;
type Reporter = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, Handle);

struct Alsa {
    set_reporter: unsafe extern "C" fn(Reporter) -> Option<Reporter>,
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    _library: Library,
}

// SAFETY: loading ALSA has no preconditions, each field has the type that its header declares,
// and the library is never unloaded.
static ALSA: LazyLock<Result<Alsa, libloading::Error>> = LazyLock::new(|| unsafe {
    let library = Library::new("libasound.so.2")?;
    Ok(Alsa {
        set_reporter: *library.get(c"snd_lib_error_set_local")?,
        open: *library.get(c"snd_pcm_open")?,
        set_params: *library.get(c"snd_pcm_set_params")?,
        write: *library.get(c"snd_pcm_writei")?,
        recover: *library.get(c"snd_pcm_recover")?,
        close: *library.get(c"snd_pcm_close")?,
        _library: library,
    })
});

/// Takes the place of ALSA's own reporter, which writes to standard error.
extern "C" fn hush(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: Handle,
) {
}

/// An open device.
struct Pcm(&'static Alsa, Handle);

impl Pcm {
    fn open(alsa: &'static Alsa) -> std::io::Result<Self> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: the name ends in a nul, and the handle is used only if opening succeeded.
        unsafe {
            (alsa.set_reporter)(hush);
            check((alsa.open)(&mut handle, c"default".as_ptr(), STREAM_PLAYBACK, 0))?;
            let pcm = Self(alsa, handle);
            let (format, access) = (FORMAT_S16_LE, ACCESS_RW_INTERLEAVED);
            check((alsa.set_params)(handle, format, access, 1, RATE, 1, LATENCY_MICROS))?;
            Ok(pcm)
        }
    }

    /// Waits for room. After an underrun or a suspension, the rest of the block is dropped.
    fn write(&self, block: &[[u8; 2]]) -> std::io::Result<()> {
        // SAFETY: the handle is open, and takes frames of one two-byte sample.
        unsafe {
            match (self.0.write)(self.1, block.as_ptr().cast(), block.len() as c_ulong) {
                0.. => Ok(()),
                error => check((self.0.recover)(self.1, error as c_int, 1)),
            }
        }
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.0.close)(self.1) };
    }
}

fn check(code: c_int) -> std::io::Result<()> {
    if code < 0 { Err(std::io::Error::from_raw_os_error(-code)) } else { Ok(()) }
}

/// Plays until the feed no longer needs a device.
pub fn play(feed: &Feed) -> Result<(), Box<dyn Error>> {
    let pcm = Pcm::open(ALSA.as_ref()?)?;
    // A little short, so that a sound card with a fast clock is never held back.
    let length = Duration::from_secs(BLOCK as u64).mul_f32(0.98) / RATE;
    let (mut block, mut played_by) = ([0.0; BLOCK], Instant::now());
    while feed.needs_device() {
        feed.fill(&mut block);
        pcm.write(&block.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()))?;
        played_by = played_by.max(Instant::now()) + length;
        std::thread::sleep(played_by.saturating_duration_since(Instant::now() + MOST_AHEAD));
    }
    Ok(())
}
