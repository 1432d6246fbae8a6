//! A plucked string, after Karplus and Strong: a delay of one period, fed back a little duller.

use std::f32::consts::TAU;

use super::{RATE, samples};

/// Longer than the period of the lowest note.
const LOOP: usize = 1024;
/// The share of each new sample that the loop's low-pass filter takes.
const BRIGHTNESS: f32 = 0.55;
/// Where the string is plucked, as a share of its length.
const FINGER: f32 = 0.14;

/// The pitch in hertz of a degree of the pentatonic scale on D. 0 is D4, and 5 the octave above.
pub fn pitch(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(5) + [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize];
    293.66 * (semitones as f32 / 12.0).exp2()
}

/// What the left hand does after the pluck.
#[derive(Clone, Copy)]
pub enum Touch {
    Open,
    /// Presses up to the note from a tone below.
    Slide,
    Vibrato,
}

pub struct Pluck {
    ring: Box<[f32; LOOP]>,
    period: f32,
    loss: f32,
    level: f32,
    touch: Touch,
    filtered: f32,
    age: usize,
    life: usize,
}

impl Pluck {
    /// The note dies away, by 60 dB, in `seconds`.
    pub fn new(hertz: f32, seconds: f32, level: f32, touch: Touch) -> Self {
        Self {
            ring: Box::new([0.0; LOOP]),
            period: RATE as f32 / hertz,
            loss: 0.001_f32.powf(1.0 / (seconds * hertz)),
            level,
            touch,
            filtered: 0.0,
            age: 0,
            life: samples(seconds),
        }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.life
    }

    fn period(&self) -> f32 {
        let time = self.age as f32 / RATE as f32;
        let stretch = match self.touch {
            Touch::Open => 0.0,
            Touch::Slide => {
                let left = 1.0 - ((time - 0.1) / 0.18).clamp(0.0, 1.0);
                0.1225 * left * left * (3.0 - 2.0 * left)
            }
            Touch::Vibrato => 0.009 * (time * 2.0).min(1.0) * (time * 4.6 * TAU).sin(),
        };
        self.period * (1.0 + stretch)
    }
}

impl Iterator for Pluck {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.is_over() {
            return None;
        }
        let period = self.period();
        // The filter delays too, and would flatten the note.
        let delay = period - (1.0 - BRIGHTNESS) / BRIGHTNESS;
        let past = |back: usize| self.ring[(self.age + LOOP - back) % LOOP];
        let (near, far) = (past(delay as usize), past(delay as usize + 1));
        self.filtered += BRIGHTNESS * (near + (far - near) * delay.fract() - self.filtered);
        let sample = self.filtered * self.loss + shape(self.age as f32 / period);
        self.ring[self.age % LOOP] = sample;
        self.age += 1;
        let fade = ((self.life - self.age) as f32 / samples(0.05) as f32).min(1.0);
        Some(sample * self.level * fade)
    }
}

/// The first period: the string's bent shape and its mirror image, so that the mean is zero.
fn shape(phase: f32) -> f32 {
    let bent = |along: f32| (along / FINGER).min((1.0 - along) / (1.0 - FINGER));
    match phase {
        ..0.5 => bent(2.0 * phase),
        0.5..1.0 => -bent(2.0 - 2.0 * phase),
        _ => 0.0,
    }
}
