//! Games from PGN, or from moves with no tags, no numbers, a title above and advertising below.

use super::scribe::{Scribe, ending};
use super::spelling::{Spelling, plain};
use super::tokens::{Token, Tokens, is_blank};
use crate::games::xiangqi::USUAL_START;
use crate::games::{Chronicle, Ending, Reason, Sink};

/// Tags that only say how the file is written. Writing gives them anew.
const DERIVED: [&str; 6] = ["Game", "Format", "FEN", "SetUp", "PlyCount", "Result"];
/// The lines above a WXF file's moves.
const HEADINGS: [(&str, &str); 5] = [
    ("RED", "Red"),
    ("BLACK", "Black"),
    ("DATE", "Date"),
    ("EVENT", "Event"),
    ("RESULT", "Result"),
];
const MOST_TAGS: usize = 200;

/// Where the reading stands in one line of play.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The latest step and the one before it. No latest step after a fault in a variation.
    step: Option<usize>,
    before: Option<usize>,
    /// No move has been made since the bracket opened.
    fresh: bool,
}

/// The game that is being read.
#[derive(Default)]
struct Draft {
    tags: Vec<(String, String)>,
    /// From the first move on.
    scribe: Option<Result<Scribe, Reason>>,
    cursor: Cursor,
    outer: Vec<Cursor>,
    /// Comments that wait for the move that they precede.
    remarks: Vec<String>,
    /// The result has been given, so what follows is no part of the game.
    closed: Option<Option<Ending>>,
}

/// Returns whether the text holds any game.
pub fn read(text: &str, sink: Sink) -> bool {
    let (mut tokens, mut draft, mut found) = (Tokens { rest: text }, Draft::default(), false);
    let wanted = std::cell::Cell::new(true);
    let mut deliver = |draft: &mut Draft, left: usize| {
        if let Some(game) = std::mem::take(draft).finish().filter(|_| wanted.get()) {
            let done = (100 - left as u64 * 100 / text.len().max(1) as u64) as u8;
            wanted.set(sink(game, done));
            found = true;
        }
    };
    // Outside a game's moves, a line is a title unless it begins with a move or has a numbered one.
    let (mut line, mut prose, mut numbered) = (text, false, None);
    while let Some(token) = tokens.next() {
        if !wanted.get() {
            return true;
        }
        let begun = draft.scribe.is_some() || draft.closed.is_some();
        let number = numbered.take();
        match token {
            Token::LineEnd => {
                if std::mem::take(&mut prose) && !begun {
                    draft.heading(line[..line.len() - tokens.rest.len()].trim());
                }
                (line, numbered) = (tokens.rest, number);
            }
            Token::Tag(name, value) => {
                if begun
                    || (!value.is_empty()
                        && ["Game", "Event", "FEN"]
                            .iter()
                            .any(|key| key.eq_ignore_ascii_case(name))
                        && draft.tag(name).is_some())
                {
                    deliver(&mut draft, tokens.rest.len());
                }
                draft.add_tag(name, value);
            }
            Token::Word(word) if word.matches('/').count() >= 8 && !word.contains('.') => {
                if begun || draft.tag("FEN").is_some() {
                    deliver(&mut draft, tokens.rest.len());
                }
                draft.tags.push(("FEN".into(), fen(word, &mut tokens)));
                (prose, line) = (false, tokens.rest);
            }
            Token::Number(n) => numbered = Some(n),
            Token::Move(spelling, text) => {
                let plies = draft.scribe.iter().flatten().map(Scribe::plies).sum::<usize>();

                if number == Some(1)
                    && draft.outer.is_empty()
                    && (draft.closed.is_some() || plies > 2)
                {
                    deliver(&mut draft, tokens.rest.len());
                }
                if draft.closed.is_none() && (!prose || number.is_some()) {
                    prose = false;
                    draft.play(Some(spelling), text);
                }
            }
            Token::Comment(text) if !prose => draft.comment(text),
            Token::Cut => {
                draft.scribe = Some(Err(Reason::new("record_cut").with("bytes", text.len())))
            }
            Token::Open if draft.scribe.is_some() => {
                draft.outer.push(draft.cursor);
                draft.cursor = Cursor { step: draft.cursor.before, before: None, fresh: true };
            }
            Token::Close if !draft.outer.is_empty() => draft.close_variation(),
            Token::Word(word) if draft.closed.is_none() && !prose => {
                let word: String = word.chars().map(plain).collect();
                let result = ending(&word)
                    .filter(|_| word.len() > 1 && (draft.scribe.is_some() || word.contains('-')));
                if (word == "*" || result.is_some()) && draft.outer.is_empty() {
                    draft.closed = Some(result);
                } else if is_botched_move(&word) && (draft.scribe.is_some() || number.is_some()) {
                    draft.play(None, &word);
                } else {
                    prose = !begun && word != "moves";
                }
            }
            _ => {}
        }
    }
    deliver(&mut draft, 0);
    found
}

