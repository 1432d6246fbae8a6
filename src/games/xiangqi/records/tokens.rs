//! The words of a PGN file, or of whatever looser text people save moves in.

use super::spelling::{Spelling, plain};

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    /// A comment that the file ends in.
    Cut,
    Open,
    Close,
    Number(u32),
    Move(Spelling, &'a str),
    Word(&'a str),
    LineEnd,
}

/// What a comment or a tag cannot hold is written as `&#N;`, which other programs just show.
pub fn escape(text: &str, special: &[char]) -> String {
    let text = text.replace("&#", "&#38;#");
    special
        .iter()
        .fold(text, |text, &letter| text.replace(letter, &format!("&#{};", u32::from(letter))))
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split("&#");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        let coded = part
            .split_once(';')
            .and_then(|(n, rest)| Some((char::from_u32(n.parse().ok()?)?, rest)));
        done + &coded
            .map_or_else(|| format!("&#{part}"), |(letter, rest)| format!("{letter}{rest}"))
    })
}

pub struct Tokens<'a> {
    pub rest: &'a str,
}

impl<'a> Tokens<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
    }

    /// After its bracket. Real files leave quotes in a value bare, so only one before `]` ends it.
    fn tag(&mut self) -> Option<Token<'a>> {
        self.take_while(is_blank);
        let name = self.take_while(|letter| letter.is_alphanumeric() || letter == '_');
        self.take_while(is_blank);
        let opening = self.rest.chars().next().filter(|quote| "\"“＂".contains(*quote))?;
        self.take(opening.len_utf8());
        let mut value = String::new();
        loop {
            value += self.take_while(|letter| !"\"”＂\\\r\n".contains(letter));
            let Some(letter) = self.rest.chars().next().filter(|letter| !"\r\n".contains(*letter))
            else {
                return Some(Token::Cut).filter(|_| self.rest.is_empty());
            };
            self.take(letter.len_utf8());
            let gap = if letter == '\\' { "" } else { self.take_while(is_blank) };
            if letter == '\\' && self.rest.starts_with(['"', '\\']) {
                value += self.take(1);
            } else if letter != '\\'
                && self.rest.starts_with(']')
                && (letter == '"' || opening != '"')
            {
                self.take(1);
                return Some(Token::Tag(name, unescape(&value)));
            } else {
                value.extend([letter].into_iter().chain(gap.chars()));
            }
        }
    }

    /// Up to a space, a bracket or a move.
    fn word(&mut self) -> &'a str {
        let ends = |&(at, letter): &(usize, char)| {
            let parts = letter.is_whitespace() || "{}()[;,、:".contains(plain(letter));
            at > 0 && (parts || (!letter.is_ascii() && Spelling::read(&self.rest[at..]).is_some()))
        };
        self.take(self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let letter = self.rest.chars().next()?;
            if let Some((spelling, length)) = Spelling::read(self.rest) {
                return Some(Token::Move(spelling, self.take(length)));
            }
            // The WXF file format puts its moves in braces.
            if self.rest.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("START{")) {
                self.take(6);
                continue;
            }
            let digits = self
                .rest
                .chars()
                .map(plain)
                .take_while(char::is_ascii_digit)
                .take(7)
                .collect::<String>();
            let after = self.rest.chars().nth(digits.len()).map_or(' ', plain);
            if let Some(n) =
                digits.parse().ok().filter(|_| ".、,:)".contains(after) || after.is_whitespace())
            {
                self.take(self.rest.chars().take(digits.len()).map(char::len_utf8).sum());
                self.take_while(|letter| ".、…".contains(plain(letter)));
                return Some(Token::Number(n));
            }
            if !letter.is_whitespace() && !"{}()[;,、:.…!?\u{feff}\u{1a}\0".contains(plain(letter))
            {
                return Some(Token::Word(self.word()));
            }
            self.take(letter.len_utf8());
            return Some(match plain(letter) {
                '\n' | '\r' => Token::LineEnd,
                '(' => Token::Open,
                ')' => Token::Close,
                '[' => match self.tag() {
                    Some(tag) => tag,
                    None => continue,
                },
                '{' => {
                    let closing = if letter == '{' { '}' } else { '｝' };
                    let text = self.take_while(|letter| letter != closing);
                    if self.rest.is_empty() {
                        return Some(Token::Cut);
                    }
                    self.take(closing.len_utf8());
                    Token::Comment(unescape(text))
                }
                // In PGN the rest of the line is a comment, but people also part moves so.
                ';' if letter == ';' && !goes_on(self.rest) => {
                    Token::Comment(self.take_while(|letter| !"\r\n".contains(letter)).into())
                }
                _ => continue,
            });
        }
    }
}

/// Any space within a line: web pages and input methods have kinds of their own.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() && !"\r\n".contains(letter)
}

/// Whether a move or its number comes next.
fn goes_on(text: &str) -> bool {
    let text = text.strip_prefix(is_blank).unwrap_or(text);
    text.starts_with(|letter: char| letter.is_ascii_digit()) || Spelling::read(text).is_some()
}
