//! Where lines of Chinese and English text may end.

const NEVER_FIRST: &str = "，。、；：？！）》」』】”’…·,.;:?!)]%";
const NEVER_LAST: &str = "（《「『【“‘([";

/// Splits `text` into lines no wider than `width`. The first line starts `indent` in.
pub fn lines(
    text: &str,
    width: f32,
    indent: f32,
    mut advance: impl FnMut(char) -> f32,
) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut used = indent;
    for mut rest in text.split('\n') {
        loop {
            let end = line_end(rest, width - used, &mut advance);
            lines.push(rest[..end].trim_end());
            (rest, used) = (rest[end..].trim_start(), 0.0);
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The length in bytes of the first line, which always takes at least one character.
fn line_end(text: &str, width: f32, advance: &mut impl FnMut(char) -> f32) -> usize {
    let (mut used, mut last_break, mut previous) = (0.0, None, None);
    for (at, character) in text.char_indices() {
        if previous.is_some_and(|previous| may_break(previous, character)) {
            last_break = Some(at);
        }
        used += advance(character);
        if used > width && at > 0 && character != ' ' {
            return last_break.unwrap_or(at);
        }
        previous = Some(character);
    }
    text.len()
}

fn may_break(before: char, after: char) -> bool {
    let is_wide = |character| character >= '\u{2E80}';
    (before == ' ' || is_wide(before) || is_wide(after))
        && !NEVER_FIRST.contains(after)
        && !NEVER_LAST.contains(before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_between_words_and_not_before_punctuation() {
        let wrap = |text, width| lines(text, width, 0.0, |_| 1.0);
        assert_eq!(wrap("good game, well played", 10.0), ["good game,", "well", "played"]);
        assert_eq!(wrap("观棋不语，真君子", 4.0), ["观棋不", "语，真君", "子"]);
        assert_eq!(wrap("aaaaa\n\nb", 3.0), ["aaa", "aa", "", "b"]);
        assert_eq!(wrap("好棋", 0.0), ["好", "棋"]);
        assert_eq!(lines("请多指教", 3.0, 2.0, |_| 1.0), ["请", "多指教"]);
    }
}
