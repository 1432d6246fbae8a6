//! The instruments that effects are made of. Times are in seconds and pitches in hertz.

use std::f32::consts::{PI, TAU};

use super::string::{Pluck, Touch, pitch};
use super::{RATE, samples};

/// A sound in the making. Each instrument adds itself at the time and level set by [`Self::at`].
pub struct Clip {
    samples: Vec<f32>,
    start: usize,
    level: f32,
    random: fastrand::Rng,
}

/// The times of the samples in so many seconds.
fn times(seconds: f32) -> impl Iterator<Item = f32> {
    (0..samples(seconds)).map(|n| n as f32 / RATE as f32)
}

/// An envelope that rises in half a millisecond, and falls by 60 dB in `seconds`.
fn struck(time: f32, seconds: f32) -> f32 {
    (time / 0.0005).min(1.0) * (-6.9 * time / seconds).exp()
}

/// An envelope that peaks a quarter of the way through.
fn swell(share: f32) -> f32 {
    (PI * share.sqrt()).sin().powi(2)
}

impl Clip {
    pub fn new() -> Self {
        Self { samples: Vec::new(), start: 0, level: 1.0, random: fastrand::Rng::with_seed(1) }
    }

    pub fn at(&mut self, time: f32, level: f32) -> &mut Self {
        (self.start, self.level) = (samples(time), level);
        self
    }

    fn add(&mut self, part: impl Iterator<Item = f32>) -> &mut Self {
        for (at, sample) in (self.start..).zip(part) {
            if at >= self.samples.len() {
                self.samples.resize(at + 1, 0.0);
            }
            self.samples[at] += sample * self.level;
        }
        self
    }

    /// A struck body. Each mode is a multiple of the pitch and a level; high ones die first.
    fn modes(&mut self, hertz: f32, seconds: f32, modes: &[(f32, f32)]) -> &mut Self {
        for &(ratio, level) in modes {
            let (speed, life) = (TAU * hertz * ratio, seconds / ratio.sqrt());
            self.add(times(life).map(|time| level * struck(time, life) * (speed * time).sin()));
        }
        self
    }

    /// Noise in a band whose centre moves. `envelope` takes the share of the time that has gone.
    fn noise(
        &mut self,
        [from, to]: [f32; 2],
        seconds: f32,
        envelope: impl Fn(f32) -> f32,
    ) -> &mut Self {
        let (mut random, mut low, mut band, mut soft) = (self.random.fork(), 0.0, 0.0, 0.0);
        self.add(times(seconds).map(|time| {
            let share = time / seconds;
            let step = TAU * (from + (to - from) * share) / RATE as f32;
            low += step * band;
            band += step * (2.0 * random.f32() - 1.0 - low - 0.6 * band);
            soft += step * (band - soft);
            // A narrower band lets less through.
            soft * envelope(share) / step.sqrt()
        }))
    }

    pub fn tap(&mut self, hertz: f32, seconds: f32) -> &mut Self {
        self.noise([hertz; 2], seconds, |share| struck(share * seconds, seconds))
    }

    pub fn whoosh(&mut self, from: f32, to: f32, seconds: f32) -> &mut Self {
        self.noise([from, to], seconds, swell)
    }

    pub fn wood(&mut self, hertz: f32, seconds: f32) -> &mut Self {
        self.modes(hertz, seconds, &[(1.0, 1.0), (1.58, 0.6), (2.41, 0.45), (3.87, 0.2)]);
        self.tap(2600.0, 0.02)
    }

    pub fn stone(&mut self, hertz: f32) -> &mut Self {
        self.modes(hertz, 0.05, &[(1.0, 1.0), (1.37, 0.7), (2.09, 0.35)]).tap(3600.0, 0.012)
    }

    pub fn gong(&mut self, hertz: f32, seconds: f32) -> &mut Self {
        let modes = [(1.0, 1.0), (1.012, 0.5), (1.52, 0.5), (2.14, 0.45), (2.93, 0.3), (4.2, 0.12)];
        self.modes(hertz, seconds, &modes)
    }

    pub fn drum(&mut self, hertz: f32, seconds: f32) -> &mut Self {
        // The skin is tighter, and so higher, just after the blow.
        let phase = move |time: f32| TAU * hertz * (time + 0.016 * (1.0 - (-time / 0.02).exp()));
        let wave = move |time| phase(time).sin() + 0.4 * (2.3 * phase(time)).sin();
        self.add(times(seconds).map(|time| struck(time, seconds) * wave(time))).tap(700.0, 0.04)
    }

    /// A soft tone that bends from one pitch to another.
    pub fn bend(&mut self, from: f32, to: f32, seconds: f32) -> &mut Self {
        self.add(times(seconds).map(|time| {
            let phase = TAU * time * (from + (to - from) * time / seconds / 2.0);
            swell(time / seconds) * (phase.sin() + 0.25 * (2.0 * phase).sin())
        }))
    }

    /// Small bells on degrees of the scale, `gap` apart.
    pub fn bells(&mut self, degrees: &[i32], gap: f32, seconds: f32) -> &mut Self {
        for &degree in degrees {
            self.modes(pitch(degree), seconds, &[(1.0, 1.0), (2.0, 0.2), (3.01, 0.08)]);
            self.start += samples(gap);
        }
        self
    }

    /// Plucked strings on degrees of the scale, `gap` apart.
    pub fn strings(&mut self, degrees: &[i32], gap: f32, seconds: f32) -> &mut Self {
        for &degree in degrees {
            self.add(Pluck::new(pitch(degree), seconds, 1.0, Touch::Open));
            self.start += samples(gap);
        }
        self
    }

    /// The samples, scaled to reach `peak`, and faded out.
    pub fn finish(&self, peak: f32) -> Vec<f32> {
        let scale = peak / self.samples.iter().fold(0.0, |most, sample| sample.abs().max(most));
        let fade = |left: usize| (left as f32 / samples(0.005) as f32).min(1.0);
        let left = (0..self.samples.len()).rev();
        self.samples.iter().zip(left).map(|(sample, left)| sample * scale * fade(left)).collect()
    }
}
