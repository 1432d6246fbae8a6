//! The crosstable for a spreadsheet.

use unicode_normalization::UnicodeNormalization;

use crate::i18n::{Lang, tr};
use crate::tournament::{Lot, Tournament};

const MONTHS: &str =
    "january february march april may june july august september october november december";
const DATE_LETTERS: &str = "年月日时分秒上下午〇一二三四五六七八九十";
/// As in `1e5`, `3 pm` and `2020-01-01T10:00Z`.
const AFTER_DIGITS: [&str; 7] = ["e", "a", "p", "am", "pm", "t", "z"];

impl Tournament {
    /// The crosstable. It begins with the mark by which Excel knows UTF-8.
    pub fn to_csv(&self, lang: Lang) -> Vec<u8> {
        let (rows, cards) = (self.standings(), self.cards());
        let word = |key: &str| text(&tr!(lang, key));
        let mut head = ["place", "number", "name", "team"].map(|it| format!("sheet-{it}")).to_vec();
        head.push("sheet-points".into());
        head.extend(self.plan.tie_breaks.iter().map(|it| format!("tie-break-{}", it.code())));
        let mut head: Vec<_> = head.iter().map(|key| word(key)).collect();
        head.extend((1..=self.rounds.len()).map(|it| text(&tr!(lang, "sheet-round", round = it))));
        head.push(word("sheet-note"));
        let mut csv = format!("\u{feff}{}\r\n", head.join(","));
        for row in &rows {
            let mut cells = vec![
                row.place.to_string(),
                (row.entrant + 1).to_string(),
                text(&self.name(row.entrant, lang)),
                text(self.team(row.entrant).unwrap_or_default()),
                row.points.to_string(),
            ];
            cells.extend(self.plan.tie_breaks.iter().map(|&it| row.text(it)));
            cells.extend(cards[usize::from(row.entrant)].iter().map(|&lot| text(&cell(lot, lang))));
            cells.push(if self.has_left(row) { word("sheet-withdrawn") } else { String::new() });
            csv += &(cells.join(",") + "\r\n");
        }
        csv.into()
    }
}

/// In words, since a spreadsheet would take `2-0` for a date.
fn cell(lot: Lot, lang: Lang) -> String {
    match lot {
        Lot::Absent => String::new(),
        Lot::Bye(_) => lot.text(lang),
        Lot::Game(it) => tr!(lang, "sheet-cell", lot = lot.text(lang), number = it.opponent + 1),
    }
}

/// Quotes do not keep a cell from being a formula, a number or a date. An apostrophe does.
fn text(text: &str) -> String {
    let text = format!("{}{text}", if looks_like_value(text) { "'" } else { "" });
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn looks_like_value(text: &str) -> bool {
    let text = text.nfkc().collect::<String>().trim().to_lowercase();
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_part = |word: &str| {
        word.chars().all(|letter| DATE_LETTERS.contains(letter))
            || word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
            || !text.starts_with(char::is_alphabetic) && AFTER_DIGITS.contains(&word)
    };
    let has_number = text.contains(is_digit) || text.contains('月') && text.contains(['年', '日']);
    text.starts_with(['=', '+', '-', '−', '@', '#', '\''])
        || ["true", "false"].contains(&&*text)
        || has_number && text.split(|letter: char| !letter.is_alphabetic()).all(is_part)
}
