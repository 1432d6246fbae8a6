//! A pasted text as lines of cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use unicode_normalization::UnicodeNormalization;

use super::columns;
use crate::reason::Reason;

/// A line is parted like the one before, or else by the first of these that it has.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
const NUMBER_MARKS: [char; 7] = ['.', '．', '、', ')', '）', ':', '：'];
const MOST_RATING: u32 = 4000;

pub struct Line {
    /// From 1.
    pub at: usize,
    /// Never all empty.
    pub cells: Vec<String>,
    /// Its first cell is the number of a prefix such as "1.".
    pub prefixed: bool,
    /// Nothing but spaces can part it.
    pub loose: bool,
}

impl Line {
    pub fn fault(&self, why: Reason) -> Reason {
        fault(self.at, why)
    }

    pub fn filled(&self) -> Vec<&String> {
        self.cells.iter().filter(|cell| !cell.is_empty()).collect()
    }

    /// Its cells, with a chat's "张　三 一班 1500" parted at the spaces. "Li Lei" stays one.
    pub fn spread(&self) -> Vec<String> {
        let Some((text, before)) = self.cells.split_last().filter(|_| self.loose) else {
            return self.cells.clone();
        };
        let (mut cells, mut previous) = (before.to_vec(), None::<&str>);
        let is_header = text.split(' ').all(columns::is_heading);
        let is_latin = |word: &str| !word.contains(is_han) && rating_like(word).is_none();
        for word in text.split(' ') {
            match (previous, cells.last_mut()) {
                (Some(last), Some(cell)) if is_one_han(last) && is_one_han(word) => *cell += word,
                (Some(last), Some(cell))
                    if !is_header && is_latin(last) && is_latin(word) && number(last).is_none() =>
                {
                    *cell += &format!(" {word}")
                }
                _ => cells.push(word.into()),
            }
            previous = Some(word);
        }
        cells
    }
}

fn fault(line: usize, why: Reason) -> Reason {
    Reason::new("names_line").with("line", line).because(&why)
}

/// The lines that are not blank.
pub fn split(text: &str) -> Result<Vec<Line>, Reason> {
    let text: String = text.nfc().collect();
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let narrow = |line: &str| match line.contains('\t') {
        true => format!("{line}\n"),
        false => line.replace('，', ",").replace('；', ";") + "\n",
    };
    let text: String = text.replace(['\u{feff}', '\u{200b}'], "").lines().map(narrow).collect();
    let mut readers = SEPARATORS.map(|it| ReaderBuilder::new().delimiter(it).build());
    let (mut rest, mut at, mut lines, mut buffer) = (&*text, 1, Vec::new(), vec![0; text.len()]);
    let mut separator = 0;
    while let Some((first, after)) = rest.split_once('\n') {
        if first.trim().is_empty() || first.starts_with("```") {
            (rest, at) = (after, at + 1);
            continue;
        }
        let bare: String = first.split('"').step_by(2).collect();
        let mut known = [separator].into_iter().chain(0..SEPARATORS.len());
        separator = known.find(|&it| bare.contains(char::from(SEPARATORS[it]))).unwrap_or(0);
        let record = record(&mut readers[separator], rest, &mut buffer);
        let (cells, length) = record.ok_or_else(|| fault(at, Reason::new("names_quote")))?;
        let loose = cells.len() == 1 && !first.starts_with('"');
        let mut line = Line { at, cells, prefixed: false, loose };
        if let Some((number, name)) = prefix(&line.cells[0]) {
            let cells = [number.to_owned(), tidy(name)].into_iter().filter(|it| !it.is_empty());
            let cells: Vec<_> = cells.collect();
            line.cells.splice(..1, cells);
            line.prefixed = true;
        }
        lines.extend((!line.filled().is_empty()).then_some(line));
        at += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(lines)
}

/// The first record's cells and its length, or none if a quote in it is never closed.
fn record(reader: &mut Reader, text: &str, buffer: &mut [u8]) -> Option<(Vec<String>, usize)> {
    let (mut cells, mut length) = (Vec::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(&text.as_bytes()[length..], buffer);
        let ReadFieldResult::Field { record_end } = result else { return None };
        length += read;
        cells.push(tidy(&String::from_utf8_lossy(&buffer[..written])));
        if record_end {
            return Some((cells, length));
        }
    }
}

/// Without a bullet, stray quotes, and the padding that makes "张　三" as wide as "王小二".
fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let cell = ["- ", "* ", "•", "·"].iter().find_map(|it| cell.strip_prefix(it)).unwrap_or(cell);
    let quoted = cell.strip_prefix(['"', '“']).and_then(|it| it.strip_suffix(['"', '”']));
    let is_space = |letter: char| letter.is_whitespace() && letter != '\n';
    let words: Vec<_> =
        quoted.unwrap_or(cell).split(is_space).filter(|it| !it.is_empty()).collect();
    words.join(if words.iter().all(|word| is_one_han(word)) { "" } else { " " })
}

/// The number and the rest of "1. 张三" or "(1)张三". "1.5" has none.
fn prefix(cell: &str) -> Option<(&str, &str)> {
    let (digits, rest) = cell.trim_start_matches(['(', '（']).split_once(NUMBER_MARKS)?;
    let is_prefix = digits.chars().count() <= 3 && !rest.starts_with(char::is_numeric);
    number(digits).filter(|_| is_prefix).map(|_| (digits, rest))
}

/// Digits alone, of either width.
pub fn number(text: &str) -> Option<u64> {
    let text: String = text.nfkc().collect();
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// Also as a spreadsheet may show it: "1,500" or "1500.00".
pub fn rating(text: &str) -> Option<u16> {
    let text: String = text.nfkc().collect();
    let text = text.trim_start_matches('\'').trim_end_matches('分');
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let whole = match whole.split_once([',', ' ']) {
        Some((thousands, rest)) if rest.len() == 3 => number(&format!("{thousands}{rest}"))?,
        _ => number(whole)?,
    };
    // "1.500" is a thousand and a half to some.
    let is_clear = number(fraction).is_some() && (fraction.len() != 3 || whole >= 10);
    (is_clear && whole <= MOST_RATING.into()).then_some(whole as u16)
}

/// A number long enough to be no part of a name, as the 1 of "Player 1" is.
fn rating_like(word: &str) -> Option<u64> {
    number(word).filter(|&it| it >= 100)
}

fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

fn is_one_han(word: &str) -> bool {
    word.chars().count() == 1 && word.contains(is_han)
}
