//! What has been typed in pinyin and is not yet text.

use super::reading::{Candidate, candidates};
use crate::render::ui::KeyCode;

/// Candidates shown at once.
const PAGE: usize = 7;
const MOST_LETTERS: usize = 48;

#[derive(Default)]
pub struct Composition {
    letters: String,
    /// Words chosen for the first letters, which Backspace can still take back.
    chosen: Vec<Candidate>,
    candidates: Vec<Candidate>,
    marked: usize,
    /// Finished text, for the box to take.
    pub done: String,
}

impl Composition {
    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// The words chosen so far, and the letters after them.
    pub fn shown(&self) -> String {
        self.chosen.iter().map(|it| it.text.as_str()).chain([self.rest()]).collect()
    }

    /// This page's candidates, and which of them Space takes.
    pub fn page(&self) -> (impl Iterator<Item = &str>, usize) {
        let page = self.candidates.iter().skip(self.first()).take(PAGE);
        (page.map(|it| it.text.as_str()), self.marked % PAGE)
    }

    pub fn has_page(&self, forwards: bool) -> bool {
        if forwards { self.first() + PAGE < self.candidates.len() } else { self.first() > 0 }
    }

    pub fn turn(&mut self, forwards: bool) {
        if self.has_page(forwards) {
            self.marked = if forwards { self.first() + PAGE } else { self.first() - PAGE };
        }
    }

    /// Takes a candidate by its place on the page.
    pub fn choose(&mut self, place: usize) {
        let index = self.first() + place;
        if place < PAGE && index < self.candidates.len() {
            self.chosen.push(self.candidates.swap_remove(index));
            if self.rest().is_empty() { self.finish() } else { self.look_up() }
        }
    }

    /// Makes text of what is shown, letters and all.
    pub fn finish(&mut self) {
        let done = std::mem::take(&mut self.done) + &self.shown();
        *self = Self { done, ..Self::default() };
    }

    /// `before` is the box's text up to the caret, which decides some punctuation.
    pub fn write(&mut self, character: char, before: &str) {
        let composing = !self.is_empty();
        match character {
            'a'..='z' | 'A'..='Z' => self.add(character),
            '\'' if composing && self.letters.ends_with('\'') => {}
            '\'' if composing => self.add(character),
            ' ' if composing && self.candidates.is_empty() => self.finish(),
            ' ' if composing => self.choose(self.marked % PAGE),
            '1'..='9' if !self.candidates.is_empty() => {
                self.choose(character as usize - '1' as usize);
            }
            '-' | '=' if !self.candidates.is_empty() => self.turn(character == '='),
            _ => {
                if character.is_ascii_punctuation() {
                    self.choose(self.marked % PAGE);
                    self.choose(0);
                }
                self.finish();
                let mark = punctuation(character, &format!("{before}{}", self.done));
                self.done += &mark.map_or(character.to_string(), String::from);
            }
        }
    }

    /// Says whether the key was meant for the composition.
    pub fn press(&mut self, code: KeyCode) -> bool {
        use KeyCode::*;
        match code {
            _ if self.is_empty() => return false,
            Enter => self.finish(),
            Escape => *self = Self { done: std::mem::take(&mut self.done), ..Self::default() },
            Backspace => {
                if self.chosen.pop().is_none() {
                    self.letters.pop();
                }
                self.look_up();
            }
            Left => self.marked = self.marked.saturating_sub(1),
            Right => self.marked += usize::from(self.marked + 1 < self.candidates.len()),
            Up | PageUp | Down | PageDown => self.turn(matches!(code, Down | PageDown)),
            // Space has come as a character too, and the others would move the caret away.
            Space | Home | End | Delete => {}
            _ => return false,
        }
        true
    }

    fn add(&mut self, letter: char) {
        if self.letters.len() < MOST_LETTERS {
            self.letters.push(letter);
            self.look_up();
        }
    }

    fn look_up(&mut self) {
        (self.candidates, self.marked) = (candidates(self.rest()), 0);
    }

    fn rest(&self) -> &str {
        &self.letters[self.chosen.iter().map(|it| it.length).sum::<usize>()..]
    }

    fn first(&self) -> usize {
        self.marked - self.marked % PAGE
    }
}

/// The Chinese mark for an ASCII one.
fn punctuation(mark: char, before: &str) -> Option<&'static str> {
    let is_open = |open, close| before.matches(open).count() > before.matches(close).count();
    Some(match mark {
        // As in 10.77.0.1 and 19:30.
        '.' | ':' if before.ends_with(|it: char| it.is_ascii_digit()) => return None,
        ',' => "，",
        '.' => "。",
        '?' => "？",
        '!' => "！",
        ':' => "：",
        ';' => "；",
        '\\' => "、",
        '(' => "（",
        ')' => "）",
        '[' => "【",
        ']' => "】",
        '<' => "《",
        '>' => "》",
        '^' => "……",
        '~' => "～",
        '"' if is_open('“', '”') => "”",
        '"' => "“",
        '\'' if is_open('‘', '’') => "’",
        '\'' => "‘",
        _ => return None,
    })
}
