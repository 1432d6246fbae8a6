//! Users' text, cleaned and bounded wherever it enters.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::reason::Reason;

/// One line of at most `MOST` characters, without control or direction characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Line<const MOST: usize>(String);

pub type Nickname = Line<16>;
pub type Title = Line<32>;
pub type ChatLine = Line<200>;

impl<const MOST: usize> Line<MOST> {
    pub const MOST: usize = MOST;

    fn checked(text: &str, too_long: Reason) -> Result<Self, Reason> {
        let text = if text.contains(is_visible) { clean(text) } else { String::new() };
        if text.chars().count() > MOST { Err(too_long.with("most", MOST)) } else { Ok(Self(text)) }
    }

    fn filled(self, empty: Reason) -> Result<Self, Reason> {
        if self.is_empty() { Err(empty) } else { Ok(self) }
    }
}

impl Nickname {
    pub fn new(text: &str) -> Result<Self, Reason> {
        Self::checked(text, Reason::new("nickname_too_long"))?.filled(Reason::new("nickname_empty"))
    }
}

impl Title {
    /// A title may be empty.
    pub fn new(text: &str) -> Result<Self, Reason> {
        Self::checked(text, Reason::new("title_too_long"))
    }
}

impl ChatLine {
    pub fn new(text: &str) -> Result<Self, Reason> {
        Self::checked(text, Reason::new("chat_too_long"))?.filled(Reason::new("chat_empty"))
    }
}

/// For text that an honest peer has already checked: whatever is left over is cut.
impl<const MOST: usize> From<String> for Line<MOST> {
    fn from(text: String) -> Self {
        Self(clean(&text).chars().take(MOST).collect())
    }
}

impl<const MOST: usize> Deref for Line<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MOST: usize> fmt::Display for Line<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Joiners, fillers and lone accents have no width. The Hangul filler and the empty Braille cell
/// have some, and are blank all the same.
fn is_visible(c: char) -> bool {
    let blank = c.is_whitespace() || matches!(c, '\u{115f}' | '\u{2800}' | '\u{fff9}'..='\u{fffc}');
    !blank && c.width().is_some_and(|width| width > 0)
}

fn clean(text: &str) -> String {
    // Direction marks reorder the text around them, and blanks of no width fake another's name.
    let hidden = |c: char| {
        matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let spaced = text.replace(['\t', '\n'], " ");
    spaced.replace(|c: char| c.is_control() || hidden(c), "").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_direction_characters_go() {
        assert_eq!(&*Nickname::new(" 青\u{202e}竹\x1b\u{2066}\r\n").unwrap(), "青竹");
        assert_eq!(Nickname::new("\u{200b} \x07").unwrap_err().code, "nickname_empty");
    }

    #[test]
    fn text_in_which_nothing_shows_is_empty() {
        let blanks = "\u{3164}\u{200d}\u{200c}\u{115f}\u{1160}\u{ffa0}\u{2800}\u{ad}\u{34f}\u{180e}\
                      \u{fe0f}\u{301}\u{e0041}\u{3000}";
        for text in blanks.chars().map(String::from).chain([blanks.into()]) {
            assert_eq!(Nickname::new(&text).unwrap_err().code, "nickname_empty", "{text:?}");
            assert_eq!(ChatLine::new(&text).unwrap_err().code, "chat_empty");
            assert_eq!(&*Title::new(&text).unwrap(), "");
        }
        for name in ["👩\u{200d}🎓", "e\u{301}", "𠮷", "."] {
            assert_eq!(&*Nickname::new(name).unwrap(), name);
        }
    }

    #[test]
    fn limits_count_characters() {
        assert!(Nickname::new(&"竹".repeat(16)).is_ok());
        assert_eq!(Nickname::new(&"竹".repeat(17)).unwrap_err().code, "nickname_too_long");
        assert_eq!(Title::new(&"a".repeat(33)).unwrap_err().code, "title_too_long");
        assert_eq!(ChatLine::new(&"a".repeat(201)).unwrap_err().code, "chat_too_long");
    }

    #[test]
    fn a_peers_text_is_cleaned_as_it_is_decoded() {
        let bytes = postcard::to_stdvec(&format!("\x1b[2J{}", "x".repeat(40))).unwrap();
        assert_eq!(&*postcard::from_bytes::<Nickname>(&bytes).unwrap(), "[2Jxxxxxxxxxxxxx");
    }
}
