//! The words of a PGN file, or of whatever looser text people save moves in.

use std::ops::Range;

use super::spelling::Spelling;
use crate::games::xiangqi::records::escape::unescape;
use crate::games::xiangqi::records::letters::{is_blank, is_space, length_of, plain};

/// These end a word. A dot, a sign or a slash may be inside one.
const BREAKS: &str = "{}()[];,、:|\"'<>!?*#“”‘’【】《》「」";
const SCORES: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];
const MOST_BOARD_LETTERS: usize = 120;

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    /// Without its braces, and still escaped.
    Comment(&'a str),
    /// A comment or a tag that the file ends in.
    Cut,
    Open,
    Close,
    /// With the number of dots or the like after it.
    Number(u32, usize),
    Fen(String),
    Move(Spelling),
    /// PGN's end of a game, such as `1-0` or `*`.
    Score,
    Word,
    /// Punctuation, in its plain form.
    Mark(char),
    LineEnd,
}

pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// A tag was left open up to here. Trying each later bracket would take quadratic time.
    no_tag_before: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, no_tag_before: 0 }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// A semicolon or `//` makes a comment of the rest of its line, but people also part moves so.
    pub fn comment_to_line_end(&mut self) -> Option<&'a str> {
        self.take_while(|letter| letter == '/' || is_blank(letter));
        let goes_on = number(self.rest).is_some() || Spelling::read(self.rest).is_some();
        (!goes_on).then(|| self.take_while(|letter| letter != '\n'))
    }

    /// Goes to the next line that begins with a tag or with move 1.
    pub fn skip_game(&mut self) {
        let opens = |(at, _): &(usize, &str)| {
            ["\n[", "\n1."].iter().any(|it| self.rest[*at..].starts_with(it))
        };
        self.take(self.rest.match_indices('\n').find(opens).map_or(self.rest.len(), |(at, _)| at));
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
    }

    fn token(&mut self, letter: char) -> Token<'a> {
        let usual = plain(letter);
        if usual.is_alphanumeric() || "+-=".contains(usual) {
            if let Some(length) = board(self.rest) {
                return Token::Fen(self.fen(length));
            } else if let Some(length) = score(self.rest) {
                self.take(length);
                return Token::Score;
            } else if let Some((spelling, length)) = Spelling::read(self.rest) {
                self.take(length);
                return Token::Move(spelling);
            } else if let Some((n, length)) = number(self.rest) {
                self.take(length);
                let dots = self.take_while(|letter| ".、".contains(plain(letter)));
                return Token::Number(n, dots.chars().count() + dots.matches('…').count());
            } else if self.rest.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("START{")) {
                // The WXF file format puts its moves in braces.
                self.take(6);
                return Token::Mark(' ');
            } else if usual.is_alphabetic() || usual.is_ascii_digit() || letter == '\u{fffd}' {
                self.word();
                return Token::Word;
            }
        }
        let stands_alone = self.text[..self.offset()].chars().next_back().is_none_or(is_space);
        self.take(letter.len_utf8());
        match usual {
            '\n' => Token::LineEnd,
            '(' => Token::Open,
            ')' => Token::Close,
            '[' => self.tag_if_any(),
            '{' => self.comment(if letter == '{' { '}' } else { '｝' }),
            // A star also begins an item in a list.
            '*' if stands_alone && self.is_at_an_end() => Token::Score,
            // PGN's number for a sign such as `!?`.
            '$' => {
                self.take_while(|letter| letter.is_ascii_digit());
                Token::Mark('$')
            }
            _ => Token::Mark(usual),
        }
    }

    fn is_at_an_end(&self) -> bool {
        self.rest.chars().find(|&letter| !is_blank(letter)).is_none_or(|it| "\n[{".contains(it))
    }

    fn comment(&mut self, closing: char) -> Token<'a> {
        let text = self.take_while(|letter| letter != closing);
        if self.rest.is_empty() {
            return Token::Cut;
        }
        self.take(closing.len_utf8());
        Token::Comment(text)
    }

    fn tag_if_any(&mut self) -> Token<'a> {
        let after_bracket = self.rest;
        if self.offset() >= self.no_tag_before {
            if let Some(tag) = self.tag() {
                return tag;
            }
            (self.no_tag_before, self.rest) = (self.offset(), after_bracket);
        }
        Token::Mark('[')
    }

    /// After its bracket. Real files leave quotes in a value bare, so only one before `]` ends it.
    fn tag(&mut self) -> Option<Token<'a>> {
        self.take_while(is_blank);
        // Any encoding that we write has these.
        let name = self
            .take_while(|it| matches!(it, 'A'..='Z' | 'a'..='z' | '0'..='9' | '_' | '一'..='龥'));
        self.take_while(is_blank);
        let opening =
            self.rest.chars().next().filter(|&it| !name.is_empty() && "\"“＂".contains(it))?;
        self.take(opening.len_utf8());
        let mut value = String::new();
        loop {
            value += self.take_while(|letter| !matches!(letter, '"' | '”' | '＂' | '\\' | '\n'));
            let Some(letter) = self.rest.chars().next().filter(|&letter| letter != '\n') else {
                return Some(Token::Cut).filter(|_| self.rest.is_empty());
            };
            self.take(letter.len_utf8());
            let gap = if letter == '\\' { "" } else { self.take_while(is_blank) };
            let is_quote = letter == '"' || (letter != '\\' && opening != '"');
            if letter == '\\' && self.rest.starts_with(['"', '\\']) {
                value += self.take(1);
            } else if is_quote && self.rest.starts_with([']', '］', '\n']) {
                self.take_while(|letter| matches!(letter, ']' | '］'));
                return Some(Token::Tag(name, unescape(&value)));
            } else {
                value.extend([letter].into_iter().chain(gap.chars()));
            }
        }
    }

    /// A board of this length, and those of the next words that belong to it.
    fn fen(&mut self, length: usize) -> String {
        let mut fen: String = self.take(length).chars().map(plain).collect();
        for n in 0..5 {
            // A web address or a table's row parts them in its own way.
            let rest = self.rest.trim_start_matches("%20");
            let rest =
                rest.trim_start_matches(|it| is_blank(it) || (n == 0 && "_+,|".contains(it)));
            let is_part = |letter: &char| letter.is_ascii_alphanumeric() || "-./".contains(*letter);
            let word: String = rest.chars().map(plain).take_while(is_part).take(12).collect();
            let fits = match &*word.to_lowercase() {
                "w" | "r" | "b" | "w." | "b." => n == 0,
                word => n > 0 && (word == "-" || word.parse::<u32>().is_ok()),
            };
            if !fits {
                break;
            }
            fen = fen + " " + word.trim_end_matches('.');
            self.rest = &rest[length_of(rest, word.len())..];
        }
        fen
    }

    /// Up to a space, a bracket, or anything of a record that Chinese runs on into.
    fn word(&mut self) {
        let mut before = ' ';
        let ends = |&(at, letter): &(usize, char)| {
            let (usual, rest) = (plain(letter), &self.rest[at..]);
            let before = std::mem::replace(&mut before, usual);
            if at == 0 {
                false
            } else if is_space(letter) || matches!(letter, '。' | '…') || BREAKS.contains(usual)
            {
                true
            } else if !usual.is_ascii() {
                Spelling::read(rest).is_some()
            } else if before == '=' {
                board(rest).is_some()
            } else {
                let dotted = |(_, length)| rest[length..].starts_with(['.', '．', '、']);
                !before.is_ascii()
                    && (board(rest).is_some()
                        || Spelling::read(rest).is_some_and(|(spelling, _)| !spelling.is_bare())
                        || number(rest).is_some_and(dotted))
            }
        };
        let length = self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at);
        self.take(length);
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        self.take_while(is_blank);
        let start = self.offset();
        let token = self.token(self.rest.chars().next()?);
        Some((token, start..self.offset()))
    }
}