fn is_derived(tag: &str) -> bool {
    DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(tag))
}

/// A bare FEN: its board, and those of the next words that belong to it.
fn fen(board: &str, tokens: &mut Tokens) -> String {
    let mut fen: String = board
        .chars()
        .map(|letter| if letter.is_ascii() { letter } else { plain(letter) })
        .collect();
    for _ in 0..5 {
        let rest = tokens.rest.trim_start_matches(is_blank);
        let word =
            &rest[..rest.find(|letter: char| !letter.is_ascii_graphic()).unwrap_or(rest.len())];
        let counts = word.parse::<u32>().is_ok();
        if !counts && !["w", "r", "b", "-"].contains(&&*word.to_lowercase()) {
            break;
        }
        (fen, tokens.rest) = (fen + " " + word, &rest[word.len()..]);
    }
    fen
}

/// Skipping a mistyped move would blame a later one, or quietly lose the last.
fn is_botched_move(word: &str) -> bool {
    let letters: Vec<_> = word.chars().collect();
    match letters[..] {
        [piece, ..]
            if letters.len() <= 5 && "车車马馬炮砲相象仕士兵卒帅帥将將前后後".contains(piece) =>
        {
            letters.iter().any(|letter| {
                letter.is_ascii_digit() || "进進退平一二三四五六七八九".contains(*letter)
            })
        }
        [first, second, ..] => {
            letters.len() <= 6 && first.is_ascii_lowercase() && second.is_ascii_digit()
        }
        _ => false,
    }
}

impl Draft {
    fn tag(&self, name: &str) -> Option<&str> {
        let found = self
            .tags
            .iter()
            .find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.trim().is_empty());
        found.map(|(_, value)| &**value)
    }

    /// The derived tags have room of their own, so that a written game loses none.
    fn add_tag(&mut self, name: &str, value: String) {
        let alike = self.tags.iter().filter(|(other, _)| is_derived(other) == is_derived(name));
        if alike.count() < MOST_TAGS {
            self.tags.push((name.into(), value));
        }
    }

    fn heading(&mut self, line: &str) {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let known = HEADINGS.iter().find(|(word, _)| *word == first);
        let value = rest.split(';').next().unwrap_or_default().trim();
        let (name, value) = known.map_or(("Title", line), |(_, name)| (name, value));
        if self.tag(name).is_none() && first != "FORMAT" {
            self.add_tag(name, value.into());
        }
    }

    /// The tags are through, and the comments so far are on the start.
    fn begin(&mut self) {
        if self.scribe.is_none() {
            self.scribe = Some(self.tag("FEN").unwrap_or(USUAL_START).parse().map(Scribe::new));
            self.cursor.step = Some(0);
            std::mem::take(&mut self.remarks).into_iter().for_each(|text| self.comment(text));
        }
    }

    fn play(&mut self, spelling: Option<Spelling>, text: &str) {
        self.begin();
        let (Some(Ok(scribe)), after) = (&mut self.scribe, self.cursor.step) else { return };
        match scribe.play(after, spelling, text) {
            Ok(step) => {
                self.cursor = Cursor { step, before: step.and(after), fresh: false };
                self.remarks.drain(..).for_each(|text| scribe.remark(step, &text));
            }
            Err(why) => self.scribe = Some(Err(why)),
        }
    }

    fn comment(&mut self, text: String) {
        match &mut self.scribe {
            Some(Ok(scribe)) if !self.cursor.fresh => scribe.remark(self.cursor.step, &text),
            _ => self.remarks.push(text),
        }
    }

    fn close_variation(&mut self) {
        self.cursor = self.outer.pop().unwrap_or(self.cursor);
        std::mem::take(&mut self.remarks).into_iter().for_each(|text| self.comment(text));
    }

    /// None if it was no game after all.
    fn finish(mut self) -> Option<Result<Chronicle, Reason>> {
        let tagged = ["FEN", "Game"].iter().any(|name| self.tag(name).is_some());
        if self.scribe.is_none() && !tagged && (self.closed.is_none() || self.tags.len() < 2) {
            return None;
        }
        self.begin();
        let result = self.closed.take().flatten().or_else(|| ending(self.tag("Result")?));
        Some(self.scribe?.map(|Scribe { mut chronicle, .. }| {
            let kept = |(name, _): &&(String, String)| !is_derived(name);
            self.tags.iter().filter(kept).for_each(|(name, value)| chronicle.tag(name, value));
            Chronicle { ending: result, ..chronicle }
        }))
    }
}
