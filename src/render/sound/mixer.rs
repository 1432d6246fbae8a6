//! Adds the effects and the music into one stream. It knows no device and no clock.

use super::music::Music;
use super::{RATE, Sound, samples};
use crate::store::Volumes;

pub const MOST_VOICES: usize = 16;
pub const CEILING: f32 = 0.9;
const FULL_SCALE: f32 = i16::MAX as f32;
/// Seconds within which a sound is not started twice: it would only be louder.
const TWIN: f32 = 0.025;
/// A change of volume takes at most 20 ms, since a jump would click.
const RAMP: f32 = 50.0 / RATE as f32;
/// The limiter lets go over a few tenths of a second.
const RELEASE: f32 = 2.0 / RATE as f32;

struct Voice {
    sound: Sound,
    /// The next sample; negative until the sound is due.
    at: isize,
}

#[derive(Default)]
struct Fader {
    gain: f32,
    wanted: f32,
}

impl Fader {
    /// Squared, so that the steps sound about even.
    fn set(&mut self, volume: u8) {
        self.wanted = (f32::from(volume.min(Volumes::MOST)) / f32::from(Volumes::MOST)).powi(2);
    }

    fn step(&mut self) -> f32 {
        self.gain = self.wanted.clamp(self.gain - RAMP, self.gain + RAMP);
        self.gain
    }

    fn is_off(&self) -> bool {
        self.gain == 0.0 && self.wanted == 0.0
    }
}

pub struct Mixer {
    /// By sound, in 16 bits, which halves their memory.
    clips: Vec<Vec<i16>>,
    voices: Vec<Voice>,
    tune: Music,
    effects: Fader,
    music: Fader,
    limiter: f32,
}

impl Mixer {
    pub fn new() -> Self {
        let pack = |sample: &f32| (sample * FULL_SCALE).round() as i16;
        Self {
            clips: Sound::ALL
                .iter()
                .map(|sound| sound.render().iter().map(pack).collect())
                .collect(),
            voices: Vec::new(),
            tune: Music::new(),
            effects: Fader::default(),
            music: Fader::default(),
            limiter: 1.0,
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.effects.set(volumes.effects);
        self.music.set(volumes.music);
    }

    /// `delay` is in samples. With every voice busy the sound is left out, as a cut would click.
    pub fn play(&mut self, sound: Sound, delay: usize) {
        let at = -(delay as isize);
        let twin = |voice: &Voice| voice.sound == sound && voice.at.abs_diff(at) < samples(TWIN);
        if self.voices.is_empty() {
            self.effects.gain = self.effects.wanted;
        }
        let room = self.voices.len() < MOST_VOICES;
        if room && self.effects.wanted > 0.0 && !self.voices.iter().any(twin) {
            self.voices.push(Voice { sound, at });
        }
    }

    pub fn drop_effects(&mut self) {
        self.voices.clear();
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.music.is_off()
    }

    pub fn fill(&mut self, block: &mut [f32]) {
        block.fill(0.0);
        if self.is_silent() {
            return;
        }
        self.voices.retain_mut(|voice| {
            let clip = &self.clips[voice.sound as usize];
            let (wait, done) = ((-voice.at).max(0) as usize, voice.at.max(0) as usize);
            for (sum, &sample) in block.iter_mut().skip(wait).zip(&clip[done..]) {
                *sum += f32::from(sample) / FULL_SCALE;
            }
            voice.at += block.len() as isize;
            voice.at < clip.len() as isize
        });
        for sample in block {
            let tune = if self.music.is_off() { 0.0 } else { self.tune.sample() };
            let sum = *sample * self.effects.step() + tune * self.music.step();
            self.limiter = (self.limiter + RELEASE).min(1.0).min(CEILING / sum.abs());
            *sample = sum * self.limiter;
        }
    }
}