/// The length of the FEN board that begins the text. A faulty one counts, so that it is named.
fn board(text: &str) -> Option<usize> {
    let is_part = |letter: &char| letter.is_ascii_alphanumeric() || *letter == '/';
    let board = text.chars().map(plain).take_while(is_part).take(MOST_BOARD_LETTERS);
    let (mut letters, mut slashes, mut pieces, mut others) = (0, 0, 0, 0);
    for letter in board {
        letters += 1;
        match letter.to_ascii_lowercase() {
            '/' => slashes += 1,
            'r' | 'n' | 'h' | 'b' | 'e' | 'a' | 'k' | 'c' | 'p' => pieces += 1,
            '1'..='9' => {}
            _ => others += 1,
        }
    }
    (slashes >= 5 && pieces > 0 && others <= pieces / 2).then(|| length_of(text, letters))
}

fn score(text: &str) -> Option<usize> {
    let letters = || text.chars().map(plain);
    let begins = |score: &&str| score.chars().eq(letters().take(score.chars().count()));
    let count = SCORES.into_iter().find(begins)?.chars().count();
    let goes_on = letters().nth(count).is_some_and(|it| it.is_ascii_alphanumeric() || it == '-');
    (!goes_on).then(|| length_of(text, count))
}

/// A move's number, and the length of its digits.
fn number(text: &str) -> Option<(u32, usize)> {
    let digits = text.chars().map_while(|letter| plain(letter).to_digit(10)).take(7);
    let (n, count) = digits.fold((0, 0), |(n, count), digit| (n * 10 + digit, count + 1));
    let rest = &text[length_of(text, count)..];
    let after = rest.chars().next().map_or(' ', plain);
    let ends = || is_space(after) || ".、,:)".contains(after) || Spelling::read(rest).is_some();
    ((1..7).contains(&count) && ends()).then(|| (n, text.len() - rest.len()))
}
