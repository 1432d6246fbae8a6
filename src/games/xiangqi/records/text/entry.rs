//! The parts of a game's text, once the moves have been told from the words around them.

use std::ops::Range;

use super::prose::Gap;
use super::spelling::Spelling;

/// How strongly the text around a move says that it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It stands among moves. If it cannot be played, the record is at fault.
    Sure,
    /// It stands beside words, and is played if it fits.
    Likely,
    /// It stands in a sentence, and is played only if later moves need it.
    Unlikely,
    /// It comes after the result.
    Barred,
}

#[derive(Clone, Debug)]
pub struct Written<'a> {
    pub text: &'a str,
    /// None for a word that is in a move's place, and is no move.
    pub spelling: Option<Spelling>,
    pub number: Option<u32>,
    pub standing: Standing,
    /// Before it, if it begins a line and has no number.
    pub gap: Gap,
}

#[derive(Debug)]
pub enum Part<'a> {
    Text,
    /// Or a FEN.
    Tags,
    Move(Written<'a>),
    /// Still escaped.
    Comment(&'a str),
    /// With how many entries later it is closed, if it is.
    Open(Option<usize>),
    Close,
    Result,
}

#[derive(Debug)]
pub struct Entry<'a> {
    pub part: Part<'a>,
    /// In the file's text. A move's takes in its number and its label.
    pub span: Range<usize>,
}

impl Entry<'_> {
    /// It may as well belong to the heading of the next game.
    pub fn is_loose(&self) -> bool {
        match &self.part {
            Part::Move(written) => {
                matches!(written.standing, Standing::Unlikely | Standing::Barred)
            }
            part => matches!(part, Part::Text),
        }
    }
}

/// The moves of the line that begins at `from`, without its variations, and each one's index.
pub fn line<'e, 'a>(
    entries: &'e [Entry<'a>],
    from: usize,
) -> impl Iterator<Item = (usize, &'e Written<'a>)> + Clone {
    let mut next = from;
    std::iter::from_fn(move || {
        loop {
            next += 1;
            match &entries.get(next - 1)?.part {
                Part::Move(written) => return Some((next - 1, written)),
                Part::Open(Some(length)) => next += length,
                Part::Open(None) | Part::Close => next = entries.len(),
                _ => {}
            }
        }
    })
}
