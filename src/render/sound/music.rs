//! "Winding Water" (曲水), a slow piece for one zither, played as it is needed.

use super::samples;
use super::string::{Pluck, Touch, pitch};
use crate::order::Order;

/// Seconds to a step, of which a bar has eight.
const STEP: f32 = 0.52;
const LEVEL: f32 = 0.16;
/// Steps of silence before the piece comes round again.
const REST: usize = 32;

// In numbered notation, with 1 on D. A word is a step, and its notes share it evenly. `'` and `,`
// move a note by an octave, `/` slides up to it, `~` shakes it, and `-` lets the strings ring.
// Each bar is a bass note, a colon and the melody.
const DAWN: &str = "
    1, : -  -  5, -  1  2  3~ -   | 6,, : -  -  2  1  6,~ -  -  -
    2, : -  -  6, 1  2  -  5  3/  | 5,, : 2~ -  -  -  -   -  -  -";
const STREAM: &str = "
    1, : 3  -  5  6/ -  5  3  -   | 6,, : 2  3  1  -  6,~ -  -  -
    2, : 2  -  6, 1  2  5  3/ -   | 5,, : 2~ -  -  1  2   -  -  -
    3, : 3  -  6  5  1' -  6/ -   | 6,, : 5  65 3  -  2~  -  -  3
    5,,: 5, -  2  3/ -  2  6, 5,  | 1,  : 1~ -  -  -  -   -  -  -";
const CUPS: &str = "
    6,,: 6  -  -  1' 2' -  1' 6   | 3,  : 5~ -  3  5  6/  -  -  -
    2, : 2' -  3'/ - 2' 1' 6  -   | 5,, : 1' 6  5~ -  -   -  35 61'
    6,,: 2'~ - -  6  1' -  5  6   | 3,  : 3~ -  -  2  5   -  3  -
    2, : 2  -  6/ -  5  32 1  2   | 6,, : 6,~ - -  -  -   -  -  -";
const BAMBOO: &str = "
    5,,: -  2  5  2  6  -  5  -   | 2,  : -  6, 2  6, 3/  -  2  -
    6,,: -  3  6  3  1' -  6~ -   | 3,  : -  -  5  3  2~  -  -  -
    1, : -  5, 1  5, 2  3  5  -   | 2,  : 6/ -  -  53 2   -  1  -
    6,,: 6, -  3  -  2  1  6,/ -  | 5,, : 5,~ - -  -  -   -  -  -";
const DUSK: &str = "
    1, : -  -  5' -  3' -  -  -   | 6,, : -  -  2' -  6~  -  -  -
    5,,: -  -  5  -  3/ -  2  -   | 1,  : 5,1 35 1'~ - -  -  -  -";
const FORM: [&str; 8] = [DAWN, STREAM, CUPS, STREAM, BAMBOO, DAWN, CUPS, DUSK];

struct Note {
    /// In samples from the start.
    at: usize,
    degree: i32,
    level: f32,
    touch: Touch,
}

/// The degree and touch of each note in a word.
fn read(word: &str) -> Vec<(i32, Touch)> {
    let mut notes = Vec::new();
    for sign in word.chars() {
        match (sign, notes.last_mut()) {
            ('\'', Some((degree, _))) => *degree += 5,
            (',', Some((degree, _))) => *degree -= 5,
            ('/', Some((_, touch))) => *touch = Touch::Slide,
            ('~', Some((_, touch))) => *touch = Touch::Vibrato,
            _ => notes.extend("12356".find(sign).map(|degree| (degree as i32, Touch::Open))),
        }
    }
    notes
}

fn bars() -> impl Iterator<Item = (&'static str, &'static str)> {
    FORM.iter().flat_map(|part| part.split(['|', '\n'])).filter_map(|bar| bar.split_once(':'))
}

pub struct Music {
    notes: Vec<Note>,
    length: usize,
    now: usize,
    next: usize,
    ringing: Vec<Pluck>,
}

impl Music {
    pub fn new() -> Self {
        // A player is never quite even.
        let mut random = fastrand::Rng::with_seed(353);
        let (mut notes, mut step) = (Vec::new(), 0);
        let mut write = |word, step: usize, level: f32| {
            let word = read(word);
            for (index, &(degree, touch)) in word.iter().enumerate() {
                let steps = step as f32 + index as f32 / word.len() as f32;
                let at = samples(steps * STEP + 0.03 * random.f32());
                notes.push(Note { at, degree, level: level * (0.75 + 0.25 * random.f32()), touch });
            }
        };
        for (bass, melody) in bars() {
            write(bass, step, 0.6 * LEVEL);
            for word in melody.split_whitespace() {
                write(word, step, if step % 2 == 0 { LEVEL } else { 0.8 * LEVEL });
                step += 1;
            }
        }
        notes.order_by(|note| note.at);
        let length = samples((step + REST) as f32 * STEP);
        Self { notes, length, now: 0, next: 0, ringing: Vec::new() }
    }

    pub fn sample(&mut self) -> f32 {
        while let Some(note) = self.notes.get(self.next).filter(|note| note.at <= self.now) {
            let seconds = 4.5 - 0.2 * note.degree as f32;
            self.ringing.push(Pluck::new(pitch(note.degree), seconds, note.level, note.touch));
            self.next += 1;
        }
        self.now += 1;
        if self.now == self.length {
            (self.now, self.next) = (0, 0);
        }
        self.ringing.retain(|string| !string.is_over());
        self.ringing.iter_mut().filter_map(Pluck::next).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_is_full_and_holds_only_known_signs() {
        for (bass, melody) in bars() {
            assert_eq!((read(bass).len(), melody.split_whitespace().count()), (1, 8), "{melody}");
            assert!(melody.chars().all(|sign| "12356',/~- ".contains(sign)), "{melody}");
        }
    }

    #[test]
    fn the_piece_is_long_and_quiet_and_comes_round_again() {
        let mut music = Music::new();
        let length = music.length;
        assert!(length > samples(180.0));
        let mut peak = |count| (0..count).map(|_| music.sample().abs()).fold(0.0, f32::max);
        let (opening, rest) = (peak(samples(5.0)), peak(length - samples(5.0)));
        assert!(opening > 0.05 && opening.max(rest) < 0.45, "{opening} {rest}");
        assert_eq!(peak(samples(5.0)), opening);
    }
}
