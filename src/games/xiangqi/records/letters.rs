//! The many ways in which one letter is typed.

use unicode_normalization::char::decompose_compatible;

/// Undoes full width, and the look-alikes that text copied from a PDF has. Case is kept.
pub fn plain(letter: char) -> char {
    match letter {
        '\0'..='\x7f' => letter,
        '−' | '—' | '–' | '‐' | '‑' => '-',
        '。' | '…' | '⋯' => '.',
        '×' => 'x',
        // Unicode ties the traditional radicals to their characters, but not these.
        '⻢' => '马',
        '⻋' => '车',
        '\u{2e80}'..='\u{2fdf}' | '\u{f900}'..='\u{faff}' | '！'..='～' => {
            let mut usual = letter;
            decompose_compatible(letter, |part| usual = part);
            usual
        }
        _ => letter,
    }
}

/// Any space within a line, seen or not: web pages and input methods have kinds of their own.
pub fn is_blank(letter: char) -> bool {
    let unseen = matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    letter != '\n' && (letter.is_whitespace() || letter == '\0' || letter == '\u{1a}' || unseen)
}

pub fn is_space(letter: char) -> bool {
    letter == '\n' || is_blank(letter)
}

/// The length in bytes of the text's first letters.
pub fn length_of(text: &str, letters: usize) -> usize {
    text.chars().take(letters).map(char::len_utf8).sum()
}
